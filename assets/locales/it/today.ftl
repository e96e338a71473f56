make-up =
    { $is_yesterday ->
        [yes] Recupera ieri
       *[no] Recupera l’altro ieri
    }
make-up-detail =
    { $count ->
        [one] Se vinci, vale per quel giorno
       *[other] Se vinci, sono { $count } giorni di fila
    }
day-won = giorno vinto
day-made-up = recuperato
day-can-be-made-up = si può recuperare
calendar-key = I giorni dorati sono vinti. Un giorno saltato con il bordo verde si può ancora recuperare.
shared-late = { $level } del giorno { $day }, giocato in ritardo
statistics-daily = Codici del giorno
