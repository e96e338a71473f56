## Bring your own clues.

name-clues = Your clues
introduction-clues = { $name }. { $subtitle }. There is no hidden code. Build a row, press Enter, and type the two numbers of its clue.
shared-clues = My own clues, { $rules }
loses-clues =
    { $tries ->
        [0] The notes on your clues will be lost.
        [one] The clue that you entered will be lost.
       *[other] The { $tries } clues that you entered will be lost.
    }
prompt-first-clue = Build your first row, then add its clue.
new-clues = New clues

bring-clues = Bring your own clues
bring-clues-detail = From a board or a riddle
clues-introduction = Stuck on a board or a riddle? Enter its rows, and the coach will help.
enter-clues = Enter clues
riddle = The 682 riddle
riddle-detail = Five clues, one padlock
show-pieces-as = Show pieces as
style-symbols = Symbols
style-digits = Digits

add-clue = Add clue
change-clues = Change
change-clues-in-full = Change clues
clue-for = Try { $row }
clues-type-them = You can also type the two numbers.
clues-which-try = Which try is wrong?
clues-conflict = No code fits these clues.
clues-doubts =
    { $count ->
        [1] The clue of try { $tries } cannot be right on this board.
        [2] Tries { $tries } cannot both be right.
       *[other] Tries { $tries } cannot all be right.
    }
clues-fit-with-repeats = With repeats allowed, a code fits.
allow-repeats = Allow repeats
clues-clears-notes = A change clears the notes.
take-back = Take back
spoken-taken-back = Try { $row } taken back.
refusal-no-row-left = There is room for { $most } clues. Take one back to add another.

cause-clues-unreadable = clue { $row } must be a row and two numbers, as in 682=1,0
cause-clues-ambiguous = clue { $row } could mean more than one thing; give both numbers, as in 682=1,0
cause-clues-length = clue { $row } has { $found } pieces, but the board has { $positions } slots; give the right level or board
cause-clues-piece = clue { $row } has piece { $digit }, which the board lacks; give the right level or board
cause-clues-answer = no row can score what clue { $row } says
cause-clues-after = clue { $row } cracks the code, so it must be the last
cause-clues-many = there is room for at most { $most } clues
cause-digits = digits goes only with clues

paste-riddle = Paste a riddle
paste-title = What was read
paste-left-out = Left out
paste-line = Line { $line }: “{ $text }”
paste-more-lines = More lines left out: { $count }.
paste-one-without-repeats = Without repeats, only one fits.
paste-no-clues = No clues were pasted. Copy a riddle or its link first.
paste-too-long = The text has more than { $most } characters. Copy only the riddle.
paste-unreadable = This line cannot be read. Mend it, and paste again.
paste-ambiguous = This line could mean more than one thing. Give its two numbers, and paste again.
paste-other-length = This row is not as long as the first.
paste-refused = These clues cannot be played: { $cause }.
paste-forms = A clue is a row of 3 to 6 digits, then two numbers or plain English words.
