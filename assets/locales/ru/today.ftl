make-up =
    { $is_yesterday ->
        [yes] Наверстать вчера
       *[no] Наверстать позавчера
    }
make-up-detail =
    { $count ->
        [1] Победа засчитает этот день
        [one] Победа даст { $count } день подряд
        [few] Победа даст { $count } дня подряд
       *[other] Победа даст { $count } дней подряд
    }
day-won = день выигран
day-made-up = навёрстан
day-can-be-made-up = можно наверстать
calendar-key = Золотые дни выиграны. Пропущенный день с зелёной рамкой ещё можно наверстать.
shared-late = { $level } код дня { $day }, с опозданием
statistics-daily = Коды дня
