## Texts for a chat.

share-copied = Скопировано. Вставь в сообщение.
share-sent = Отправлено.
share-not-copied = Не удалось скопировать. Вот текст:

share-challenge =
    { $strict ->
        [yes] Взломаешь мой код в Code Breaker? Игра строгая: каждая догадка должна подходить к ответам.
       *[no] Взломаешь мой код в Code Breaker?
    }
share-counter =
    { $strict ->
        [yes] Партия с твоим кодом в Code Breaker сыграна. Теперь взломай мой! Игра строгая: каждая догадка должна подходить к ответам.
       *[no] Партия с твоим кодом в Code Breaker сыграна. Теперь взломай мой!
    }
share-reply = Вот моя партия с твоим кодом. Смотри, что вышло.
share-beat = Сможешь взломать тот же код быстрее?
share-crack = Взломаешь код, который мне не поддался?
share-try = Взломаешь этот код?
share-solve = А ты решишь?
share-progress = Мой прогресс в Code Breaker. Открой эту ссылку там, где хочешь играть дальше.
share-paste = В игре выбери «Вместе», «Загадать другу», затем «Вставить»:
ending-solved = Решено
ending-cracked =
    { $tries ->
        [one] Взломан за { $tries } ход
        [few] Взломан за { $tries } хода
       *[other] Взломан за { $tries } ходов
    }
ending-gave-up =
    { $tries ->
        [0] Партия сдана
        [one] Партия сдана после { $tries } хода
       *[other] Партия сдана после { $tries } ходов
    }
share-help =
    { $helped ->
        [yes] с помощью
       *[no] без помощи
    }
share-seen = с уже известным кодом
share-title = Code Breaker: { $title }

send = Отправить
qr-code = QR-код
qr-code-detail = Наведи на него камеру телефона.
ask-name = Подписать, от кого это?
add-your-name = Добавить имя
signed-as = Подпись: { $name }
change-name = Изменить имя

your-name = Твоё имя
name-limit = Не больше { $most } знаков. Можно оставить пустым.
name-empty = Без имени
