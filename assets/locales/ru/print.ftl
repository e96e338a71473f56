## The PDF sheets. A text that outgrows its place is set smaller.

print-board =
    { $positions ->
        [few] { $positions } ячейки
       *[other] { $positions } ячеек
    }, { $pieces ->
        [few] { $pieces } фишки
       *[other] { $pieces } фишек
    }
print-graded = { $board }. { $grade } задача
print-file-title = Code Breaker: { $heading }
print-page = Стр. { $page } из { $pages }
print-exact = на своём месте
print-misplaced = на чужом месте
print-notes = Заметки

print-puzzle-rows = Каждый ряд — попытка отгадать код. Два числа показывают, насколько она близка, но не какие фишки засчитаны.
print-puzzle-goal = Найди единственный код, подходящий ко всем рядам. Сначала считают фишки на своём месте; фишка кода считается лишь раз.
print-puzzle-title = Задача { $number } (seed { $seed })
print-repeats =
    { $repeats ->
        [yes] В коде возможны повторы
       *[no] В коде нет повторов
    }
print-solution = Решение
print-cross-off = Вычёркивай лишнее
print-continued = Ещё ряды той же задачи
print-solutions = Решения
print-worked = Подробные решения
print-name = Имя
print-date = Дата
print-scan = Играй на экране

print-how-to-play = Как играть вдвоём
print-hide-step =
    Ведущий тайком пишет цифрами код из { $positions } фишек под пунктиром и загибает край. { $repeats ->
        [yes] В коде возможны повторы.
       *[no] В коде нет повторов.
    }
print-guess-step = Соперник заполняет следующий ряд. Цифры можно повторять.
print-answer-step = Ведущий сверяется с кодом и пишет, сколько фишек (но не какие):
print-score-step = Игра идёт, пока код не взломан. Ведущий получает очко за каждый занятый ряд и ещё одно, если код устоял. Затем роли меняются. Побеждает тот, у кого больше очков.
print-example = Пример
print-example-reason =
    { $spare_ones ->
        [yes] Третья фишка на своём месте. Первые две — на чужих. В коде одна единица, поэтому засчитана только одна.
       *[no] Третья фишка на своём месте. Первые две — на чужих.
    }
print-code = Код
print-guess = Догадка
print-score = Очки
print-total = Итого
print-first-player = А
print-second-player = Б
print-roles = { $hider } прячет, { $guesser } отгадывает
print-hidden-by = Код игрока { $hider }
print-fold = Загни по этой линии, чтобы спрятать код
print-twist-rule =
    { $twist ->
        [rusted] Ржавчина скрывает второе число ответа.
        [total] Дана только сумма двух чисел.
        [covered] Закрытая фишка считалась как обычная.
       *[liar] С маской ровно один ответ лжёт.
    }
print-true-rows = Какими ряды были на самом деле
print-mixed = Смесь
