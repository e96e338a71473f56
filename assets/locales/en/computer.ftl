## What the computer says while it guesses.

computer-conflict-title = No code fits
computer-conflict = No code fits your answers.
computer-type-them = You can also type the two numbers, and Enter.

dial-exact = In the right place
dial-exact-less = Fewer in the right place
dial-exact-more = More in the right place
dial-misplaced = In another position
dial-misplaced-less = Fewer in another position
dial-misplaced-more = More in another position
computer-think-of-one = Think of a code, and keep it to yourself: { $rules }. Choose from { $pegs }.
computer-plays =
    { $asks ->
        [yes] I play { $pegs }. What does it score?
       *[no] I play { $pegs }.
    }
computer-opens = You could have chosen any of { $count } codes.
computer-forgets = It fits what I remember, but I only keep { $count } clues in mind.
computer-knows = It is the only code that still fits.
computer-fits = It is one of { $count } codes that still fit.
computer-probes = It is a probe: it cannot win, but it sorts out the { $count } codes that still fit.
computer-doubts =
    { $count ->
        [1] The clue for try { $tries } cannot be right on this level.
       *[other] One of the clues for tries { $tries } must be wrong.
    }
computer-change = Change try { $row }
computer-rescore = What does { $pegs } score?
