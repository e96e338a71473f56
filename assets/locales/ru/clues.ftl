## Bring your own clues.

name-clues = Твои ответы
introduction-clues = { $name }. { $subtitle }. Спрятанного кода нет. Составь ряд, нажми Enter и введи два числа ответа.
shared-clues = Мои ответы, { $rules }
loses-clues =
    { $tries ->
        [0] Заметки к твоим ответам пропадут.
        [one] Введённый ответ пропадёт.
        [few] Пропадут { $tries } введённых ответа.
       *[other] Пропадут { $tries } введённых ответов.
    }
prompt-first-clue = Составь первый ряд и добавь ответ к нему.
new-clues = Новые ответы

bring-clues = Ввести свою задачу
bring-clues-detail = Из настолки или головоломки
clues-introduction = Не даётся настолка или головоломка? Введи её ряды, и тренер поможет.
enter-clues = Ввести ответы
riddle = Головоломка 682
riddle-detail = Пять ответов, один замок
show-pieces-as = Вид фишек
style-symbols = Фигуры
style-digits = Цифры

add-clue = Дать ответ
change-clues = Правка
change-clues-in-full = Править ответы
clue-for = Ход { $row }
clues-type-them = Два числа можно ввести и с клавиатуры.
clues-which-try = В каком ходе ошибка?
clues-conflict = Ни один код не подходит.
clues-doubts =
    { $count ->
        [1] На этом поле ход { $tries } не мог дать такой ответ.
        [2] Ходы { $tries } противоречат друг другу.
       *[other] Ходы { $tries } не могут быть верны все сразу.
    }
clues-fit-with-repeats = Если разрешить повторы, код найдётся.
allow-repeats = Разрешить повторы
clues-clears-notes = Правка сотрёт заметки.
take-back = Убрать ход
spoken-taken-back = Ход { $row } убран.
refusal-no-row-left = Ответов может быть не больше { $most }. Убери ход, чтобы добавить новый.

cause-clues-unreadable = ответ { $row } должен состоять из ряда и двух чисел, например 682=1,0
cause-clues-ambiguous = ответ { $row } можно понять по-разному; укажи оба числа, например 682=1,0
cause-clues-length = в ответе { $row } фишек — { $found }, а ячеек на поле — { $positions }; укажи верный level или board
cause-clues-piece = в ответе { $row } есть фишка { $digit }, которой нет на этом поле; укажи верный level или board
cause-clues-answer = ни один ряд не даёт таких чисел, как в ответе { $row }
cause-clues-after = ответ { $row } взламывает код, поэтому должен быть последним
cause-clues-many = ответов может быть не больше { $most }
cause-digits = digits работает только вместе с clues

paste-riddle = Вставить головоломку
paste-title = Что прочитано
paste-left-out = Пропущено
paste-line = Строка { $line }: «{ $text }»
paste-more-lines = Ещё пропущено строк: { $count }.
paste-one-without-repeats = Без повторов подходит только один.
paste-no-clues = Ответов не нашлось. Сначала скопируй головоломку или ссылку на неё.
paste-too-long = Текст длиннее предела в { $most } знаков. Скопируй только головоломку.
paste-unreadable = Эту строку не удалось прочитать. Исправь её и вставь снова.
paste-ambiguous = Эту строку можно понять по-разному. Укажи два числа и вставь снова.
paste-other-length = Этот ряд не той же длины, что первый.
paste-refused = С этими ответами играть нельзя: { $cause }.
paste-forms = Нужен ряд из 3–6 цифр, а за ним два числа или простые английские слова.
