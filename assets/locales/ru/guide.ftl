## The guided match, in short words for a child who is learning to read.

guide-pick = Выбери фишку со стрелкой.
guide-check = Теперь проверь!
guide-your-turn = Твой ход! Повтори код в своём ряду.
guide-stray =
    Не эта. Выбери { $piece ->
        [star] звезду
        [moon] луну
        [bolt] молнию
       *[other] { piece }
    }.
guide-exact = Фишка та, и место то.
guide-misplaced = Фишка та, а место не то.
guide-once-title = Только 1
guide-once =
    В коде 1 квадрат,
    и в счёт идёт 1.
guide-farewell =
    Теперь код спрячется.
    Ответ скажет, сколько фишек, но не какие.
guide-miss = Пока нет. Посмотри на метки.
guide-lock-open = Ответ помог тебе найти код!
guide-done =
    Теперь ты умеешь взламывать коды.
    { $count ->
        [one] Тебя ждёт { $count } сейф.
        [few] Тебя ждут { $count } сейфа.
       *[other] Тебя ждут { $count } сейфов.
    }
first-clue-exact =
    { $count ->
        [0] Ни одной фишки на своём месте.
        [one] { $count } фишка на своём месте.
        [few] { $count } фишки на своём месте.
       *[other] { $count } фишек на своём месте.
    }
first-clue-misplaced =
    { $count ->
        [0] Ни одной верной фишки на чужом месте.
        [one] { $count } фишка есть в коде, но в другой ячейке.
        [few] { $count } фишки есть в коде, но в других ячейках.
       *[other] { $count } фишек есть в коде, но в других ячейках.
    }
first-clue-how-many = Ответ говорит, сколько фишек, но не какие.
first-clue-nothing = Значит, фишек этого хода в коде нет.
first-clue-lesson = Для короткого урока выбери «{ $button }».
