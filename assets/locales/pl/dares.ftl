## Dares between friends.

a-friend = Ktoś
you = Ty
your-dare = Twój pojedynek
dare-a-friend = Wyślij pojedynek
dares-you = { $friend } chce pojedynku
goal-built =
    { $tries ->
        [one] Złam ukryty kod w { $tries } próbie.
       *[other] Złam ukryty kod w { $tries } próbach.
    }
goal-held = Ten kod się nie dał. Czy ty go złamiesz?
goal-beat =
    { $helped ->
        [yes]
            { $tries ->
                [one] Ten kod złamano w { $tries } próbie, z pomocą. Wyrównasz ten wynik?
               *[other] Ten kod złamano w { $tries } próbach, z pomocą. Pobijesz ten wynik?
            }
       *[no]
            { $tries ->
                [one] Ten kod złamano w { $tries } próbie. Wyrównasz ten wynik?
               *[other] Ten kod złamano w { $tries } próbach. Pobijesz ten wynik?
            }
    }
header-to-beat = { $friend }: { $tries } do pobicia
header-dare = { $friend } chce pojedynku

primer-example = Przykład
primer-code = Ukryto kod z { $slots } pionków. Próby na złamanie: { $tries }.
primer-guess = Ustaw pionki w rzędzie i sprawdź swój układ.
primer-exact = { $clue } znaczy, że jeden pionek jest dobry i na swoim miejscu.
primer-misplaced = { $clue } znaczy, że jeden pionek jest dobry, ale do przestawienia.
primer-spoken = Ukryto kod z { $slots } pionków. Próby na złamanie: { $tries }. Ustaw pionki i sprawdź swój układ. Każda wskazówka mówi, ile pionków jest na swoim miejscu, a ile jest dobrych, ale do przestawienia.

side-by-side = Obok siebie
verdict-waiting = Nie ma jeszcze odpowiedzi. Gdy przyjdzie, otwórz jej link.
verdict-won = Wygrywasz! W próbach: { $own } do { $other }.
verdict-lost = { $friend } wygrywa. W próbach: { $other } do { $own }.
verdict-tie =
    { $tries ->
        [one] Remis, po { $tries } próbie.
        [few] Remis, po { $tries } próby.
       *[other] Remis, po { $tries } prób.
    }
verdict-only-you = Wygrywasz! Udało się tylko tobie.
verdict-only-friend = { $friend } łamie kod, a ty nie, więc wygrywa.
verdict-neither = Kod nie dał się żadnemu z was.
verdict-you-cracked =
    { $tries ->
        [one] Udało ci się złamać kod w { $tries } próbie.
       *[other] Udało ci się złamać kod w { $tries } próbach.
    }
verdict-theirs-held = Kod rywala wytrzymał.
verdict-friend-cracked =
    { $tries ->
        [one] { $friend } łamie twój kod w { $tries } próbie.
       *[other] { $friend } łamie twój kod w { $tries } próbach.
    }
verdict-yours-held = Twój kod wytrzymał!
column-tries =
    { $tries ->
        [one] { $tries } próba
        [few] { $tries } próby
       *[other] { $tries } prób
    }
spoken-friend-row = { $player }, próba { $row }: { $pegs }.

dares-you-lead = Prowadzisz w serii { $own } do { $other }. Mniej prób wygrywa.
dares-friend-leads = { $friend } prowadzi w serii { $other } do { $own }. Mniej prób wygrywa.
dares-level =
    { $tries ->
        [one] W serii remis, po { $tries } próbie.
        [few] W serii remis, po { $tries } próby.
       *[other] W serii remis, po { $tries } prób.
    }
dares-uneven =
    { $own_codes ->
        [one] Ty: { $own } po { $own_codes } kodzie.
       *[other] Ty: { $own } po { $own_codes } kodach.
    } { $other_codes ->
        [one] { $friend }: { $other } po { $other_codes } kodzie.
       *[other] { $friend }: { $other } po { $other_codes } kodach.
    } Mniej prób wygrywa.

compare = Porównaj
reply = Odpisz
reply-with-code = Odpisz z kodem
play-their-code = Złam kod rywala
next-code = Następny kod
send-again = Wyślij znów
pass-on = Wyślij komuś innemu
play-it-here = Daj komuś zagrać tutaj

dares = Pojedynki
all-dares = Wszystkie: { $count }
code-is-waiting = Czeka na ciebie czyjś kod
listed-day = { $level }, { $date }
listed-play = Twój ruch
listed-reply = Czas odpisać
listed-theirs = Ruch rywala
listed-unanswered = Ruch rywala, do pobicia: { $tries }
listed-won = Wygrana
listed-lost = Przegrana
listed-tie = Remis
listed-built =
    { $own ->
        [yes]
            { $cracked ->
                [yes] Twój kod złamany
               *[no] Twój kod wytrzymał
            }
       *[no]
            { $cracked ->
                [yes] Kod rywala złamany
               *[no] Kod rywala wytrzymał
            }
    }

stray-title = Czy to do ciebie?
stray-text = { $friend } odpisuje na pojedynek, którego stąd nie wysłano.
my-dare = Tak, to mój pojedynek
my-dare-detail = Pokaże kod i rzędy
not-my-dare = Nie, chcę zagrać
not-my-dare-detail = Kod zostanie ukryty
