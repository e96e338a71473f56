## What is said when a round ends or changes hands.

result-ready = Можно отправлять
result-hand-over = Теперь отгадывает { $guesser }.
result-hidden = Код спрятан
result-solved = Решено!
result-solved-detail =
    { $helped ->
        [yes] Все ряды сходятся, но не без помощи.
       *[no] Все ряды сходятся.
    }
result-mended-detail =
    { $helped ->
        [yes] Сходится. Но была помощь, и задача ещё вернётся.
       *[no] Все ряды сходятся. Ошибка исправлена.
    }
result-computer-won = Твой код взломан
result-computer-won-detail =
    { $tries ->
        [one] Компьютер справился за { $tries } ход.
        [few] Компьютер справился за { $tries } хода.
       *[other] Компьютер справился за { $tries } ходов.
    }
result-cracked = Взломан!
result-cracked-detail =
    { $helped ->
        [yes]
            { $tries ->
                [one] за { $tries } ход, с помощью
                [few] за { $tries } хода, с помощью
               *[other] за { $tries } ходов, с помощью
            }
       *[no]
            { $tries ->
                [one] за { $tries } ход
                [few] за { $tries } хода
               *[other] за { $tries } ходов
            }
    }
result-computer-lost = Твой код устоял!
result-computer-lost-detail = У компьютера кончились ходы.
result-out-of-tries = Ходы кончились
result-shifty-detail = Верхний ряд подходит ко всем ответам.
result-out-of-tries-detail = Код — в верхнем ряду.
result-held = Код устоял
result-held-detail = Он в верхнем ряду.
