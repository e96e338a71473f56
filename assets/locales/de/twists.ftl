twist-name =
    { $twist ->
        [rusted] Verrostet
        [total] Summe
        [covered] Verdeckt
       *[liar] Lügner
    }
twist-rule =
    { $twist ->
        [rusted] Rost verbirgt, wie viele { $misplaced } sind.
        [total] Die Summe zählt alle, die { $exact } oder { $misplaced } sind.
        [covered] Eine verdeckte Figur zählte ganz normal.
       *[liar] Genau ein Hinweis lügt.
    }
twist-rule-early-lie = Einer der ersten drei Hinweise lügt.
