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
flaw-repeats = L’essai { $row } répète l’essai { $earlier }.
flaw-repeats-why = Son indice était déjà sur le plateau.
flaw-breaks = L’essai { $row } ne pouvait pas être le code.
flaw-breaks-why = L’essai { $earlier } aurait donné { $would_be }, pas{ "\u00A0" }{ $was }.
flaw-ignores = Tu pouvais le savoir avant l’essai { $row }.

## A better guess, and why.

better-only-code = C’était forcément { $pegs }.
better-in-time =
    { $wins ->
        [one] Un meilleur coup perce à temps { $wins } code sur { $codes }, au lieu de { $own }.
       *[other] Un meilleur coup perce à temps { $wins } codes sur { $codes }, au lieu de { $own }.
    }
better-fewer =
    { $most ->
        [one] Un meilleur coup laisse { $most } seul code, pas jusqu’à { $own }.
       *[other] Un meilleur coup laisse au plus { $most } codes, pas { $own }.
    }
better-finer = Un meilleur coup trie les codes en { $groups } groupes, pas { $own }.
better-could-win = Un meilleur coup pouvait gagner tout de suite.
better-easier = Un meilleur coup laisse des codes plus faciles à distinguer.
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
split-played-spoken =
    { $most ->
        [one] Le coup joué laisse au plus { $most } code.
       *[other] Le coup joué laisse au plus { $most } codes.
    }
split-better-spoken =
    { $possible ->
        [yes] Mieux : { $pegs }.
       *[no] Mieux : { $pegs }, un coup de sonde qui ne peut pas être le code.
    }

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
