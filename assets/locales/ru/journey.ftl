## The Journey's map, its vaults and their treasures.

vault = Сейф { $number }
vault-spoken =
    { $state ->
        [open] Сейф { $number }, { $technique }, открыт, звёзд: { $stars } из { $all }
        [begun] Сейф { $number }, { $technique }, звёзд: { $stars } из { $all }
       *[shut] Сейф { $number }, { $technique }, ещё закрыт
    }
stars-of = { $stars } из { $all }
stars-in-all = Звёзд: { $stars } из { $all }
journey-with-stars =
    { $stars ->
        [one] Поход: { $stars } звезда
        [few] Поход: { $stars } звезды
       *[other] Поход: { $stars } звёзд
    }
lock-of = Замок { $number } из { $all }
lock-spoken =
    { $state ->
        [solved] Замок { $number }, звёзд: { $stars } из 3
        [skipped] Замок { $number }, пропущен
       *[new] Замок { $number }
    }
locks-shut =
    { $count ->
        [one] Закрыт ещё { $count } замок. Они открываются по порядку.
        [few] Закрыто ещё { $count } замка. Они открываются по порядку.
       *[other] Закрыто ещё { $count } замков. Они открываются по порядку.
    }
skip-lock = Пропустить замок
treasures = Трофеи
treasures-found = Найдено { $count } из { $all }
prize-with-outfit = { $treasure } и { $outfit }
vault-holds =
    { $is_open ->
        [yes] Твоя награда: { $prize }.
       *[no] Внутри: { $prize }.
    }
treasure =
    { $kind ->
        [ruby] Рубин
        [chalice] Кубок
        [pearl] Жемчуг
        [emerald] Изумруд
        [chest] Сундук
        [egg] Яйцо
        [diamond] Алмаз
        [compass] Компас
        [watch] Часы
        [apple] Яблоко
        [fan] Веер
        [moonstone] Селенит
       *[crown] Корона
    }
the-treasure =
    { $kind ->
        [ruby] рубиновое сердце
        [chalice] кубок
        [pearl] жемчуг
        [emerald] изумруд
        [chest] сундук
        [egg] драгоценное яйцо
        [diamond] алмаз
        [compass] капитанский компас
        [watch] карманные часы
        [apple] золотое яблоко
        [fan] павлиний веер
        [moonstone] селенит
       *[crown] корона
    }
outfit =
    { $kind ->
        [enamel] Эмаль
        [gems] Камни
        [sweets] Конфеты
        [wood] Дерево
        [medals] Медали
        [stars] Звёзды
        [steel] Сталь
        [copper] Медь
        [jade] Нефрит
        [plum] Слива
       *[onyx] Оникс
    }
the-outfit =
    { $kind ->
        [gems] фишки-самоцветы
        [sweets] фишки-конфеты
        [wood] деревянные фишки
        [medals] серебряные фишки
        [stars] звёздные фишки
        [copper] медный сейф
        [jade] нефритовый сейф
        [plum] сливовый сейф
       *[onyx] ониксовый сейф
    }
outfit-waits = Награда «{ $name }» ждёт в сейфе { $number }.
your-pieces = Твои фишки
your-safe = Твой сейф
pieces-and-safe = Фишки и сейф

race-try = { $name } ищет свой код. Его ход дал { $clue }.
race-last-try = { $name } вот-вот взломает свой код. Последний шанс!
race-lost = { $name } успел раньше.

techniques-mastered = Освоено приёмов: { $count } из { $all }
mastery-detail =
    Чтобы освоить приём, реши { $needed ->
        [one] { $needed } его задачу
        [few] { $needed } его задачи
       *[other] { $needed } его задач
    } на три звезды.
mastery-spoken =
    { $is_mastered ->
        [yes] { $technique }, приём освоен
       *[no] { $technique }, решено { $count } из { $needed } для освоения
    }
