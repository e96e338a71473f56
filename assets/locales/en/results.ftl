## What is said when a round ends or changes hands.

result-ready = Ready to send
result-hand-over = Pass it to { $guesser }.
result-hidden = The code is hidden
result-solved = Solved!
result-solved-detail =
    { $helped ->
        [yes] It fits every row, with help.
       *[no] It fits every row.
    }
result-mended-detail =
    { $helped ->
        [yes] It fits. You had help, so this one will come back.
       *[no] It fits every row. That mistake is mended.
    }
result-computer-won = It cracked yours
result-computer-won-detail =
    { $tries ->
        [one] The computer took { $tries } try.
       *[other] The computer took { $tries } tries.
    }
result-cracked = Cracked!
# The line under result-cracked.
result-cracked-detail =
    { $helped ->
        [yes]
            { $tries ->
                [one] in { $tries } try, with help
               *[other] in { $tries } tries, with help
            }
       *[no]
            { $tries ->
                [one] in { $tries } try
               *[other] in { $tries } tries
            }
    }
result-computer-lost = Your code held!
result-computer-lost-detail = The computer ran out of tries.
result-out-of-tries = Out of tries
result-shifty-detail = The top row fits every clue.
result-out-of-tries-detail = The code is on the top row.
result-held = The code held
result-held-detail = See it on the top row.
