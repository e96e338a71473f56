## What is said when a round ends or changes hands.

result-ready = Prêt à envoyer
result-hand-over = { $guesser }, prends l’appareil.
result-hidden = Le code est caché
result-solved = Résolu !
result-solved-detail =
    { $helped ->
        [yes] Avec de l’aide, tu as trouvé le code.
       *[no] Il respecte chaque ligne.
    }
result-mended-detail =
    { $helped ->
        [yes] C’est bon. Tu as eu de l’aide, alors celle-ci reviendra.
       *[no] Il respecte chaque ligne. Erreur corrigée.
    }
result-computer-won = Il a percé ton code
result-computer-won-detail =
    { $tries ->
        [one] L’ordinateur a mis { $tries } essai.
       *[other] L’ordinateur a mis { $tries } essais.
    }
result-cracked = Code percé !
result-cracked-detail =
    { $helped ->
        [yes]
            { $tries ->
                [one] en { $tries } essai, avec aide
               *[other] en { $tries } essais, avec aide
            }
       *[no]
            { $tries ->
                [one] en { $tries } essai
               *[other] en { $tries } essais
            }
    }
result-computer-lost = Ton code a résisté !
result-computer-lost-detail = L’ordinateur a épuisé ses essais.
result-out-of-tries = Essais épuisés
result-shifty-detail = La ligne du haut respecte tous les indices.
result-out-of-tries-detail = Le code est sur la ligne du haut.
result-held = Le code a résisté
result-held-detail = Il est sur la ligne du haut.
