## How to play.

example-intro = Powiedzmy, że to jest kod. Ma dwa koła.

topic-rules = Zasady
topic-example = Przykład
topic-levels = Poziomy
topic-questions = Pytania
topic-tips = Triki
rules-goal-title = Złam kod
rules-goal = Odgadnij ukryty rząd pionków. Masz dziesięć prób.
rules-guess-title = Zgaduj
rules-guess = Wypełnij jasny rząd i naciśnij „Sprawdź”.
rules-green-title = Ptaszek na zielonym tle
rules-green = Tyle twoich pionków jest na swoim miejscu.
rules-yellow-title = Strzałki na żółtym tle
rules-white-title = Strzałki na białym tle
rules-yellow = Tyle innych jest dobrych, ale do przestawienia.
rules-catch-title = Haczyk
rules-catch = Wskazówka nigdy nie mówi, które pionki punktują.
example-1111 = Dwa koła są na swoim miejscu. Więcej kół w kodzie nie ma, więc pozostałe nie punktują.
example-4422 = Nic nie jest na swoim miejscu. Kod ma jedną gwiazdę i jeden trójkąt, więc punktują po razie.
example-1123 = Pierwsze koło jest na swoim miejscu. Drugie koło i trójkąt są do przestawienia.
levels-one =
    { $positions ->
        [few] { $positions } pola
       *[other] { $positions } pól
    } i { $pieces ->
        [few] { $pieces } pionki
       *[other] { $pieces } pionków
    }. { $repeats ->
        [yes] Pionek może się w kodzie powtarzać, nawet na każdym polu.
       *[no] Pionki w kodzie się nie powtarzają.
    } Liczba kodów: { $codes }.
levels-all-title = Na każdym poziomie
levels-all = Masz dziesięć prób, w swoim układzie możesz powtarzać pionki, a każdy kod ma równe szanse.
duo-hide-title = Ukryj
duo-hide = Jedna osoba układa kod w rzędzie z kłódką i naciska „Ukryj kod”, a druga nie patrzy. Kod musi być zgodny z poziomem.
duo-hand-over-title = Podaj
duo-hand-over = Druga osoba bierze urządzenie i zgaduje. Gra sama daje wskazówki.
duo-score-title = Wynik
duo-score = Wygrywa ten, kto zużyje mniej prób. Niezłamany kod albo poddanie się to jedenaście prób.
duo-swap-title = Zamiana
duo-swap = Co rundę zamieniacie się rolami. Grajcie dwie rundy, sześć albo bez końca.
question-which-title = Które moje pionki punktują?
question-which = Gra tego nie zdradza. Klasyczne kołki też nie odpowiadają kolejnym polom.
question-twice-title = Mam dwa takie same pionki. Czemu punktuje jeden?
question-twice = Każdy pionek kodu odpowiada tylko jednemu twojemu, a najpierw liczą się te na swoim miejscu.
question-empty-title = Czy w kodzie może być puste pole?
question-empty = Nie. Na każdym polu stoi pionek, i w kodzie, i w twoim układzie.
question-last-try-title = Czy dobry układ w ostatniej próbie wygrywa?
question-last-try = Tak.
question-stop-title = A jeśli muszę przerwać?
question-stop = Partia zaczeka, czy wybierzesz „Opuść grę”, czy zamkniesz grę. Zapisuje się po każdym pionku.
question-help-title = Czy jest jakaś pomoc?
question-help = „Porada” pokazuje, gdzie patrzeć, a potem, co z tego wynika i dlaczego. Może też zaproponować układ. „Notatki” pozwalają skreślać pionki. „Ustawienia” mają jeszcze trzy ułatwienia. Po partii „Analiza” ocenia każdy układ.
question-probe-title = Czemu porada używa pionka, który odpadł?
question-probe = Taki układ to test. Nie może być kodem, ale jego wskazówka powie więcej niż przy każdym układzie, który może.
tip-sum-title = Zsumuj wskazówkę
tip-sum = Suma mówi, ile twoich pionków jest w kodzie, nieważne gdzie.
tip-open-title = Dobrze zacznij
tip-open = Zacznij od dwóch par, a na łatwym poziomie od czterech różnych pionków.
tip-zero-title = Zero to dobra wiadomość
tip-zero = Żadnego z tych pionków nie ma w kodzie. Użyj ich jako tła, by sprawdzić inny.
tip-count-title = Policz pionek
tip-count = Wypełnij rząd jednym pionkiem. Ile { $badge }, tyle razy jest on w kodzie.
tip-cross-off-title = Skreślaj, co odpada
tip-cross-off = Gdy masz { $badge }, każdy pionek tego rzędu stoi na błędnym polu.
tip-order-title = Najpierw pionki
tip-order = Gdy punktują wszystkie pionki w rzędzie, wystarczy je poprzestawiać.
tip-change-title = Zmieniaj mało
tip-change = Zmień tylko jedno pole. Jeśli liczba { $badge } wzrośnie, nowy pionek stoi dobrze.
tip-check-title = Sprawdź każdy rząd
tip-check = Wyobraź sobie, że twój układ to kod. Czy wszystkie wskazówki się zgadzają?
