## How to play.

example-intro = Say this is the code. It has two circles.

topic-rules = Rules
topic-example = Example
topic-levels = Levels
topic-questions = Questions
topic-tips = Tips
rules-goal-title = Crack the code
rules-goal = Find the hidden row of pieces. You have ten tries.
rules-guess-title = Make a guess
rules-guess = Fill the bright row, then press Check guess.
rules-green-title = Green, with a check mark
rules-green = How many of your pieces are in the right place.
rules-yellow-title = Yellow, with two arrows
# In its place, with classic pegs.
rules-white-title = White, with two arrows
rules-yellow = How many more belong in another position.
rules-catch-title = The catch
rules-catch = A clue never tells which pieces scored.
example-1111 = Two circles are in the right place. The code has no more, so the others score nothing.
example-4422 = Nothing is in its place. The code has one star and one triangle, so one of each scores.
example-1123 = The first circle is in its place. The second circle and the triangle belong elsewhere.
levels-one =
    { $repeats ->
        [yes] { $positions } slots and { $pieces } pieces. The code may repeat a piece, even in every slot. There are { $codes } codes.
       *[no] { $positions } slots and { $pieces } pieces. The code never repeats a piece. There are { $codes } codes.
    }
levels-all-title = On every level
levels-all = You have ten tries, your guess may repeat pieces, and every code is equally likely.
duo-hide-title = Hide
duo-hide = One player builds a code on the padlock row while the other looks away, and presses Hide the code. The code must obey the level.
duo-hand-over-title = Hand over
duo-hand-over = The other player takes the device and guesses. The game gives the clues by itself.
duo-score-title = Score
duo-score = Fewest tries wins. A code that holds, or that you give up on, counts as eleven tries.
duo-swap-title = Swap
duo-swap = Roles swap each round. Play two rounds, six, or on with no end.
question-which-title = Which of my pieces scored?
question-which = The game never says. Classic pegs do not line up with the slots either.
question-twice-title = I played a piece twice. Why did it score once?
question-twice = Each piece of the code answers for only one of yours, and pieces in the right place count first.
question-empty-title = Can the code have an empty slot?
question-empty = No. Every slot holds a piece, in the code and in your guess.
question-last-try-title = Does a right guess on the last try win?
question-last-try = Yes.
question-stop-title = What if I have to stop?
question-stop = Leave game keeps your match, and so does closing the game. It is saved after every piece.
question-help-title = Is there any help?
question-help = Hint shows where to look, then what follows and why. It can also suggest a guess. Notes let you cross pieces off. Settings has three more helps. After a match, Review shows how good each guess was.
question-probe-title = Why does a hint use a piece that is out?
question-probe = That guess is a probe. It cannot be the code, but its clue tells more than any guess that can.
tip-sum-title = Add up the clue
tip-sum = The sum is how many of your pieces are in the code, wherever they stand.
tip-open-title = Open well
tip-open = Start with two pairs. On Easy, start with four different pieces.
tip-zero-title = Zero is good news
tip-zero = None of those pieces is in the code. Use them to test another alone.
tip-count-title = Count a piece
tip-count = Fill a row with one piece. Each { $badge } is one of it in the code.
tip-cross-off-title = Cross off what is out
tip-cross-off = With { $badge }, every piece of that row is in a wrong slot.
tip-order-title = Pieces first
tip-order = When every piece of a row scores, you only need to move them.
tip-change-title = Change little
tip-change = Change just one slot. If { $badge } goes up, the new piece is right.
tip-check-title = Check every row
tip-check = Pretend that your guess is the code. Would every clue still be true?
