## The beats of a reason: a headline, and one clause under it. Together they have at most 16 words
## in English. coach.ftl explains $peg, $pegs, $badge and $clue. $row is the number of a try. A piece
## "scored" if it earned either mark, and a try "lacks" the code's pieces that it does not have.

## What can stand in a list of $pegs, or for one that is too long. The board lights the pieces.

another-piece = another { $peg }
these-pieces = these { $count }
any-of-these = any of these

## The nudge.

look-at-notes = Look at your notes.
look-at =
    { $count ->
        [1] Look at try { $tries }.
       *[other] Look at tries { $tries }.
    }
look-at-many = Look at these { $count } tries.
look-compare = Compare tries { $first } and { $second }.
ask-clue = What does { $clue } tell you?
ask-score = Which of its pieces scored?
ask-missing = Which pieces does it lack?
ask-exact =
    { $count ->
        [1] Which piece is { $badge }?
       *[other] Which pieces are { $badge }?
    }
ask-length = Which pieces fill the code?
ask-slot = What can still go in slot { $slot }?
ask-places = Where can { $peg } still go?
ask-changed = What changed between them?
ask-sum = How many pieces scored altogether?
ask-cases = What is true in every case?
ask-follows = What must be true?

## A statement about the code. $count is the number of $pegs, or how often the one piece appears.
## $place is a slot, "1 or 2", or for the two "wrong" kinds a try.

claim =
    { $kind ->
        [at] { $pegs } goes in slot { $place }.
        [not-at] { $pegs } is not in slot { $place }.
        [in] The code has { $pegs }.
        [out]
            { $count ->
                [1] { $pegs } is not in the code.
               *[other] { $pegs } are out.
            }
        [no-second]
            { $count ->
                [1] There is no second { $pegs }.
               *[other] { $pegs } do not repeat.
            }
        [exactly]
            { $count ->
                [1] { $pegs } appears exactly once.
                [2] { $pegs } appears exactly twice.
               *[other] { $pegs } appears exactly { $count } times.
            }
        [at-least]
            { $count ->
                [2] { $pegs } appears at least twice.
               *[other] { $pegs } appears at least { $count } times.
            }
        [at-most]
            { $count ->
                [2] { $pegs } appears at most twice.
               *[other] { $pegs } appears at most { $count } times.
            }
        [all-wrong] Every slot of try { $place } is wrong.
        [others-wrong] Try { $place }’s other slots are wrong.
       *[uses] The code uses { $pegs }.
    }
claim-known =
    { $kind ->
        [at] We know { $pegs } goes in slot { $place }.
        [not-at] We know { $pegs } is not in slot { $place }.
        [in] We know the code has { $pegs }.
        [out]
            { $count ->
                [1] We know { $pegs } is not in the code.
               *[other] We know { $pegs } are out.
            }
        [no-second]
            { $count ->
                [1] Earlier we proved { $pegs } appears at most once.
               *[other] Earlier we proved { $pegs } do not repeat.
            }
        [exactly]
            { $count ->
                [1] Earlier we proved { $pegs } appears exactly once.
                [2] Earlier we proved { $pegs } appears exactly twice.
               *[other] Earlier we proved { $pegs } appears exactly { $count } times.
            }
        [at-least]
            { $count ->
                [2] Earlier we proved { $pegs } appears at least twice.
               *[other] Earlier we proved { $pegs } appears at least { $count } times.
            }
       *[at-most]
            { $count ->
                [2] Earlier we proved { $pegs } appears at most twice.
               *[other] Earlier we proved { $pegs } appears at most { $count } times.
            }
    }
claim-what-if =
    { $kind ->
        [at] What if { $pegs } were in slot { $place }?
        [not-at] What if { $pegs } were not in slot { $place }?
        [in] What if the code had { $pegs }?
        [out] What if the code had no { $pegs }?
        [no-second] What if there were no second { $pegs }?
        [at-least]
            { $count ->
                [2] What if there were a second { $pegs }?
               *[other] What if { $pegs } appeared { $count } times?
            }
       *[at-most] What if { $pegs } appeared at most { $count } times?
    }
