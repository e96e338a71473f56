twist-name =
    { $twist ->
        [rusted] Ferrugem
        [total] Total
        [covered] Coberta
       *[liar] Mentira
    }
twist-rule =
    { $twist ->
        [rusted] A ferrugem esconde quantas estão { $misplaced }.
        [total] O total conta as que estão { $exact } ou { $misplaced }.
        [covered] A peça coberta pontuou como as outras.
       *[liar] Uma pista mente, e só uma.
    }
twist-rule-early-lie = Uma das três primeiras pistas mente.
