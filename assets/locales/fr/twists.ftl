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
