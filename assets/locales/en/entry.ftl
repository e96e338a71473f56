## Choosing a twist, and bringing or sending clues that have one.

twist-none = Plain
mixed-detail = Two or three of these in each puzzle.
cause-twist = Rusted and Liar need a board of at most { $most } codes
cause-clues-covered = clue { $row } has more than one covered piece
clue-whole = Both numbers
clue-rusted = First only
clue-total = Total only
dial-total-less = Fewer in all
dial-total-more = More in all
cover-a-piece = Cover a piece that is not known
cover-slot = Cover slot { $slot }
clues-all-true = All are true
clues-one-lies = One clue lies
clues-doubts-lie = Exactly one lie cannot explain these tries: { $tries }.
share-clues = Can you find the code that fits these clues?
share-twist = The twist is “{ $twist }”.
twisted-puzzles = Puzzles with a twist
twisted-puzzles-detail = Each button saves six puzzles as a PDF.
