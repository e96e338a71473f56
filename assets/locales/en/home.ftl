## The home screen, and the pages that lead on from it.

today = Today
today-detail = A heist and a code
days-in-a-row =
    { $count ->
        [one] day in a row
       *[other] days in a row
    }
# A card's large number, as it is spoken together with the words under it.
figure-and-name = { $figure } { $name }
journey = Journey
journey-start = Learn to play
journey-at = Vault { $vault }, lock{ "\u00A0" }{ $lock }
journey-done = Every vault is open
together = Together
together-detail = With a friend, or the computer
two-players-detail = Take turns on this device
forgetful-detail = Forgets clues
careful-detail = Never forgets
master-detail = Plays to win
more = More
print-detail = Puzzles and boards on paper
