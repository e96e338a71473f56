twist-name =
    { $twist ->
        [rusted] Rouille
        [total] Total
        [covered] Couvert
       *[liar] Menteur
    }
twist-rule =
    { $twist ->
        [rusted] La rouille cache combien sont { $misplaced }.
        [total] Le total compte ceux qui sont { $exact } ou { $misplaced }.
        [covered] Un pion couvert a compté comme les autres.
       *[liar] Un indice ment, et un seul.
    }
twist-rule-early-lie = Un des trois premiers indices ment.
twist-note =
    { $twist ->
        [rusted] Il peut y en avoir, ou aucun.
        [total] Il ne dit pas combien de chaque.
        [covered] Appuie dessus pour noter un pion.
       *[liar] Appuie sur un indice pour le masquer.
    }
doubted-clue =
    { $state ->
        [masked] Indice de l’essai { $row } : masqué comme menteur
        [trusted] Indice de l’essai { $row } : prouvé vrai
        [lie] Indice de l’essai { $row } : prouvé faux
       *[none] Indice de l’essai { $row } : sans masque
    }
star-par =
    { $kept ->
        [yes] Objectif { $par } atteint
       *[no] Objectif : { $par } essais
    }
remark-no-covered-piece = Ce n’est pas le code. Aucun pion couvert ne donnerait son indice à l’essai { $row }.
remark-two-lies = Ce n’est pas le code. Les indices des essais { $one } et { $other } mentiraient tous les deux.
remark-no-lie = Ce n’est pas le code. Aucun indice ne mentirait, or il y en a un qui ment.
twist-next-rule = Appuie pour la règle suivante.
twisted-clue = Règle de l’essai { $row } : { $twist }
covered-piece = couvert
covered-noted = peut-être { $peg }
row-mark-scored = a compté
spoken-rusted = { $exact } à la bonne place.
spoken-total = { $total } en tout.
truth-lie = L’essai { $row } mentait : il disait { $clue }.
truth-row = L’essai { $row } en réalité : { $pegs }.
