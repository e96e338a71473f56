title-find-the-lie = Trouver le mensonge
title-only-one-lie = Un seul mensonge
badge-total-count = { $count } en tout
covered-exact = L’essai { $row } donne { $clue }. Le pion caché peut compter, mais ceux qu’on voit doivent donner au moins { $others }.
covered-scored = L’essai { $row } totalise { $count }. Le pion caché peut compter, mais ceux qu’on voit doivent donner au moins { $others }.
then-covered-needs = Alors, même avec le pion caché, l’essai { $row } ne peut donner { $clue } que si { $facts }.
clash-covered = Alors l’essai { $row } donnerait au plus { $would }, même avec le pion caché. Mais il donne { $clue }.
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
        [0] Pourtant l’un donne { $one }, et l’autre { $other }.
       *[other] Cela change le nombre de { $most } au plus. Pourtant l’un donne { $one }, et l’autre { $other }.
    }
more-than-the-code = C’est trop.
would-be-the-lie = Ce serait le mensonge, et tous les autres indices diraient vrai.
would-be-two-lies = Il faudrait un deuxième mensonge.
codes-despite-the-lie = Compte tenu du mensonge, le code ne peut être que { $codes }.
mask-is-wrong = Le masque est sur l’essai { $row }, mais les autres indices montrent qu’il dit vrai.
cover-is-wrong = D’après la note, le pion caché de l’essai { $row } est : { $peg }. Mais les indices l’excluent.
