## What things are called, and the settings.

dot-exact = зелёный
dot-misplaced = жёлтый
dot-blank = пусто
badge-exact = на своём месте
badge-misplaced = на чужом месте
badge-exact-count = { $count } на своём месте
badge-misplaced-count = { $count } на чужом месте
piece =
    { $piece ->
        [circle] круг
        [triangle] треугольник
        [square] квадрат
        [star] звезда
        [diamond] ромб
        [cross] крест
        [heart] сердце
        [moon] луна
        [bolt] молния
        [flower] цветок
       *[digit] { $piece }
    }
level =
    { $level ->
        [easy] Лёгкий
        [medium] Средний
       *[hard] Сложный
    }
level-custom = Особый
rules =
    { $positions ->
        [few] { $positions } ячейки
       *[other] { $positions } ячеек
    }, { $pieces ->
        [few] { $pieces } фишки
       *[other] { $pieces } фишек
    }, { $repeats ->
        [yes] с повторами
       *[no] без повторов
    }
player-one = Игрок 1
slot = Ячейка { $slot }
slot-empty = Ячейка { $slot }, пусто.
slot-filled = Ячейка { $slot }, занята.
slot-holds = Ячейка { $slot }, { piece }.
slot-is-pinned = Закреплена.
control-chosen = выбрано
switch-count = Считать коды
switch-count-detail = Показывает, сколько кодов подходит ко всем ответам.
switch-check = Сверять догадку
switch-check-detail = Показывает прошлый ход, с которым не сходится догадка.
switch-notes = Автозаметки
switch-notes-detail = Отмечает то, что следует из ответов.
switch-coach = Игра с тренером
switch-coach-detail = Считает коды, сверяет догадки и ведёт заметки.
coach-offer = Считает, сверяет и ведёт заметки
coach-is-on = Включена. Нажми, чтобы выключить
again-with-coach = С тренером
switch-classic = Классические метки
switch-classic-detail = Светится — фишка на своём месте, белая — на чужом.
switch-repeats = Повторы
switch-repeats-detail = Фишки в коде могут повторяться.
switch-strict = Строго
switch-strict-detail = Догадка должна подходить к прошлым ответам.
switch-mute = Без звука
switch-music = Музыка
switch-fullscreen = Весь экран
switch-motion = Меньше анимации
switch-rumble = Вибрация
switch-state =
    { $on ->
        [yes] { $name }: включено.
       *[no] { $name }: выключено.
    }
theme-dark = Тёмная
theme-light = Светлая
theme-high-contrast = Контрастная
dial-volume = Звук
dial-volume-less = Тише
dial-volume-more = Громче
dial-positions = Ячейки
dial-positions-less = Меньше ячеек
dial-positions-more = Больше ячеек
dial-pieces = Фишки
dial-pieces-less = Меньше фишек
dial-pieces-more = Больше фишек
dial-tries = Ходы
dial-tries-less = Меньше ходов
dial-tries-more = Больше ходов
dial-text = Шрифт
dial-text-less = Шрифт мельче
dial-text-more = Шрифт крупнее
dial-percent = { $value }{ "\u00A0" }%
dial-share = { $value } из { $most }
