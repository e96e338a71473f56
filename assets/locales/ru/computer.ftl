## What the computer says while it guesses.

computer-conflict-title = Такого кода нет
computer-conflict = К твоим ответам не подходит ни один код.
computer-type-them = Можно ввести два числа и нажать Enter.

dial-exact = На своём месте
dial-exact-less = Меньше на своём месте
dial-exact-more = Больше на своём месте
dial-misplaced = На чужом месте
dial-misplaced-less = Меньше на чужом месте
dial-misplaced-more = Больше на чужом месте
computer-think-of-one = Загадай код и держи его в тайне: { $rules }. На выбор: { $pegs }.
computer-plays =
    { $asks ->
        [yes] Мой ход: { $pegs }. Какой ответ?
       *[no] Мой ход: { $pegs }.
    }
computer-opens =
    { $count ->
        [one] Это может быть любой из { $count } кода.
       *[other] Это может быть любой из { $count } кодов.
    }
computer-forgets =
    { $count ->
        [one] Вроде подходит, но я помню только { $count } ответ.
        [few] Вроде подходит, но я помню только { $count } ответа.
       *[other] Вроде подходит, но я помню только { $count } ответов.
    }
computer-knows = Теперь подходит только этот код.
computer-fits =
    { $count ->
        [one] Это один из { $count } подходящего кода.
       *[other] Это один из { $count } подходящих кодов.
    }
computer-probes =
    Это разведка: она не выиграет, но поможет разобрать { $count ->
        [one] { $count } подходящий код
        [few] { $count } подходящих кода
       *[other] { $count } подходящих кодов
    }.
computer-doubts =
    { $count ->
        [1] На этом уровне ход { $tries } не мог дать такой ответ.
       *[other] В одном из ответов на ходы { $tries } есть ошибка.
    }
computer-change = Править ход { $row }
computer-rescore = Какой ответ на { FORM($pegs, "accusative") }?