claim-supposed =
    { $kind ->
        [at] Suppose { $pegs } is in slot { $place }.
        [not-at] Suppose { $pegs } isn’t in slot { $place }.
        [in] Suppose the code has { $pegs }.
        [out] Suppose the code has no { $pegs }.
        [no-second] Suppose { $pegs } does not repeat.
        [at-least]
            { $count ->
                [2] Suppose { $pegs } appears twice or more.
               *[other] Suppose at least { $count } are { $pegs }.
            }
       *[at-most] Suppose at most { $count } are { $pegs }.
    }
claim-case =
    { $kind ->
        [at] Case { $case }: { $pegs } in slot { $place }.
        [not-at] Case { $case }: slot { $place } isn’t { $pegs }.
        [in] Case { $case }: the code has { $pegs }.
        [out] Case { $case }: { $pegs } is out.
        [no-second] Case { $case }: { $pegs } does not repeat.
        [at-least] Case { $case }: at least { $count } { $pegs }.
       *[at-most] Case { $case }: at most { $count } { $pegs }.
    }
claim-would =
    { $kind ->
        [at] So { $pegs } would go in slot { $place }.
        [not-at] So { $pegs } could not be in slot { $place }.
        [in] So the code would have { $pegs }.
        [out] So { $pegs } would be out.
        [no-second]
            { $count ->
                [1] So { $pegs } could appear at most once.
               *[other] So { $pegs } could not repeat.
            }
        [exactly]
            { $count ->
                [1] So { $pegs } would appear exactly once.
                [2] So { $pegs } would appear exactly twice.
               *[other] So { $pegs } would appear exactly { $count } times.
            }
        [at-least]
            { $count ->
                [2] So { $pegs } would appear at least twice.
               *[other] So { $pegs } would appear at least { $count } times.
            }
        [at-most]
            { $count ->
                [2] So { $pegs } would appear at most twice.
               *[other] So { $pegs } would appear at most { $count } times.
            }
        [all-wrong] So every slot of try { $place } is wrong.
       *[others-wrong] So try { $place }’s other slots would be wrong.
    }
claim-would-also = So { $pegs } would also go in slot { $place }.
claim-would-lack =
    { $is_out ->
        [yes]
            { $count ->
                [1] The rest come from try { $row }, so { $pegs } is out.
               *[other] The rest match try { $row }, so no { $pegs }.
            }
       *[no]
            { $count ->
                [1] The rest match try { $row }, which has just one { $pegs }.
               *[other] The rest match try { $row }, so these cannot repeat.
            }
    }

## What a clue counts.

got-score =
    { $count ->
        [0] Try { $row } got { $clue }, so nothing scored.
        [1] Try { $row } got { $clue }, so 1 piece scored.
       *[other] Try { $row } got { $clue }, so { $count } pieces scored.
    }
got-missing =
    { $count ->
        [1] So the code has 1 piece that try { $row } lacks.
       *[other] So the code has { $count } pieces that try { $row } lacks.
    }
got-exact =
    { $count ->
        [0] Try { $row } got { $clue }, so no slot is right.
        [1] Try { $row } got { $clue }, so 1 slot is right.
       *[other] Try { $row } got { $clue }, so { $count } slots are right.
    }
got-misplaced =
    { $count ->
        [0] Try { $row } got { $clue }, so nothing is misplaced.
        [1] Try { $row } got { $clue }, so just 1 piece is misplaced.
       *[other] Try { $row } got { $clue }, so just { $count } pieces are misplaced.
    }

## The count is used up.

used-score = That explains the whole clue, so nothing else scored.
used-missing =
    { $count ->
        [1] So the one piece that it lacks is { $pegs }.
       *[other] So it lacks just { $pegs }.
    }
used-exact = Try { $row } got only { $clue }, so the rest are wrong.
used-misplaced = So { $pegs } must be that { $clue }.
used-length = That fills all { $count } slots.
would-use-score = Then { $pegs } would explain try { $row }’s whole clue.
would-use-missing =
    { $count ->
        [1] That piece would be { $pegs }.
       *[other] Those pieces would be { $pegs }.
    }
would-use-badge = Then { $pegs } would use up try { $row }’s { $clue }.
would-use-length = Then { $pegs } would fill the code.

## Little is left to make up the count.

