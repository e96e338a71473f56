## The PDF sheets. A text that outgrows its place is set smaller.

print-board = { $positions } positions, { $pieces } pieces
print-graded = { $board }, { $grade }
print-file-title = Code Breaker: { $heading }
print-page = Page { $page } of { $pages }
print-exact = in the right place
print-misplaced = in another position
print-notes = Notes

print-puzzle-rows = Each row is a try at a hidden code. Its two numbers tell how close it came, but not which pieces scored.
print-puzzle-goal = Find the one code that fits them all. The right place counts first, and no piece of the code counts twice.
print-puzzle-title = Puzzle { $number } (seed { $seed })
print-repeats =
    { $repeats ->
        [yes] The code may repeat a piece
       *[no] The code repeats no piece
    }
print-solution = Solution
print-cross-off = Cross off what you rule out
print-continued = More rows of the same puzzle
print-solutions = Solutions
print-worked = Worked solutions
print-name = Name
print-date = Date
print-scan = Play on screen

print-how-to-play = How two people play
print-hide-step =
    { $repeats ->
        [yes] The hider secretly writes { $positions } pieces, as digits, below the dashed line and folds it back. The code may repeat a piece.
       *[no] The hider secretly writes { $positions } pieces, as digits, below the dashed line and folds it back. The code repeats no piece.
    }
print-guess-step = The guesser fills the next row, and may use a digit more than once.
# Followed by print-exact and print-misplaced, each beside its sign.
print-answer-step = The hider peeks, and writes how many pieces (never which) are:
print-score-step = Play until the code is cracked. The hider scores a point for each row used, plus one if it is never cracked. Swap roles. The higher total wins.
print-example = Example
print-example-reason =
    { $spare_ones ->
        [yes] The third piece is in the right place. The first two belong elsewhere. The code has only one 1, so only one 1 scores.
       *[no] The third piece is in the right place. The first two belong elsewhere.
    }
print-code = Code
print-guess = Guess
print-score = Score
print-total = Total
# One letter each.
print-first-player = A
print-second-player = B
print-roles = { $hider } hides, { $guesser } guesses
print-hidden-by = { $hider }’s code
print-fold = Fold back along this line to hide the code
print-twist-rule =
    { $twist ->
        [rusted] Rust hides the second number.
        [total] Only the two numbers’ sum is given.
        [covered] A covered piece still scored.
       *[liar] With a mask, exactly one clue lies.
    }
print-true-rows = The rows as they really were
print-mixed = Mixed
