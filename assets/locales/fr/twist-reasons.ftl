title-find-the-lie = Trouver le mensonge
title-only-one-lie = Un seul mensonge
badge-total-count = { $count } en tout
covered-exact = L’essai { $row } donne { $clue }. Le pion caché peut compter, mais ceux qu’on voit doivent donner au moins { $others }.
covered-scored = L’essai { $row } totalise { $count }. Le pion caché peut compter, mais ceux qu’on voit doivent donner au moins { $others }.
clash-covered = Alors l’essai { $row } donnerait au plus { $would }, même avec le pion caché.
suppose-true =
    { $count ->
        [1] Supposons que l’essai { $tries } dise vrai.
       *[other] Supposons que les essais { $tries } disent vrai.
    }
lie-found = Donc l’essai { $row } ment, et tous les autres indices disent vrai.
lie-among =
    { $count ->
        [2] Donc l’un des deux essais { $tries } ment.
       *[other] Donc l’un des essais { $tries } ment.
    }
rows-true =
    { $count ->
        [1] Un seul indice ment, donc l’essai { $tries } dit vrai.
       *[other] Un seul indice ment, donc les essais { $tries } disent vrai.
    }
same-twice = Les essais { $tries } disent exactement la même chose.
same-pieces = Les essais { $tries } ont les mêmes pions.
numbers-apart =
    { $most ->
        [0] Le nombre doit donc être le même. Pourtant un indice dit { $one }, et l’autre { $other }.
       *[other] Cela change le nombre de { $most } au plus. Pourtant un indice dit { $one }, et l’autre { $other }.
    }
more-than-the-code = Il faudrait donc au moins { $count } pions au code, mais il n’en a que { $slots }.
would-be-the-lie = Ce serait le mensonge, et tous les autres indices diraient vrai.
would-be-two-lies = Il faudrait un deuxième mensonge.
codes-despite-the-lie = Compte tenu du mensonge, le code ne peut être que { $codes }.
mask-is-wrong = Le masque est sur l’essai { $row }, mais les autres indices montrent qu’il dit vrai.
cover-is-wrong = D’après la note, le pion caché de l’essai { $row } est : { $peg }. Mais les indices l’excluent.
then-wrong-in =
    { $count ->
        [0] Regardons l’essai { $row }.
        [1] Alors à l’essai { $row }, la case { $slots } est fausse.
       *[other] Alors à l’essai { $row }, les cases { $slots } sont fausses.
    }
then-left-in-view = De ce qu’on voit à l’essai { $row }, on ne peut alors compter que { FORM($pegs, "definite") }.
covered-gives-one = Il donne { $clue }, et le pion caché en donne au plus 1. Donc { $facts }.
scores-claimed = Les indices des essais { $first } et { $second } totalisent { $one } + { $other } = { $sum }.
none-counts-twice = Les deux essais n’ont aucun pion en commun.
only-counts-twice = Les deux essais n’ont en commun que { FORM($pegs, "definite") }.
known-true = On sait que l’indice de l’essai { $row } est vrai.
