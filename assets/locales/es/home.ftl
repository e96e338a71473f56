## The home screen, and the pages that lead on from it.

today = Hoy
today-detail = Un atraco y un código
days-in-a-row =
    { $count ->
        [one] día seguido
       *[other] días seguidos
    }
figure-and-name = { $figure } { $name }
journey = Aventura
journey-start = Aprende a jugar
journey-at = Bóveda { $vault }, cerrojo{ "\u00A0" }{ $lock }
journey-done = ¡Completada!
together = Juntos
together-detail = Con alguien o con la máquina
two-players-detail = Por turnos en este dispositivo
forgetful-detail = Olvida pistas
careful-detail = Nunca olvida
master-detail = Juega a ganar
more = Más
print-detail = Enigmas y tableros en papel
