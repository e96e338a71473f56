## What a win has earned.

spoken-stars = Звёзд: { $count } из 3.

star-tries =
    { $tries ->
        [one] За { $tries } ход
        [few] За { $tries } хода
       *[other] За { $tries } ходов
    }
star-solved = Решено
star-seen = Код известен
star-help =
    { $unaided ->
        [yes] Без помощи
       *[no] С помощью
    }
star-answers =
    { $clean ->
        [yes] Без ошибок
       *[no] С ошибкой
    }
star-accuracy = Точность { $accuracy }
star-accuracy-short = Точность ниже { $needed }
spoken-accuracy-short = Точность { $accuracy }, а для звезды нужно { $needed }

feat-only-code =
    { $codes ->
        [one] Из { $codes } кода подходит только этот.
       *[other] Из { $codes } кодов подходит только этот.
    }
feat-knew = Код найден, как только его стало можно вычислить.
feat-seen = Этот код уже был известен.
feat-early =
    { $codes ->
        [one] Верный выбор из { $codes } возможного кода.
       *[other] Верный выбор из { $codes } возможных кодов.
    }
feat-two = Оставалось два кода, и выбран верный.
feat-last-try = Код раскрыт самым последним ходом.
feat-flawless = Каждый ход был отличным.
feat-comeback = После хода { $row } все ходы были отличными.
feat-fitting = Каждый ход подходил ко всем прежним ответам.
feat-untested = Удалось вычислить { FORM($peg, "accusative") } без проверки.
feat-leap = От { $badge } — сразу к коду.
feat-climb = С каждым ходом верных ячеек было больше.
feat-probe = Ход { $row } был меткой разведкой.
feat-unbeaten = Даже робот не знал ничего лучше хода { $row }.
feat-unlucky = С ходом { $row } не повезло, и всё же победа.
feat-anchor = С самого начала в своей ячейке: { $peg }.
feat-order = В ходе { $row } уже были все фишки кода.
feat-blank = Ход { $row } пуст, но кодов стало меньше на { $codes }.

news-treasure = Награда: { $prize }!
news-fewest-tries = Твой рекорд по ходам на уровне «{ $level }»!
news-wins =
    { $count ->
        [one] Твой рекорд: { $count } победа подряд!
        [few] Твой рекорд: { $count } победы подряд!
       *[other] Твой рекорд: { $count } побед подряд!
    }
news-days =
    { $count ->
        [one] Твой рекорд: { $count } день подряд!
        [few] Твой рекорд: { $count } дня подряд!
       *[other] Твой рекорд: { $count } дней подряд!
    }

day-streak =
    { $count ->
        [one]
            { $count } день
            подряд
        [few]
            { $count } дня
            подряд
       *[other]
            { $count } дней
            подряд
    }
day-master =
    { $tries ->
        [one]
            У Мастера
            { $tries } ход
        [few]
            У Мастера
            { $tries } хода
       *[other]
            У Мастера
            { $tries } ходов
    }
day-next =
    { $is_ready ->
        [yes]
            Новый код
            уже готов
       *[no]
            Новый код
            в полночь
    }
