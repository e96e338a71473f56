## The heist of a day. A miss is a wrong answer, and the third ends the run.

heist = Assalto
heist-detail = Cinco trancas, cerca de { $minutes } min
heist-lock = Tranca { $number } de 5
heist-heading = Assalto: tranca { $number } de 5
introduction-heist = { heist-heading }.
heist-misses = Erros: { $misses } de 3
heist-miss-count =
    { $misses ->
        [0] 0 erros
        [one] 1 erro
       *[other] { $misses } erros
    }
heist-score = { $solved } de 5 trancas, { heist-miss-count }
heist-over = Fim do assalto: { $score }.
heist-hints =
    { $hints ->
        [one] dicas em { $hints } tranca
       *[other] dicas em { $hints } trancas
    }
heist-hinted = com dica
heist-seen = com um código já visto
heist-clean = Fuga perfeita!
heist-got-away = Você escapou!
heist-alarm = O alarme disparou!
heist-plain = Comum
heist-lock-state =
    { $solved ->
        [yes] aberta
       *[no] não aberta
    }
heist-medal = Treinar a tranca { $number }, { $name }: { $marks }
heist-practise = Treinar o que faltou
name-heist-practice = Treino do assalto
shared-heist = { heist } { $day }
shared-heist-practice = { name-heist-practice } { $day }
loses-heist-notes = Suas notas desta tranca serão perdidas. O assalto de { $date } fica esperando.
back-to-heist = Ir ao assalto
get-away = Fugir
more-puzzles = Mais enigmas
heist-week = Esta semana
heist-week-spoken = Trancas abertas nesta semana: { $total }. Sequência: { $streak }.
heist-locks-left = Trancas restantes: { $left }.
heist-last-chance = Mais um e o assalto acaba.
