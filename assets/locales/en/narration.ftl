## What is only spoken. Scripts rely on the English of the lines in docs/interfaces.md.

spoken-ready = Ready.
spoken-menu-keys = Tab or the arrows move, and Enter presses.

spoken-label = { $label }.
spoken-pair = { $name }: { $value }.
spoken-answer = { $exact } in the right place, { $misplaced } in another position.
spoken-row = Try { $row } of { $allowed }: { $pegs }.
spoken-possible = Possible codes: { $count }.
spoken-keys-hiding = Keys { $keys } place the pieces, and Enter hides the code.
spoken-keys-guessing = Keys { $keys } place { $pieces }. Enter checks, R reads the board, H gives a hint, N takes notes, and Escape opens the menu.
spoken-computer-lost = Out of tries. Your code held!
spoken-ready-to-send = Your challenge is ready to send.
spoken-won =
    { $tries ->
        [one] Cracked in { $tries } try!
       *[other] Cracked in { $tries } tries!
    }
spoken-lost = Out of tries. The code was { $pegs }.
spoken-gave-up = You gave up. The code was { $pegs }.
spoken-hidden = The code is hidden. Hand over the device.
spoken-guide-play = Play { $pegs }, then check it.
spoken-lifted = Slot { $slot } lifted. Pick the slot to swap it with. With keys, use the arrows, then S, or Escape to cancel.
spoken-pinned =
    { $pinned ->
        [yes] Slot { $slot } pinned.
       *[no] Slot { $slot } unpinned.
    }
spoken-copied = Copied try { $row }.
spoken-swapped = Swapped.
spoken-placed = Placed.
spoken-filled = Filled.
spoken-now = Now: { $turn }.
spoken-cleared = Slot { $slot } cleared.
spoken-picked = Slot { $slot } picked.
spoken-none-picked = No slot picked.
spoken-dial = { $name } { $value }.
spoken-theme-dark = Dark theme.
spoken-theme-light = Light theme.
spoken-theme-high-contrast = High contrast theme.
spoken-guess = Guess: { $pegs }.
spoken-code = Code: { $pegs }.
spoken-back = Back at the board: { $turn }.
