## The lines of a reason. coach.ftl explains $peg, $pegs, $badge and $clue. $row is the number of a
## try, $tries a list of them, and $count the length of the sentence's list unless a comment says
## otherwise. A piece "scored" if it earned either mark. $pegs may repeat a piece: no number ever
## stands before one, since it is spoken in the singular.

title-wrong-note = A note is wrong
title-one-swap = One swap
title-few-codes = Try each code
title-compare = Compare two tries

piece-in-slot = { $peg } in slot { $slot }
another-piece = another { $peg }

## $facts is one or more of these clauses. For "exactly", "at-least" and "at-most", $count is how
## often the piece appears. "out" is the short form of "absent".

fact =
    { $kind ->
        [at]
            { $count ->
                [1] { $pegs } is in slot { $slots }
               *[other] { $pegs } is in slots { $slots }
            }
        [not-at] { $pegs } is not in slot { $slots }
        [in]
            { $count ->
                [1] { $pegs } is in the code
               *[other] { $pegs } are in the code
            }
        [absent]
            { $count ->
                [1] { $pegs } is not in the code
               *[other] { $pegs } are not in the code
            }
        [out]
            { $count ->
                [1] { $pegs } is out
               *[other] { $pegs } are out
            }
        [single]
            { $count ->
                [1] there is no second { $pegs }
               *[other] { $pegs } do not repeat
            }
        [exactly] { $pegs } appears exactly { times }
        [at-least] { $pegs } appears at least { times }
       *[at-most] { $pegs } appears at most { times }
    }
times =
    { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }
clauses-and = { $others }, and { $last }
clauses-or = { $others }, or { $last }
statement = { $facts }.
we-know = We know { $facts }.
suppose-that = Suppose { $facts }.

## Last lines.

so = So { $facts }.
so-either-way = Either way, { $facts }.
so-in-each = The codes that are left all agree that { $facts }.
so-code = So the code is { $pegs }.
so-only-order = So the code is made of { $pegs }, in another order.
so-others-wrong = So no other piece of try { $row } is in the right slot.
so-no-other-slot = So no piece of try { $row } can go in any other slot.
last-left = Only { $peg } is now left for slot { $slot }.
last-left-many = One by one, slots { $slots } each have one piece left: { $peg }.
nothing-scored =
    { $count ->
        [1] Nothing scored in try { $tries }, so { $facts }.
       *[other] Nothing scored in tries { $tries }, so { $facts }.
    }
no-slot-right =
    { $count ->
        [1] Try { $tries } got { $clue }, so none of its pieces is in the right slot.
       *[other] Tries { $tries } got { $clue }, so none of their pieces is in the right slot.
    }
only-piece-left = Only { $peg } is left for slot { $slot }, so it goes there.

## How many pieces of a try scored. That is $count.

all-scored = Every piece of try { $row } scored.
scored =
    { $count ->
        [1] 1 piece of try { $row } scored.
       *[other] { $count } pieces of try { $row } scored.
    }
scored-and =
    { $count ->
        [1] 1 piece of try { $row } scored, and we know { $facts }.
       *[other] { $count } pieces of try { $row } scored, and we know { $facts }.
    }
scored-known =
    { $count ->
        [1] Only 1 piece of try { $row } scored: { $pegs }, which we know is in the code.
       *[other] Only { $count } pieces of try { $row } scored: { $pegs }, which we know are in the code.
    }
scored-share = That means exactly { $count } of its { $pegs } scored.
with-more-scored = If the code had { $pegs }, then { $count } would have scored.
without-fewer-scored =
    { $count ->
        [0] Without { $pegs } in the code, nothing could have scored.
       *[other] Without { $pegs } in the code, only { $count } could have scored.
    }
if-fewer-scored = If { $facts }, then only { $count } can have scored.
likewise = The same goes for { $pegs }.

## Which pieces of a try are in the right slot.

that-uses-up = That accounts for try { $row }’s { $clue }.
slots-wrong =
    { $count ->
        [1] We know try { $row } is wrong in slot { $slots }.
       *[other] We know try { $row } is wrong in slots { $slots }.
    }
