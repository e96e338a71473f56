## Dares between friends.

a-friend = Друг
you = Ты
your-dare = Твой вызов
dare-a-friend = Бросить вызов
dares-you = { $friend } бросает вызов
goal-built =
    { $tries ->
        [one] Взломай загаданный код за { $tries } ход.
        [few] Взломай загаданный код за { $tries } хода.
       *[other] Взломай загаданный код за { $tries } ходов.
    }
goal-held = Другу этот код не поддался. А тебе?
goal-beat =
    { $helped ->
        [yes]
            { $tries ->
                [one] Код взломан за { $tries } ход, с помощью. Сможешь так же?
                [few] Код взломан за { $tries } хода, с помощью. Сможешь быстрее?
               *[other] Код взломан за { $tries } ходов, с помощью. Сможешь быстрее?
            }
       *[no]
            { $tries ->
                [one] Код взломан за { $tries } ход. Сможешь так же?
                [few] Код взломан за { $tries } хода. Сможешь быстрее?
               *[other] Код взломан за { $tries } ходов. Сможешь быстрее?
            }
    }
header-to-beat =
    { $tries ->
        [one] { $friend }: за { $tries } ход
        [few] { $friend }: за { $tries } хода
       *[other] { $friend }: за { $tries } ходов
    }
header-dare = { $friend } бросает вызов

primer-example = Пример
primer-code =
    { $tries ->
        [one] Взломай тайный код из { $slots } фишек за { $tries } ход.
        [few] Взломай тайный код из { $slots } фишек за { $tries } хода.
       *[other] Взломай тайный код из { $slots } фишек за { $tries } ходов.
    }
primer-guess = Поставь фишки в ряд и проверь догадку.
primer-exact = { $clue } значит: одна фишка верна и стоит на своём месте.
primer-misplaced = { $clue } значит: одна фишка верна, но стоит на чужом месте.
primer-spoken = Спрятан код из { $slots } фишек. Ходов на взлом: { $tries }. Поставь фишки и проверь догадку. Ответ покажет, сколько верных фишек стоит на своём месте и сколько на чужом.

side-by-side = Сравнение
verdict-waiting = Ответа пока нет. Когда придёт ссылка, открой её.
verdict-unsent = Этот вызов ещё не отправлен.
verdict-won =
    { $own ->
        [one] Твоя победа: { $own } ход против { $other }!
        [few] Твоя победа: { $own } хода против { $other }!
       *[other] Твоя победа: { $own } ходов против { $other }!
    }
verdict-lost =
    { $other ->
        [one] { $friend } побеждает: { $other } ход против { $own }.
        [few] { $friend } побеждает: { $other } хода против { $own }.
       *[other] { $friend } побеждает: { $other } ходов против { $own }.
    }
verdict-tie =
    { $tries ->
        [one] Ничья: по { $tries } ходу.
        [few] Ничья: по { $tries } хода.
       *[other] Ничья: по { $tries } ходов.
    }
verdict-only-you = Победа! Код поддался только тебе.
verdict-only-friend = { $friend } побеждает. Тебе код не поддался.
verdict-neither = Код не поддался никому.
verdict-you-cracked =
    { $tries ->
        [one] Код друга взломан за { $tries } ход.
        [few] Код друга взломан за { $tries } хода.
       *[other] Код друга взломан за { $tries } ходов.
    }
verdict-theirs-held = Код друга устоял.
verdict-friend-cracked =
    { $tries ->
        [one] { $friend } взламывает твой код за { $tries } ход.
        [few] { $friend } взламывает твой код за { $tries } хода.
       *[other] { $friend } взламывает твой код за { $tries } ходов.
    }
verdict-yours-held = Твой код устоял!
column-tries =
    { $tries ->
        [one] { $tries } ход
        [few] { $tries } хода
       *[other] { $tries } ходов
    }
spoken-friend-row = { $player }, ход { $row }: { $pegs }.

dares-you-lead = Ты впереди: { $own } против { $other }. Чем меньше ходов, тем лучше.
dares-friend-leads = { $friend } впереди: { $other } против { $own }. Чем меньше ходов, тем лучше.
dares-level =
    { $tries ->
        [one] Общий счёт равный: по { $tries } ходу.
        [few] Общий счёт равный: по { $tries } хода.
       *[other] Общий счёт равный: по { $tries } ходов.
    }
dares-uneven =
    { $own_codes ->
        [one] Ты: { $own } на { $own_codes } код.
        [few] Ты: { $own } на { $own_codes } кода.
       *[other] Ты: { $own } на { $own_codes } кодов.
    } { $other_codes ->
        [one] { $friend }: { $other } на { $other_codes } код.
        [few] { $friend }: { $other } на { $other_codes } кода.
       *[other] { $friend }: { $other } на { $other_codes } кодов.
    } Чем меньше ходов, тем лучше.

compare = Сравнить
reply = Ответить
reply-with-code = Ответить кодом
play-their-code = Взломать код друга
next-code = Следующий код
send-again = Отправить снова
pass-on = Вызвать другого
play-it-here = Дать сыграть здесь

dares = Вызовы
all-dares = Все вызовы: { $count }
code-is-waiting = Тебя ждёт код друга
listed-day = { $level }, { $date }
listed-play = Твой черёд
listed-reply = Пора ответить
listed-unsent = Не отправлен
listed-copied = Скопирован, ответа нет
listed-theirs = Черёд друга
listed-unanswered =
    { $tries ->
        [one] Черёд друга, у тебя { $tries } ход
        [few] Черёд друга, у тебя { $tries } хода
       *[other] Черёд друга, у тебя { $tries } ходов
    }
listed-won = Твоя победа
listed-lost = Победа друга
listed-tie = Ничья
listed-built =
    { $own ->
        [yes]
            { $cracked ->
                [yes] Твой код взломан
               *[no] Твой код устоял
            }
       *[no]
            { $cracked ->
                [yes] Код друга взломан
               *[no] Код друга устоял
            }
    }

stray-title = Это ответ тебе?
stray-text = { $friend } отвечает на вызов, отправленный не отсюда.
my-dare = Да, это мой вызов
my-dare-detail = Показать код и ряды
not-my-dare = Нет, хочу сыграть
not-my-dare-detail = Код останется в тайне
stray-copy = Скопировать себе
stray-copy-detail = Если играешь в приложении
stray-copied = Скопировано. Открой игру там, где обычно играешь. Выбери «{ together }», «{ challenge-a-friend }», затем «{ paste }».
stray-code = Этот код для тебя?
stray-series = { $friend } продолжает игру, начатую не здесь.
my-series = Да, это наша игра
my-series-detail = Счёт сохранится
