## The review of a finished match.

review-try = Essai { $row } sur { $tries }
review-first-guess = Tu l’as percé du premier coup. Quelle chance !
review-won = Tu l’as percé en { $tries } essais.
review-gave-up =
    { $tries ->
        [one] Tu as arrêté après { $tries } essai.
       *[other] Tu as arrêté après { $tries } essais.
    }
review-lost = Cette fois, le code a résisté.
review-no-try = Regarde comment le solveur le trouve.
review-all-hinted = Le conseil a placé tous les coups.
review-all-given = Les indices que tu apportes ne sont pas notés. Les flèches montrent ce que chacun a éliminé.
review-turning-point = Le tournant
review-best-moment = Temps fort

accuracy = Précision
accuracy-spoken = Précision : { $accuracy } sur 100.

## A few words in gold, for the match and for one try.

rating-flawless = Sans faute
rating-sharp = Jeu brillant
rating-solid = Jeu solide
rating-fair = En bonne voie
rating-low = Persévère
rating-coached = Avec coach
rating-held = Le code a résisté
verdict-hinted = Coup conseillé
verdict-given = Non noté
verdict-hopeless = Aucune chance
verdict-worked-out = Belle déduction
verdict-knowable = Les indices suffisaient
verdict-best = Très bon coup
verdict-best-probe = Beau coup de sonde
verdict-good = Bon coup
verdict-weak = Coup peu utile
verdict-wasted = Rien de neuf

## One try.

luck-good = Coup de chance
luck-bad = Pas de chance
outcome-won =
    { $before ->
        [1] L’essai { $row } était le seul code restant.
       *[other] L’essai { $row } a gagné, avec 1 chance sur { $before }.
    }
outcome-nothing = L’essai { $row } n’a éliminé aucun code.
outcome-cut = Essai { $row } : de { $before } codes, on passe à { $after }.
probe-pays = Il ne pouvait pas gagner, mais il a testé assez pour compenser.
probe-fails = Il ne pouvait pas gagner, et n’a pas testé assez pour compenser.
flaw-repeats = L’essai { $row } répète l’essai { $earlier }.
flaw-repeats-why = Son indice était déjà sur le plateau.
flaw-breaks-if = Si l’essai { $row } était le code, l’essai { $earlier } aurait donné { $would_be }.
flaw-breaks-but = L’essai { $earlier } a donné { $was }, donc l’essai { $row } ne pouvait pas gagner.
flaw-ignores = Tu pouvais le savoir avant l’essai { $row }.

whether-in = si le code contient { FORM($peg, "definite") }
what-in-slot = ce qui va en case { $slot }
how-often = combien de fois le code contient { FORM($peg, "definite") }
missed-known = L’essai { $row } ne pouvait donner que { $clue }.
missed-only-code = Avant l’essai { $row }, un seul code convenait encore.
missed-last-try = L’essai { $row } était le dernier : seul un code possible pouvait gagner.
missed-in-time = L’essai { $row } ne perce à temps que { $wins } sur { $codes } codes.
missed-twins = L’essai { $row } ne distingue pas { $one } de { $other }.
missed-open = L’essai { $row } n’a pas montré { $question }.
missed-no-new = L’essai { $row } n’a testé aucun nouveau pion.
missed-one-new = Le seul nouveau pion de l’essai { $row } était { FORM($peg, "definite") }.
missed-leaves = L’essai { $row } pouvait laisser jusqu’à { $most } codes.
missed-clues = L’essai { $row } ne pouvait donner que { $count } indices différents.
missed-win = L’essai { $row } a renoncé à gagner, sans rien en échange.
missed-slower = L’essai { $row } laisse des codes plus durs à distinguer.

## A better guess, and why.

better-only-code = C’était forcément { $pegs }.
better =
    { $possible ->
        [yes] Mieux
       *[no] Mieux : un coup de sonde
    }
better-spoken =
    { $possible ->
        [yes] Mieux : { $pegs }.
       *[no] Mieux : { $pegs }, un coup de sonde qui ne peut pas être le code.
    }
better-in-time = Ce coup perce à temps { $wins } sur { $codes } codes.
better-twins = Ce coup donne un indice différent pour chaque code possible.
better-open =
    { $is_sure ->
        [yes] Ce coup montre { $question }, quel que soit son indice.
       *[no] Ce coup montre le plus souvent { $question }.
    }
better-new = Ce coup teste { FORM($pegs, "definite") } pour la première fois.
better-leaves = Ce coup laisse au plus { $most } codes.
better-clues = Ce coup peut donner { $count } indices différents.
better-could-win = Ce coup pouvait gagner tout de suite.
better-sooner = Ce coup perce le code plus tôt, en moyenne.

details = Détails
split-played = Essai { $row }
split-spoken = Blocs pour { $pegs } : { $sizes }.
split-most =
    { $is_better ->
        [yes] Mieux : reste { $most } au plus
       *[no] Reste { $most } au plus
    }
split-ways =
    { $is_better ->
        [yes] Mieux : { $count } groupes
       *[no]
            { $count ->
                [one] { $count } groupe
               *[other] { $count } groupes
            }
    }
split-legend = Un bloc par indice possible.

## The solver's game.

review-solver = Le solveur
review-solver-took =
    { $tries ->
        [one] Le solveur a mis { $tries } essai pour ce code.
       *[other] Le solveur a mis { $tries } essais pour ce code.
    }
review-solver-beaten = Tu l’as battu !
review-solver-matched = Toi aussi !
review-chart = Codes restants dans ta partie
review-start = début
review-chart-spoken = Depuis le début : { $counts }.
review-known-after = Après l’essai { $row }, un seul code était possible.
review-found-early = Tu l’as trouvé avant qu’on puisse le déduire.
review-still-possible =
    { $count ->
        [one] { $count } code était encore possible.
       *[other] { $count } codes étaient encore possibles.
    }
