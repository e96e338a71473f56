## Two players who take turns.

round-of = Runda { $round } z { $rounds }
fewest-tries-wins = Oszczędzaj próby
score-rule = Im mniej prób, tym lepiej.
score-part = { $player }: { $tries }
score-totals = Próby do tej pory: { $score }.
score-round =
    { $tries ->
        [one] { $round }: { $guesser } łamie kod w { $tries } próbie.
       *[other] { $round }: { $guesser } łamie kod w { $tries } próbach.
    }
score-round-held =
    { $tries ->
        [few] { $round }: kod wytrzymał, więc { $guesser } dolicza sobie { $tries } próby.
       *[other] { $round }: kod wytrzymał, więc { $guesser } dolicza sobie { $tries } prób.
    }
score-next = Teraz zgaduje { $player }. Im mniej prób, tym lepiej.
score-mid-pair = Na razie { $score }. Im mniej prób, tym lepiej.
score-lead =
    { $over ->
        [yes]
            { $tries ->
                [one] { $player } wygrywa: { $tries } próba kontra { $other_tries }.
                [few] { $player } wygrywa: { $tries } próby kontra { $other_tries }.
               *[other] { $player } wygrywa: { $tries } prób kontra { $other_tries }.
            }
       *[no]
            { $tries ->
                [one] { $player } prowadzi: { $tries } próba kontra { $other_tries }.
                [few] { $player } prowadzi: { $tries } próby kontra { $other_tries }.
               *[other] { $player } prowadzi: { $tries } prób kontra { $other_tries }.
            }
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
