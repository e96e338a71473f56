## Texts for a chat.

share-copied = Copié. Colle-le dans un message.
share-sent = Envoyé.
share-not-copied = Impossible de copier. Voici le texte :

share-challenge =
    { $strict ->
        [yes] Sauras-tu percer mon code dans Code Breaker ? Mode strict : chaque coup doit respecter les indices.
       *[no] Sauras-tu percer mon code dans Code Breaker ?
    }
share-counter =
    { $strict ->
        [yes] J’ai joué ton code dans Code Breaker. À toi de percer le mien ! Mode strict : chaque coup doit respecter les indices.
       *[no] J’ai joué ton code dans Code Breaker. À toi de percer le mien !
    }
share-reply = J’ai joué ton code. Regarde mon résultat.
share-beat = Feras-tu mieux avec le même code ?
share-crack = Sauras-tu percer le code qui m’a résisté ?
share-try = Sauras-tu percer ce code ?
share-solve = Sauras-tu la résoudre aussi ?
share-progress = Ma progression dans Code Breaker. Ouvre ce lien là où tu veux continuer.
share-paste = Dans le jeu, choisis Ensemble, Défier un ami, puis Coller :
ending-solved = Résolu
ending-cracked =
    { $tries ->
        [one] Percé en { $tries } essai
       *[other] Percé en { $tries } essais
    }
ending-gave-up =
    { $tries ->
        [0] Abandon
        [one] Abandon après { $tries } essai
       *[other] Abandon après { $tries } essais
    }
share-help =
    { $helped ->
        [yes] avec aide
       *[no] sans aide
    }
share-seen = avec le code déjà vu
share-title = Code Breaker : { $title }

## The page that sends them.

send = Envoyer
qr-code = QR code
qr-code-detail = Vise-le avec un téléphone.
ask-name = Veux-tu signer de ton nom ?
add-your-name = Ajouter mon nom
signed-as = Signé { $name }
change-name = Changer le nom

## Typing a name.

your-name = Ton nom
name-limit = { $most } caractères au plus. Tu peux laisser vide.
name-empty = Sans nom
