## Dares between friends.

a-friend = Quelqu’un
you = Toi
your-dare = Ton défi
dare-a-friend = Lancer un défi
dares-you = { $friend } te défie
goal-built =
    { $tries ->
        [one] Perce son code caché en { $tries } essai.
       *[other] Perce son code caché en { $tries } essais.
    }
goal-held = Ce code lui a résisté. Sauras-tu le percer ?
goal-beat =
    { $helped ->
        [yes]
            { $tries ->
                [one] Il lui a fallu { $tries } essai et de l’aide pour percer ce code. Feras-tu aussi bien ?
               *[other] Il lui a fallu { $tries } essais et de l’aide pour percer ce code. Feras-tu mieux ?
            }
       *[no]
            { $tries ->
                [one] Il lui a fallu { $tries } essai pour percer ce code. Feras-tu aussi bien ?
               *[other] Il lui a fallu { $tries } essais pour percer ce code. Feras-tu mieux ?
            }
    }
header-to-beat = { $friend } : { $tries } à battre
header-dare = { $friend } te défie

## The rules in 20 seconds, for someone who has never played.

primer-example = Exemple
primer-code =
    { $tries ->
        [one] Perce un code caché de { $slots } pions en { $tries } essai.
       *[other] Perce un code caché de { $slots } pions en { $tries } essais.
    }
primer-guess = Aligne des pions, puis valide ton coup.
primer-exact = { $clue } : un pion est bon, et à la bonne place.
primer-misplaced = { $clue } : un pion est bon, mais va à une autre place.
primer-spoken = Un code de { $slots } pions est caché. Essais pour le percer : { $tries }. Pose des pions, puis valide ton coup. Chaque indice compte les pions à la bonne place, et ceux qui vont à une autre place.

## How one code went.

side-by-side = Côte à côte
verdict-waiting = Pas encore de réponse. Quand elle arrive, ouvre son lien.
verdict-unsent = Ce défi n’a pas encore été envoyé.
verdict-won =
    { $own ->
        [one] Tu gagnes, avec { $own } essai contre { $other } !
       *[other] Tu gagnes, avec { $own } essais contre { $other } !
    }
verdict-lost =
    { $other ->
        [one] { $friend } gagne, avec { $other } essai contre { $own }.
       *[other] { $friend } gagne, avec { $other } essais contre { $own }.
    }
verdict-tie =
    { $tries ->
        [one] Égalité, { $tries } essai partout.
       *[other] Égalité, { $tries } essais partout.
    }
verdict-only-you = Tu gagnes ! Il n’y a que toi qui l’as percé.
verdict-only-friend = { $friend } gagne : le code n’a résisté qu’à toi.
verdict-neither = Personne n’a percé le code.
verdict-you-cracked =
    { $tries ->
        [one] Tu as percé son code en { $tries } essai.
       *[other] Tu as percé son code en { $tries } essais.
    }
verdict-theirs-held = Son code a résisté.
verdict-friend-cracked =
    { $tries ->
        [one] { $friend } a percé ton code en { $tries } essai.
       *[other] { $friend } a percé ton code en { $tries } essais.
    }
verdict-yours-held = Ton code a résisté !
column-tries =
    { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }
spoken-friend-row = { $player }, essai { $row } : { $pegs }.

## The score of several codes, in tries.

dares-you-lead = Tu mènes la série, { $own } à { $other }. Le plus petit score gagne.
dares-friend-leads = { $friend } mène la série, { $other } à { $own }. Le plus petit score gagne.
dares-level =
    { $tries ->
        [one] Égalité dans la série, { $tries } essai partout.
       *[other] Égalité dans la série, { $tries } essais partout.
    }
dares-uneven =
    { $own_codes ->
        [one] Toi : { $own } pour { $own_codes } code.
       *[other] Toi : { $own } pour { $own_codes } codes.
    } { $other_codes ->
        [one] { $friend } : { $other } pour { $other_codes } code.
       *[other] { $friend } : { $other } pour { $other_codes } codes.
    } Le plus petit score gagne.

## What can be done next.

compare = Comparer
reply = Répondre
reply-with-code = Répondre par un code
play-their-code = Jouer son code
next-code = Code suivant
send-again = Renvoyer
pass-on = Défier un autre ami
play-it-here = Faire jouer quelqu’un ici

## The list.

dares = Défis
all-dares =
    { $count ->
        [one] { $count } défi
       *[other] Voir les { $count } défis
    }
code-is-waiting = Le code d’un ami t’attend
listed-day = { $level }, { $date }
listed-play = À toi
listed-reply = À toi de répondre
listed-unsent = Pas encore envoyé
listed-copied = Copié, sans réponse
listed-theirs = À son tour
listed-unanswered =
    { $tries ->
        [one] À son tour, { $tries } essai à battre
       *[other] À son tour, { $tries } essais à battre
    }
listed-won = Gagné
listed-lost = Perdu
listed-tie = Égalité
listed-built =
    { $own ->
        [yes]
            { $cracked ->
                [yes] Ton code est percé
               *[no] Ton code a résisté
            }
       *[no]
            { $cracked ->
                [yes] Tu l’as percé
               *[no] Son code a résisté
            }
    }

## A reply to a dare that this device has not seen.

stray-title = C’est pour toi ?
stray-text = { $friend } a répondu à un défi qui n’a pas été envoyé d’ici.
my-dare = Oui, c’est mon défi
my-dare-detail = Montre le code et les lignes
not-my-dare = Non, je veux le jouer
not-my-dare-detail = Le code reste caché
stray-copy = Copier pour mon appli
stray-copy-detail = Si tu joues ailleurs
stray-copied = Copié. Ouvre le jeu là où tu joues d’habitude. Choisis { together }, { challenge-a-friend }, puis { paste }.
stray-code = C’est pour toi ?
stray-series = { $friend } continue une série qui n’a pas été jouée ici.
my-series = Oui, c’est notre série
my-series-detail = Garde le score
