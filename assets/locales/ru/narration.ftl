## What is only spoken.

spoken-ready = Готово.
spoken-menu-keys = Tab и стрелки — выбор, Enter — нажать.

spoken-label = { $label }.
spoken-pair = { $name }: { $value }.
spoken-answer = { $exact } на своём месте, { $misplaced } на чужом месте.
spoken-row = Ход { $row } из { $allowed }: { $pegs }.
spoken-possible = Возможных кодов: { $count }.
spoken-keys-hiding = Клавиши { $keys } ставят фишки, Enter прячет код.
spoken-keys-guessing = Клавиши { $keys } ставят фишки: { $pieces }. Enter проверяет, R читает поле, H даёт совет, N открывает заметки, Escape — меню.
spoken-computer-lost = Ходы кончились. Твой код устоял!
spoken-ready-to-send = Загадку можно отправлять.
spoken-won =
    { $tries ->
        [one] Код взломан за { $tries } ход!
        [few] Код взломан за { $tries } хода!
       *[other] Код взломан за { $tries } ходов!
    }
spoken-lost = Ходы кончились. Код был такой: { $pegs }.
spoken-gave-up = Ты сдаёшься. Код был такой: { $pegs }.
spoken-hidden = Код спрятан. Передай устройство.
spoken-guide-play = Поставь { FORM($pegs, "accusative") } и проверь.
spoken-lifted = Фишка из ячейки { $slot } поднята. Выбери ячейку для обмена. На клавиатуре: стрелки, затем S, или Escape для отмены.
spoken-pinned =
    { $pinned ->
        [yes] Ячейка { $slot } закреплена.
       *[no] Ячейка { $slot } откреплена.
    }
spoken-copied = Ход { $row } скопирован.
spoken-swapped = Переставлено.
spoken-placed = Поставлено.
spoken-filled = Заполнено.
spoken-now = Сейчас: { $turn }.
spoken-cleared = Ячейка { $slot } очищена.
spoken-picked = Выбрана ячейка { $slot }.
spoken-none-picked = Ячейка не выбрана.
spoken-dial = { $name }: { $value }.
spoken-theme-dark = Тёмная тема.
spoken-theme-light = Светлая тема.
spoken-theme-high-contrast = Контрастная тема.
spoken-guess = Догадка: { $pegs }.
spoken-code = Код: { $pegs }.
spoken-back = Снова на поле: { $turn }.
