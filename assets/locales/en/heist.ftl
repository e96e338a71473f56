## The heist of a day. A miss is a wrong answer, and the third ends the run.

heist = Heist
heist-detail = Five locks, about { $minutes } min
heist-lock = Lock { $number } of 5
heist-heading = Heist: lock { $number } of 5
introduction-heist = { heist-heading }.
heist-misses = Misses: { $misses } of 3
heist-miss-count =
    { $misses ->
        [one] 1 miss
       *[other] { $misses } misses
    }
heist-score = { $solved } of 5 locks, { heist-miss-count }
heist-over = Heist over: { $score }.
heist-hints =
    { $hints ->
        [one] a hint on 1 lock
       *[other] hints on { $hints } locks
    }
heist-hinted = with a hint
heist-seen = with a code already seen
heist-clean = Clean getaway!
heist-got-away = You got away!
heist-alarm = The alarm went off!
heist-plain = Plain
heist-lock-state =
    { $solved ->
        [yes] opened
       *[no] not opened
    }
heist-medal = Practise lock { $number }, { $name }: { $marks }
heist-practise = Practise what is left
name-heist-practice = Heist practice
shared-heist = { heist } { $day }
shared-heist-practice = { name-heist-practice } { $day }
loses-heist-notes = Your notes on the open lock will be lost. The heist of { $date } will wait for you.
back-to-heist = To the heist
get-away = Get away
more-puzzles = More puzzles
heist-week = This week
heist-week-spoken = Locks opened this week: { $total }. Streak: { $streak }.
heist-locks-left = Locks to go: { $left }.
heist-last-chance = One more ends the heist.
