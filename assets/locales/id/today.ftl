make-up =
    { $is_yesterday ->
        [yes] Susul hari kemarin
       *[no] Susul dua hari lalu
    }
make-up-detail =
    { $count ->
        [1] Menang dihitung untuk hari itu
       *[other] Menang berarti { $count } hari beruntun
    }
day-won = hari dimenangi
day-made-up = sudah disusul
day-can-be-made-up = bisa disusul
calendar-key = Hari emas sudah dimenangi. Hari terlewat yang bertepi hijau masih bisa disusul.
shared-late = Harian { $level } { $day }, dimainkan belakangan
statistics-daily = Kode harian
