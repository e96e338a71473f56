## Exporting and importing the save.

transfer-about = Всё сохранение — в одном файле.
export-detail = Сделать копию
import-detail = Загрузить из файла
progress-link = Ссылка с прогрессом
progress-link-detail = Для нового телефона, без файла
paste-a-link = Вставить ссылку
transfer-keep-own = С устройства
transfer-take-theirs = Из файла

transfer-found =
    { $count ->
        [0] Файлов экспорта пока нет
       *[other] Выбери файл
    }
transfer-folder = Файлы экспорта лежат в «{ $folder }».
transfer-drop = Или перетащи файл сюда.
transfer-dated = Сохранение от { $date }
import-counter-matches = Сыгранные партии
import-counter-days = Итоги дней
import-counter-puzzles = Решённые задачи
import-counter-unfinished = Начатые партии
import-finished =
    { $count ->
        [one] { $count } сыгранная партия
        [few] { $count } сыгранные партии
       *[other] { $count } сыгранных партий
    }
import-days =
    { $count ->
        [one] { $count } итог дня
        [few] { $count } итога дня
       *[other] { $count } итогов дня
    }
import-puzzles =
    { $count ->
        [one] { $count } решённая задача
        [few] { $count } решённые задачи
       *[other] { $count } решённых задач
    }
import-unfinished =
    { $count ->
        [one] { $count } начатая партия
        [few] { $count } начатые партии
       *[other] { $count } начатых партий
    }
import-adds = Новое в этом файле: { $added }.
import-link-adds = Новое в этой ссылке: { $added }.
import-updates =
    { $count ->
        [one] Импорт обновит { $count } начатую партию.
        [few] Импорт обновит { $count } начатые партии.
       *[other] Импорт обновит { $count } начатых партий.
    }
import-closes =
    { $count ->
        [one] Импорт закроет { $count } начатую партию, доигранную на другом устройстве.
        [few] Импорт закроет { $count } начатые партии, доигранные на другом устройстве.
       *[other] Импорт закроет { $count } начатых партий, доигранных на другом устройстве.
    }
import-dares =
    { $count ->
        [one] Есть новости о { $count } вызове.
       *[other] Есть новости о { $count } вызовах.
    }
import-stars =
    { $count ->
        [one] Импорт добавит { $count } звезду.
        [few] Импорт добавит { $count } звезды.
       *[other] Импорт добавит { $count } звёзд.
    }
import-betters =
    { $count ->
        [one] Улучшится результат { $count } партии.
       *[other] Улучшатся результаты { $count } партий.
    }
import-shortens = Импорт сократит твою текущую серию. Лучшая серия останется.
import-damaged = Часть файла повреждена и будет пропущена. Что в ней было: { $lost }.
lost-dares =
    { $count ->
        [one] { $count } запись о вызове
        [few] { $count } записи о вызовах
       *[other] { $count } записей о вызовах
    }
lost-games =
    { $count ->
        [one] { $count } сохранённая партия
        [few] { $count } сохранённые партии
       *[other] { $count } сохранённых партий
    }
lost-settings = твои настройки
lost-details =
    { $count ->
        [one] { $count } мелкая подробность
        [few] { $count } мелкие подробности
       *[other] { $count } мелких подробностей
    }
lost-unknown = неизвестная часть твоей истории
import-nothing = В этом файле нет новых для тебя партий.
import-link-nothing = В этой ссылке нет новых для тебя партий.
import-link-yours = Импортируй только свой прогресс.
import-conflict = { $name }: начатая партия есть и тут, и в файле. Какую оставить?
import-conflict-plain = Начатая партия есть и тут, и в файле. Какую оставить?
import-notes =
    { $count ->
        [one] { $count } заметка
        [few] { $count } заметки
       *[other] { $count } заметок
    }

keep-title = Сбереги прогресс
keep-week = Этот браузер стирает сохранение, если не заходить неделю. Не закрывай эту вкладку, и оно вернётся.
keep-visit = Здесь браузер стирает сохранение, когда закрывается.
keep-home-screen = Надёжнее: в меню браузера «Поделиться» выбери «На экран “Домой”». Прогресс перенесётся.
keep-link = Ссылка с прогрессом вернёт звёзды и серии. Отправь её себе.
