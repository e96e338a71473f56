## The statistics and the list of past matches.

statistics-no-matches = Termina una partida en este nivel y verás aquí tus cifras.
statistics-what-counts = Rendirse o reemplazar una partida empezada es una derrota. Solo cuentan las partidas normales de un jugador.
statistics-tries = Victorias según los intentos
statistics-oldest = antes
statistics-newest = última

figure-played = Partidas
figure-won = Ganadas
figure-unaided = Sin ayuda
figure-streak = Racha
figure-best-streak = Mejor racha
figure-mean = Intentos prom.
statistics-wins =
    { $wins ->
        [one]
            { $tries ->
                [one] { $wins } victoria en { $tries } intento
               *[other] { $wins } victoria en { $tries } intentos
            }
       *[other]
            { $tries ->
                [one] { $wins } victorias en { $tries } intento
               *[other] { $wins } victorias en { $tries } intentos
            }
    }
statistics-no-wins = Aún no hay victorias.
statistics-recent =
    { $matches ->
        [one] Tu última partida
       *[other] Tus últimas { $matches } partidas
    }
statistics-accuracy-detail =
    { $exact ->
        [yes] El juego perfecto saca 100, con o sin suerte.
       *[no] El juego perfecto saca cerca de 100, con o sin suerte.
    }
statistics-accuracies = De la partida más antigua a la última: { $figures }.
ending-replaced =
    { $tries ->
        [one] Reemplazada tras { $tries } intento
       *[other] Reemplazada tras { $tries } intentos
    }
ending-stopped =
    { $tries ->
        [one] Detenida tras { $tries } intento
       *[other] Detenida tras { $tries } intentos
    }
tag-helped = con ayuda
past-match = { $number }. { $ending }
