## Two players who take turns.

round-of = Runda { $round } z { $rounds }
fewest-tries-wins = Mniej prób wygrywa
score-rule = Mniej prób wygrywa.
score-part = { $player }: { $tries }
score-totals = Próby do tej pory: { $score }.
score-round =
    { $tries ->
        [one] { $round }: { $guesser } łamie kod w { $tries } próbie.
       *[other] { $round }: { $guesser } łamie kod w { $tries } próbach.
    }
score-round-held =
    { $tries ->
        [few] { $round }: kod wytrzymał, więc { $guesser } dolicza { $tries } próby.
       *[other] { $round }: kod wytrzymał, więc { $guesser } dolicza { $tries } prób.
    }
score-next = Teraz zgaduje { $player }. Mniej prób wygrywa.
score-mid-pair = Na razie { $score }. Mniej prób wygrywa.
score-lead =
    { $over ->
        [yes] { $player } wygrywa. W próbach: { $tries } do { $other_tries }.
       *[no] { $player } prowadzi. W próbach: { $tries } do { $other_tries }.
    }
score-tie =
    { $tries ->
        [one] Remis, po { $tries } próbie.
        [few] Remis, po { $tries } próby.
       *[other] Remis, po { $tries } prób.
    }

series-rules = Jedna osoba ukrywa kod, druga go łamie, potem zamiana. Wygrywa ta, która zużyje mniej prób.
hides-first = Najpierw ukrywa
guesses-first = Najpierw zgaduje
length-rounds =
    { $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
       *[other] { $rounds } rund
    }
length-no-end = Bez końca
start-series = Start

who-wins = Kto wygrywa?
winner-title = Wynik
winner-is = Wygrywa { $player }!
winner-tie = Remis!
rematch = Rewanż
play-on = Graj dalej
