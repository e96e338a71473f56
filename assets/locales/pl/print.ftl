## The PDF sheets.

print-board =
    { $positions ->
        [few] { $positions } pola
       *[other] { $positions } pól
    }, { $pieces ->
        [few] { $pieces } pionki
       *[other] { $pieces } pionków
    }
print-graded = { $board }, { $grade }
print-file-title = Code Breaker: { $heading }
print-page = Strona { $page } z { $pages }
print-exact = na swoim miejscu
print-misplaced = do przestawienia
print-notes = Notatki

print-puzzle-rows = Każdy rząd to próba złamania ukrytego kodu. Dwie liczby mówią, jak było blisko, ale nie które pionki punktują.
print-puzzle-goal = Znajdź jedyny kod, który pasuje do wszystkich. Najpierw liczą się pionki na swoim miejscu. Każdy pionek kodu liczy się raz.
print-puzzle-title = Zagadka { $number } (seed { $seed })
print-repeats =
    { $repeats ->
        [yes] W kodzie mogą być powtórki
       *[no] W kodzie nie ma powtórek
    }
print-solution = Rozwiązanie
print-cross-off = Skreślaj to, co odpada
print-continued = Dalsze rzędy tej samej zagadki
print-solutions = Rozwiązania
print-worked = Rozwiązania krok po kroku
print-name = Imię
print-date = Data
print-scan = Graj na ekranie

print-how-to-play = Jak grać we dwoje
print-hide-step =
    Kto ukrywa, wpisuje w sekrecie pod przerywaną linią { $positions ->
        [few] { $positions } pionki
       *[other] { $positions } pionków
    } jako cyfry i zagina kartkę. { $repeats ->
        [yes] W kodzie mogą być powtórki.
       *[no] W kodzie nie ma powtórek.
    }
print-guess-step = Kto zgaduje, wypełnia kolejny rząd i może powtarzać cyfry.
print-answer-step = Kto ukrywa, zerka i pisze, ile pionków (ale nie które) jest:
print-score-step = Gracie do złamania kodu. Kto ukrywa, dostaje punkt za każdy użyty rząd i jeszcze jeden, jeśli kod wytrzyma. Potem zamiana ról. Wygrywa wyższa suma.
print-example = Przykład
print-example-reason =
    { $spare_ones ->
        [yes] Trzeci pionek jest na swoim miejscu. Dwa pierwsze są do przestawienia. Kod ma tylko jedną jedynkę, więc tylko jedna punktuje.
       *[no] Trzeci pionek jest na swoim miejscu. Dwa pierwsze są do przestawienia.
    }
print-code = Kod
print-guess = Układ
print-score = Wynik
print-total = Suma
print-first-player = A
print-second-player = B
print-roles = { $hider } ukrywa, { $guesser } zgaduje
print-hidden-by = Kod gracza { $hider }
print-fold = Zagnij wzdłuż tej linii, by ukryć kod
print-twist-rule =
    { $twist ->
        [rusted] Rdza ukrywa drugą liczbę wskazówki.
        [total] Podana jest tylko suma obu liczb.
        [covered] Zakryty pionek liczył się jak inne.
       *[liar] Z maską kłamie tylko jedna wskazówka.
    }
print-true-rows = Rzędy, jakie były naprawdę
print-mixed = Mieszane
