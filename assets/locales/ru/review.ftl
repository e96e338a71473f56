## The review of a finished match.

review-try = Ход { $row } из { $tries }
review-first-guess = Код взломан первым же ходом. Вот это удача!
review-won =
    { $tries ->
        [one] Код взломан за { $tries } ход.
        [few] Код взломан за { $tries } хода.
       *[other] Код взломан за { $tries } ходов.
    }
review-gave-up =
    { $tries ->
        [one] Партия сдана после { $tries } хода.
       *[other] Партия сдана после { $tries } ходов.
    }
review-lost = На этот раз код устоял.
review-no-try = Посмотри, как его находит робот.
review-all-hinted = Все ходы сделаны по совету.
review-all-given = Принесённые ходы не оцениваются. Стрелки покажут, что исключил каждый из них.
review-turning-point = Решающий ход
review-best-moment = Лучший момент

accuracy = Точность
accuracy-spoken = Точность: { $accuracy } из 100.

rating-flawless = Безупречно
rating-sharp = Сильная игра
rating-solid = Хорошая игра
rating-fair = Уже неплохо
rating-low = Не сдавайся
rating-coached = С тренером
rating-held = Код устоял
verdict-hinted = Ход по совету
verdict-given = Без оценки
verdict-hopeless = Без шансов на победу
verdict-worked-out = Точный расчёт
verdict-knowable = Ответов уже хватало
verdict-best = Отличный ход
verdict-best-probe = Меткая разведка
verdict-good = Хороший ход
verdict-weak = Слабый ход
verdict-wasted = Ничего нового

luck-good = Повезло
luck-bad = Не повезло
outcome-won =
    { $before ->
        [1] Ход { $row } — единственный оставшийся код.
       *[other] Ход { $row } победил с шансом 1 из { $before }.
    }
outcome-nothing = Ход { $row } не исключил ни одного кода.
outcome-cut = Ход { $row }: кодов было { $before }, стало { $after }.
probe-pays = Выиграть он не мог, зато проверил достаточно.
probe-fails = Выиграть он не мог, да и проверил слишком мало.
flaw-repeats = Ход { $row } повторяет ход { $earlier }.
flaw-repeats-why = Его ответ уже был на поле.
flaw-breaks-if = Будь ход { $row } кодом, ход { $earlier } дал бы { $would_be }.
flaw-breaks-but = Ход { $earlier } дал { $was }, значит, ход { $row } выиграть не мог.
flaw-ignores = Это можно было понять до хода { $row }.

whether-in = есть ли в коде { $peg }
what-in-slot = что стоит в ячейке { $slot }
how-often = сколько раз в коде встречается { $peg }
missed-known = Ход { $row } мог дать только { $clue }.
missed-only-code = До хода { $row } подходил уже только один код.
missed-last-try = Ход { $row } был последним: выиграть мог лишь подходящий код.
missed-in-time = Ход { $row } успевает раскрыть не все коды: лишь { $wins } из { $codes }.
missed-twins = Ход { $row } не отличает код { $one } от кода { $other }.
missed-open = Ход { $row } не показал, { $question }.
missed-no-new = Ход { $row } не проверил ни одной новой фишки.
missed-one-new = Единственная новая фишка в ходе { $row } — { $peg }.
missed-leaves = После хода { $row } кодов могло остаться до { $most }.
missed-clues = Разных ответов на ход { $row } могло быть лишь { $count }.
missed-win = Ход { $row } зря упустил шанс выиграть.
missed-slower = Ход { $row } оставляет коды, которые труднее различить.

better-only-code = Подходил только код { $pegs }.
better =
    { $possible ->
        [yes] Лучше
       *[no] Лучше: разведка
    }
better-spoken =
    { $possible ->
        [yes] Лучше: { $pegs }.
       *[no] Лучше: { $pegs }. Это разведка, кодом она быть не может.
    }
better-in-time = Эта догадка успевает раскрыть больше: { $wins } из { $codes }.
better-twins = Эта догадка даёт свой ответ для каждого возможного кода.
better-open =
    { $is_sure ->
        [yes] Эта догадка при любом ответе показывает, { $question }.
       *[no] Эта догадка обычно показывает, { $question }.
    }
better-new = Эта догадка впервые проверяет { FORM($pegs, "accusative") }.
better-leaves = После этой догадки кодов останется не больше { $most }.
better-clues = Разных ответов на эту догадку может быть { $count }.
better-could-win = Эта догадка могла сразу выиграть.
better-sooner = Эта догадка в среднем раскрывает код быстрее.

details = Подробнее
split-played = Ход { $row }
split-spoken = Блоки для ряда { $pegs }: { $sizes }.
split-most =
    { $is_better ->
        [yes] Лучше: максимум { $most }
       *[no] Останется до { $most }
    }
split-ways =
    { $is_better ->
        [yes]
            { $count ->
                [one] Лучше: { $count } группа
                [few] Лучше: { $count } группы
               *[other] Лучше: { $count } групп
            }
       *[no]
            { $count ->
                [one] { $count } группа
                [few] { $count } группы
               *[other] { $count } групп
            }
    }
split-legend = Каждый блок — один возможный ответ.

review-solver = Робот
review-solver-took =
    { $tries ->
        [one] Робот взломал этот код за { $tries } ход.
        [few] Робот взломал этот код за { $tries } хода.
       *[other] Робот взломал этот код за { $tries } ходов.
    }
review-solver-beaten = А ты быстрее!
review-solver-matched = Как и ты!
review-chart = Сколько кодов оставалось
review-start = старт
review-chart-spoken = С начала партии: { $counts }.
review-known-after = После хода { $row } подходил лишь один код.
review-found-early = Код найден раньше, чем его можно было вычислить.
review-still-possible =
    { $count ->
        [one] Подходил ещё { $count } код.
        [few] Подходили ещё { $count } кода.
       *[other] Подходило ещё { $count } кодов.
    }
