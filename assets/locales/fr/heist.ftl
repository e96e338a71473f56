## The heist of a day. A miss is a wrong answer, and the third ends the run.

heist = Casse
heist-detail = Cinq serrures, environ { $minutes } min
heist-lock = Serrure { $number } sur 5
heist-heading = Casse : serrure { $number } sur 5
introduction-heist = { heist-heading }.
heist-misses = Erreurs : { $misses } sur 3
heist-miss-count =
    { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }
heist-score = Serrures : { $solved } sur 5, { heist-miss-count }
heist-over = Fin du casse. { $score }.
heist-hints =
    { $hints ->
        [one] conseils sur { $hints } serrure
       *[other] conseils sur { $hints } serrures
    }
heist-hinted = avec conseil
heist-seen = avec un code déjà vu
heist-clean = Ni vu ni connu !
heist-got-away = Fuite réussie !
heist-alarm = L’alarme a sonné !
heist-plain = Classique
heist-lock-state =
    { $solved ->
        [yes] ouverte
       *[no] pas ouverte
    }
heist-medal = Refaire la serrure { $number }, { $name } : { $marks }
heist-practise = S’exercer sur le reste
name-heist-practice = Casse, exercice
shared-heist = { heist } { $day }
shared-heist-practice = { name-heist-practice } { $day }
loses-heist-notes = Tes notes sur cette serrure seront effacées. Le casse du { $date } t’attendra.
back-to-heist = Vers le casse
get-away = Filer
more-puzzles = Plus d’énigmes
heist-week = Cette semaine
heist-week-spoken = Serrures ouvertes cette semaine : { $total }. Série : { $streak }.
heist-locks-left = Serrures restantes : { $left }.
heist-last-chance = Encore une, et le casse est fini.
