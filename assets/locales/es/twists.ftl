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
twist-note =
    { $twist ->
        [rusted] Puede haber alguna, o ninguna.
        [total] No dice cuántas de cada clase.
        [covered] Púlsala para anotar cuál puede ser.
       *[liar] Pulsa una para ponerle la máscara.
    }
doubted-clue =
    { $state ->
        [masked] Pista del intento { $row }: con la máscara de la mentira
        [trusted] Pista del intento { $row }: es verdad, está probado
        [lie] Pista del intento { $row }: es la mentira, está probado
       *[none] Pista del intento { $row }: sin máscara
    }
star-par =
    { $kept ->
        [yes] Meta de { $par } lograda
       *[no] La meta era { $par }
    }
remark-no-covered-piece = No puede ser el código. Con ninguna ficha tapada daría el intento { $row } su pista.
remark-two-lies = No puede ser el código. Mentirían las pistas de los intentos { $one } y { $other }.
remark-no-lie = No puede ser el código. Ninguna pista mentiría, y una miente.
twist-next-rule = Pulsa para ver la siguiente regla.
twisted-clue = Regla del intento { $row }: { $twist }
covered-piece = tapada
covered-noted = quizá { $peg }
row-mark-scored = puntuó
spoken-rusted = { $exact } en su sitio.
spoken-total = { $total } en total.
truth-lie = El intento { $row } mentía: decía { $clue }.
truth-row = El intento { $row } en realidad: { $pegs }.
