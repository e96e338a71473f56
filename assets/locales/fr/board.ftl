## What the board and the menus say about a match under way.

turn =
    { $stage ->
        [hiding] Crée un code
        [hidden] Code caché
        [solving] Trouve le code
        [solved] Terminé
        [bringing]
            { $tries ->
                [0] Aucun indice
                [one] { $tries } indice
               *[other] { $tries } indices
            }
        [guessing] Essai { $tries } sur { $allowed }
       *[over]
            { $tries ->
                [one] { $tries } essai joué
               *[other] { $tries } essais joués
            }
    }
turn-within =
    { $stage ->
        [hiding] crée un code
        [hidden] code caché
        [solving] trouve le code
        [solved] terminé
        [bringing]
            { $tries ->
                [one] { $tries } indice saisi
               *[other] { $tries } indices saisis
            }
        [guessing] essai { $tries } sur { $allowed }
       *[over]
            { $tries ->
                [one] { $tries } essai joué
               *[other] { $tries } essais joués
            }
    }
header-hides = { $player } cache
header-guesses = { $player } cherche
header-unseen = { $level } · crée un code en secret
header-possible =
    { $count ->
        [one] { $count } possible
       *[other] { $count } possibles
    }
header-repeats =
    { $repeats ->
        [yes] Doublons permis
       *[no] Sans doublon
    }
tag-strict = strict
prompt-swap = Choisis la case avec laquelle échanger.
roles-hiding = { $hider } crée le code sur la ligne au cadenas. { $guesser }, ne regarde pas !
roles-guessing = { $hider } a caché un code. { $guesser } le cherche.
round = Manche { $round }
refusal-code-full = La ligne est pleine. Cache le code ou choisis une case à changer.
refusal-row-full = La ligne est pleine. Valide-la ou choisis une case à changer.
refusal-row-not-full =
    { $count ->
        [0] La ligne n’est pas pleine.
        [one] Il manque { $count } pion. Remplis la case { $slots }.
       *[other] Il manque { $count } pions. Remplis les cases { $slots }.
    }
refusal-no-piece = Il faut un pion. Places-en un d’abord.
refusal-nothing-to-copy = Il n’y a pas encore d’essai à copier.
refusal-row-empty = Il n’y a rien à effacer.
refusal-no-such-piece = Ce niveau n’a que les pions { $keys }.
refusal-repeat-on-level = Au niveau { $level }, le code ne peut pas avoir de doublon.
refusal-repeat = Sur ce plateau, le code ne peut pas avoir de doublon.
refusal-not-yet = Pas encore.
refusal-must-fit = Il faut respecter tous les indices.
refusal-impossible-answer = Aucun coup ne donne cela. Le total est au plus { $positions }, et { $all_but_one } ne va jamais avec { $one }.
refusal-not-now = Impossible pour l’instant.
keys-all = 1 à 9 et 0
keys-up-to = 1 à { $last }
kept-round = { $name }, manche { $round }
kept-match = { $name }, { $turn }
giving-up-scores = Le code est dévoilé. Cela fait { $tries } essais pour { $guesser }, comme si le code avait résisté.
giving-up-loses = Le code est dévoilé et la partie est perdue.

the-clues = Le sens des indices
legend-exact = Bon pion, à la bonne place
legend-misplaced = Bon pion, à une autre place
count-caption = en jeu
more-tries =
    { $count ->
        [one] Ensuite, encore { $count } essai
       *[other] Ensuite, encore { $count } essais
    }
