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
twist-note =
    { $twist ->
        [rusted] Może być kilka albo żaden.
        [total] Nie mówi, ile jest których.
        [covered] Naciśnij go, by zanotować domysł.
       *[liar] Naciśnij jedną, by założyć jej maskę.
    }
doubted-clue =
    { $state ->
        [masked] Wskazówka próby { $row }: w masce kłamcy
        [trusted] Wskazówka próby { $row }: na pewno prawdziwa
        [lie] Wskazówka próby { $row }: na pewno kłamie
       *[none] Wskazówka próby { $row }: bez maski
    }
star-par =
    { $kept ->
        [yes] Cel { $par } osiągnięty
       *[no] Cel to { $par }
    }
remark-no-covered-piece = To nie może być kod. Z żadnym zakrytym pionkiem próba { $row } nie dałaby swojej wskazówki.
remark-two-lies = To nie może być kod. Kłamałyby wskazówki obu prób, { $one } i { $other }.
remark-no-lie = To nie może być kod. Żadna wskazówka by nie kłamała, a jedna kłamie.
twist-next-rule = Naciśnij, by zobaczyć następną zasadę.
twisted-clue = Zasada próby { $row }: { $twist }
covered-piece = zakryty
covered-noted = może { $peg }
row-mark-scored = trafienie
spoken-rusted = { $exact } na swoim miejscu.
spoken-total = W sumie { $total }.
truth-lie = Próba { $row } kłamała: było tam { $clue }.
truth-row = Próba { $row } naprawdę: { $pegs }.