so-slots-wrong =
    { $count ->
        [1] We know { $facts }, so try { $row } is wrong in slot { $slots }.
       *[other] We know { $facts }, so try { $row } is wrong in slots { $slots }.
    }
yet-exact = But try { $row } got { $clue }, so { $facts }.
so-scored = We know { $facts }, so { $pegs } scored in this try.
so-did-not-score = We know { $facts }, so { $pegs } cannot have scored.
none-misplaced = Try { $row } got { $clue }, so any of its pieces that scored must be in the right slot.
no-other-misplaced = Whatever else scored in try { $row } is then in the right slot.

## The pieces of the code that a try does not have. $slots is the length of the code.

missing =
    { $count ->
        [1] Try { $row } found { $found } of the code’s { $slots } pieces, so 1 is missing from it.
       *[other] Try { $row } found { $found } of the code’s { $slots } pieces, so { $count } are missing from it.
    }
missing-known =
    { $count ->
        [1] The missing one is { $pegs }, which we know is in the code.
       *[other] The missing ones are { $pegs }, which we know are in the code.
    }
missing-left =
    { $count ->
        [1] The only piece that can fill the gap is { $pegs }.
       *[other] The only pieces that can fill the gap are { $pegs }.
    }
missing-only = No piece repeats, and try { $row } has every piece but { $pegs }.
with-more-missing = If the code had { $pegs }, then { $count } would be missing from try { $row }.
without-too-few = Without { $pegs }, there would be too few pieces.

## The code's own slots.

places-left =
    { $count ->
        [0] No slot is left for { $peg }.
        [1] Only slot { $slots } is left for { $peg }.
       *[other] Only slots { $slots } are left for { $peg }.
    }
pieces-left = All { $slots } slots must be filled from { $pegs }.
code-full = That fills all { $slots } slots.
with-too-many = With { $pegs }, the code would need more than { $slots } slots.

## Two tries side by side. $row is the one that got more, by $lead.

slots-differ =
    { $count ->
        [1] Tries { $first } and { $second } differ only in slot { $slots }.
       *[other] Tries { $first } and { $second } differ only in slots { $slots }.
    }
exact-changed =
    { $way ->
        [up] The { $badge } count went up from { $before } to { $after }, so try { $row } has that slot right.
        [down] The { $badge } count went down from { $before } to { $after }, so try { $row } had that slot right.
       *[same] The { $badge } count stayed at { $after }, so neither has that slot right.
    }
exact-changed-in-both = The { $badge } count went from { $before } to { $after }, so try { $row } has both slots right.
exact-changed-in-two =
    { $way ->
        [same] The { $badge } count stayed at { $after }, so what one try has right in those slots, the other must make up for.
       *[other] The { $badge } count went from { $before } to { $after }, so try { $row } has { $lead } more of those slots right.
    }
pieces-differ = Try { $second } has the same pieces as try { $first }, except for { $new } instead of { $old }.
# $why is one of the four clauses below. $more are the pieces of the try in which more scored.
score-changed =
    { $is_tie ->
        [yes] Both tries scored { $after } in all, so { $why }.
       *[no] Try { $first } scored { $before } in all, and try { $second } scored { $after }, so { $why }.
    }
both-or-neither = { $more } and { $fewer } both scored, or both did not
as-many = { $more } scored as much as { $fewer }
these-not-those =
    { $count ->
        [1] { $more } scored and { $fewer } did not
       *[other] { $more } both scored, and { $fewer } did not
    }
more-than = { $more } scored { $lead } more than { $fewer }
scores-added = Tries { $first } and { $second } scored { $one } + { $other } = { $sum }, and the code has { $slots } pieces.
# $count is a number of the code's pieces.
none-shared = No piece can have scored in both, so together they found { $count } of the { $slots }.
only-shared = Only { $pegs } can be counted twice, so the two tries found at least { $count } of the code’s { $slots } pieces.
room-elsewhere = That leaves room for at most { $count } that neither try has.
rest-elsewhere = That leaves at least { $count } that neither try has.

