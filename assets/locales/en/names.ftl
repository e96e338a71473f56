## What things are called, and the settings.

# The points of an answer in a shared result, when it is spoken.
dot-exact = green
dot-misplaced = yellow
dot-blank = blank
# How a badge that is drawn in a sentence is spoken.
badge-exact = in the right place
badge-misplaced = in another position
badge-exact-count = { $count } in the right place
badge-misplaced-count = { $count } in another position
piece =
    { $piece ->
        [circle] circle
        [triangle] triangle
        [square] square
        [star] star
        [diamond] diamond
        [cross] cross
        [heart] heart
        [moon] moon
        [bolt] bolt
        [flower] flower
       *[digit] { $piece }
    }
level =
    { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
level-custom = Custom
rules =
    { $repeats ->
        [yes] { $positions } slots, { $pieces } pieces, repeats
       *[no] { $positions } slots, { $pieces } pieces, no repeats
    }
player-one = Player 1
slot = Slot { $slot }
slot-empty = Slot { $slot }, empty.
slot-filled = Slot { $slot }, filled.
slot-holds = Slot { $slot }, { piece }.
slot-is-pinned = Pinned.
control-chosen = chosen
switch-count = Count possible codes
switch-count-detail = Shows how many codes still fit every clue.
switch-check = Check my guess
switch-check-detail = Points out an earlier try that your guess disagrees with.
switch-notes = Automatic notes
switch-notes-detail = Fills in what the clues prove.
switch-coach = Play with a coach
switch-coach-detail = Counts codes, checks guesses and takes notes.
coach-offer = It counts, checks and takes notes
coach-is-on = On. Press again to turn it off
again-with-coach = With a coach
switch-classic = Classic pegs
switch-classic-detail = Glowing for the right place, white for another position.
switch-repeats = Repeats
switch-repeats-detail = The code may hold a piece more than once.
switch-strict = Strict
switch-strict-detail = Every guess must fit the earlier clues.
switch-mute = Mute
switch-music = Music
switch-fullscreen = Full screen
switch-motion = Reduce motion
switch-rumble = Rumble and vibration
switch-state =
    { $on ->
        [yes] { $name }, on.
       *[no] { $name }, off.
    }
theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
dial-volume = Volume
dial-volume-less = Quieter
dial-volume-more = Louder
dial-positions = Slots
dial-positions-less = Fewer slots
dial-positions-more = More slots
dial-pieces = Pieces
dial-pieces-less = Fewer pieces
dial-pieces-more = More pieces
dial-tries = Tries
dial-tries-less = Fewer tries
dial-tries-more = More tries
dial-text = Text size
dial-text-less = Smaller text
dial-text-more = Larger text
dial-percent = { $value }%
dial-share = { $value } of { $most }
