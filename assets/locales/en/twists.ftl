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
