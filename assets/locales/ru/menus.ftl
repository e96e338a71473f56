## The pages of the other ways to play, and dates.

challenge-detail = Отправь или открой код
shifty-detail = Меняет свой код
custom-detail = Выбери свои правила
bulls-and-cows = Быки и коровы
bulls-detail = Классика с цифрами
bulls-rules = Найди четыре разные цифры. Бык стоит на своём месте, а корова — на чужом.
daily-rules = Победа на любом уровне продлевает серию. В счёт идёт только первая попытка.
puzzle-rules = Ходы уже сделаны, и ко всем подходит ровно один код.
endless = Задачи без конца
endless-short = Без конца
practise = Практика
practice-detail = Три короткие задачи на один приём
no-mistakes = Исправлять нечего. Ошибки из твоих партий будут ждать здесь.
mistakes-waiting = Исправить: { $count }
challenge-rules = Составь код и отправь коротким текстом, в котором его не видно.
got-one = Есть загадка от друга?
shifty-rules = У Хитреца нет готового кода. Он всегда даёт ответ, после которого остаётся больше всего кодов, и сдаётся, лишь когда остался один. Он не врёт: в конце покажет код, подходящий ко всем ответам.
shifty-says = Я всё время меняю код, но не вру. Загонишь меня в угол?
watch-detail = Спрячь код и наблюдай
in-head-detail = Ответы даёшь ты
versus-detail = Игра вдвоём, он — второй игрок
sheet-detail = Шесть задач с решениями
boards-detail = Для игры вдвоём на бумаге

weekday =
    { $day ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
month-and-year = { month } { $year }
date =
    { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
month =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }
figure-days-won = Дни побед
path-progress = Решено { $solved } из { $all }
grade =
    { $grade ->
        [1] Простая
        [2] Хитрая
        [3] Трудная
       *[4] Коварная
    }
grade-detail =
    { $grade ->
        [1] Прочти один ряд
        [2] Вчитайся в один ряд
        [3] Сравни два ряда
       *[4] Допусти и проверь
    }
strength-forgetful = Растяпа
strength-careful = Умник
strength-best = Мастер
strength-forgetful-detail =
    { $count ->
        [one] Помнит лишь { $count } последний ответ
        [few] Помнит лишь { $count } последних ответа
       *[other] Помнит лишь { $count } последних ответов
    }
strength-careful-detail = Всегда ставит код, подходящий ко всем ответам
strength-best-detail = Играет по лучшей известной нам стратегии
paper-a4 = A4
paper-letter = Letter
code-count =
    { $count ->
        [one] { $count } возможный код
        [few] { $count } возможных кода
       *[other] { $count } возможных кодов
    }
keypad-progress = Введено { $count } из { $length }.
name-puzzle-solved = Задача { $number }, решена
