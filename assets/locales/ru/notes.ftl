## The notes. A $peg or $pegs is drawn as pieces, and spoken by name.

notes-card-slot = Заметки для ячейки { $slot }. Нажми фишку раз, чтобы вычеркнуть, и два, если она точно тут. Выбери ячейку снова, чтобы отмечать для всего кода.
notes-card = Заметки для всего кода. Нажми фишку раз, чтобы вычеркнуть, и два, если она точно есть. Выбери ячейку, чтобы отмечать только для неё.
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
        [certain] Из ответов следует: { $peg } точно есть.
       *[none] Из ответов следует: { $peg } без пометки.
    }
proven-in-slot =
    { $mark ->
        [crossed] Из ответов следует: { FORM($peg, "accusative") } вычёркиваем для ячейки { $slot }.
        [certain] Из ответов следует: { $peg } точно в ячейке { $slot }.
       *[none] Из ответов следует: { $peg } без пометки для ячейки { $slot }.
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
notes-cell = { $piece } в ячейке { $slot }
notes-key-crossed =
    1 нажатие:
    тут нет
notes-key-certain =
    2 нажатия:
    точно тут
done = Готово
