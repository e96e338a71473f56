## The heist of a day. A miss is a wrong answer, and the third ends the run.

heist = Coup
heist-detail = Fünf Schlösser, etwa { $minutes } Min.
heist-lock = Schloss { $number } von 5
heist-heading = Coup: Schloss { $number } von 5
introduction-heist = { heist-heading }.
heist-misses = Fehler: { $misses } von 3
heist-miss-count = { $misses } Fehler
heist-score = { $solved } von 5 Schlössern, { heist-miss-count }
heist-over = Coup vorbei: { $score }.
heist-hints =
    { $hints ->
        [one] Tipps bei 1 Schloss
       *[other] Tipps bei { $hints } Schlössern
    }
heist-hinted = mit Tipp
heist-seen = mit einem schon bekannten Code
heist-clean = Sauber entkommen!
heist-got-away = Entkommen!
heist-alarm = Der Alarm geht los!
heist-plain = Schlicht
heist-lock-state =
    { $solved ->
        [yes] geöffnet
       *[no] nicht geöffnet
    }
heist-medal = Schloss { $number } üben, { $name }: { $marks }
heist-practise = Den Rest üben
name-heist-practice = Coup: Übung
shared-heist = { heist } { $day }
shared-heist-practice = { name-heist-practice } { $day }
loses-heist-notes = Deine Notizen zum offenen Schloss werden gelöscht. Der Coup vom { $date } wartet auf dich.
back-to-heist = Zum Coup
get-away = Nichts wie weg
more-puzzles = Mehr Rätsel
heist-week = Diese Woche
heist-week-spoken = Diese Woche geöffnete Schlösser: { $total }. Serie: { $streak }.
heist-locks-left = Noch zu knacken: { $left }.
heist-last-chance = Der nächste beendet den Coup.
