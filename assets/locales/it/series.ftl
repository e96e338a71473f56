## Two players who take turns.

round-of = Round { $round } di { $rounds }
fewest-tries-wins = Meno mosse, meglio è
score-rule = Vince chi fa meno mosse.
score-part = { $player }: { $tries }
score-totals = Mosse finora: { $score }.
score-round =
    { $tries ->
        [one] { $round }: { $guesser } ha usato { $tries } mossa.
       *[other] { $round }: { $guesser } ha usato { $tries } mosse.
    }
score-round-held = { $round }: il codice ha resistito, quindi { $guesser } prende { $tries } mosse.
score-next = Ora indovina { $player }. Vince chi fa meno mosse.
score-mid-pair = Finora { $score }. Vince chi fa meno mosse.
score-lead =
    { $over ->
        [yes]
            { $tries ->
                [one] { $player } vince, con { $tries } mossa contro { $other_tries }.
               *[other] { $player } vince, con { $tries } mosse contro { $other_tries }.
            }
       *[no]
            { $tries ->
                [one] { $player } è in testa, con { $tries } mossa contro { $other_tries }.
               *[other] { $player } è in testa, con { $tries } mosse contro { $other_tries }.
            }
    }
score-tie =
    { $tries ->
        [one] Pareggio, con { $tries } mossa a testa.
       *[other] Pareggio, con { $tries } mosse a testa.
    }

## Before the first round.

series-rules = Uno nasconde un codice e l’altro lo decifra, poi ruoli invertiti. Vince chi fa meno mosse.
hides-first = Prima nasconde
guesses-first = Prima indovina
length-rounds = { $rounds } round
length-no-end = Senza fine
start-series = Inizia

## After the last.

who-wins = Chi vince?
winner-title = Il risultato
winner-is = Vince { $player }!
winner-tie = Pareggio!
rematch = Rivincita
play-on = Continua
