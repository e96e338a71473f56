## What a win has earned.

spoken-stars = Étoiles : { $count } sur 3.

star-tries =
    { $tries ->
        [one] En { $tries } essai
       *[other] En { $tries } essais
    }
star-solved = Résolu
star-seen = Code déjà vu
star-help =
    { $unaided ->
        [yes] Sans aide
       *[no] Avec aide
    }
star-answers =
    { $clean ->
        [yes] Sans erreur
       *[no] Avec erreur
    }
star-accuracy = Précision { $accuracy }
star-accuracy-short = Précision sous { $needed }
spoken-accuracy-short = Précision { $accuracy }, et il faut { $needed } pour l’étoile

feat-only-code = Sur { $codes } codes, seul celui-ci convient.
feat-knew = Tu l’as su dès qu’on pouvait le savoir.
feat-seen = Ce code avait déjà été vu.
feat-early = Tu l’as trouvé parmi { $codes } codes possibles.
feat-two = Il restait deux codes, et tu as choisi le bon.
feat-last-try = Tu l’as percé au tout dernier essai.
feat-flawless = Tous tes coups étaient excellents.
feat-comeback = Après l’essai { $row }, tous tes coups étaient excellents.
feat-fitting = Chaque coup respectait les indices précédents.
feat-untested = Tu as déduit { FORM($peg, "definite") } sans tester ce pion.
feat-leap = De { $badge }, tout droit jusqu’au code.
feat-climb = Chaque essai avait plus de cases justes.
feat-probe = L’essai { $row } était un beau coup de sonde.
feat-unbeaten = Même le solveur n’avait pas mieux que l’essai { $row }.
feat-unlucky = Pas de chance à l’essai { $row }, et tu as quand même gagné.
feat-anchor = Tu avais { FORM($peg, "definite") } dans la bonne case dès le début.
feat-order = L’essai { $row } avait déjà tous les pions du code.
feat-blank = Rien à l’essai { $row }, mais { $codes } codes éliminés.

news-treasure = Tu as gagné { $prize } !
news-fewest-tries = Record : jamais si peu d’essais au niveau { $level } !
news-wins = Record : { $count } victoires de suite !
news-days = Record : { $count } jours de suite !

day-streak =
    { $count ->
        [one]
            { $count } jour
            de suite
       *[other]
            { $count } jours
            de suite
    }
day-master =
    { $tries ->
        [one]
            Le Maître :
            { $tries } essai
       *[other]
            Le Maître :
            { $tries } essais
    }
day-next =
    { $is_ready ->
        [yes]
            Code suivant
            disponible
       *[no]
            Code suivant
            à minuit
    }
