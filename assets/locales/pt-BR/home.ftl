## The home screen, and the pages that lead on from it.

today = Hoje
today-detail = Um assalto e um código
days-in-a-row =
    { $count ->
        [0] dias seguidos
        [one] dia seguido
       *[other] dias seguidos
    }
figure-and-name = { $figure } { $name }
journey = Jornada
journey-start = Aprenda a jogar
journey-at = Cofre { $vault }, tranca{ "\u00A0" }{ $lock }
journey-done = Todos os cofres abertos
together = Juntos
together-detail = Com um amigo ou o computador
two-players-detail = No mesmo aparelho
forgetful-detail = Esquece pistas
careful-detail = Nunca esquece
master-detail = Joga para vencer
more = Mais
print-detail = Enigmas e tabuleiros no papel
