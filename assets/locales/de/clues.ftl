## Bring your own clues.

name-clues = Deine Hinweise
introduction-clues = { $name }. { $subtitle }. Es gibt keinen versteckten Code. Leg eine Reihe, drücke Enter und gib die zwei Zahlen ihres Hinweises ein.
shared-clues = Eigene Hinweise, { $rules }
loses-clues =
    { $tries ->
        [0] Die Notizen zu deinen Hinweisen gehen verloren.
        [one] Dein eingegebener Hinweis geht verloren.
       *[other] Deine { $tries } eingegebenen Hinweise gehen verloren.
    }
prompt-first-clue = Leg die erste Reihe und gib ihren Hinweis ein.
new-clues = Neue Hinweise

bring-clues = Eigene Hinweise
bring-clues-detail = Aus Brettspiel oder Knobelei
clues-introduction = Du steckst bei einem Brettspiel oder einer Knobelei fest? Gib die Reihen ein, der Coach hilft.
enter-clues = Eingeben
riddle = Die 682-Knobelei
riddle-detail = Fünf Hinweise, ein Schloss
show-pieces-as = Figuren zeigen als
style-symbols = Symbole
style-digits = Ziffern

add-clue = Eintragen
change-clues = Ändern
change-clues-in-full = Hinweise ändern
clue-for = Versuch { $row }
clues-type-them = Du kannst die zwei Zahlen auch eintippen.
clues-which-try = Welcher Versuch ist falsch?
clues-conflict = Kein Code passt zu diesen Hinweisen.
clues-doubts =
    { $count ->
        [1] Der Hinweis zu Versuch { $tries } kann auf diesem Brett nicht stimmen.
        [2] Versuch { $tries } können nicht beide stimmen.
       *[other] Versuch { $tries } können nicht alle stimmen.
    }
clues-fit-with-repeats = Mit Doppelten passt ein Code.
allow-repeats = Doppelte erlauben
clues-clears-notes = Eine Änderung löscht die Notizen.
take-back = Entfernen
spoken-taken-back = Versuch { $row } entfernt.
refusal-no-row-left = Es ist Platz für { $most } Hinweise. Entferne einen, um einen neuen einzutragen.

cause-clues-unreadable = Hinweis { $row } muss aus einer Reihe und zwei Zahlen bestehen, etwa 682=1,0
cause-clues-ambiguous = Hinweis { $row } ist mehrdeutig; gib beide Zahlen an, etwa 682=1,0
cause-clues-length =
    { $found ->
        [one] Hinweis { $row } hat { $found } Figur, das Brett aber { $positions } Felder; gib level oder board passend an
       *[other] Hinweis { $row } hat { $found } Figuren, das Brett aber { $positions } Felder; gib level oder board passend an
    }
cause-clues-piece = Hinweis { $row } hat die Figur { $digit }, die dem Brett fehlt; gib level oder board passend an
cause-clues-answer = Keine Reihe kann ergeben, was Hinweis { $row } sagt
cause-clues-after = Hinweis { $row } knackt den Code und muss deshalb der letzte sein
cause-clues-many = Es ist Platz für höchstens { $most } Hinweise
cause-digits = digits geht nur zusammen mit clues

paste-riddle = Knobelei einfügen
paste-title = Das wurde gelesen
paste-left-out = Ausgelassen
paste-line = Zeile { $line }: „{ $text }“
paste-more-lines = Weitere ausgelassene Zeilen: { $count }.
paste-one-without-repeats = Ohne Doppelte passt nur einer.
paste-no-clues = Es wurden keine Hinweise eingefügt. Kopiere erst eine Knobelei oder ihren Link.
paste-too-long = Der Text hat mehr als { $most } Zeichen. Kopiere nur die Knobelei.
paste-unreadable = Diese Zeile ist nicht lesbar. Korrigiere sie und füge den Text neu ein.
paste-ambiguous = Diese Zeile ist mehrdeutig. Gib ihre zwei Zahlen an und füge den Text neu ein.
paste-other-length = Diese Reihe ist nicht so lang wie die erste.
paste-refused = Diese Hinweise sind nicht spielbar: { $cause }.
paste-forms = Ein Hinweis ist eine Reihe aus 3 bis 6 Ziffern, dann zwei Zahlen oder einfache englische Wörter.
