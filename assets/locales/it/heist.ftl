## The heist of a day. A miss is a wrong answer, and the third ends the run.

heist = Colpo
heist-detail = Cinque serrature, circa { $minutes } min
heist-lock = Serratura { $number } di 5
heist-heading = Colpo: serratura { $number } di 5
introduction-heist = { heist-heading }.
heist-misses = Errori: { $misses } su 3
heist-miss-count =
    { $misses ->
        [one] 1 errore
       *[other] { $misses } errori
    }
heist-score = Serrature: { $solved } su 5, { heist-miss-count }
heist-over = Fine del colpo. { $score }.
heist-hints =
    { $hints ->
        [one] aiuti per 1 serratura
       *[other] aiuti per { $hints } serrature
    }
heist-hinted = con aiuto
heist-seen = con un codice già visto
heist-clean = Fuga perfetta!
heist-got-away = Fuga riuscita!
heist-alarm = È scattato l’allarme!
heist-plain = Normale
heist-lock-state =
    { $solved ->
        [yes] aperta
       *[no] non aperta
    }
heist-medal = Riprova la serratura { $number }, { $name }: { $marks }
heist-practise = Esercitati sul resto
name-heist-practice = Colpo, esercizio
shared-heist = { heist } { $day }
shared-heist-practice = { name-heist-practice } { $day }
loses-heist-notes = Perderai le note su questa serratura. Il colpo ({ $date }) ti aspetterà.
back-to-heist = Al colpo
get-away = Scappa
more-puzzles = Altri enigmi
heist-week = Questa settimana
heist-week-spoken = Serrature aperte questa settimana: { $total }. Serie: { $streak }.
heist-locks-left = Serrature rimaste: { $left }.
heist-last-chance = Un altro e il colpo finisce.
