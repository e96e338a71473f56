## What a win has earned.

# Scripts rely on its English.
spoken-stars = Stars: { $count } of 3.

# Under each star.
star-tries =
    { $tries ->
        [one] In { $tries } try
       *[other] In { $tries } tries
    }
star-solved = Solved
star-seen = Code seen
star-help =
    { $unaided ->
        [yes] No help
       *[no] With help
    }
star-answers =
    { $clean ->
        [yes] No misses
       *[no] With a miss
    }
star-accuracy = Accuracy { $accuracy }
star-accuracy-short = Accuracy under { $needed }
spoken-accuracy-short = Accuracy { $accuracy }, and its star takes { $needed }

feat-only-code = Of { $codes } codes, only this one fits.
feat-knew = You knew it the moment it could be known.
feat-seen = This code had been seen before.
feat-early = You picked it out of { $codes } possible codes.
feat-two = Two codes were left, and you picked the right one.
feat-last-try = You cracked it on the very last try.
feat-flawless = Every guess was a great one.
feat-comeback = After try { $row }, every guess was a great one.
feat-fitting = Every guess fitted all the clues before it.
feat-untested = You worked out { $peg } without ever testing it.
feat-leap = You went from { $badge } straight to the code.
feat-climb = Each try had more in place than the last.
feat-probe = Try { $row } was a great probe.
feat-unbeaten = The solver knew no better guess than try { $row }.
feat-unlucky = Try { $row } got an unlucky clue, and you still won.
feat-anchor = You had { $peg } in the right slot all along.
feat-order = Try { $row } already had every piece of the code.
feat-blank = Try { $row } scored nothing, yet ruled out { $codes } codes.

news-treasure = You won { $prize }!
news-fewest-tries = Personal best: your fewest tries on { $level }!
news-wins = Personal best: { $count } wins in a row!
news-days = Personal best: { $count } days in a row!

# Each has two lines.
day-streak =
    { $count ->
        [one]
            { $count } day
            in a row
       *[other]
            { $count } days
            in a row
    }
day-master =
    { $tries ->
        [one]
            Master took
            { $tries } try
       *[other]
            Master took
            { $tries } tries
    }
day-next =
    { $is_ready ->
        [yes]
            Next code
            is ready
       *[no]
            Next code
            at midnight
    }
