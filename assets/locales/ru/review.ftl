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
flaw-repeats = Ход { $row } повторяет ход { $earlier }.
flaw-repeats-why = Его ответ уже был на поле.
flaw-breaks = Ход { $row } не мог быть кодом.
flaw-breaks-why = Ход { $earlier } дал бы { $would_be }, а не{ "\u00A0" }{ $was }.
flaw-ignores = Это можно было понять до хода { $row }.

better-only-code = Подходил только код { $pegs }.
better-in-time =
    { $codes ->
        [one] Ход посильнее успеет взломать { $wins } из { $codes } кода, а не { $own }.
       *[other] Ход посильнее успеет взломать { $wins } из { $codes } кодов, а не { $own }.
    }
better-fewer =
    { $most ->
        [1] Ход посильнее оставит всего 1 код, а этот — до { $own }.
        [one] Ход посильнее оставит максимум { $most } код, а не { $own }.
        [few] Ход посильнее оставит максимум { $most } кода, а не { $own }.
       *[other] Ход посильнее оставит максимум { $most } кодов, а не { $own }.
    }
better-finer =
    { $groups ->
        [one] Ход посильнее делит коды на { $groups } группу, а не на { $own }.
        [few] Ход посильнее делит коды на { $groups } группы, а не на { $own }.
       *[other] Ход посильнее делит коды на { $groups } групп, а не на { $own }.
    }
better-could-win = Ход посильнее мог сразу победить.
better-easier = Ход посильнее оставит коды, которые легче различить.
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
split-played-spoken =
    { $most ->
        [one] Сделанный ход оставляет максимум { $most } код.
        [few] Сделанный ход оставляет максимум { $most } кода.
       *[other] Сделанный ход оставляет максимум { $most } кодов.
    }
split-better-spoken =
    { $possible ->
        [yes] Лучше: { $pegs }.
       *[no] Лучше: { $pegs }. Это разведка, кодом она быть не может.
    }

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
