## Notices about storage, links and files.

no-display = не удалось открыть дисплей. Запусти игру с графического рабочего стола; в Linux проверь, что задана переменная DISPLAY или WAYLAND_DISPLAY и установлена libxkbcommon-x11.
no-adapter = не найден подходящий видеоадаптер. Установи или обнови драйвер Vulkan или OpenGL; в Debian и Ubuntu установи mesa-vulkan-drivers.
cannot-start = Игра не запускается: { $cause }
graphics-lost = Связь с видеокартой потеряна, и игра закроется. Запусти её снова, чтобы продолжить с последнего сохранения.
crashed = Извини, в игре произошёл сбой. Запусти её снова, чтобы продолжить с последнего сохранения.

notice-bad-link = По этой ссылке партию не начать: { $cause }.
notice-bad-challenge = Партия не открывается: { $cause }.
notice-bad-letter =
    { $opened ->
        [yes] Код открылся, а остальная часть ссылки — нет: { $cause }.
       *[no] Ссылка не открывается: { $cause }.
    }
notice-played-before = Партия с этим кодом уже была. Вот её итог.
notice-own-link = Это твоя ссылка. Отправь её другу.
notice-impossible-board = Так сыграть нельзя: { $cause }.
notice-skipped = Замок пропущен. К нему всегда можно вернуться.
notice-future-day = Этот день ещё не настал, и его код пока секрет.
notice-nothing-pasted = Вставить нечего. Сначала скопируй загадку или введи её.
notice-too-many = Список доступен, когда кодов не больше { $most } и включено «Считать коды».
notice-changed-elsewhere = Игра изменилась в другой вкладке. Показано последнее.
notice-damaged-record = Часть сохранения повреждена. Она отложена, остальное цело.
notice-impossible-record = В части сохранения невозможное поле, код или дата. Она отложена, остальное цело.
notice-damaged-store = Сохранение повреждено. Оно отложено под именем { $name }, и начато новое.
notice-downloaded = Сохранено в загрузках как { $name }.
notice-saved = Сохранено как { $path }
notice-not-saved = Не удалось сохранить файл: { $cause }.
notice-not-read = Импорт не выполнен. Не удалось прочитать файл: { $cause }.
notice-imported = Сохранение импортировано.
notice-import-not-stored = Не удалось записать импорт, поэтому ничего не изменилось.
notice-import-not-read = Не удалось прочитать сохранение на этом устройстве, поэтому ничего не изменилось.
notice-export-not-read = Не удалось прочитать сохранение целиком, поэтому экспорт не выполнен.
refused-too-large = Импорт не выполнен. Файл больше { $megabytes } МБ.
refused-empty = Импорт не выполнен. Файл пуст.
refused-not-a-save = Импорт не выполнен. Это не сохранение Code Breaker.
refused-newer = Импорт не выполнен. Файл из более новой версии игры.
refused-damaged = Импорт не выполнен. Файл повреждён или оборван в строке { $line }.
refused-breaks-rules = Импорт не выполнен. Файл повреждён в строке { $line }: там невозможное поле, код или дата.
refused-figures = Импорт не выполнен. В файле есть числа, которых в игре не получить.
refused-unplayable = Импорт не выполнен. В файле есть партия, которую нельзя было сыграть.
cannot-save-in-use = Открыта другая копия игры, поэтому эта не сохраняется. Играть можно.
cannot-save-browser = Браузер запрещает хранить данные, поэтому игра не сохраняется. Играть можно.
cannot-save-folder = Нет записи в папку сохранений, поэтому игра не сохраняется. Играть можно.
cannot-save-full = Память заполнена или неисправна, поэтому игра не сохраняется. Играть можно.
cannot-save-unreadable = Сохранение не прочиталось и осталось нетронутым, поэтому игра не сохраняется. Попробуй перезапустить её.
cannot-save-newer = Сохранение сделано в более новой версии и осталось нетронутым, поэтому эта версия не сохраняет игру.
cause-not-found = нет такого файла или папки
cause-download-refused = браузер запретил загрузку
cause-denied = система этого не разрешает
cause-full = не хватает места
cause-not-a-file = это не файл
cause-other = диск или папка недоступны
cause-level = level принимает easy, medium или hard
cause-players = players принимает 1 или 2
cause-seed = seed принимает целое число от 0 до 18446744073709551615
cause-daily = daily принимает today или дату вида 2026-12-25
cause-grade = grade принимает 1, 2, 3 или 4
cause-journey = journey принимает число от 1 до { $most }
cause-puzzle = puzzle принимает число от 1 до 60
cause-shape = board пишется как 5x8, а без повторов — 5x8-distinct
cause-tries = tries принимает число от 1 до 20
cause-several-modes = за раз можно запустить только один режим
cause-switch = { $option } принимает 0 или 1
cause-board-positions = на поле бывает от 3 до 6 ячеек, а не { $given }
cause-board-pieces = на поле бывает от 2 до 10 фишек, а не { $given }
cause-board-tries = на поле бывает от 1 до 20 ходов, а не { $given }
cause-too-few-pieces = без повторов фишек нужно не меньше, чем ячеек
cause-breaks-rules = это против правил игры
cause-challenge-empty = здесь нет загадки; вставь ссылку или введи 12 знаков загадки
cause-challenge-typo = в загадке опечатка; проверь её 12 знаков или вставь всю ссылку
cause-challenge-newer = для загадки нужна более новая версия игры
cause-challenge-board = загадку не сыграть: { $cause }
cause-challenge-code = загадку не сыграть: её код не подходит к её полю
cause-letter-newer = нужна более новая версия игры
cause-letter-impossible = её ряды нарушают правила
cause-letter-damaged = она оборвана или изменена, попроси прислать её снова
