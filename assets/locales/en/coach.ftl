## Hints and Check my guess. A $peg or $pegs is drawn as pieces, and spoken by name.

thinking = Thinking…
notes-closed = Closed. Pieces go in the row.
pick-a-code = Pick one to place it.

hint-rules = Think about the rules. What must be true?
# $tries lists the numbers of $count tries.
hint-look =
    { $count ->
        [1] Look at try { $tries }. What does it tell you?
       *[other] Look at tries { $tries }. What do they tell you?
    }
hint-look-knowing =
    { $count ->
        [1]
            { $known_count ->
                [1] Look at try { $tries }, with what you know from try { $known }.
               *[other] Look at try { $tries }, with what you know from tries { $known }.
            }
       *[other]
            { $known_count ->
                [1] Look at tries { $tries }, with what you know from try { $known }.
               *[other] Look at tries { $tries }, with what you know from tries { $known }.
            }
    }
hint-position = Slot { $slot } holds { $peg }.
hint-no-clues = There are no clues yet.
hint-nothing-certain = I can show you nothing more that is certain.
hint-only-code = Only { $pegs } fits every answer.
hint-guess = Play { $pegs }. It could be the code.
hint-probe =
    { $most ->
        [1] Play { $pegs }, a probe: it cannot be the code, but its answer will tell you which one is.
       *[other] Play { $pegs }, a probe: it cannot be the code, but it leaves at most { $most } of the { $codes } codes.
    }
hint-keys-place =
    { $more ->
        [yes] H places it, M gives another reason, and Escape closes the hint.
       *[no] H places it, and Escape closes the hint.
    }
hint-keys =
    { $more ->
        [yes] H goes on, M gives another reason, and Escape closes the hint.
       *[no] H goes on, and Escape closes the hint.
    }
remark-repeats = A fair test, but the code never repeats a piece.
remark-disagrees = If this were the code, try { $row } would have scored { $would_exact } and { $would_misplaced }, not { $exact } and { $misplaced }.
