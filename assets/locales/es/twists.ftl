twist-name =
    { $twist ->
        [rusted] Óxido
        [total] Total
        [covered] Tapada
       *[liar] Mentira
    }
twist-rule =
    { $twist ->
        [rusted] El óxido oculta cuántas están { $misplaced }.
        [total] El total cuenta las que están { $exact } o { $misplaced }.
        [covered] La ficha tapada puntuó como las demás.
       *[liar] Una pista miente, y solo una.
    }
twist-rule-early-lie = Una de las tres primeras pistas miente.