## What follows from something that is supposed.

then-used-up =
    { $count ->
        [1] Then { $pegs } accounts for try { $row }’s { $clue }, so { $facts }.
       *[other] Then { $pegs } account for try { $row }’s { $clue }, so { $facts }.
    }
then-scored-known =
    { $score ->
        [1] Then { $pegs } is the only piece that scored in try { $row }, so { $facts }.
       *[other] Then { $pegs } are the { $score } that scored in try { $row }, so { $facts }.
    }
then-none-misplaced = Try { $row } got { $clue }, so a piece that is in the wrong slot there did not score. Then { $facts }.
then-missing = Try { $row } scored { $score }, so it is missing only { $count } of the code’s pieces: { $pegs }. All the others then come from that try, so { $facts }.
got-so = Try { $row } got { $clue }, so { $facts }.
then-needs = Then try { $row } can only get its { $clue } if { $facts }.
then-slots-wrong =
    { $count ->
        [1] Then try { $row } is wrong in slot { $slots }, so its { $clue } means { $facts }.
       *[other] Then try { $row } is wrong in slots { $slots }, so its { $clue } means { $facts }.
    }
then-others-right =
    { $count ->
        [1] Then try { $row } is wrong in slot { $slots }, so its { $clue } means all its other slots are right.
       *[other] Then try { $row } is wrong in slots { $slots }, so its { $clue } means all its other slots are right.
    }
then-only-piece = Then only { $peg } is left for slot { $slot }.
then-places =
    { $count ->
        [0] Then no slot is left for { $peg }, so { $facts }.
        [1] Then only slot { $slots } is left for { $peg }, so { $facts }.
       *[other] Then only slots { $slots } are left for { $peg }, so { $facts }.
    }
then-pieces-left = Then the { $slots } slots must be filled from { $pegs }, so { $facts }.
then-full = Then { $count } of the { $slots } slots go to { $pegs }, so { $facts }.
split = Either { $facts }.
split-by-row = Try { $row } can only get its { $clue } if { $facts }.

## How it goes wrong. $score is how many pieces did score.

clash-more-score = Then { $pegs } would score in try { $row }.
clash-fewer-score =
    { $count ->
        [0] Then no piece could score in try { $row }.
       *[other] Then only { $pegs } could score in try { $row }.
    }
clash-no-room = Then try { $row } is missing { $pegs }, so it could find at most { $count } of the code’s { $slots } pieces.
clash-no-others =
    { $count ->
        [0] Try { $row } scored { $score }, so { $lacked } of the code’s pieces must come from outside it. But then every piece outside it is ruled out.
       *[other] Try { $row } scored { $score }, so { $lacked } of the code’s pieces must come from outside it. But then only { $pegs } could.
    }
clash-more-exact =
    { $count ->
        [1] Then try { $row } would be right in slot { $slots }.
       *[other] Then try { $row } would be right in slots { $slots }.
    }
clash-fewer-exact =
    { $count ->
        [0] Then try { $row } would be wrong in every slot.
        [1] Then try { $row } could only be right in slot { $slots }.
       *[other] Then try { $row } could only be right in slots { $slots }.
    }
clash-more-misplaced = Then { $pegs } would be misplaced in try { $row }.
clash-fewer-misplaced = Then try { $row } could get at most { $would }.
clash-no-move =
    { $count ->
        [0] Then no piece of try { $row } has another slot to move to, but it got { $clue }.
       *[other] Then only { $count } of try { $row }’s pieces could move to another slot, but it got { $clue }.
    }
clash-too-many = Then the code would need { $pegs }, but it has only { $slots } slots.
clash-too-few = Then too few pieces would be left to fill the { $slots } slots.
clash-empty-slot = Then no piece would be left for slot { $slot }.
# $count is the number of slots that are left.
clash-no-place =
    { $count ->
        [0] Then no slot would be left for { $pegs }.
       *[other] Then too few slots would be left for { $pegs }.
    }

