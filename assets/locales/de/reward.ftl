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

news-treasure = Du gewinnst { $treasure } und { $outfit }!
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
