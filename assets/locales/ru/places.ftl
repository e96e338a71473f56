## The Journey's places, its last locks and its ending.

place =
    { $place ->
        [fair] Ярмарка
        [castle] Крепость
        [lighthouse] Маяк
        [jungle] Джунгли
        [mine] Золотая шахта
        [ice-palace] Ледяной дворец
        [pyramids] Пирамиды
        [volcano] Вулкан
        [wreck] Морское дно
        [train] Ночной поезд
        [garden] Сад
        [ball] Маскарад
       *[moon] Луна
    }
introduction-lock = { $name }. { $place }. { $subtitle }.
mixture = Всё сразу
mixture-tip = Ржавчина, суммы, крышки и ложь на пяти ячейках.
last-lock = Последний замок
news-last-lock = Три подряд без ошибок! К последнему замку?
last-lock-open = Можно сразу перейти к последнему замку.
ask-coach = Сберечь звезду?
coach-costs-a-star = Тренер включён. На этом замке его помощь стоит одну звезду.
without-coach = На этот раз без тренера
step-inside = Войти
see-the-ending = Посмотреть финал
ending-title = Мастер кодов
ending-text = Твои сокровища открыли ещё одну дверь. Ключ мастера твой, а с ним звёздные фишки.
ending-stars = Звёзды
ending-locks = Замки
use-new-pieces = Взять фишки
third-star-par = Третья звезда: победи не позже хода { $par }.
third-star-accuracy = Третья звезда: точность { $needed }, так что выжимай всё из каждого хода.
race-won = { $name } не успел!
