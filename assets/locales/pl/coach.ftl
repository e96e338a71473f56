## Hints and Check my guess.

thinking = Myślę…
notes-closed = Zamknięto. Pionki trafiają do rzędu.
pick-a-code = Wybierz kod, by go ułożyć.

technique-nothing-scored = Zero punktów
technique-count-them = Policz je
technique-right-place = Dobrze czy źle
technique-only-place-left = Jedyne miejsce
technique-one-change = Jedna zmiana
technique-what-is-missing = Czego brakuje
technique-add-them-up = Zsumuj je
technique-suppose = Załóżmy
technique-either-way = Tak czy siak

technique-nothing-scored-tip = Rząd bez punktów wyklucza wszystkie swoje pionki.
technique-count-them-tip = Zsumuj wskazówkę. Tyle pionków jest w kodzie.
technique-right-place-tip = Ustal, które pionki mogą być na swoim miejscu.
technique-only-place-left-tip = Skreślaj pola, aż pionkowi zostanie tylko jedno.
technique-one-change-tip = Porównaj dwa rzędy. Co się zmieniło?
technique-what-is-missing-tip = Każdy pionek bez punktu robi miejsce dla jednego spoza rzędu.
technique-add-them-up-tip = Dwa rzędy z różnymi pionkami mogą razem wypełnić kod.
technique-suppose-tip = Załóż, że pionek jest w kodzie. Czy to przeczy wskazówce?
technique-either-way-tip = Rozważ kilka przypadków. Co jest prawdą w każdym?

hint-spoken = Porada: { $text }
hint-spoken-nudge = Porada: { $technique }. { $text }
hint-spoken-nothing-certain = Porada: nic więcej nie jest pewne.
hint-spoken-wrong-note = Porada: jedna z notatek jest błędna. { $text }
hint-keys = H pokazuje kolejny krok, G proponuje układ, a Escape zamyka poradę.
hint-nothing-certain = Nic więcej nie jest pewne.
hint-try-again = Kolejna próba powie ci więcej.
hint-solved = Kod to na pewno { $pegs }.
hint-slot = { $peg } stoi na polu { $slot }.
hint-guess = Zagraj { FORM($pegs, "accusative") }.
hint-only-code = Tylko ten kod pasuje do wskazówek.
hint-could-win = To może być kod.
hint-probe =
    { $most ->
        [1] Nie wygra, ale ujawni kod.
        [few] Nie wygra, ale zostawi najwyżej { $most } kody.
       *[other] Nie wygra, ale zostawi najwyżej { $most } kodów.
    }

remark-same-try = To samo co w próbie { $row }.
remark-repeats = Niezły test, ale w kodzie nie ma powtórek.
remark-disagrees = To nie może być kod. Próba { $row } dałaby { $would }, a nie { $real }.
in-the-code = W kodzie
