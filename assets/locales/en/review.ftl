## The review of a finished match.

review-try = Try { $row } of { $tries }
review-first-guess = You cracked it with your very first guess. What luck!
review-won = You cracked it in { $tries } tries.
review-gave-up =
    { $tries ->
        [one] You stopped after { $tries } try.
       *[other] You stopped after { $tries } tries.
    }
review-lost = The code held this time.
review-no-try = See how the solver finds it.
review-all-hinted = The hint placed every guess.
review-turning-point = Turning point
review-best-moment = Best moment

accuracy = Accuracy
accuracy-spoken = Accuracy: { $accuracy } of 100.

## A few words in gold, for the match and for one try.

rating-flawless = Flawless
rating-sharp = Sharp play
rating-solid = Solid play
rating-fair = Getting there
rating-low = Keep at it
rating-coached = Coached
rating-held = The code held
verdict-hinted = The hint’s guess
verdict-hopeless = No chance to win
verdict-worked-out = Well worked out
verdict-knowable = You had enough clues
verdict-best = A great guess
verdict-best-probe = A great probe
verdict-good = A good guess
verdict-weak = A slow guess
verdict-wasted = Nothing new

## One try.

luck-good = Lucky clue
luck-bad = Unlucky clue
outcome-won =
    { $before ->
        [1] Try { $row } was the only code left.
       *[other] Try { $row } won, with a chance of 1 in { $before }.
    }
outcome-nothing = Try { $row } ruled out no code.
outcome-cut = Try { $row } cut { $before } codes to { $after }.
flaw-repeats = Try { $row } repeats try { $earlier }.
flaw-repeats-why = Its clue was already on the board.
flaw-breaks = Try { $row } could not be the code.
flaw-breaks-why = Try { $earlier } would have got { $would_be }, not{ "\u00A0" }{ $was }.
flaw-ignores = You could know this before try { $row }.

## A better guess, and why.

better-only-code = It had to be { $pegs }.
better-in-time = A better guess wins { $wins } of { $codes } codes in time, not { $own }.
better-fewer =
    { $most ->
        [one] A better guess leaves just { $most } code, not up to { $own }.
       *[other] A better guess leaves at most { $most } codes, not { $own }.
    }
better-finer = A better guess splits the codes { $groups } ways, not { $own }.
better-could-win = A better guess could have won at once.
better-easier = A better guess leaves codes that are easier to tell apart.
split-most =
    { $is_better ->
        [yes] Better: up to { $most } left
       *[no] Up to { $most } left
    }
split-ways =
    { $is_better ->
        [yes] Better: { $count } ways
       *[no]
            { $count ->
                [one] { $count } way
               *[other] { $count } ways
            }
    }
split-legend = One block for each possible clue.
split-played-spoken =
    { $most ->
        [one] The guess played leaves at most { $most } code.
       *[other] The guess played leaves at most { $most } codes.
    }
split-better-spoken =
    { $possible ->
        [yes] Better: { $pegs }.
       *[no] Better: { $pegs }, a probe that cannot be the code.
    }

## The solver's game.

review-solver = The solver
review-solver-took =
    { $tries ->
        [one] The solver took { $tries } try for this code.
       *[other] The solver took { $tries } tries for this code.
    }
review-solver-beaten = You beat it!
review-solver-matched = So did you!
review-chart = Codes left in your match
review-start = start
review-chart-spoken = From the start: { $counts }.
review-known-after = After try { $row }, only one code was possible.
review-found-early = You found it before it could be known.
review-still-possible = { $count } codes were still possible.
