twist-name =
    { $twist ->
        [rusted] Rdza
        [total] Suma
        [covered] Zakryty
       *[liar] Kłamca
    }
twist-rule =
    { $twist ->
        [rusted] Rdza ukrywa, ile jest { $misplaced }.
        [total] Suma liczy wszystkie { $exact } i { $misplaced }.
        [covered] Zakryty pionek liczył się jak inne.
       *[liar] Dokładnie jedna wskazówka kłamie.
    }
twist-rule-early-lie = Jedna z trzech pierwszych wskazówek kłamie.
