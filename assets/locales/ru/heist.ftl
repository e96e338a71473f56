## The heist of a day. A miss is a wrong answer, and the third ends the run.

heist = Налёт
heist-detail = Пять замков, около { $minutes } мин
heist-lock = Замок { $number } из 5
heist-heading = Налёт: замок { $number } из 5
introduction-heist = { heist-heading }.
heist-misses = Промахи: { $misses } из 3
heist-miss-count =
    { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[other] { $misses } промахов
    }
heist-score = { $solved } из 5 замков, { heist-miss-count }
heist-over = Налёт окончен: { $score }.
heist-hints =
    { $hints ->
        [one] советы на { $hints } замке
       *[other] советы на { $hints } замках
    }
heist-hinted = с советом
heist-seen = с уже известным кодом
heist-clean = Чистая работа!
heist-got-away = Удалось уйти!
heist-alarm = Сработала сирена!
heist-plain = Обычный
heist-lock-state =
    { $solved ->
        [yes] открыт
       *[no] не открыт
    }
heist-medal = Тренировать замок { $number }, { $name }: { $marks }
heist-practise = Дорешать остальные
name-heist-practice = Налёт, практика
shared-heist = { heist } { $day }
shared-heist-practice = { name-heist-practice } { $day }
loses-heist-notes = Заметки к этому замку пропадут. Налёт за { $date } тебя подождёт.
back-to-heist = К налёту
get-away = Уходим
more-puzzles = Ещё задачи
heist-week = Эта неделя
heist-week-spoken = Замков открыто за неделю: { $total }. Серия: { $streak }.
heist-locks-left = Осталось замков: { $left }.
heist-last-chance = Ещё один, и налёт окончен.
