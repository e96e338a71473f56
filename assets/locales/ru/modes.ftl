## What each way to play is called.

name-level = { $level }
name-replay = { $level }, заново
name-daily = { $level } код дня
name-practice = { $level }, практика
name-puzzle = Задача { $number }
name-graded = { $grade } задача
name-lock = Сейф { $vault }, замок { $number }
name-lock-replay = Сейф { $vault }, замок { $number }, заново
name-little-lock = Замочек { $number }/3
my-mistakes = Мои ошибки
name-invite = Твоя загадка
name-challenge = Код друга
name-computer = Компьютер-{ $strength }
two-players = Два игрока
learn-to-play = Обучение
take-turns = По очереди
shifty-codemaker = Хитрец
custom-board = Особое поле

subtitle-rules = { $rules }
subtitle-level = { $level }: { $rules }
subtitle-date = { $date }: { $rules }
subtitle-open-code = На этот раз код видно.

introduction = { $name }. { $subtitle }.
introduction-short = { $name }: { $subtitle }.
introduction-unnamed = { $subtitle }.
introduction-guide = { $subtitle }

shared-daily = { $level } код дня { $day }
shared-practice = { $level } код дня { $day }, для практики
shared-two-players = { $level }, два игрока
shared-computer = { $level }, отгадывает компьютер
shared-challenge = Код друга, { $level }
shared-shifty = Хитрец, { $level }
shared-custom = Особое поле, возможных кодов: { $codes }

loses-match =
    { $tries ->
        [0] Партия «{ $name }» пропадёт вместе со всем, что в ней есть.
        [one] Партия «{ $name }» пропадёт. В ней уже { $tries } ход.
        [few] Партия «{ $name }» пропадёт. В ней уже { $tries } хода.
       *[other] Партия «{ $name }» пропадёт. В ней уже { $tries } ходов.
    }
loses-counted =
    { $tries ->
        [0] Партия на уровне «{ $level }» и заметки к ней пропадут.
        [one] Партия на уровне «{ $level }» будет проиграна. В ней уже { $tries } ход.
        [few] Партия на уровне «{ $level }» будет проиграна. В ней уже { $tries } хода.
       *[other] Партия на уровне «{ $level }» будет проиграна. В ней уже { $tries } ходов.
    }
loses-daily =
    { $tries ->
        [0] Заметки к коду дня от { $date } пропадут.
        [one] Партия с кодом дня от { $date } будет проиграна. В ней уже { $tries } ход.
        [few] Партия с кодом дня от { $date } будет проиграна. В ней уже { $tries } хода.
       *[other] Партия с кодом дня от { $date } будет проиграна. В ней уже { $tries } ходов.
    }
loses-notes = Заметки к начатой партии пропадут. Её ходы сохранятся до твоего возвращения.
loses-rounds = Игра вдвоём и её счёт пропадут.
loses-puzzle = Начатая задача и заметки к ней пропадут.
loses-invite = Прошлую загадку больше нельзя будет отправить. Кто её уже получил, сможет сыграть.

prompt-first-puzzle = Ко всем рядам подходит один код. Собери его!
prompt-technique = { $tip }
prompt-little-lock =
    { $number ->
        [1] Эти фишки не засчитаны. Что остаётся?
        [2] Фишки те, но все на чужих местах. Переставь!
       *[3] Дважды на чужих местах. Куда поставить каждую?
    }
prompt-strict = Замок строгий: каждый ход должен подходить к ответам.
prompt-few-tries =
    { $allowed ->
        [one] Этот замок заклинит после { $allowed } хода.
       *[other] Этот замок заклинит после { $allowed } ходов.
    }
prompt-shifty = Хитрец всё время меняет код. Загони его в угол!
prompt-race = Гонка! Взломай свой код раньше, чем { $strength } — свой.
prompt-mistake = Твой ход { $number } не сходился с этими ответами. Собери подходящий.

player-two = Игрок 2
player-computer = Компьютер

tag-two-players = два игрока
tag-daily = код дня
tag-challenge = загадка
tag-shifty = хитрец

play = Играть
play-again = Сыграть ещё
next-round = Новый раунд
next-puzzle = Новая задача
next-lock = Новый замок
try-again = Ещё раз
to-the-map = К карте
start-journey = Начать Поход
new-game = Новая игра
calendar = Календарь
new-challenge = Новая загадка
challenge-back = Загадать в ответ
