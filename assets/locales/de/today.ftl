make-up =
    { $is_yesterday ->
        [yes] Gestern nachholen
       *[no] Vorgestern nachholen
    }
make-up-detail =
    { $count ->
        [one] Ein Sieg zählt für diesen Tag
       *[other] Ein Sieg macht { $count } Tage in Folge
    }
day-won = Tag gewonnen
day-made-up = nachgeholt
day-can-be-made-up = kann nachgeholt werden
calendar-key = Goldene Tage sind gewonnen. Einen verpassten Tag mit grünem Rand kannst du noch nachholen.
shared-late = Tagescode { $day }, { $level }, später gespielt
statistics-daily = Tagescodes
