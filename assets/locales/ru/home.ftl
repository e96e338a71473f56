## The home screen, and the pages that lead on from it.

today = Сегодня
today-detail = Налёт и код дня
days-in-a-row =
    { $count ->
        [one] день подряд
        [few] дня подряд
       *[other] дней подряд
    }
figure-and-name = { $figure } { $name }
journey = Поход
journey-start = Обучение
journey-at = Сейф { $vault }, замок{ "\u00A0" }{ $lock }
journey-done = Все сейфы открыты
together = Вместе
together-detail = С другом или компьютером
two-players-detail = По очереди на одном экране
forgetful-detail = Забывает ответы
careful-detail = Помнит всё
master-detail = Рвётся к победе
more = Ещё
print-detail = Задачи и поля на бумаге
