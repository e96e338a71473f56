## The review of a finished match.

review-try = Próba { $row } z { $tries }
review-first-guess = Kod złamany już w pierwszej próbie. Co za szczęście!
review-won = Kod złamany w { $tries } próbach.
review-gave-up =
    { $tries ->
        [one] Partia przerwana po { $tries } próbie.
       *[other] Partia przerwana po { $tries } próbach.
    }
review-lost = Tym razem kod wytrzymał.
review-no-try = Zobacz, jak łamie go automat.
review-all-hinted = Każdy układ pochodził z porady.
review-all-given = Przyniesione wskazówki nie są oceniane. Strzałki pokażą, co wykluczyła każda z nich.
review-turning-point = Punkt zwrotny
review-best-moment = Najlepszy ruch

accuracy = Precyzja
accuracy-spoken = Precyzja: { $accuracy } na 100.

rating-flawless = Bezbłędnie
rating-sharp = Bystra gra
rating-solid = Solidna gra
rating-fair = Coraz bliżej
rating-low = Ćwicz dalej
rating-coached = Z trenerem
rating-held = Kod wytrzymał
verdict-hinted = Układ z porady
verdict-given = Bez oceny
verdict-hopeless = Bez szans na wygraną
verdict-worked-out = Dobra dedukcja
verdict-knowable = Było dość wskazówek
verdict-best = Świetny układ
verdict-best-probe = Świetny test
verdict-good = Dobry układ
verdict-weak = Słabszy układ
verdict-wasted = Nic nowego

luck-good = Łut szczęścia
luck-bad = Trochę pecha
outcome-won =
    { $before ->
        [1] Próba { $row } to jedyny kod, jaki został.
       *[other] Próba { $row } wygrała z szansą 1 na { $before }.
    }
outcome-nothing = Próba { $row } nie wykluczyła żadnego kodu.
outcome-cut = Próba { $row } zawęziła wybór z { $before } kodów do { $after }.
probe-pays = Nie mogła wygrać, ale sprawdziła dość, by to nadrobić.
probe-fails = Nie mogła wygrać i sprawdziła za mało, by to nadrobić.
flaw-repeats = Próba { $row } powtarza próbę { $earlier }.
flaw-repeats-why = Jej wskazówka już była na planszy.
flaw-breaks-if = Gdyby próba { $row } była kodem, próba { $earlier } dałaby { $would_be }.
flaw-breaks-but = Próba { $earlier } dała { $was }, więc próba { $row } nie mogła wygrać.
flaw-ignores = To było wiadomo przed próbą { $row }.

whether-in = czy kod ma { FORM($peg, "accusative") }
what-in-slot = co stoi na polu { $slot }
how-often = ile razy { $peg } występuje w kodzie
missed-known = Próba { $row } musiała dać { $clue }.
missed-only-code = Przed próbą { $row } pasował już tylko jeden kod.
missed-last-try = Próba { $row } była ostatnia, więc wygrać mógł tylko pasujący kod.
missed-in-time = Próba { $row } łamie na czas tylko { $wins } z { $codes } kodów.
missed-twins = Próba { $row } nie odróżnia kodu { $one } od kodu { $other }.
missed-open = Próba { $row } nie pokazała, { $question }.
missed-no-new = Próba { $row } nie sprawdziła żadnego nowego pionka.
missed-one-new = Jedyny nowy pionek w próbie { $row } to { $peg }.
missed-leaves = Próba { $row } mogła zostawić aż do { $most } kodów.
missed-clues = Próba { $row } mogła dać mało różnych wskazówek: tylko { $count }.
missed-win = Próba { $row } oddała szansę na wygraną za nic.
missed-slower = Próba { $row } zostawia kody, które trudniej odróżnić.

better-only-code = Pasował tylko kod { $pegs }.
better =
    { $possible ->
        [yes] Lepiej
       *[no] Lepiej: test
    }
better-spoken =
    { $possible ->
        [yes] Lepiej: { $pegs }.
       *[no] Lepiej: { $pegs }, czyli test, który nie może być kodem.
    }
better-in-time = Ten układ łamie na czas { $wins } z { $codes } kodów.
better-twins = Ten układ daje inną wskazówkę dla każdego możliwego kodu.
better-open =
    { $is_sure ->
        [yes] Ten układ przy każdej wskazówce pokazuje, { $question }.
       *[no] Ten układ zwykle pokazuje, { $question }.
    }
better-new = Ten układ po raz pierwszy sprawdza { FORM($pegs, "accusative") }.
better-leaves = Ten układ zostawia najwyżej tyle kodów: { $most }.
better-clues = Ten układ może dać więcej różnych wskazówek: { $count }.
better-could-win = Ten układ mógł od razu wygrać.
better-sooner = Ten układ łamie kod średnio szybciej.

details = Szczegóły
split-played = Próba { $row }
split-spoken = Bloki dla układu { $pegs }: { $sizes }.
split-most =
    { $is_better ->
        [yes] Lepiej: najwyżej { $most }
       *[no] Najwyżej { $most }
    }
split-ways =
    { $is_better ->
        [yes]
            { $count ->
                [one] Lepiej: { $count } grupa
                [few] Lepiej: { $count } grupy
               *[other] Lepiej: { $count } grup
            }
       *[no]
            { $count ->
                [one] { $count } grupa
                [few] { $count } grupy
               *[other] { $count } grup
            }
    }
split-legend = Jeden blok na każdą możliwą wskazówkę.

review-solver = Automat
review-solver-took =
    { $tries ->
        [one] Automat złamał ten kod w { $tries } próbie.
       *[other] Automat złamał ten kod w { $tries } próbach.
    }
review-solver-beaten = Tobie poszło lepiej!
review-solver-matched = Ty też!
review-chart = Ile kodów zostawało
review-start = start
review-chart-spoken = Od początku: { $counts }.
review-known-after = Po próbie { $row } możliwy był tylko jeden kod.
review-found-early = Udało ci się, zanim kod był pewny.
review-still-possible =
    { $count ->
        [one] Możliwy był jeszcze { $count } kod.
        [few] Możliwe były jeszcze { $count } kody.
       *[other] Możliwych było jeszcze { $count } kodów.
    }
