## The heist of a day. A miss is a wrong answer, and the third ends the run.

heist = Atraco
heist-detail = Cinco cerrojos, unos { $minutes } min
heist-lock = Cerrojo { $number } de 5
heist-heading = Atraco: cerrojo { $number } de 5
introduction-heist = { heist-heading }.
heist-misses = Fallos: { $misses } de 3
heist-miss-count =
    { $misses ->
        [one] 1 fallo
       *[other] { $misses } fallos
    }
heist-score = { $solved } de 5 cerrojos, { heist-miss-count }
heist-over = Fin del atraco: { $score }.
heist-hints =
    { $hints ->
        [one] consejos en 1 cerrojo
       *[other] consejos en { $hints } cerrojos
    }
heist-hinted = con consejo
heist-seen = con un código ya visto
heist-clean = ¡Huida perfecta!
heist-got-away = ¡Has escapado!
heist-alarm = ¡Saltó la alarma!
heist-plain = Normal
heist-lock-state =
    { $solved ->
        [yes] abierto
       *[no] sin abrir
    }
heist-medal = Practicar el cerrojo { $number }, { $name }: { $marks }
heist-practise = Practicar lo que falta
name-heist-practice = Atraco, práctica
shared-heist = { heist } { $day }
shared-heist-practice = { name-heist-practice } { $day }
loses-heist-notes = Se perderán tus notas de este cerrojo. El atraco del { $date } te esperará.
back-to-heist = Ir al atraco
get-away = ¡A huir!
more-puzzles = Más enigmas
heist-week = Esta semana
heist-week-spoken = Cerrojos abiertos esta semana: { $total }. Racha: { $streak }.
heist-locks-left = Cerrojos por abrir: { $left }.
heist-last-chance = Uno más y se acaba el atraco.
