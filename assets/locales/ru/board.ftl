## What the board and the menus say about a match under way.

turn =
    { $stage ->
        [hiding] Составь код
        [hidden] Код спрятан
        [solving] Найди код
        [solved] Решено
        [bringing]
            { $tries ->
                [0] Нет ответов
                [one] { $tries } ответ
                [few] { $tries } ответа
               *[other] { $tries } ответов
            }
        [guessing] Ход { $tries } из { $allowed }
       *[over]
            { $tries ->
                [one] Сделан { $tries } ход
                [few] Сделано { $tries } хода
               *[other] Сделано { $tries } ходов
            }
    }
turn-within =
    { $stage ->
        [hiding] составь код
        [hidden] код спрятан
        [solving] найди код
        [solved] решено
        [bringing]
            { $tries ->
                [one] введён { $tries } ответ
                [few] введено { $tries } ответа
               *[other] введено { $tries } ответов
            }
        [guessing] ход { $tries } из { $allowed }
       *[over]
            { $tries ->
                [one] сделан { $tries } ход
                [few] сделано { $tries } хода
               *[other] сделано { $tries } ходов
            }
    }
header-hides = { $player } прячет
header-guesses = { $player } ищет
header-unseen = { $level } · составь код тайком
header-possible = Кодов: { $count }
header-repeats =
    { $repeats ->
        [yes] С повторами
       *[no] Без повторов
    }
tag-strict = строго
prompt-swap = Выбери ячейку для обмена.
roles-hiding = { $hider } составляет код в ряду с замком. { $guesser }, отвернись!
roles-guessing = { $hider } загадывает, { $guesser } отгадывает.
round = Раунд { $round }
refusal-code-full = Ряд заполнен. Спрячь код или выбери ячейку для замены.
refusal-row-full = Ряд заполнен. Проверь его или выбери ячейку для замены.
refusal-row-not-full =
    { $count ->
        [0] Ряд не заполнен.
        [one] Не хватает { $count } фишки. Заполни ячейку { $slots }.
       *[other] Не хватает { $count } фишек. Заполни ячейки { $slots }.
    }
refusal-no-piece = Сначала поставь фишку.
refusal-nothing-to-copy = Копировать нечего: ходов ещё не было.
refusal-row-empty = Стирать нечего.
refusal-no-such-piece = На этом уровне есть только фишки { $keys }.
refusal-repeat-on-level = На уровне «{ $level }» фишки в коде не повторяются.
refusal-repeat = На этом поле фишки в коде не повторяются.
refusal-not-yet = Пока нет.
refusal-must-fit = Нужно учесть все ответы.
refusal-impossible-answer = Такого ответа не бывает. Сумма не больше { $positions }, а { $all_but_one } и { $one } вместе не выпадают.
refusal-not-now = Сейчас так нельзя.
keys-all = от 1 до 9 и 0
keys-up-to = от 1 до { $last }
kept-round = { $name }, раунд { $round }
kept-match = { $name }, { $turn }
giving-up-scores =
    Код откроется, и { $guesser } получит в счёт { $tries ->
        [one] { $tries } ход
        [few] { $tries } хода
       *[other] { $tries } ходов
    }, как если бы код устоял.
giving-up-loses = Код откроется, а партия будет проиграна.

the-clues = Что значат ответы
legend-exact = Верная фишка на своём месте
legend-misplaced = Верная фишка на чужом месте
count-caption = подходит
more-tries =
    { $count ->
        [one] Потом ещё { $count } ход
        [few] Потом ещё { $count } хода
       *[other] Потом ещё { $count } ходов
    }
