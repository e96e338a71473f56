## Dares between friends.

a-friend = Ktoś
you = Ty
your-dare = Twój pojedynek
dare-a-friend = Pojedynek
dares-you = { $friend } chce pojedynku
goal-built =
    { $tries ->
        [one] Złam ukryty kod w { $tries } próbie.
       *[other] Złam ukryty kod w { $tries } próbach.
    }
goal-held = Ten kod pokonał rywala. A ty go złamiesz?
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
primer-code =
    { $tries ->
        [one] Złam ukryty kod z { $slots } pionków w { $tries } próbie.
       *[other] Złam ukryty kod z { $slots } pionków w { $tries } próbach.
    }
primer-guess = Ustaw pionki w rzędzie i sprawdź swój układ.
primer-exact = { $clue } znaczy, że jeden pionek jest dobry i na swoim miejscu.
primer-misplaced = { $clue } znaczy, że jeden pionek jest dobry, ale do przestawienia.
primer-spoken = Ukryto kod z { $slots } pionków. Liczba prób: { $tries }. Ustaw pionki i sprawdź swój układ. Każda wskazówka mówi, ile pionków jest na swoim miejscu, a ile jest dobrych, ale do przestawienia.

side-by-side = Obok siebie
verdict-waiting = Nie ma jeszcze odpowiedzi. Gdy przyjdzie, otwórz jej link.
verdict-unsent = Ten pojedynek nie został jeszcze wysłany.
verdict-won =
    { $own ->
        [one] Wygrywasz! { $own } próba kontra { $other }.
        [few] Wygrywasz! { $own } próby kontra { $other }.
       *[other] Wygrywasz! { $own } prób kontra { $other }.
    }
verdict-lost =
    { $other ->
        [one] { $friend } wygrywa: { $other } próba kontra { $own }.
        [few] { $friend } wygrywa: { $other } próby kontra { $own }.
       *[other] { $friend } wygrywa: { $other } prób kontra { $own }.
    }
verdict-tie =
    { $tries ->
        [one] Remis, po { $tries } próbie.
        [few] Remis, po { $tries } próby.
       *[other] Remis, po { $tries } prób.
    }
verdict-only-you = Wygrywasz! Udało się tylko tobie.
verdict-only-friend = { $friend } wygrywa. Tobie nie udało się złamać kodu.
verdict-neither = Nikt z was nie złamał kodu.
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

dares-you-lead = Prowadzisz w serii { $own } do { $other }. Im mniej prób, tym lepiej.
dares-friend-leads = { $friend } prowadzi w serii { $other } do { $own }. Im mniej prób, tym lepiej.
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
    } Im mniej prób, tym lepiej.

compare = Porównaj
reply = Odpisz
reply-with-code = Odpisz z kodem
play-their-code = Złam kod rywala
next-code = Następny kod
send-again = Wyślij ponownie
pass-on = Wyślij komuś innemu
play-it-here = Daj komuś zagrać tutaj

dares = Pojedynki
all-dares = Wszystkie: { $count }
code-is-waiting = Czeka na ciebie czyjś kod
listed-day = { $level }, { $date }
listed-play = Twój ruch
listed-reply = Czas odpisać
listed-unsent = Nie wysłano
listed-copied = Skopiowano, bez odpowiedzi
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
not-my-dare-detail = Kod pozostanie ukryty
stray-copy = Kopiuj do aplikacji
stray-copy-detail = Jeśli grasz gdzie indziej
stray-copied = Skopiowano. Otwórz grę tam, gdzie zwykle grasz. Wybierz „{ together }”, „{ challenge-a-friend }”, a potem „{ paste }”.
stray-code = Czy to do ciebie?
stray-series = { $friend } kontynuuje serię, której tutaj nie rozgrywano.
my-series = Tak, to nasza seria
my-series-detail = Wynik zostaje
