## What is only spoken.

spoken-ready = Gotowe.
spoken-menu-keys = Tab lub strzałki wybierają, a Enter naciska.

spoken-label = { $label }.
spoken-pair = { $name }: { $value }.
spoken-answer = { $exact } na swoim miejscu, { $misplaced } do przestawienia.
spoken-row = Próba { $row } z { $allowed }: { $pegs }.
spoken-possible = Możliwe kody: { $count }.
spoken-keys-hiding = Klawisze { $keys } stawiają pionki, a Enter ukrywa kod.
spoken-keys-guessing = Klawisze { $keys } stawiają pionki: { $pieces }. Enter sprawdza, R czyta planszę, H daje poradę, N otwiera notatki, a Escape menu.
spoken-computer-lost = Koniec prób. Twój kod wytrzymał!
spoken-ready-to-send = Twoje wyzwanie jest gotowe do wysłania.
spoken-won =
    { $tries ->
        [one] Kod złamany w { $tries } próbie!
       *[other] Kod złamany w { $tries } próbach!
    }
spoken-lost = Koniec prób. Kod to { $pegs }.
spoken-gave-up = Partia poddana. Kod to { $pegs }.
spoken-hidden = Kod jest ukryty. Podaj urządzenie.
spoken-guide-play = Postaw { FORM($pegs, "accusative") }, a potem sprawdź.
spoken-lifted = Podniesiono pionek z pola { $slot }. Wybierz pole do zamiany. Na klawiaturze użyj strzałek, a potem S. Escape anuluje.
spoken-pinned =
    { $pinned ->
        [yes] Pole { $slot } przypięte.
       *[no] Pole { $slot } odpięte.
    }
spoken-copied = Skopiowano próbę { $row }.
spoken-swapped = Zamieniono.
spoken-placed = Ułożono.
spoken-filled = Powielono.
spoken-now = Teraz: { $turn }.
spoken-cleared = Pole { $slot } wyczyszczone.
spoken-picked = Wybrano pole { $slot }.
spoken-none-picked = Nie wybrano pola.
spoken-dial = { $name } { $value }.
spoken-theme-dark = Motyw ciemny.
spoken-theme-light = Motyw jasny.
spoken-theme-high-contrast = Motyw kontrastowy.
spoken-guess = Układ: { $pegs }.
spoken-code = Kod: { $pegs }.
spoken-back = Z powrotem przy planszy: { $turn }.
