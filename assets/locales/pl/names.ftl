## What things are called, and the settings.

dot-exact = zielony
dot-misplaced = żółty
dot-blank = pusty
badge-exact = na swoim miejscu
badge-misplaced = do przestawienia
badge-exact-count = { $count } na swoim miejscu
badge-misplaced-count = { $count } do przestawienia
piece =
    { $piece ->
        [circle] koło
        [triangle] trójkąt
        [square] kwadrat
        [star] gwiazda
        [diamond] romb
        [cross] krzyżyk
        [heart] serce
        [moon] księżyc
        [bolt] piorun
        [flower] kwiat
       *[digit] { $piece }
    }
level =
    { $level ->
        [easy] Łatwy
        [medium] Średni
       *[hard] Trudny
    }
level-custom = Własny
rules =
    { $positions ->
        [few] { $positions } pola
       *[other] { $positions } pól
    }, { $pieces ->
        [few] { $pieces } pionki
       *[other] { $pieces } pionków
    }, { $repeats ->
        [yes] powtórki
       *[no] bez powtórek
    }
player-one = Gracz 1
slot = Pole { $slot }
slot-empty = Pole { $slot }, puste.
slot-filled = Pole { $slot }, zajęte.
slot-holds = Pole { $slot }, { piece }.
slot-is-pinned = Przypięte.
control-chosen = wybrano
switch-count = Licz możliwe kody
switch-count-detail = Pokazuje, ile kodów pasuje do wszystkich wskazówek.
switch-check = Pilnuj układu
switch-check-detail = Wskazuje wcześniejszą próbę, z którą kłóci się twój układ.
switch-notes = Notuj za mnie
switch-notes-detail = Zaznacza to, co wynika ze wskazówek.
switch-coach = Graj z trenerem
switch-coach-detail = Liczy kody, pilnuje układów i robi notatki.
coach-offer = Liczy, pilnuje i notuje
coach-is-on = Włączony. Naciśnij, by wyłączyć
again-with-coach = Z trenerem
switch-classic = Klasyczne kołki
switch-classic-detail = Świecący: na swoim miejscu. Biały: do przestawienia.
switch-repeats = Powtórki
switch-repeats-detail = Pionek może się w kodzie powtarzać.
switch-strict = Rygor
switch-strict-detail = Każdy układ musi pasować do wcześniejszych wskazówek.
switch-mute = Wycisz
switch-music = Muzyka
switch-fullscreen = Pełny ekran
switch-motion = Mniej animacji
switch-rumble = Wibracje
switch-state =
    { $on ->
        [yes] { $name }, włączone.
       *[no] { $name }, wyłączone.
    }
theme-dark = Ciemny
theme-light = Jasny
theme-high-contrast = Kontrastowy
dial-volume = Głośność
dial-volume-less = Ciszej
dial-volume-more = Głośniej
dial-positions = Pola
dial-positions-less = Mniej pól
dial-positions-more = Więcej pól
dial-pieces = Pionki
dial-pieces-less = Mniej pionków
dial-pieces-more = Więcej pionków
dial-tries = Próby
dial-tries-less = Mniej prób
dial-tries-more = Więcej prób
dial-text = Tekst
dial-text-less = Mniejszy tekst
dial-text-more = Większy tekst
dial-percent = { $value }%
dial-share = { $value } z { $most }
