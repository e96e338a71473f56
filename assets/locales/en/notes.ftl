## The notes. A $peg or $pegs is drawn as pieces, and spoken by name.

notes-card-slot = Notes for slot { $slot }. Press a piece once to cross it off, twice if it is certain.
notes-card = Notes for the whole code. Press a piece once to cross it off, twice if it is certain.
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
       *[certain] The clues prove it: { $peg } is certain.
    }
proven-in-slot =
    { $mark ->
        [crossed] The clues prove it: { $peg } is crossed off for slot { $slot }.
       *[certain] The clues prove it: { $peg } is certain for slot { $slot }.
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
done = Done
notes-keys = Left and Right turn to another slot, and Down to the whole code.
notes-ask-slot = What can go in slot { $slot }?
notes-ask-code = What is in the code?
notes-key = 1 press: no · 2 presses: yes
whole-code = Whole code
note-follows = That follows from another of your marks.
drum-can-hold = Still possible
drum-is-empty = nothing left
slot-has-nothing-left = Your marks leave nothing for slot { $slot }.
played-piece = Try { $row }, slot { $slot }: { $peg }, { $mark }
row-mark-none = unmarked
row-mark-not-here = not here
row-mark-missed = did not score
row-mark-misplaced = in another position
row-mark-exact = in the right place
row-adds-up = The marks on try { $row } add up to its clue.
row-exceeded = You marked { $marked } “{ $mark }”, but try { $row } allows only { $most }.
your-marks = Mark a played piece
marks-tip = Press a played piece to mark what it scored.
marks-keys = Up leads to them, and Space marks one.
undo = Undo
undone = Undone.
nothing-to-undo = There is nothing to undo.
suppose = Suppose
supposing = You are supposing
supposing-how = New marks are ghosts until you decide.
supposing-keys = K keeps the new marks, and T takes them back.
keep-it = Keep it
take-it-back = Take it back
supposition-kept = Your marks are kept.
supposition-taken-back = Taken back.
