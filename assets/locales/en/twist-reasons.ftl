## The lines of a reason about a covered piece or a lie. reasons.ftl explains the variables.
## $others is a number of pieces, and $most the slots or pieces in which two tries differ.

title-find-the-lie = Find the lie
title-only-one-lie = Only one lie
badge-total-count = { $count } in all
covered-exact = Try { $row } got { $clue }. The covered piece is only one piece, so at least { $others } must come from the pieces that we can see.
covered-scored = { $count } pieces of try { $row } scored. The covered piece is only one piece, so at least { $others } must come from the pieces that we can see.
then-covered-needs = Then try { $row } can only get its { $clue } if { $facts }. The covered piece adds at most 1.
clash-covered = Then try { $row } could get at most { $would }, even with its covered piece. But it got { $clue }.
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
        [0] Yet one got { $one }, and the other { $other }.
       *[other] That can change the count by at most { $most }. Yet one got { $one }, and the other { $other }.
    }
more-than-the-code = That is too many.
would-be-the-lie = That would be the lie, so all other clues would be true.
would-be-two-lies = That would take a second lie.
codes-despite-the-lie = Allowing for the lie, the code can only be { $codes }.
mask-is-wrong = Your mask is on try { $row }, but the other clues show that it is true.
cover-is-wrong = Your note says that the covered piece of try { $row } is { $peg }. But the clues rule that out.