left-score = That leaves only { $pegs } to score.
left-missing = That leaves only { $pegs } to choose from.
left-badge = That leaves only { $pegs } to be { $badge }.
left-length = Only { $pegs } can fill the code.
left-slot = Every other piece is ruled out for slot { $slot }.
left-places =
    { $count ->
        [0] Every slot is ruled out for { $peg }.
        [1] Only 1 slot is left for { $peg }.
       *[other] Only { $count } slots are left for { $peg }.
    }
would-leave-score =
    { $count ->
        [1] That leaves only { $pegs }, so it would be in.
        [2] In try { $row }, { $pegs } must both score.
       *[other] In try { $row }, { $pegs } must all score.
    }
would-leave-missing = That leaves only { $pegs } to choose from.
would-leave-badge = So try { $row }’s { $clue } would be for { $pegs }.
would-leave-length = Then only { $pegs } could fill the code.
would-leave-slot = Then only { $pegs } would be left for slot { $slot }.
would-leave-places =
    { $count ->
        [0] Then no slot would be left for { $peg }.
        [1] Then { $peg } could only go in slot { $slots }.
        [2] Then { $peg } could only go in slots { $slots }.
       *[other] Then only { $count } slots would be left for { $peg }.
    }

## If the headline were false.

otherwise-score-over =
    { $kind ->
        [one] With { $pegs }, { $count } would score, not { $needed }.
        [second] With two { $pegs }, { $count } would score, not { $needed }.
       *[more] Any more { $pegs } would make { $count } pieces score.
    }
otherwise-score-under =
    { $count ->
        [0] Nothing but { $pegs } is left to score.
       *[other]
            { $kind ->
                [none] Without { $pegs }, at most { $count } could score, not { $needed }.
               *[fewer] With fewer { $pegs }, only { $count } could score, not { $needed }.
            }
    }
otherwise-missing-over =
    { $kind ->
        [one] With { $pegs }, it would lack too many.
        [second] With two { $pegs }, it would lack too many.
       *[more] With more { $pegs }, it would lack too many.
    }
otherwise-length-over =
    { $kind ->
        [one] { $pegs } would make { $count } pieces in all.
        [second] A second { $pegs } would make { $count } pieces altogether.
       *[more] Any more { $pegs } would make { $count } pieces altogether.
    }
otherwise-length-under =
    { $kind ->
        [none] Without { $pegs }, too few pieces are left.
       *[fewer] With fewer { $pegs }, too few pieces are left.
    }

## How a supposition fails: what it would count, and then the real count.

over-score = Then { $pegs } would score in try { $row }.
over-missing = Try { $row } would lack all of { $pegs }.
over-missing-score =
    { $count ->
        [0] So none of its pieces could score.
       *[other] So at most { $count } of its pieces could score.
    }
over-badge = Then try { $row } would earn { $clue } from { $pegs }.
over-length =
    { $count ->
        [4] Then the code would need { $pegs }.
        [5] Then the code would need { $pegs }.
       *[other] Then the code would need { $count } pieces.
    }
under-score =
    { $count ->
        [0] Then nothing could score in try { $row }.
       *[other] Then only { $pegs } could score in try { $row }.
    }
under-missing =
    { $count ->
        [0] Then try { $row } could lack nothing.
       *[other] Then try { $row } could lack only { $pegs }.
    }
under-badge =
    { $exact ->
        [yes]
            { $count ->
                [0] So no slot of try { $row } would be right.
                [1] So only 1 slot of try { $row } could be right.
               *[other] So only { $count } slots of try { $row } could be right.
            }
       *[no]
            { $count ->
                [0] Then nothing would be misplaced in try { $row }.
               [1] Then only { $pegs } could be misplaced in try { $row }.
               *[other] Then only { $count } pieces could be misplaced in try { $row }.
            }
    }
under-length =
    { $count ->
        [0] Then no piece would be left.
       *[other] Then only { $pegs } would be left.
    }
under-slot = Then no piece could go in slot { $slot }. Impossible!
under-places =
    { $count ->
        [0] Then no slot would be left for { $peg }. Impossible!
        [1] Then { $needed } { $peg } would have to share slot { $slots }. Impossible!
       *[other] Then { $needed } { $peg } would have to share { $count } slots. Impossible!
    }
