twist-name =
    { $twist ->
        [rusted] Ruggine
        [total] Totale
        [covered] Coperto
       *[liar] Bugiardo
    }
twist-rule =
    { $twist ->
        [rusted] La ruggine nasconde quanti sono { $misplaced }.
        [total] Il totale conta quelli { $exact } o { $misplaced }.
        [covered] Un pezzo coperto ha contato come gli altri.
       *[liar] Un indizio mente, e uno solo.
    }
twist-rule-early-lie = Uno dei primi tre indizi mente.