## A few codes. $codes lists them with "or", and $count is the number of $tries.

one-swap = Try { $row } got { $clue }, so swapping two of its pieces gives the code.
one-off = Try { $row } got { $clue }, so changing one of its pieces gives the code.
changes-left =
    { $has_notes ->
        [yes] With what we know, that can only give { $codes }.
       *[no] That can give { $codes }.
    }
changes-pass =
    { $has_notes ->
        [yes] Of the ways that fit what we know, only { $codes } can explain the { $clue } of try { $row }.
       *[no] Of all the ways to do that, only { $codes } can explain the { $clue } of try { $row }.
    }
codes-left = What we know so far leaves only { $codes }.
codes-of-row =
    { $has_notes ->
        [yes] With what we know, try { $row }’s { $clue } allows only { $codes }.
       *[no] Try { $row }’s { $clue } allows only { $codes }.
    }
checked-every-code = There is no short way here, so the coach has checked every code for you.
codes-of-rows =
    { $has_notes ->
        [yes] With what we know, tries { $tries } allow only { $codes }.
       *[no] Tries { $tries } together allow only { $codes }.
    }
then-codes =
    { $count ->
        [1] Then try { $tries } allows only { $codes }.
       *[other] Then tries { $tries } allow only { $codes }.
    }
then-no-code =
    { $count ->
        [0] Then no code is possible.
        [1] Then no code fits try { $tries }.
       *[other] Then no code fits tries { $tries } together.
    }
code-was-tried = { $codes } was try { $row }, and it did not win.
codes-fail = But { $codes } would give { $would } in try { $row }, which got { $clue }.
codes-pass = Of those codes, only { $codes } can explain the { $clue } of try { $row }.
no-code-passes = None of those codes can explain the { $clue } of try { $row }.

## A wrong note.

notes-say = Your notes say { $facts }.
mark-says = Your mark on try { $row }, slot { $slot }, says { $facts }.
notes-on = Look at your notes on { $pegs }.
rows-rule-out =
    { $count ->
        [0] No code can be like that.
        [1] But try { $tries } rules that out.
       *[other] But tries { $tries } rule that out.
    }
but-we-know = But we know { $facts }.
suppose-notes = Suppose that is right.
so-one-is-wrong = So at least one of these notes is wrong.
slot-crossed-off = Every piece is crossed off in slot { $slot }, but the clues still allow { $pegs } there.

# On the tag of a clue that is broken: what its two badges would add up to.
would-total = Total { $count }?
left-to-score = That leaves only { $pegs } to make up the { $count }.
then-left-to-score = Then try { $row } has only { $pegs } left to make up its score of { $score }, so { $facts }.
then-scores-in-place = Then { $pegs } would score in try { $row }. That try got { $clue }, so nothing in it is misplaced, and { $facts }.
then-also-wrong = Then try { $row } is wrong in { $new }. It is already known to be wrong in { $old }, so its { $clue } means { $facts }.
others-wrong = none of its other pieces is in the right slot
right-or-out = Try { $row } got { $clue }, so each of its pieces is either right where it is, or not in the code.
nothing-else-missing = All the code’s other pieces must then come from try { $row }.
slot-list =
    { $count ->
        [1] slot { $slots }
       *[other] slots { $slots }
    }
others-would-give = Any other would give it { $would }.
rest-in-place = any other piece that scored there is in the right slot
second-piece = a second { $peg }
no-piece-repeats = No piece repeats.
last-left-each = That leaves only { $pegs }.
but-clue-says = But its clue says { $clue }.
but-fewer-scored =
    { $score ->
        [0] But its clue says that nothing scored.
       *[other] But its clue says that only { $score } scored.
    }
but-more-scored = But its clue says that { $score } scored.
then-made-of = The code would be made of { $pegs }.
clash-places-lost = But { $pegs } could only go in { $slots }, and that is no longer possible.
difference = { $sum } − { $less } = { $left }
