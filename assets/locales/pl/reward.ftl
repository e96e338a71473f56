## What a win has earned.

spoken-stars = Gwiazdki: { $count } z 3.

star-tries =
    { $tries ->
        [one] W { $tries } próbie
       *[other] W { $tries } próbach
    }
star-solved = Udało się
star-seen = Kod znany
star-help =
    { $unaided ->
        [yes] Bez pomocy
       *[no] Z pomocą
    }
star-answers =
    { $clean ->
        [yes] Bez pomyłek
       *[no] Z pomyłką
    }
star-accuracy = Precyzja { $accuracy }
star-accuracy-short = Precyzja poniżej { $needed }
spoken-accuracy-short = Precyzja { $accuracy }, a na gwiazdkę trzeba { $needed }

feat-only-code = Spośród { $codes } kodów pasuje tylko ten.
feat-knew = Kod złamany, gdy tylko stał się pewny.
feat-seen = Ten kod był już znany.
feat-early = Trafiony spośród { $codes } możliwych kodów.
feat-two = Zostały dwa kody, a twój wybór był trafny.
feat-last-try = Kod złamany w ostatniej próbie.
feat-flawless = Każdy układ był świetny.
feat-comeback = Po próbie { $row } każdy układ był świetny.
feat-fitting = Każdy układ pasował do wcześniejszych wskazówek.
feat-untested = Udało się wskazać { FORM($peg, "accusative") } bez sprawdzania.
feat-leap = Od { $badge } prosto do kodu.
feat-climb = Każda próba miała więcej dobrych pól.
feat-probe = Próba { $row } była świetnym testem.
feat-unbeaten = Nawet automat nie znał nic lepszego niż próba { $row }.
feat-unlucky = Pech w próbie { $row }, a mimo to wygrana.
feat-anchor = Od początku na dobrym polu: { $peg }.
feat-order = Próba { $row } miała już wszystkie pionki kodu.
feat-blank = Próba { $row } bez punktów, a kodów ubyło o { $codes }.

news-treasure = Zdobywasz { $prize }!
news-fewest-tries = Twój rekord: najmniej prób, poziom { $level }!
news-wins =
    { $count ->
        [few] Twój rekord: { $count } wygrane z rzędu!
       *[other] Twój rekord: { $count } wygranych z rzędu!
    }
news-days = Twój rekord: { $count } dni z rzędu!

day-streak =
    { $count ->
        [one]
            { $count } dzień
            z rzędu
       *[other]
            { $count } dni
            z rzędu
    }
day-master =
    { $tries ->
        [one]
            Mistrz:
            { $tries } próba
        [few]
            Mistrz:
            { $tries } próby
       *[other]
            Mistrz:
            { $tries } prób
    }
day-next =
    { $is_ready ->
        [yes]
            Nowy kod
            już czeka
       *[no]
            Nowy kod
            o północy
    }
