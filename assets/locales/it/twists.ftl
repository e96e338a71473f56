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
twist-note =
    { $twist ->
        [rusted] Possono essercene, oppure no.
        [total] Non dice quanti per tipo.
        [covered] Premilo per annotare quale può essere.
       *[liar] Premine uno per mettergli la maschera.
    }
doubted-clue =
    { $state ->
        [masked] Indizio della mossa { $row }: mascherato da bugiardo
        [trusted] Indizio della mossa { $row }: dimostrato vero
        [lie] Indizio della mossa { $row }: dimostrato falso
       *[none] Indizio della mossa { $row }: senza maschera
    }
star-par =
    { $kept ->
        [yes] Obiettivo { $par } preso
       *[no] Obiettivo: { $par } mosse
    }
remark-no-covered-piece = Non può essere il codice. Con nessun pezzo coperto la mossa { $row } darebbe il suo indizio.
remark-two-lies = Non può essere il codice. Mentirebbero gli indizi di entrambe le mosse { $one } e { $other }.
remark-no-lie = Non può essere il codice. Nessun indizio mentirebbe, ma uno mente.
twist-next-rule = Premi per la regola successiva.
twisted-clue = Regola della mossa { $row }: { $twist }
covered-piece = coperto
covered-noted = forse { $peg }
row-mark-scored = ha contato
spoken-rusted = { $exact } al posto giusto.
spoken-total = { $total } in tutto.
truth-lie = La mossa { $row } mentiva: diceva { $clue }.
truth-row = La mossa { $row } in realtà: { $pegs }.
