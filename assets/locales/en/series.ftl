## Two players who take turns. $player and $guesser are names, which cannot be inflected.

round-of = Round { $round } of { $rounds }
fewest-tries-wins = Fewest tries wins
score-rule = Fewest tries wins.
score-part = { $player }: { $tries }
score-totals = Tries so far: { $score }.
# $round is the round's name, such as round-of.
score-round =
    { $tries ->
        [one] { $round }: { $guesser } took { $tries } try.
       *[other] { $round }: { $guesser } took { $tries } tries.
    }
score-round-held = { $round }: the code held, so { $guesser } counts { $tries } tries.
score-next = { $player } guesses next. Fewest tries wins.
score-mid-pair = So far { $score }. Fewest tries wins.
score-lead =
    { $over ->
        [yes]
            { $tries ->
                [one] { $player } wins, with { $tries } try against { $other_tries }.
               *[other] { $player } wins, with { $tries } tries against { $other_tries }.
            }
       *[no]
            { $tries ->
                [one] { $player } leads, with { $tries } try against { $other_tries }.
               *[other] { $player } leads, with { $tries } tries against { $other_tries }.
            }
    }
score-tie =
    { $tries ->
        [one] It is a tie, at { $tries } try each.
       *[other] It is a tie, at { $tries } tries each.
    }

## Before the first round.

series-rules = One hides a code and the other cracks it, then you swap. Fewest tries wins.
hides-first = Hides first
guesses-first = Guesses first
length-rounds = { $rounds } rounds
length-no-end = No end
start-series = Start

## After the last.

who-wins = Who wins?
winner-title = The result
winner-is = { $player } wins!
winner-tie = It is a tie!
rematch = Rematch
play-on = Play on
