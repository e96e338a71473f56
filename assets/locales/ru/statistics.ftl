## The statistics and the list of past matches.

statistics-no-matches = Сыграй партию на этом уровне, и здесь появятся твои итоги.
statistics-what-counts = Сдаться или заменить начатую партию — это поражение. Учитываются только обычные одиночные партии.
statistics-tries = Победы по числу ходов
statistics-oldest = раньше
statistics-newest = недавно

figure-played = Партий
figure-won = Побед
figure-unaided = Без помощи
figure-streak = Серия
figure-best-streak = Лучшая серия
figure-mean = Ходов на код
statistics-wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[other] { $wins } побед
    } за { $tries ->
        [one] { $tries } ход
        [few] { $tries } хода
       *[other] { $tries } ходов
    }
statistics-no-wins = Побед пока нет.
statistics-recent =
    { $matches ->
        [1] Последняя партия
        [one] Последняя { $matches } партия
        [few] Последние { $matches } партии
       *[other] Последние { $matches } партий
    }
statistics-accuracy-detail =
    { $exact ->
        [yes] Лучшая игра даёт 100, везёт тебе или нет.
       *[no] Лучшая игра даёт около 100, везёт тебе или нет.
    }
statistics-accuracies = От ранней партии к последней: { $figures }.
ending-replaced =
    { $tries ->
        [one] Заменена после { $tries } хода
       *[other] Заменена после { $tries } ходов
    }
ending-stopped =
    { $tries ->
        [one] Прервана после { $tries } хода
       *[other] Прервана после { $tries } ходов
    }
tag-helped = с помощью
past-match = { $number }. { $ending }
