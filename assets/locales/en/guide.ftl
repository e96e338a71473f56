## The guided match, in short words for a child who is learning to read.

guide-pick = Pick the piece with the arrow.
guide-check = Now check it!
guide-your-turn = Your turn! Make the same row as the code.
# $piece is a key of the message `piece`, so it can also choose a gender or a case.
guide-stray = Not that one. Pick the { piece }.
guide-exact = Right piece, right place.
guide-misplaced = Right piece, wrong place.
guide-once-title = Only 1
# The card keeps the line break.
guide-once =
    The code has 1 square,
    so only 1 counts.
guide-farewell =
    Now the code will hide.
    A clue says how many, never which.
guide-miss = Not yet. Look at the marks.
guide-lock-open = You worked that out from the clue!
guide-done =
    You are a code breaker now.
    { $count } vaults are waiting.
first-clue-exact =
    { $count ->
        [0] No piece is in the right place.
        [one] { $count } piece is in the right place.
       *[other] { $count } pieces are in the right place.
    }
first-clue-misplaced =
    { $count ->
        [0] No piece belongs in another slot.
        [one] { $count } piece is in the code, but in another slot.
       *[other] { $count } pieces are in the code, but in other slots.
    }
first-clue-how-many = A clue says how many, never which.
first-clue-nothing = So no piece of that try is in the code.
first-clue-lesson = For a short lesson, choose { $button }.
