## What things are called, and the settings.

dot-exact = grün
dot-misplaced = gelb
dot-blank = leer
badge-exact = am richtigen Platz
badge-misplaced = am falschen Platz
badge-exact-count = { $count } am richtigen Platz
badge-misplaced-count = { $count } am falschen Platz
piece =
    { $piece ->
        [circle] Kreis
        [triangle] Dreieck
        [square] Quadrat
        [star] Stern
        [diamond] Raute
        [cross] Kreuz
        [heart] Herz
        [moon] Mond
        [bolt] Blitz
        [flower] Blume
       *[digit] { $piece }
    }
level =
    { $level ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
level-custom = Eigenes
rules =
    { $repeats ->
        [yes] { $positions } Felder, { $pieces } Figuren, auch doppelt
       *[no] { $positions } Felder, { $pieces } Figuren, nie doppelt
    }
player-one = Spieler 1
slot = Feld { $slot }
slot-empty = Feld { $slot }, leer.
slot-filled = Feld { $slot }, belegt.
slot-holds = Feld { $slot }, { piece }.
slot-is-pinned = Fixiert.
control-chosen = gewählt
switch-count = Mögliche Codes zählen
switch-count-detail = Zeigt, wie viele Codes zu allen Hinweisen passen.
switch-check = Zug gegenprüfen
switch-check-detail = Warnt, wenn dein Zug einem früheren Versuch widerspricht.
switch-notes = Auto-Notizen
switch-notes-detail = Trägt ein, was die Hinweise beweisen.
switch-coach = Mit Coach spielen
switch-coach-detail = Zählt Codes, prüft Züge und macht Notizen.
coach-offer = Er zählt, prüft und macht Notizen
coach-is-on = An. Zum Ausschalten erneut drücken
again-with-coach = Mit Coach
switch-classic = Klassische Stifte
switch-classic-detail = Leuchtend für den richtigen Platz, weiß für den falschen.
switch-repeats = Doppelte
switch-repeats-detail = Eine Figur darf mehrmals im Code vorkommen.
switch-strict = Streng
switch-strict-detail = Jeder Zug muss zu den bisherigen Hinweisen passen.
switch-mute = Stumm
switch-music = Musik
switch-fullscreen = Vollbild
switch-motion = Weniger Bewegung
switch-rumble = Vibration
switch-state =
    { $on ->
        [yes] { $name }, an.
       *[no] { $name }, aus.
    }
theme-dark = Dunkel
theme-light = Hell
theme-high-contrast = Hoher Kontrast
dial-volume = Lautstärke
dial-volume-less = Leiser
dial-volume-more = Lauter
dial-positions = Felder
dial-positions-less = Weniger Felder
dial-positions-more = Mehr Felder
dial-pieces = Figuren
dial-pieces-less = Weniger Figuren
dial-pieces-more = Mehr Figuren
dial-tries = Versuche
dial-tries-less = Weniger Versuche
dial-tries-more = Mehr Versuche
dial-text = Textgröße
dial-text-less = Kleinerer Text
dial-text-more = Größerer Text
dial-percent = { $value }{ "\u00A0" }%
dial-share = { $value } von { $most }
