make-up =
    { $is_yesterday ->
        [yes] Recuperar ontem
       *[no] Recuperar anteontem
    }
make-up-detail =
    { $count ->
        [one] A vitória vale para esse dia
       *[other] Vencendo, são { $count } dias seguidos
    }
day-won = dia vencido
day-made-up = recuperado
day-can-be-made-up = pode ser recuperado
calendar-key = Os dias dourados foram vencidos. Um dia perdido com borda verde ainda pode ser recuperado.
shared-late = { $level } do dia { $day }, jogado depois
statistics-daily = Códigos do dia
