make-up =
    { $is_yesterday ->
        [yes] Nadrób wczorajszy dzień
       *[no] Nadrób przedwczoraj
    }
make-up-detail =
    { $count ->
        [one] Wygrana zaliczy ten dzień
       *[other] Wygrana da { $count } dni z rzędu
    }
day-won = dzień wygrany
day-made-up = nadrobiony
day-can-be-made-up = można nadrobić
calendar-key = Złote dni są wygrane. Opuszczony dzień z zieloną ramką można jeszcze nadrobić.
shared-late = { $level } kod dnia { $day }, po terminie
statistics-daily = Kody dnia
