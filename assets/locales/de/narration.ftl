## What is only spoken.

spoken-ready = Bereit.
spoken-menu-keys = Mit Tab oder den Pfeiltasten wählst du, mit Enter bestätigst du.

spoken-label = { $label }.
spoken-pair = { $name }: { $value }.
spoken-answer = { $exact } am richtigen Platz, { $misplaced } am falschen Platz.
spoken-row = Versuch { $row } von { $allowed }: { $pegs }.
spoken-possible = Mögliche Codes: { $count }.
spoken-keys-hiding = Die Tasten { $keys } legen die Figuren, und Enter versteckt den Code.
spoken-keys-guessing = Die Tasten { $keys } legen { $pieces }. Enter prüft, R liest das Brett vor, H gibt einen Tipp, N öffnet die Notizen und Escape das Menü.
spoken-computer-lost = Keine Versuche mehr. Dein Code hat gehalten!
spoken-ready-to-send = Deine Aufgabe ist bereit zum Senden.
spoken-won =
    { $tries ->
        [one] Im ersten Versuch geknackt!
       *[other] In { $tries } Versuchen geknackt!
    }
spoken-lost = Keine Versuche mehr. Der Code war { $pegs }.
spoken-gave-up = Du hast aufgegeben. Der Code war { $pegs }.
spoken-hidden = Der Code ist versteckt. Gib das Gerät weiter.
spoken-guide-play = Leg { $pegs } und prüfe dann.
spoken-lifted = Feld { $slot } angehoben. Wähle das Feld zum Tauschen. Auf der Tastatur: Pfeile, dann S, oder Escape zum Abbrechen.
spoken-pinned =
    { $pinned ->
        [yes] Feld { $slot } fixiert.
       *[no] Feld { $slot } nicht mehr fixiert.
    }
spoken-copied = Versuch { $row } kopiert.
spoken-swapped = Getauscht.
spoken-placed = Gelegt.
spoken-filled = Gefüllt.
spoken-now = Jetzt: { $turn }.
spoken-cleared = Feld { $slot } geleert.
spoken-picked = Feld { $slot } gewählt.
spoken-none-picked = Kein Feld gewählt.
spoken-dial = { $name } { $value }.
spoken-theme-dark = Dunkles Design.
spoken-theme-light = Helles Design.
spoken-theme-high-contrast = Design mit hohem Kontrast.
spoken-guess = Zug: { $pegs }.
spoken-code = Code: { $pegs }.
spoken-back = Zurück am Brett: { $turn }.