but-score-lower =
    { $count ->
        [0] But nothing scored in try { $row }. Impossible!
        [1] But only 1 piece scored in try { $row }. Impossible!
       *[other] But only { $count } pieces scored in try { $row }. Impossible!
    }
but-score-higher =
    { $count ->
        [1] But 1 piece did score in try { $row }. Impossible!
       *[other] But { $count } pieces scored in try { $row }. Impossible!
    }
but-missing = But it lacks { $count }. Impossible!
but-badge = But try { $row } got { $clue }. Impossible!
but-length-lower = But it has only { $count } slots. Impossible!
but-length-higher = But that cannot fill { $count } slots. Impossible!

# On the tag of a clue that is broken: what its two badges would add up to.
would-total = Total { $count }?

## Cases.

one-of-score = So { $pegs } must have scored.
one-of-badge = { $pegs } must be { $badge } in try { $row }.
one-of-slot = Slot { $slot } can only hold { $pegs }.
why-one-of-slots = { $peg } must go in slot { $slots }.
why-opposite = To see why, suppose the opposite.
why-opposite-fails = The opposite was impossible, so this is certain.
why-case-agrees = That is just what we want to show.
why-each-case = To see why, go through each possible case.
why-two-cases = Try two cases: one thing, and then its opposite.
why-cases-fail = Every case is impossible, so what we supposed is false.
why-cases-agree = Every case that is possible ends this way.

## Two tries side by side.

why-slot-changed = Only slot { $slot } changed: { $before } became { $after }.
why-slot-changed-same = Only slot { $slot } changed, and both tries got { $before }.
why-slots-changed = The two tries differ only in slots { $slots }.
why-swapped = Order aside, try { $row } swaps { $dropped } for { $added }.
tie-badge = Both tries got { $clue }.
lead-badge = Try { $row } got { $clue }, but try { $other } only { $others }.
why-was-right = So try { $row } had slot { $slot } right.
why-swap-counted =
    { $rose ->
        [yes] With { $pegs }, the score rose from { $before } to { $after }.
       *[no] Without { $pegs }, the score fell from { $before } to { $after }.
    }
why-swap-extra = The try with more { $pegs } scored more, so each counts.
why-swap-idle =
    { $count ->
        [1] Had { $pegs } scored, both tries would score { $score } each.
       *[other] { $pegs } would lift try { $row }’s score too high.
    }
why-likewise =
    { $scored ->
        [yes]
            { $is_extra ->
                [yes] Equal totals, so { $pegs } scored like the extra { $other }.
               *[no] The totals are equal: { $other } scored, so { $pegs } did too.
            }
       *[no]
            { $is_extra ->
                [yes] Equal totals, so { $pegs } failed like the extra { $other }.
               *[no] The totals are equal: { $other } failed, so { $pegs } did too.
            }
    }
# If the headline were false. $place tells whether it is about a slot.
margin-needs =
    { $place ->
        [yes] Only { $pegs } there explains why try { $row } got more.
       *[no] Only { $pegs } explains why try { $row } scored more.
    }
margin-with-smaller =
    { $place ->
        [yes] With { $pegs } there, try { $row } could not lead by { $lead }.
       *[no] { $pegs } would lift try { $other }’s score too high.
    }
margin-without-larger =
    { $place ->
        [yes] Without { $pegs } there, try { $row } would lead by more.
       *[no] Without { $pegs }, try { $row } would lead by more.
    }
margin-with-larger =
    { $place ->
        [yes] With { $pegs } there, try { $row } would lead by more.
       *[no] { $pegs } would lift try { $row }’s score too high.
    }
margin-without-tie =
    { $place ->
        [yes] Without { $pegs } there, try { $other } would have got fewer.
       *[no] Without { $pegs }, try { $other } would have scored less.
    }
margin-with-tie =
    { $place ->
        [yes] With { $pegs } there, try { $row } would have got more.
       *[no] With { $pegs }, try { $row } would have scored more.
    }
