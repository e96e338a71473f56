## Two players who take turns.

round-of = Раунд { $round } из { $rounds }
fewest-tries-wins = Береги ходы
score-rule = Чем меньше ходов, тем лучше.
score-part = { $player }: { $tries }
score-totals = Счёт по ходам: { $score }.
score-round =
    { $tries ->
        [one] { $round }: { $guesser } находит код за { $tries } ход.
        [few] { $round }: { $guesser } находит код за { $tries } хода.
       *[other] { $round }: { $guesser } находит код за { $tries } ходов.
    }
score-round-held =
    { $round }: код устоял, и { $guesser } получает в счёт { $tries ->
        [one] { $tries } ход
        [few] { $tries } хода
       *[other] { $tries } ходов
    }.
score-next = Теперь ищет { $player }. Меньше ходов — лучше.
score-mid-pair = Пока { $score }. Чем меньше ходов, тем лучше.
score-lead =
    { $over ->
        [yes]
            { $tries ->
                [one] { $player } побеждает: { $tries } ход против { $other_tries }.
                [few] { $player } побеждает: { $tries } хода против { $other_tries }.
               *[other] { $player } побеждает: { $tries } ходов против { $other_tries }.
            }
       *[no]
            { $tries ->
                [one] { $player } впереди: { $tries } ход против { $other_tries }.
                [few] { $player } впереди: { $tries } хода против { $other_tries }.
               *[other] { $player } впереди: { $tries } ходов против { $other_tries }.
            }
    }
score-tie =
    { $tries ->
        [one] Ничья: по { $tries } ходу.
        [few] Ничья: по { $tries } хода.
       *[other] Ничья: по { $tries } ходов.
    }

series-rules = Один прячет код, другой взламывает, потом наоборот. Побеждает тот, у кого меньше ходов.
hides-first = Сначала прячет
guesses-first = Сначала ищет
length-rounds =
    { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[other] { $rounds } раундов
    }
length-no-end = Без конца
start-series = Начать

who-wins = Чья победа?
winner-title = Итог
winner-is = { $player } побеждает!
winner-tie = Ничья!
rematch = Реванш
play-on = Играть ещё
