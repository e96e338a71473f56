## What the board and the menus say about a match under way.

turn =
    { $stage ->
        [hiding] Ułóż kod
        [hidden] Kod ukryty
        [solving] Znajdź kod
        [solved] Koniec
        [bringing]
            { $tries ->
                [0] Bez wskazówek
                [one] { $tries } wskazówka
                [few] { $tries } wskazówki
               *[other] { $tries } wskazówek
            }
        [guessing] Próba { $tries } z { $allowed }
       *[over]
            { $tries ->
                [one] Po { $tries } próbie
               *[other] Po { $tries } próbach
            }
    }
turn-within =
    { $stage ->
        [hiding] ułóż kod
        [hidden] kod ukryty
        [solving] znajdź kod
        [solved] koniec
        [bringing]
            { $tries ->
                [one] wpisano { $tries } wskazówkę
                [few] wpisano { $tries } wskazówki
               *[other] wpisano { $tries } wskazówek
            }
        [guessing] próba { $tries } z { $allowed }
       *[over]
            { $tries ->
                [one] po { $tries } próbie
               *[other] po { $tries } próbach
            }
    }
header-hides = { $player } ukrywa
header-guesses = { $player } zgaduje
header-unseen = { $level } · ułóż kod w sekrecie
header-possible = Możliwe: { $count }
header-repeats =
    { $repeats ->
        [yes] Z powtórkami
       *[no] Bez powtórek
    }
tag-strict = rygor
prompt-swap = Wybierz pole do zamiany.
roles-hiding = { $hider } układa kod w rzędzie z kłódką. { $guesser }, nie podglądaj!
roles-guessing = { $guesser } zgaduje. Kod ukrywa { $hider }.
round = Runda { $round }
refusal-code-full = Rząd jest pełny. Ukryj kod lub wybierz pole do zmiany.
refusal-row-full = Rząd jest pełny. Sprawdź go lub wybierz pole do zmiany.
refusal-row-not-full =
    { $count ->
        [0] Rząd nie jest pełny.
        [one] Brakuje { $count } pionka. Wypełnij pole { $slots }.
       *[other] Brakuje { $count } pionków. Wypełnij pola { $slots }.
    }
refusal-no-piece = Najpierw postaw pionek.
refusal-nothing-to-copy = Nie ma jeszcze próby do skopiowania.
refusal-row-empty = Nie ma czego usunąć.
refusal-no-such-piece = Ten poziom ma tylko pionki { $keys }.
refusal-repeat-on-level = Poziom { $level }: w kodzie nie może być powtórek.
refusal-repeat = Na tej planszy w kodzie nie może być powtórek.
refusal-not-yet = Jeszcze nie.
refusal-must-fit = Musi pasować do każdej wskazówki.
refusal-impossible-answer = Żaden układ tyle nie da. Suma to najwyżej { $positions }, a { $all_but_one } i { $one } nie idą w parze.
refusal-not-now = Teraz nie można.
keys-all = od 1 do 9 i 0
keys-up-to = od 1 do { $last }
kept-round = { $name }, runda { $round }
kept-match = { $name }, { $turn }
giving-up-scores =
    Kod się odsłoni, a { $guesser } dolicza sobie { $tries ->
        [few] { $tries } próby
       *[other] { $tries } prób
    }, jak za niezłamany kod.
giving-up-loses = Kod się odsłoni, a partia będzie przegrana.

the-clues = Co znaczą wskazówki
legend-exact = Dobry pionek, na swoim miejscu
legend-misplaced = Dobry pionek, do przestawienia
count-caption = do wyboru
more-tries =
    { $count ->
        [one] Potem jeszcze { $count } próba
        [few] Potem jeszcze { $count } próby
       *[other] Potem jeszcze { $count } prób
    }
