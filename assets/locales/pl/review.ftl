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
flaw-repeats = Próba { $row } powtarza próbę { $earlier }.
flaw-repeats-why = Jej wskazówka już była na planszy.
flaw-breaks = Próba { $row } nie mogła być kodem.
flaw-breaks-why = Próba { $earlier } dałaby { $would_be }, a nie{ "\u00A0" }{ $was }.
flaw-ignores = To było wiadomo przed próbą { $row }.

better-only-code = Pasował tylko kod { $pegs }.
better-in-time = Lepszy układ łamie na czas { $wins } z { $codes } kodów, a nie { $own }.
better-fewer =
    { $most ->
        [one] Lepszy układ zostawia tylko { $most } kod, a twój nawet { $own }.
        [few] Lepszy układ zostawia najwyżej { $most } kody, a nie { $own }.
       *[other] Lepszy układ zostawia najwyżej { $most } kodów, a nie { $own }.
    }
better-finer =
    { $groups ->
        [few] Lepszy układ dzieli kody na { $groups } grupy, a nie { $own }.
       *[other] Lepszy układ dzieli kody na { $groups } grup, a nie { $own }.
    }
better-could-win = Lepszy układ mógł wygrać od razu.
better-easier = Lepszy układ zostawia kody, które łatwiej rozróżnić.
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
split-played-spoken =
    { $most ->
        [one] Zagrany układ zostawia najwyżej { $most } kod.
        [few] Zagrany układ zostawia najwyżej { $most } kody.
       *[other] Zagrany układ zostawia najwyżej { $most } kodów.
    }
split-better-spoken =
    { $possible ->
        [yes] Lepiej: { $pegs }.
       *[no] Lepiej: { $pegs }, czyli test, który nie może być kodem.
    }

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
