## Notices about storage, links and files.

no-display = nie udało się otworzyć ekranu. Uruchom grę z pulpitu graficznego; w Linuksie sprawdź, czy ustawiono DISPLAY lub WAYLAND_DISPLAY i czy zainstalowano libxkbcommon-x11.
no-adapter = nie znaleziono działającej karty graficznej. Zainstaluj lub zaktualizuj sterownik Vulkan albo OpenGL; w Debianie i Ubuntu zainstaluj mesa-vulkan-drivers.
cannot-start = Nie można uruchomić gry: { $cause }
graphics-lost = Utracono połączenie z kartą graficzną, więc gra musi się zamknąć. Uruchom ją ponownie, by wrócić do ostatniego zapisu.
crashed = Niestety gra przestała działać. Uruchom ją ponownie, by wrócić do ostatniego zapisu.

notice-bad-link = Ten link nie uruchomi partii: { $cause }.
notice-bad-challenge = To nie otwiera żadnej partii: { $cause }.
notice-bad-letter =
    { $opened ->
        [yes] Kod się otwiera, ale reszta linku nie: { $cause }.
       *[no] Nie można otworzyć tego linku: { $cause }.
    }
notice-played-before = Ten kod masz już za sobą. Oto, jak poszło.
notice-own-link = To twój własny link. Wyślij go komuś.
notice-impossible-board = Tak nie da się grać: { $cause }.
notice-skipped = Pominięto. Do tego zamka możesz zawsze wrócić.
notice-future-day = Ten dzień jeszcze nie nadszedł, więc jego kod to tajemnica.
notice-nothing-pasted = Nie ma czego wkleić. Najpierw skopiuj wyzwanie albo je wpisz.
notice-too-many = Kody zobaczysz, gdy zostanie ich najwyżej { $most } i włączysz „Licz możliwe kody”.
notice-changed-elsewhere = Grę zmieniono w innej karcie. To jej najnowszy stan.
notice-damaged-record = Część zapisu była uszkodzona. Odłożono ją na bok, a reszta jest cała.
notice-impossible-record = Część zapisu nie nadaje się do gry: ma niemożliwą planszę, kod lub datę. Odłożono ją na bok, a reszta jest cała.
notice-damaged-store = Zapis był uszkodzony. Odłożono go jako { $name } i założono nowy.
notice-downloaded = Zapisano w pobranych jako { $name }.
notice-saved = Zapisano jako { $path }
notice-not-saved = Nie udało się zapisać pliku: { $cause }.
notice-not-read = Nic nie zaimportowano. Nie udało się odczytać pliku: { $cause }.
notice-imported = Zapis zaimportowany.
notice-import-not-stored = Nie udało się zapisać importu, więc nic się nie zmieniło.
notice-import-not-read = Nie udało się odczytać zapisu na tym urządzeniu, więc nic się nie zmieniło.
notice-export-not-read = Nie udało się odczytać całego zapisu, więc nic nie wyeksportowano.
refused-too-large = Nic nie zaimportowano. Plik ma ponad { $megabytes } MB.
refused-empty = Nic nie zaimportowano. Plik jest pusty.
refused-not-a-save = Nic nie zaimportowano. Ten plik nie jest zapisem gry Code Breaker.
refused-newer = Nic nie zaimportowano. Plik pochodzi z nowszej wersji gry.
refused-damaged = Nic nie zaimportowano. Plik jest uszkodzony lub ucięty w wierszu { $line }.
refused-breaks-rules = Nic nie zaimportowano. Plik jest uszkodzony w wierszu { $line }: ma niemożliwą planszę, kod lub datę.
refused-figures = Nic nie zaimportowano. Plik zawiera wyniki, których nie da się uzyskać w grze.
refused-unplayable = Nic nie zaimportowano. Plik zawiera partię, której nie dałoby się rozegrać.
cannot-save-in-use = Gra jest już otwarta gdzie indziej, więc tu się nie zapisze. Nadal możesz grać.
cannot-save-browser = Przeglądarka blokuje pamięć, więc gra się nie zapisze. Nadal możesz grać.
cannot-save-folder = Folder zapisu nie przyjmuje zmian, więc gra się nie zapisze. Nadal możesz grać.
cannot-save-full = Pamięć jest pełna lub zawodzi, więc gra się nie zapisze. Nadal możesz grać.
cannot-save-unreadable = Zapisu nie udało się odczytać. Zostaje nietknięty, więc gra się nie zapisze. Spróbuj uruchomić ją ponownie.
cannot-save-newer = Zapis pochodzi z nowszej wersji. Zostaje nietknięty, więc w tej wersji gra się nie zapisze.
cause-not-found = nie ma takiego pliku ani folderu
cause-download-refused = przeglądarka odmówiła pobrania
cause-denied = system na to nie pozwala
cause-full = brakuje miejsca
cause-not-a-file = to nie jest plik
cause-other = nie można użyć dysku lub folderu
cause-level = level musi mieć wartość easy, medium lub hard
cause-players = players musi mieć wartość 1 lub 2
cause-seed = seed musi być liczbą całkowitą od 0 do 18446744073709551615
cause-daily = daily musi mieć wartość today lub być datą, np. 2026-12-25
cause-grade = grade musi mieć wartość 1, 2, 3 lub 4
cause-journey = journey musi być liczbą od 1 do { $most }
cause-puzzle = puzzle musi być liczbą od 1 do 60
cause-shape = board musi mieć postać 5x8, a bez powtórek 5x8-distinct
cause-tries = tries musi być liczbą od 1 do 20
cause-several-modes = naraz można uruchomić tylko jeden tryb gry
cause-switch = { $option } musi mieć wartość 0 lub 1
cause-board-positions = plansza ma od 3 do 6 pól, a nie { $given }
cause-board-pieces = plansza ma od 2 do 10 pionków, a nie { $given }
cause-board-tries = plansza ma od 1 do 20 prób, a nie { $given }
cause-too-few-pieces = bez powtórek plansza musi mieć co najmniej tyle pionków, ile pól
cause-breaks-rules = to wbrew zasadom gry
cause-challenge-empty = nie ma tu wyzwania; wklej link lub wpisz 12 znaków wyzwania
cause-challenge-typo = w wyzwaniu jest literówka; sprawdź jego 12 znaków lub wklej cały link
cause-challenge-newer = wyzwanie wymaga nowszej wersji gry
cause-challenge-board = tego wyzwania nie da się rozegrać: { $cause }
cause-challenge-code = tego wyzwania nie da się rozegrać: jego kod nie pasuje do planszy
cause-letter-newer = potrzebna jest nowsza wersja gry
cause-letter-impossible = jego rzędy są wbrew zasadom
cause-letter-damaged = został ucięty lub zmieniony, więc poproś o niego jeszcze raz
