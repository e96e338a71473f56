## What the board and the menus say about a match under way.

turn =
    { $stage ->
        [hiding] Build a code
        [hidden] Code hidden
        [solving] Find the code
        [solved] Finished
        [bringing]
            { $tries ->
                [0] No clues
                [one] { $tries } clue
               *[other] { $tries } clues
            }
        [guessing] Try { $tries } of { $allowed }
       *[over]
            { $tries ->
                [one] { $tries } try used
               *[other] { $tries } tries used
            }
    }
# The same, after a colon or a comma.
turn-within =
    { $stage ->
        [hiding] build a code
        [hidden] code hidden
        [solving] find the code
        [solved] finished
        [bringing]
            { $tries ->
                [one] { $tries } clue entered
               *[other] { $tries } clues entered
            }
        [guessing] try { $tries } of { $allowed }
       *[over]
            { $tries ->
                [one] { $tries } try used
               *[other] { $tries } tries used
            }
    }
header-hides = { $player } hides
header-guesses = { $player } guesses
header-unseen = { $level } · build a code unseen
header-possible = { $count } possible
header-repeats =
    { $repeats ->
        [yes] Repeats allowed
       *[no] No repeats
    }
tag-strict = strict
prompt-swap = Pick the slot to swap it with.
roles-hiding = { $hider } builds the code on the padlock row. { $guesser }, look away!
roles-guessing = { $guesser } guesses { $hider }’s code.
round = Round { $round }
refusal-code-full = The row is full. Hide the code, or pick a slot to change.
refusal-row-full = The row is full. Check it, or pick a slot to change.
refusal-row-not-full =
    { $count ->
        [0] The row is not full.
        [one] { $count } piece is missing. Fill slot { $slots }.
       *[other] { $count } pieces are missing. Fill slots { $slots }.
    }
refusal-no-piece = That needs a piece. Place one first.
refusal-nothing-to-copy = There is no earlier try to copy yet.
refusal-row-empty = There is nothing to erase.
refusal-no-such-piece = This level has only pieces { $keys }.
refusal-repeat-on-level = On { $level }, the code cannot use a piece twice.
refusal-repeat = On this board, the code cannot use a piece twice.
refusal-not-yet = Not yet.
refusal-must-fit = It must fit every clue.
refusal-impossible-answer = No guess can score that. The sum is at most { $positions }, and { $all_but_one } never comes with { $one }.
refusal-not-now = That is not possible now.
keys-all = 1 to 9 and 0
keys-up-to = 1 to { $last }
kept-round = { $name }, round { $round }
kept-match = { $name }, { $turn }
giving-up-scores = The code is shown, and { $guesser } counts { $tries } tries, as if the code had held.
giving-up-loses = The code is shown, and the match is lost.

the-clues = What the clues mean
legend-exact = Right piece, in the right place
legend-misplaced = Right piece, in another position
# Under the number of codes that still fit.
count-caption = possible
more-tries =
    { $count ->
        [one] { $count } more try after this one
       *[other] { $count } more tries after this one
    }
