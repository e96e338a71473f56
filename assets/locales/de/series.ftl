## Two players who take turns. $player and $guesser are names, which cannot be inflected.

round-of = Runde { $round } von { $rounds }
fewest-tries-wins = Versuche sparen!
score-rule = Wer weniger Versuche braucht, gewinnt.
score-part = { $player }: { $tries }
score-totals = Versuche bisher: { $score }.
score-round =
    { $tries ->
        [one] { $round }: { $guesser } brauchte einen Versuch.
       *[other] { $round }: { $guesser } brauchte { $tries } Versuche.
    }
score-round-held = { $round }: Der Code hielt, für { $guesser } zählen also { $tries } Versuche.
score-next = Jetzt rät { $player }. Wer weniger braucht, gewinnt.
score-mid-pair = Bisher { $score }. Wer weniger Versuche braucht, gewinnt.
score-lead =
    { $over ->
        [yes] { $player } gewinnt mit { $tries } zu { $other_tries } Versuchen.
       *[no] { $player } führt mit { $tries } zu { $other_tries } Versuchen.
    }
score-tie =
    { $tries ->
        [one] Unentschieden, mit je einem Versuch.
       *[other] Unentschieden, mit je { $tries } Versuchen.
    }

## Before the first round.

series-rules = Ihr versteckt und knackt abwechselnd einen Code. Wer weniger Versuche braucht, gewinnt.
hides-first = Versteckt zuerst
guesses-first = Rät zuerst
length-rounds = { $rounds } Runden
length-no-end = Endlos
start-series = Start

## After the last.

who-wins = Wer gewinnt?
winner-title = Das Ergebnis
winner-is = { $player } gewinnt!
winner-tie = Unentschieden!
rematch = Revanche
play-on = Weiter
