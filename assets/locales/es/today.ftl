make-up =
    { $is_yesterday ->
        [yes] Recuperar ayer
       *[no] Recuperar anteayer
    }
make-up-detail =
    { $count ->
        [one] Si ganas, cuenta para ese día
       *[other] Si ganas, son { $count } días seguidos
    }
day-won = día ganado
day-made-up = recuperado
day-can-be-made-up = se puede recuperar
calendar-key = Los días dorados están ganados. Un día perdido con borde verde aún se puede recuperar.
shared-late = Código diario { $day }, { $level }, jugado después
statistics-daily = Códigos diarios
