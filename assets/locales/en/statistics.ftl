## The statistics and the list of past matches.

statistics-no-matches = Finish a match on this level, and your figures will be here.
statistics-what-counts = Giving up or replacing a started match is a loss. Only ordinary one-player matches count.
statistics-tries = Wins by number of tries
statistics-oldest = earlier
statistics-newest = latest

figure-played = Played
figure-won = Won
figure-unaided = Won unaided
figure-streak = Streak
figure-best-streak = Best streak
figure-mean = Tries a win
statistics-wins =
    { $wins ->
        [one]
            { $tries ->
                [one] { $wins } win in { $tries } try
               *[other] { $wins } win in { $tries } tries
            }
       *[other]
            { $tries ->
                [one] { $wins } wins in { $tries } try
               *[other] { $wins } wins in { $tries } tries
            }
    }
statistics-no-wins = No wins yet.
statistics-recent =
    { $matches ->
        [one] Your last match
       *[other] Your last { $matches } matches
    }
statistics-accuracy-detail =
    { $exact ->
        [yes] The best play scores 100, whatever the luck.
       *[no] The best play scores about 100, whatever the luck.
    }
statistics-accuracies = From the earliest match to the latest: { $figures }.
ending-replaced =
    { $tries ->
        [one] Replaced after { $tries } try
       *[other] Replaced after { $tries } tries
    }
ending-stopped =
    { $tries ->
        [one] Stopped after { $tries } try
       *[other] Stopped after { $tries } tries
    }
tag-helped = helped
past-match = { $number }. { $ending }
