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
twist-note =
    { $twist ->
        [rusted] Pode haver algumas, ou nenhuma.
        [total] Ele não diz quantas de cada.
        [covered] Aperte-a para anotar qual pode ser.
       *[liar] Aperte uma para pôr a máscara nela.
    }
doubted-clue =
    { $state ->
        [masked] Pista da jogada { $row }: com a máscara da mentira
        [trusted] Pista da jogada { $row }: provada verdadeira
        [lie] Pista da jogada { $row }: provada falsa
       *[none] Pista da jogada { $row }: sem máscara
    }
star-par =
    { $kept ->
        [yes] Meta de { $par } batida
       *[no] A meta era { $par }
    }
remark-no-covered-piece = Não pode ser o código. Com nenhuma peça coberta a jogada { $row } daria a sua pista.
remark-two-lies = Não pode ser o código. As pistas das jogadas { $one } e { $other } mentiriam as duas.
remark-no-lie = Não pode ser o código. Nenhuma pista mentiria, mas uma mente.
twist-next-rule = Aperte para ver a próxima regra.
twisted-clue = Regra da jogada { $row }: { $twist }
covered-piece = coberta
covered-noted = talvez { $peg }
row-mark-scored = pontuou
spoken-rusted = { $exact } no lugar certo.
spoken-total = { $total } no total.
truth-lie = A jogada { $row } mentia: dizia { $clue }.
truth-row = A jogada { $row } na verdade: { $pegs }.
