make-up =
    { $is_yesterday ->
        [yes] Rattraper hier
       *[no] Rattraper avant-hier
    }
make-up-detail =
    { $count ->
        [one] Une victoire compte pour ce jour
       *[other] Une victoire fait { $count } jours de suite
    }
day-won = jour gagné
day-made-up = rattrapé
day-can-be-made-up = peut être rattrapé
calendar-key = Les jours dorés sont gagnés. Un jour manqué bordé de vert peut encore être rattrapé.
shared-late = Code du jour { $day }, { $level }, joué plus tard
statistics-daily = Codes du jour
