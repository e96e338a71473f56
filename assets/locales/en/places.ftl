## The Journey's places, its last locks and its ending.

place =
    { $place ->
        [fair] The fair
        [castle] The castle
        [lighthouse] The lighthouse
        [jungle] The jungle
        [mine] The gold mine
        [ice-palace] The ice palace
        [pyramids] The pyramids
        [volcano] The volcano
        [wreck] The wreck
        [train] The night train
        [garden] The garden
        [ball] The masked ball
       *[moon] The moon
    }
introduction-lock = { $name }. { $place }. { $subtitle }.
mixture = All together
mixture-tip = Rust, totals, covers and lies meet on five slots.
last-lock = Last lock
news-last-lock = Three perfect in a row! Try the last lock?
last-lock-open = You may go straight to the last lock.
ask-coach = Keep the star?
coach-costs-a-star = The coach is on in your settings. At this lock its help costs one star.
without-coach = Play without
step-inside = Step inside
see-the-ending = See the ending
ending-title = Master code breaker
ending-text = Your treasures opened one more door. The master key is yours, with pieces of starlight for any game.
ending-stars = Stars
ending-locks = Locks
use-new-pieces = Use the pieces
third-star-par = Third star: win by try { $par }.
third-star-accuracy = Third star: accuracy { $needed }, so make each try tell you a lot.
race-won = You were faster than { $name }!
