## The review of a finished match.

review-chart = Possible codes after each try
review-start = start
review-solver = The solver
review-known-now = From here, the code could be known.

review-try = Try { $row } of { $tries }
review-all-good = Every guess was a good one!
review-some-good =
    { $good ->
        [0] Let’s look for stronger guesses together.
        [one] You made { $good } good guess.
       *[other] { $good } of your guesses were good ones.
    }
review-first-guess = You cracked it with your very first guess. What luck!
review-won = You cracked it in { $tries } tries.
review-no-try = The code held this time. See how the solver finds it.
review-gave-up =
    { $tries ->
        [one] You stopped after { $tries } try. See how the solver finds the code.
       *[other] You stopped after { $tries } tries. See how the solver finds the code.
    }
review-lost = The code held this time.
review-known-after = After try { $row }, only one code was possible.
review-found-early = You found it before it could be known.
review-still-possible = { $count } codes were still possible.
review-solver-took =
    { $tries ->
        [one] The solver took { $tries } try for this code.
       *[other] The solver took { $tries } tries for this code.
    }
review-solver-beaten = You beat it!
review-solver-matched = So did you!
verdict-hopeless = This could not be the code, and it was your last try.
verdict-worked-out = Well worked out! It was the only code left.
verdict-knowable = You had enough clues to know the code here.
verdict-best = A great guess! It was one of the best.
verdict-best-probe = A great probe! It could not win, but it was one of the best.
verdict-good = A good guess.
verdict-weak = This guess helped, but another could tell you more.
verdict-wasted = This guess could not tell you anything new.
luck-shifty = The codemaker kept all it could: { $before } possible codes fell to { $after }.
luck-won = It won, with a chance of 1 in { $before }.
luck-good = The answer was lucky: { $before } possible codes fell to { $after }.
luck-usual = The answer was an ordinary one: { $before } possible codes fell to { $after }.
luck-bad = The answer was unlucky: { $before } possible codes fell to { $after }.
better-only-code = It had to be { $pegs }.
better-guess = Better: { $pegs }.
better-probe =
    { $most ->
        [1] Better: { $pegs }, a probe that cannot be the code, but its answer will tell you which one is.
       *[other] Better: { $pegs }, a probe that cannot be the code, but it leaves at most { $most } of the { $codes } codes.
    }
review-numbers =
    { $exact ->
        [yes] Expected tries to finish: { $played } with this guess, { $best } with the best. Cost: { $cost } (exact).
       *[no] Expected tries to finish: { $played } with this guess, { $best } with the best. Cost: { $cost } (an estimate).
    }
review-cost =
    { $exact ->
        [yes] Your guesses cost { $cost } expected tries against best play (exact).
       *[no] Your guesses cost { $cost } expected tries against best play (an estimate).
    }
review-near-best =
    { $count ->
        [one] { $count } was within 0.1 of the best.
       *[other] { $count } were within 0.1 of the best.
    }
review-chart-spoken = From the start: { $counts }.
