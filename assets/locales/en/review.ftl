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
review-all-given = Clues that you bring are not graded. The arrows show what each one ruled out.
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
verdict-given = Not graded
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
probe-pays = It could not win, but it tested enough to make up for that.
probe-fails = It could not win, and did not test enough to make up for that.
flaw-repeats = Try { $row } repeats try { $earlier }.
flaw-repeats-why = Its clue was already on the board.
flaw-breaks-if = If try { $row } were the code, try { $earlier } would have got { $would_be }.
flaw-breaks-but = Try { $earlier } got { $was }, so try { $row } could not win.
flaw-ignores = You could know this before try { $row }.

## What a try failed to find out. $question is one of the first three, and $most and $count are at least 2.

whether-in = whether the code has { $peg }
what-in-slot = what goes in slot { $slot }
how-often = how often { $peg } is in the code
missed-known = Try { $row } was sure to get { $clue }.
missed-only-code = Only one code still fitted before try { $row }.
missed-last-try = Try { $row } was the last, so only a code that fits could win.
missed-in-time = Try { $row } cracks only { $wins } of { $codes } codes in time.
missed-twins = Try { $row } cannot tell { $one } from { $other }.
missed-open = Try { $row } did not show { $question }.
missed-no-new = Try { $row } tested no new piece.
missed-one-new = The only new piece in try { $row } was { $peg }.
missed-leaves = Try { $row } could have left as many as { $most } codes.
missed-clues = Try { $row } could get only { $count } different clues.
missed-win = Try { $row } gave up the chance to win, and got nothing for it.
missed-slower = Try { $row } leaves codes that are harder to tell apart.

## A better guess, and why.

better-only-code = It had to be { $pegs }.
better =
    { $possible ->
        [yes] Better
       *[no] Better: a probe
    }
better-spoken =
    { $possible ->
        [yes] Better: { $pegs }.
       *[no] Better: { $pegs }, a probe that cannot be the code.
    }
better-in-time = This guess cracks { $wins } of { $codes } codes in time.
better-twins = This guess gets a different clue from each possible code.
better-open =
    { $is_sure ->
        [yes] This guess shows { $question }, whatever its clue.
       *[no] This guess usually shows { $question }.
    }
better-new = This guess tests { $pegs } for the first time.
better-leaves = This guess leaves at most { $most } codes.
better-clues = This guess can get { $count } different clues.
better-could-win = This guess could have won at once.
better-sooner = This guess cracks the code sooner, on average.

## The bars behind Details.

details = Details
split-played = Try { $row }
split-spoken = Blocks for { $pegs }: { $sizes }.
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