why-share-nothing = No piece can have scored in both tries.
why-share = Only { $pegs } can have scored in both tries.
why-together-all = So together they found all { $slots } of the code’s pieces.
why-together-least = So together they found at least { $count } of { $slots } pieces.
why-together-most = Together they found at most { $count } of the { $slots } pieces.
why-too-many-scored = That makes { $count }, but the code has only { $slots } pieces.
why-scored-in-both = So { $pegs } must have scored in both tries.
why-counted-twice = With { $pegs } in both, too few are left.
why-others-left = The rest of the code needs { $pegs }.

## The other clauses.

why-in-place =
    { $count ->
        [1] We know { $pegs } is right in try { $row }.
       *[other] We know { $pegs } are right in try { $row }.
    }
why-not-in-place =
    { $count ->
        [1] We know { $pegs } is not { $badge } here.
       *[other] We know { $pegs } are not { $badge } here.
    }
slots-right =
    { $count ->
        [1] We know try { $row } has slot { $slots } right.
       *[other] We know slots { $slots } are right.
    }
slots-wrong =
    { $count ->
        [1] We know try { $row } has slot { $slots } wrong.
       *[other] We know slots { $slots } are wrong.
    }
slots-left =
    { $count ->
        [1] That leaves only slot { $slots } to be right.
       *[other] So slots { $slots } must be right.
    }
slots-would-be-left =
    { $count ->
        [1] So try { $row }’s { $clue } would be for slot { $slots }.
        [2] So try { $row }’s { $clue } would be slots { $slots }.
       *[other] Try { $row } got { $clue }, so the rest would be right.
    }
why-leaves-out = Only { $pegs } can be missing from try { $row }.
wrong-noted =
    { $count ->
        [1] We know try { $row } is wrong in slot { $slots }.
        [2] We know try { $row }’s slots { $slots } are wrong.
        [3] We know try { $row }’s slots { $slots } are wrong.
       *[other] Your notes rule out { $count } of try { $row }’s slots.
    }
wrong-noted-pieces =
    { $count ->
        [1] We know { $pegs } cannot be { $badge } in try { $row }.
       *[other] We know { $pegs } aren’t { $badge } in try { $row }.
    }
wrong-supposed-pieces = Then { $pegs } cannot be { $badge } in try { $row }.
wrong-alike =
    { $count ->
        [1] Try { $row } has the same wrong piece there.
       *[other] Try { $row } has the same { $count } wrong pieces there.
    }
wrong-supposed =
    { $count ->
        [1] In that case try { $row } is wrong in slot { $slots }.
        [2] Then try { $row } is wrong in slots { $slots }.
        [3] Then try { $row } is wrong in slots { $slots }.
       *[other] Then try { $row } is wrong in { $count } slots.
    }
wrong-taken = { $peg } takes slot { $slots }, so try { $row } is wrong there.
wrong-all-taken =
    { $count ->
        [2] Other pieces have taken try { $row }’s slots { $slots }.
        [3] Other pieces have taken try { $row }’s slots { $slots }.
       *[other] Other pieces have taken { $count } of try { $row }’s slots.
    }
wrong-used-up =
    { $count ->
        [1] There is no other { $peg }, so slot { $slots } is wrong.
       *[other] No { $peg } is left for slots { $slots }.
    }
why-other-slots = Every other slot is ruled out for { $peg }.
why-ruled-out = Your notes already rule out the ringed places.
why-ruled-out-for = Your notes rule out some pieces for slot { $slot }.
why-everything-scored = Every piece of try { $row } scored.
why-only-order = Only their order is left to find.
why-all-one = Try { $row } is all { $peg }, and got { $clue }.
why-scored-times =
    { $count ->
        [1] So { $peg } scored exactly once.
        [2] So { $peg } scored exactly twice.
       *[other] So { $peg } scored exactly { $count } times.
    }
why-one-more = With another { $pegs }, more would have scored.
why-no-room = That leaves no room for { $pegs }.
why-no-room-another = That leaves no room for another { $pegs }.
why-elsewhere = { $pegs } isn’t misplaced, so try { $row } has it right.
why-if-in = If { $pegs } were in, it would be misplaced.
would-stay-put = So { $peg } must stay where try { $row } has it.
would-not-stay-put = { $pegs } cannot stay put, and would be misplaced.
why-if-another = Another { $pegs } would be misplaced in try { $row }.
why-also = That follows for the same reason.
why-follows = It follows from these clues.
