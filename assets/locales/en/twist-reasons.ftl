## The lines of a reason about a covered piece or a lie. reasons.ftl explains the variables.
## $others is a number of pieces, and $most the slots or pieces in which two tries differ.

title-find-the-lie = Find the lie
title-only-one-lie = Only one lie
badge-total-count = { $count } in all
covered-exact = Try { $row } got { $clue }. Its covered piece gives at most 1, so at least { $others } must come from the pieces that we can see.
covered-scored = { $count } pieces of try { $row } scored. Its covered piece gives at most 1, so at least { $others } must come from the pieces that we can see.
clash-covered = Then try { $row } could get at most { $would }, even with its covered piece.
suppose-true =
    { $count ->
        [1] Suppose the clue of try { $tries } is true.
       *[other] Suppose the clues of tries { $tries } are true.
    }
lie-found = So try { $row } is the lie, and every other clue is true.
lie-among =
    { $count ->
        [2] So tries { $tries } cannot both be true.
       *[other] So tries { $tries } cannot all be true.
    }
rows-true =
    { $count ->
        [1] Only one clue lies, so try { $tries } is true.
       *[other] Only one clue lies, so tries { $tries } are true.
    }
same-twice = Tries { $tries } say exactly the same.
same-pieces = Tries { $tries } have the same pieces.
numbers-apart =
    { $most ->
        [0] So they must get the same count. Yet one clue says { $one }, and the other says { $other }.
       *[other] That can change the count by at most { $most }. Yet one clue says { $one }, and the other says { $other }.
    }
more-than-the-code = So the code would need at least { $count } pieces, but it has only { $slots }.
would-be-the-lie = That would be the lie, so the rest are true.
would-be-two-lies = That would take a second lie.
codes-despite-the-lie = Allowing for the lie, the code can only be { $codes }.
mask-is-wrong = Your mask is on try { $row }, but the other clues show that it is true.
cover-is-wrong = Your note says that the covered piece of try { $row } is { $peg }. But the clues rule that out.
then-wrong-in =
    { $count ->
        [0] Look at try { $row }.
        [1] Then try { $row } is wrong in slot { $slots }.
       *[other] Then try { $row } is wrong in slots { $slots }.
    }
then-left-in-view = Of what we can see in try { $row }, only { $pegs } can then score.
covered-gives-one = It got { $clue }, and its covered piece gives at most 1. So { $facts }.
scores-claimed = The clues of tries { $first } and { $second } say that { $one } + { $other } = { $sum } pieces scored.
none-counts-twice = The two tries have no piece in common.
only-counts-twice = Only { $pegs } can count in both tries.
known-true = We know the clue of try { $row } is true.
