## The statistics and the list of past matches.

statistics-no-matches = Termine une partie à ce niveau, et tes chiffres seront ici.
statistics-what-counts = Abandonner ou remplacer une partie commencée est une défaite. Seules les parties normales en solo comptent.
statistics-tries = Victoires par nombre d’essais
statistics-oldest = anciennes
statistics-newest = récentes

figure-played = Parties
figure-won = Gagnées
figure-unaided = Sans aide
figure-streak = Série
figure-best-streak = Série record
figure-mean = Score moyen
statistics-wins =
    { $wins ->
        [one]
            { $tries ->
                [one] { $wins } victoire en { $tries } essai
               *[other] { $wins } victoire en { $tries } essais
            }
       *[other]
            { $tries ->
                [one] { $wins } victoires en { $tries } essai
               *[other] { $wins } victoires en { $tries } essais
            }
    }
statistics-no-wins = Pas encore de victoire.
statistics-recent =
    { $matches ->
        [one] Ta dernière partie
       *[other] Tes { $matches } dernières parties
    }
statistics-accuracy-detail =
    { $exact ->
        [yes] Le jeu parfait vaut 100, avec ou sans chance.
       *[no] Le jeu parfait vaut environ 100, avec ou sans chance.
    }
statistics-accuracies = De la plus ancienne partie à la plus récente : { $figures }.
ending-replaced =
    { $tries ->
        [one] Remplacée après { $tries } essai
       *[other] Remplacée après { $tries } essais
    }
ending-stopped =
    { $tries ->
        [one] Arrêt après { $tries } essai
       *[other] Arrêt après { $tries } essais
    }
tag-helped = avec aide
past-match = { $number }. { $ending }
