## The twists on the board. $exact and $misplaced are badges without a number, spoken as "in the
## right place" and "in another position".

twist-name =
    { $twist ->
        [rusted] Rusted
        [total] Total
        [covered] Covered
       *[liar] Liar
    }
twist-rule =
    { $twist ->
        [rusted] Rust hides how many are { $misplaced }.
        [total] A total counts all that are { $exact } or { $misplaced }.
        [covered] A covered piece scored like the others.
       *[liar] Exactly one clue lies.
    }
twist-rule-early-lie = One of the first three clues lies.
twist-note =
    { $twist ->
        [rusted] There may be some, or none at all.
        [total] It does not say how many of each.
        [covered] Press it to note what it may be.
       *[liar] Press a clue to put the mask on it.
    }
doubted-clue =
    { $state ->
        [masked] Clue of try { $row }: masked as the lie
        [trusted] Clue of try { $row }: proven true
        [lie] Clue of try { $row }: proven to be the lie
       *[none] Clue of try { $row }: no mask
    }
star-par =
    { $kept ->
        [yes] Goal of { $par } met
       *[no] Goal was { $par } tries
    }
remark-no-covered-piece = This cannot be the code. No piece under the cover would give try { $row } its clue.
remark-two-lies = This cannot be the code. The clues of tries { $one } and { $other } would both be lies.
remark-no-lie = This cannot be the code. No clue would be a lie, but one is.
twist-next-rule = Press for the next rule.
twisted-clue = Rule of try { $row }: { $twist }
covered-piece = covered
covered-noted = may be { $peg }
row-mark-scored = scored
spoken-rusted = { $exact } in the right place.
spoken-total = { $total } in all.
truth-lie = Try { $row } lied: it claimed { $clue }.
truth-row = The true try { $row }: { $pegs }.
