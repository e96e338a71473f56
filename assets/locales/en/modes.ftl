## What each way to play is called. A mode's description picks from these.
## Each gets $level, $rules, $codes and $tries, and the mode's $date, $day, $number, $strength,
## $grade, $vault, $place, $wish, $tip or $allowed.

name-level = { $level }
name-replay = { $level } replay
name-daily = { $level } daily
name-practice = { $level } practice
name-puzzle = Puzzle { $number }
name-graded = { $grade } puzzle
name-lock = Vault { $vault }, lock { $number }
name-lock-replay = Vault { $vault }, lock { $number }, replay
name-little-lock = Little lock { $number }/3
my-mistakes = My mistakes
name-invite = Your challenge
name-challenge = A friend’s code
name-computer = { $strength } computer
two-players = Two players
learn-to-play = Learn to play
take-turns = Take turns
shifty-codemaker = Shifty codemaker
custom-board = Custom board

subtitle-rules = { $rules }
subtitle-level = { $level }: { $rules }
subtitle-date = { $date }: { $rules }
subtitle-open-code = This time you can see the code.

# These also get the $name and the $subtitle.
introduction = { $name }. { $subtitle }.
introduction-short = { $name }: { $subtitle }.
introduction-unnamed = { $subtitle }.
introduction-guide = { $subtitle }

shared-daily = { $level } daily { $day }
shared-practice = { $level } daily { $day }, as practice
shared-two-players = { $level }, two players
shared-computer = { $level }, the computer guessing
shared-challenge = A friend’s code, { $level }
shared-shifty = Shifty codemaker, { $level }
shared-custom = Custom board, { $codes } possible codes

loses-match =
    { $tries ->
        [0] Your match ({ $name }) will be lost, with what you have put in it.
        [one] Your match ({ $name }), with 1 try played, will be lost.
       *[other] Your match ({ $name }), with { $tries } tries played, will be lost.
    }
loses-counted =
    { $tries ->
        [0] Your { $level } match and its notes will be lost.
        [one] Your { $level } match, with 1 try played, will count as a loss.
       *[other] Your { $level } match, with { $tries } tries played, will count as a loss.
    }
loses-daily =
    { $tries ->
        [0] Your notes on the daily code of { $date } will be lost.
        [one] The daily code of { $date }, with 1 try played, will count as a loss.
       *[other] The daily code of { $date }, with { $tries } tries played, will count as a loss.
    }
loses-notes = Your notes on the unfinished match will be lost. Its tries are kept until you come back to it.
loses-rounds = Your two-player game and its score will be lost.
loses-puzzle = Your unfinished puzzle and its notes will be lost.
loses-invite = Your last challenge can then no longer be sent again. Whoever has it can still play it.

prompt-first-puzzle = One code fits every row. Build it!
prompt-technique = { $tip }
prompt-little-lock =
    { $number ->
        [1] None of these scored. What is left?
        [2] Right pieces, all in wrong places. Move them!
       *[3] Wrong places, twice. Where can each one go?
    }
prompt-strict = This lock is strict: every try must fit the clues.
prompt-few-tries = This lock jams after { $allowed } tries.
prompt-shifty = Shifty keeps changing the code. Leave it no way out!
prompt-race = Race! Crack your code before { $strength } cracks its own.
prompt-mistake = Your try { $number } went against these clues. Build one that fits.

player-two = Player 2
player-computer = Computer

tag-two-players = two players
tag-daily = daily
tag-challenge = challenge
tag-shifty = shifty

play = Play
play-again = Play again
next-round = Next round
next-puzzle = Next puzzle
next-lock = Next lock
try-again = Try again
to-the-map = To the map
start-journey = Start the Journey
new-game = New game
calendar = Calendar
new-challenge = New challenge
challenge-back = Challenge back
