## The notes. A $peg or $pegs is drawn as pieces, and spoken by name.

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
notes-cell = { $piece } in slot { $slot }
# Beside a piece that is crossed off, and one that is certain. The key keeps the line breaks.
notes-key-crossed =
    1 press:
    not there
notes-key-certain =
    2 presses:
    certain
done = Done
