## Notices about storage, links and files.

no-display = Es ließ sich keine Anzeige öffnen. Starte das Spiel auf einem grafischen Desktop. Prüfe unter Linux, ob DISPLAY oder WAYLAND_DISPLAY gesetzt und libxkbcommon-x11 installiert ist.
no-adapter = Es wurde keine nutzbare Grafikkarte gefunden. Installiere oder aktualisiere einen Treiber für Vulkan oder OpenGL, unter Debian und Ubuntu mesa-vulkan-drivers.
cannot-start = Das Spiel kann nicht starten. { $cause }
graphics-lost = Die Verbindung zur Grafikkarte ging verloren, darum schließt das Spiel. Starte es neu, um beim letzten Spielstand weiterzumachen.
crashed = Das Spiel ist leider abgestürzt. Starte es neu, um beim letzten Spielstand weiterzumachen.

notice-bad-link = Dieser Link kann keine Partie starten: { $cause }.
notice-bad-challenge = Das öffnet keine Partie: { $cause }.
notice-bad-letter =
    { $opened ->
        [yes] Der Code lässt sich öffnen, der Rest des Links aber nicht: { $cause }.
       *[no] Dieser Link lässt sich nicht öffnen: { $cause }.
    }
notice-played-before = Diesen Code hast du schon gespielt. So ist es gelaufen.
notice-own-link = Das ist dein eigener Link. Sende ihn an Freunde.
notice-impossible-board = Das lässt sich nicht spielen: { $cause }.
notice-skipped = Ausgelassen. Du kannst jederzeit zu diesem Schloss zurückkehren.
notice-future-day = Dieser Tag kommt erst noch, sein Code ist also noch geheim.
notice-nothing-pasted = Es gab nichts einzufügen. Kopiere erst die Aufgabe oder tippe sie ein.
notice-too-many = Die Liste gibt es, sobald höchstens { $most } Codes übrig sind und „Mögliche Codes zählen“ an ist.
notice-changed-elsewhere = Das Spiel wurde in einem anderen Tab geändert. Du siehst den neuesten Stand.
notice-damaged-record = Ein Teil des Spielstands war beschädigt. Er wurde beiseitegelegt, der Rest ist in Ordnung.
notice-impossible-record = Ein Teil des Spielstands ist nicht spielbar: Brett, Code oder Datum sind unmöglich. Er wurde beiseitegelegt, der Rest ist in Ordnung.
notice-damaged-store = Der Spielstand war beschädigt. Er wurde als { $name } beiseitegelegt, und ein neuer wurde begonnen.
notice-downloaded = Als { $name } in deinen Downloads gespeichert.
notice-saved = Gespeichert als { $path }
notice-not-saved = Die Datei ließ sich nicht speichern: { $cause }.
notice-not-read = Nichts importiert. Die Datei ließ sich nicht lesen: { $cause }.
notice-imported = Der Spielstand wurde importiert.
notice-import-not-stored = Der Import ließ sich nicht speichern, also wurde nichts geändert.
notice-import-not-read = Der Spielstand auf diesem Gerät ließ sich nicht lesen, also wurde nichts geändert.
notice-export-not-read = Der Spielstand ließ sich nicht ganz lesen, also wurde nichts exportiert.
refused-too-large = Nichts importiert. Die Datei ist größer als { $megabytes } MB.
refused-empty = Nichts importiert. Die Datei ist leer.
refused-not-a-save = Nichts importiert. Die Datei ist kein Spielstand von Code Breaker.
refused-newer = Nichts importiert. Die Datei stammt aus einer neueren Version des Spiels.
refused-damaged = Nichts importiert. Die Datei ist in Zeile { $line } beschädigt oder abgeschnitten.
refused-breaks-rules = Nichts importiert. Die Datei ist in Zeile { $line } beschädigt: Brett, Code oder Datum sind unmöglich.
refused-figures = Nichts importiert. Die Datei enthält Werte, die beim Spielen nicht entstehen können.
refused-unplayable = Nichts importiert. Die Datei enthält eine Partie, die so nicht möglich ist.
cannot-save-in-use = Das Spiel ist schon woanders offen und kann hier nicht speichern. Spielen kannst du trotzdem.
cannot-save-browser = Der Browser erlaubt dem Spiel nicht zu speichern. Spielen kannst du trotzdem.
cannot-save-folder = Das Spiel kann nicht in seinen Ordner schreiben, also nicht speichern. Spielen kannst du trotzdem.
cannot-save-full = Der Speicher ist voll oder defekt, das Spiel kann nicht speichern. Spielen kannst du trotzdem.
cannot-save-unreadable = Der Spielstand ließ sich nicht lesen und bleibt unberührt, das Spiel kann also nicht speichern. Versuch es mit einem Neustart.
cannot-save-newer = Der Spielstand stammt aus einer neueren Version und bleibt unberührt. Diese Version kann nicht speichern.
cause-not-found = Datei oder Ordner nicht gefunden
cause-download-refused = Der Browser hat den Download abgelehnt
cause-denied = Das System erlaubt es nicht
cause-full = Es ist kein Platz dafür
cause-not-a-file = Es ist keine Datei
cause-other = Laufwerk oder Ordner sind nicht nutzbar
cause-level = level muss easy, medium oder hard sein
cause-players = players muss 1 oder 2 sein
cause-seed = seed muss eine ganze Zahl von 0 bis 18446744073709551615 sein
cause-daily = daily muss today oder ein Datum wie 2026-12-25 sein
cause-grade = grade muss 1, 2, 3 oder 4 sein
cause-journey = journey muss eine Zahl von 1 bis { $most } sein
cause-puzzle = puzzle muss eine Zahl von 1 bis 60 sein
cause-shape = board muss die Form 5x8 haben, ohne Doppelte 5x8-distinct
cause-tries = tries muss eine Zahl von 1 bis 20 sein
cause-several-modes = Es lässt sich nur eine Spielart auf einmal starten
cause-switch = { $option } muss 0 oder 1 sein
cause-board-positions = Ein Brett hat 3 bis 6 Felder, nicht { $given }
cause-board-pieces = Ein Brett hat 2 bis 10 Figuren, nicht { $given }
cause-board-tries = Ein Brett hat 1 bis 20 Versuche, nicht { $given }
cause-too-few-pieces = Ohne Doppelte braucht ein Brett mindestens so viele Figuren wie Felder
cause-breaks-rules = Es verstößt gegen die Spielregeln
cause-challenge-empty = Hier ist keine Aufgabe; füge einen Link ein oder tippe ihre 12 Zeichen
cause-challenge-typo = Die Aufgabe hat einen Tippfehler; prüfe ihre 12 Zeichen oder füge den ganzen Link ein
cause-challenge-newer = Die Aufgabe braucht eine neuere Version des Spiels
cause-challenge-board = Die Aufgabe ist nicht spielbar: { $cause }
cause-challenge-code = Die Aufgabe ist nicht spielbar: Ihr Code passt nicht zu ihrem Brett
cause-letter-newer = Er braucht eine neuere Version des Spiels
cause-letter-impossible = Seine Reihen verstoßen gegen die Regeln
cause-letter-damaged = Er wurde gekürzt oder verändert, lass ihn dir noch einmal senden
