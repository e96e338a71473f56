## What a win has earned.

spoken-stars = Stelle: { $count } su 3.

star-tries =
    { $tries ->
        [one] In { $tries } mossa
       *[other] In { $tries } mosse
    }
star-solved = Risolto
star-seen = Codice visto
star-help =
    { $unaided ->
        [yes] Zero aiuti
       *[no] Con aiuti
    }
star-answers =
    { $clean ->
        [yes] Zero errori
       *[no] Con errori
    }
star-accuracy = Precisione { $accuracy }
star-accuracy-short = Precisione sotto { $needed }
spoken-accuracy-short = Precisione { $accuracy }, e per la stella serve { $needed }

feat-only-code = Su { $codes } codici, va bene solo questo.
feat-knew = L’hai capito appena si poteva sapere.
feat-seen = Questo codice era già stato visto.
feat-early = L’hai trovato tra { $codes } codici possibili.
feat-two = Restavano due codici e hai scelto quello giusto.
feat-last-try = L’hai decifrato proprio all’ultima mossa.
feat-flawless = Ogni mossa è stata ottima.
feat-comeback = Dopo la mossa { $row }, sono state tutte ottime.
feat-fitting = Ogni mossa rispettava gli indizi precedenti.
feat-untested = Hai dedotto { FORM($peg, "definite") } senza provare quel pezzo.
feat-leap = Da { $badge } dritto al codice.
feat-climb = A ogni mossa, più pezzi al posto giusto.
feat-probe = La mossa { $row } è stata un’ottima sonda.
feat-unbeaten = Nemmeno il risolutore aveva di meglio della mossa { $row }.
feat-unlucky = Sfortuna alla mossa { $row }, ma hai vinto lo stesso.
feat-anchor = Avevi { FORM($peg, "definite") } al posto giusto fin dall’inizio.
feat-order = La mossa { $row } aveva già tutti i pezzi del codice.
feat-blank = Zero punti alla mossa { $row }, ma { $codes } codici esclusi.

news-treasure = Hai vinto { $prize }!
news-fewest-tries = Record: mai così poche mosse al livello { $level }!
news-wins = Record: { $count } vittorie di fila!
news-days = Record: { $count } giorni di fila!

day-streak =
    { $count ->
        [one]
            { $count } giorno
            di fila
       *[other]
            { $count } giorni
            di fila
    }
day-master =
    { $tries ->
        [one]
            Maestro:
            { $tries } mossa
       *[other]
            Maestro:
            { $tries } mosse
    }
day-next =
    { $is_ready ->
        [yes]
            Nuovo codice
            pronto
       *[no]
            Nuovo codice
            a mezzanotte
    }
