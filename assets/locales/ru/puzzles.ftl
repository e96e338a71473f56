name-rated = { $wish }
rated-puzzle = Задача на рейтинг
rated-easier = Задача полегче
rated-harder = Задача посложнее
rated-new-twist = Новый подвох: { $twist }
rated-difficulty = Сложность { $difficulty }
introduction-rated = { $name }. Сложность { $number }. { $subtitle }.
shared-rated = Задача сложности { $number }
prompt-rated = Подходит только один код. Совет или ошибка снижает рейтинг.
rated-missed = Засчитан промах. Задачу всё ещё можно решить.
rated-seen = Этот код тебе знаком, поэтому рейтинг не изменится.
loses-rated = Заметки пропадут. Задача тебя дождётся.
puzzles = Задачи
choose-puzzles = Выбрать задачи
rating = Твой рейтинг
rating-spoken = Рейтинг: { $rating }.
rating-change =
    { $is_up ->
        [yes] Выше на { $count }.
       *[no] Ниже на { $count }.
    }
rating-none-yet = Меняется с каждой задачей
rating-tally = Решено: { $solved } из { $count }
rating-course = От старого к новому: { $list }.
rated-rules = Совет или неверное решение считается промахом.
wish-easier = Легче
wish-my-level = По силам
wish-harder = Сложнее
twist-joins = С { $rating }
twist-has-joined = В игре
import-rating = Рейтинг изменится с { $before } на { $after }.
home-puzzles-new = Узнай свой уровень
home-rating = твой рейтинг
home-rating-spoken = рейтинг { $rating }
rating-short = Рейтинг
