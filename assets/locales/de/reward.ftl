## What a win has earned.

spoken-stars = Sterne: { $count } von 3.

star-tries =
    { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }
star-solved = Gelöst
star-seen = Code bekannt
star-help =
    { $unaided ->
        [yes] Ohne Hilfe
       *[no] Mit Hilfe
    }
star-answers =
    { $clean ->
        [yes] Fehlerfrei
       *[no] Mit Fehler
    }
star-accuracy = Präzision { $accuracy }
star-accuracy-short = Präzision unter { $needed }
spoken-accuracy-short = Präzision { $accuracy }, für den Stern brauchst du { $needed }

feat-only-code = Von { $codes } Codes passt nur dieser.
feat-knew = Du wusstest ihn, sobald er feststand.
feat-seen = Dieser Code war schon bekannt.
feat-early = Du hast ihn unter { $codes } möglichen Codes gefunden.
feat-two = Zwei Codes waren übrig, und du lagst richtig.
feat-last-try = Geknackt im allerletzten Versuch.
feat-flawless = Jeder Zug war stark.
feat-comeback = Nach Versuch { $row } war jeder Zug stark.
feat-fitting = Jeder Zug passte zu allen Hinweisen davor.
feat-untested = Du hast { FORM($peg, "accusative") } ganz ohne Test gefunden.
feat-leap = Von { $badge } direkt zum Code.
feat-climb = Mit jedem Versuch lag mehr am richtigen Platz.
feat-probe = Versuch { $row } war ein starker Testzug.
feat-unbeaten = Einen besseren Zug als Versuch { $row } kannte auch der Automat nicht.
feat-unlucky = Pech bei Versuch { $row }, und trotzdem gewonnen.
feat-anchor = Du hattest { FORM($peg, "accusative") } von Anfang an im richtigen Feld.
feat-order = Versuch { $row } hatte schon alle Figuren des Codes.
feat-blank = Versuch { $row } traf nichts und schloss { $codes } Codes aus.

news-treasure = Du gewinnst { $prize }!
news-fewest-tries = Dein Rekord: die wenigsten Versuche auf „{ $level }“!
news-wins = Dein Rekord: { $count } Siege in Folge!
news-days = Dein Rekord: { $count } Tage in Folge!

day-streak =
    { $count ->
        [one]
            { $count } Tag
            in Folge
       *[other]
            { $count } Tage
            in Folge
    }
day-master =
    { $tries ->
        [one]
            Meister:
            { $tries } Versuch
       *[other]
            Meister:
            { $tries } Versuche
    }
day-next =
    { $is_ready ->
        [yes]
            Neuer Code
            ist da
       *[no]
            Neuer Code
            um 0 Uhr
    }
