## Hints and Check my guess. A $peg or $pegs is drawn as pieces, and spoken by name. A $badge is
## drawn as one of a clue's two marks, and spoken as "in the right place" or "in another position".
## A $clue is one or both marks with their numbers. reasons.ftl has the sentences of a reason.

thinking = Thinking…
notes-closed = Closed. Pieces go in the row.
pick-a-code = Pick one to place it.

technique-nothing-scored = Nothing scored
technique-count-them = Count them
technique-right-place = Right or wrong
technique-only-place-left = The only place left
technique-one-change = One change
technique-what-is-missing = What is missing
technique-add-them-up = Add them up
technique-suppose = Suppose
technique-either-way = Either way

technique-nothing-scored-tip = A row that scored nothing rules out all its pieces.
technique-count-them-tip = Add up a clue. That many pieces are in.
technique-right-place-tip = Work out which pieces can be in the right place.
technique-only-place-left-tip = Cross off slots until a piece has only one left.
technique-one-change-tip = Compare two rows. What changed between them?
technique-what-is-missing-tip = If a row scores too few, the code’s other pieces are not in that row.
technique-add-them-up-tip = Two rows with different pieces can fill the code between them.
technique-suppose-tip = Imagine a piece is in. Does that break a clue?
technique-either-way-tip = Split it into a few cases. What holds in all of them?

hint-spoken = Hint: { $text }
hint-spoken-nudge = Hint: { $technique }. { $text }
hint-spoken-nothing-certain = Hint: nothing more is certain.
hint-spoken-wrong-note = Hint: a note is wrong. { $text }
hint-keys = H goes on, G suggests a guess, and Escape closes the hint.
hint-nothing-certain = Nothing more is certain.
hint-try-again = Another try will tell you more.
hint-solved = The code must be { $pegs }.
hint-slot = { $peg } goes in slot { $slot }.
hint-guess = Try { $pegs }.
hint-only-code = No other code fits every clue.
hint-could-win = It could be the code.
hint-probe =
    { $most ->
        [1] It cannot win, but will reveal the code.
       *[other] It cannot win, but leaves at most { $most } codes.
    }

remark-same-try = This is the same as try { $row }.
remark-repeats = A fair test, but the code never repeats a piece.
remark-disagrees = This cannot be the code. Try { $row } would have got { $would }, not { $real }.
in-the-code = In the code
