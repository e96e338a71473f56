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
twist-note =
    { $twist ->
        [rusted] Es können einige sein, oder keine.
        [total] Wie viele wovon, sagt sie nicht.
        [covered] Drücke sie und notiere eine Figur.
       *[liar] Drücke einen, um ihn zu maskieren.
    }
doubted-clue =
    { $state ->
        [masked] Hinweis von Versuch { $row }: als Lüge maskiert
        [trusted] Hinweis von Versuch { $row }: als wahr bewiesen
        [lie] Hinweis von Versuch { $row }: als Lüge bewiesen
       *[none] Hinweis von Versuch { $row }: keine Maske
    }
star-par =
    { $kept ->
        [yes] Ziel { $par } erreicht
       *[no] Ziel war { $par }
    }
remark-no-covered-piece = Das kann nicht der Code sein. Mit keiner verdeckten Figur hätte Versuch { $row } seinen Hinweis.
remark-two-lies = Das kann nicht der Code sein. Dann würden die Hinweise der Versuche { $one } und { $other } beide lügen.
remark-no-lie = Das kann nicht der Code sein. Dann würde kein Hinweis lügen, aber einer tut es.
twist-next-rule = Drücke für die nächste Regel.
twisted-clue = Regel von Versuch { $row }: { $twist }
covered-piece = verdeckt
covered-noted = vielleicht { $peg }
row-mark-scored = Treffer
spoken-rusted = { $exact } am richtigen Platz.
spoken-total = { $total } insgesamt.
truth-lie = Versuch { $row } log: Da stand { $clue }.
truth-row = Versuch { $row } in Wahrheit: { $pegs }.
