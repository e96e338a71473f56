## The notes. A $peg or $pegs is drawn as pieces, and spoken by name.

notes-card-slot = Заметки для ячейки { $slot }. Нажми фишку раз, чтобы вычеркнуть, и два, если она точно тут.
notes-card = Заметки для всего кода. Нажми фишку раз, чтобы вычеркнуть, и два, если она точно есть.
mark-in-slot =
    { $mark ->
        [crossed] вычеркнуто для ячейки { $slot }
       *[certain] точно в ячейке { $slot }
    }
mark =
    { $mark ->
        [crossed] вычеркнуто
       *[certain] точно есть
    }
noted =
    { $mark ->
        [crossed] Отмечено: { FORM($peg, "accusative") } вычёркиваем.
        [certain] Отмечено: { $peg } точно есть.
       *[none] Пометка снята: { $peg }.
    }
noted-in-slot =
    { $mark ->
        [crossed] Отмечено: { FORM($peg, "accusative") } вычёркиваем для ячейки { $slot }.
        [certain] Отмечено: { $peg } точно в ячейке { $slot }.
       *[none] Пометка снята: { $peg } в ячейке { $slot }.
    }
proven =
    { $mark ->
        [crossed] Из ответов следует: { FORM($peg, "accusative") } вычёркиваем.
       *[certain] Из ответов следует: { $peg } точно есть.
    }
proven-in-slot =
    { $mark ->
        [crossed] Из ответов следует: { FORM($peg, "accusative") } вычёркиваем для ячейки { $slot }.
       *[certain] Из ответов следует: { $peg } точно в ячейке { $slot }.
    }
notes-list-in-slot =
    { $mark ->
        [crossed] Вычеркнуто для ячейки { $slot }: { $pegs }.
       *[certain] По заметкам, точно в ячейке { $slot }: { $pegs }.
    }
notes-list =
    { $mark ->
        [crossed] Вычеркнуто: { $pegs }.
       *[certain] По заметкам, точно есть: { $pegs }.
    }
notes-for-slot = Заметки: ячейка { $slot }
done = Готово
notes-keys = Стрелки влево и вправо меняют ячейку, а вниз — открывает весь код.
notes-ask-slot = Что подходит в ячейку { $slot }?
notes-ask-code = Что есть в коде?
notes-key = 1 раз: нет · 2 раза: да
whole-code = Весь код
note-follows = Это следует из другой твоей пометки.
drum-can-hold = Ещё возможны
drum-is-empty = ничего не осталось
slot-has-nothing-left = По твоим пометкам в ячейку { $slot } ничего не подходит.
played-piece = Ход { $row }, ячейка { $slot }: { $peg }, { $mark }
row-mark-none = без пометки
row-mark-not-here = не здесь
row-mark-missed = мимо
row-mark-misplaced = на чужом месте
row-mark-exact = на своём месте
row-adds-up = Пометки хода { $row } сходятся с его ответом.
row-exceeded = Пометок «{ $mark }» — { $marked }, а ход { $row } допускает только { $most }.
your-marks = Пометь сыгранную фишку
marks-tip = Нажми сыгранную фишку, чтобы пометить её.
marks-keys = К ним ведёт стрелка вверх, а пробел ставит пометку.
undo = Отмена
undone = Отменено.
nothing-to-undo = Отменять нечего.
suppose = Допустим
supposing = Пока это допущение
supposing-how = Новые пометки пробные, пока ты не решишь.
supposing-keys = K оставляет новые пометки, а T убирает их.
keep-it = Оставить
take-it-back = Убрать
supposition-kept = Пометки оставлены.
supposition-taken-back = Допущение снято.
