## What the computer says while it guesses.

computer-conflict-title = Nic nie pasuje
computer-conflict = Żaden kod nie pasuje do twoich odpowiedzi.
computer-type-them = Możesz też wpisać obie liczby i nacisnąć Enter.

dial-exact = Na swoim miejscu
dial-exact-less = Mniej na swoim miejscu
dial-exact-more = Więcej na swoim miejscu
dial-misplaced = Do przestawienia
dial-misplaced-less = Mniej do przestawienia
dial-misplaced-more = Więcej do przestawienia
computer-think-of-one = Wymyśl kod i go nie zdradzaj: { $rules }. Do wyboru: { $pegs }.
computer-plays =
    { $asks ->
        [yes] Mój układ: { $pegs }. Jak go ocenisz?
       *[no] Mój układ: { $pegs }.
    }
computer-opens = To może być każdy z { $count } kodów.
computer-forgets =
    Pasuje do tego, co pamiętam, ale pamiętam tylko { $count ->
        [one] { $count } wskazówkę
        [few] { $count } wskazówki
       *[other] { $count } wskazówek
    }.
computer-knows = To jedyny kod, który jeszcze pasuje.
computer-fits = To jeden z { $count } kodów, które jeszcze pasują.
computer-probes =
    To test: nie wygra, ale pomoże rozróżnić { $count ->
        [few] { $count } pasujące kody
       *[other] { $count } pasujących kodów
    }.
computer-doubts =
    { $count ->
        [1] Wskazówka próby { $tries } jest na tym poziomie niemożliwa.
       *[other] Jedna ze wskazówek do prób { $tries } musi być błędna.
    }
computer-change = Zmień próbę { $row }
computer-rescore = Jak ocenisz układ { $pegs }?
