## Hints, Check my guess and the notes. A $peg or $pegs is drawn as pieces, and spoken by name.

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
notes-card-slot = Notes for slot { $slot }. Press a piece once to cross it off, twice if it is certain. Pick it again for the whole code.
notes-card = Notes for the whole code. Press a piece once to cross it off, twice if it is certain. Pick a slot to mark only that slot.
mark-in-slot =
    { $mark ->
        [crossed] crossed off for slot { $slot }
       *[certain] certain for slot { $slot }
    }
mark =
    { $mark ->
        [crossed] crossed off
       *[certain] certain
    }
noted =
    { $mark ->
        [crossed] Noted: { $peg } is crossed off.
        [certain] Noted: { $peg } is certain.
       *[none] Noted: { $peg } is unmarked.
    }
noted-in-slot =
    { $mark ->
        [crossed] Noted: { $peg } is crossed off for slot { $slot }.
        [certain] Noted: { $peg } is certain for slot { $slot }.
       *[none] Noted: { $peg } is unmarked for slot { $slot }.
    }
proven =
    { $mark ->
        [crossed] The clues prove it: { $peg } is crossed off.
        [certain] The clues prove it: { $peg } is certain.
       *[none] The clues prove it: { $peg } is unmarked.
    }
proven-in-slot =
    { $mark ->
        [crossed] The clues prove it: { $peg } is crossed off for slot { $slot }.
        [certain] The clues prove it: { $peg } is certain for slot { $slot }.
       *[none] The clues prove it: { $peg } is unmarked for slot { $slot }.
    }
notes-list-in-slot =
    { $mark ->
        [crossed] Noted as crossed off for slot { $slot }: { $pegs }.
       *[certain] Noted as certain for slot { $slot }: { $pegs }.
    }
notes-list =
    { $mark ->
        [crossed] Noted as crossed off: { $pegs }.
       *[certain] Noted as certain: { $pegs }.
    }
notes-for-slot = Notes for slot { $slot }
