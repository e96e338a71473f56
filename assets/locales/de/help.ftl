## How to play.

example-intro = Nimm an, das ist der Code. Er hat zwei Kreise.

topic-rules = Regeln
topic-example = Beispiel
topic-levels = Stufen
topic-questions = Fragen
topic-tips = Tricks
rules-goal-title = Knack den Code
rules-goal = Finde die versteckte Reihe aus Figuren. Du hast zehn Versuche.
rules-guess-title = Mach einen Zug
rules-guess = Fülle die helle Reihe und drücke „Zug prüfen“.
rules-green-title = Grün, mit Häkchen
rules-green = So viele deiner Figuren sind am richtigen Platz.
rules-yellow-title = Gelb, mit zwei Pfeilen
rules-white-title = Weiß, mit zwei Pfeilen
rules-yellow = So viele weitere sind im Code, aber am falschen Platz.
rules-catch-title = Das Knifflige
rules-catch = Ein Hinweis verrät nie, welche Figuren getroffen haben.
example-1111 = Zwei Kreise sind am richtigen Platz. Mehr hat der Code nicht, also treffen die anderen nicht.
example-4422 = Nichts ist an seinem Platz. Der Code hat einen Stern und ein Dreieck, also gibt es je einen Treffer.
example-1123 = Der erste Kreis ist an seinem Platz. Der zweite Kreis und das Dreieck gehören woandershin.
levels-one =
    { $repeats ->
        [yes] { $positions } Felder und { $pieces } Figuren. Eine Figur darf mehrmals vorkommen, sogar in jedem Feld. Es gibt { $codes } Codes.
       *[no] { $positions } Felder und { $pieces } Figuren. Im Code ist keine Figur doppelt. Es gibt { $codes } Codes.
    }
levels-all-title = Auf jeder Stufe
levels-all = Du hast zehn Versuche, darfst Figuren mehrmals legen, und jeder Code ist gleich wahrscheinlich.
duo-hide-title = Verstecken
duo-hide = Leg einen Code in die Reihe mit dem Schloss, während dein Gegenüber wegschaut, und drücke „Code verstecken“. Der Code muss zur Stufe passen.
duo-hand-over-title = Weitergeben
duo-hand-over = Dein Gegenüber nimmt das Gerät und rät. Die Hinweise gibt das Spiel von selbst.
duo-score-title = Zählen
duo-score = Wer weniger Versuche braucht, gewinnt. Hält ein Code oder gibst du auf, zählt das als elf Versuche.
duo-swap-title = Wechseln
duo-swap = Die Rollen wechseln jede Runde. Spielt zwei Runden, sechs oder endlos.
question-which-title = Welche meiner Figuren haben getroffen?
question-which = Das verrät das Spiel nie. Auch klassische Stifte gehören nicht zu bestimmten Feldern.
question-twice-title = Ich habe eine Figur zweimal gelegt. Warum traf sie nur einmal?
question-twice = Jede Figur im Code zählt nur für eine von deinen, und Figuren am richtigen Platz zählen zuerst.
question-empty-title = Kann der Code ein leeres Feld haben?
question-empty = Nein. In jedem Feld liegt eine Figur, im Code wie in deinem Zug.
question-last-try-title = Gewinnt der richtige Zug auch im letzten Versuch?
question-last-try = Ja.
question-stop-title = Und wenn ich aufhören muss?
question-stop = Mit „Verlassen“ bleibt deine Partie erhalten, ebenso beim Schließen des Spiels. Sie wird nach jeder Figur gespeichert.
question-help-title = Gibt es Hilfe?
question-help = „Tipp“ zeigt, wohin du schauen musst, dann, was folgt und warum. Er kann auch einen Zug vorschlagen. In „Notizen“ streichst du Figuren. Unter „Optionen“ gibt es drei weitere Hilfen. Nach der Partie zeigt „Analyse“, wie gut jeder Zug war.
question-probe-title = Warum nutzt ein Tipp eine Figur, die nicht im Code ist?
question-probe = Das ist ein Testzug. Er kann nicht der Code sein, aber sein Hinweis verrät mehr als jeder Zug, der es sein könnte.
tip-sum-title = Zähl den Hinweis zusammen
tip-sum = Die Summe sagt, wie viele deiner Figuren im Code sind, egal wo.
tip-open-title = Fang gut an
tip-open = Beginne mit zwei Paaren, auf „Leicht“ mit vier verschiedenen Figuren.
tip-zero-title = Auch eine Null hilft
tip-zero = Keine dieser Figuren ist im Code. Mit ihnen kannst du eine andere einzeln testen.
tip-count-title = Zähle eine Figur
tip-count = Fülle eine Reihe mit einer Figur. So oft sie { $badge } ist, kommt sie im Code vor.
tip-cross-off-title = Streiche, was wegfällt
tip-cross-off = Bei { $badge } liegt jede Figur dieser Reihe in einem falschen Feld.
tip-order-title = Erst die Figuren
tip-order = Trifft jede Figur einer Reihe, musst du sie nur noch umstellen.
tip-change-title = Ändere wenig
tip-change = Ändere nur ein Feld. Sind dann mehr { $badge }, stimmt die neue Figur.
tip-check-title = Prüfe jede Reihe
tip-check = Tu so, als wäre dein Zug der Code. Würde noch jeder Hinweis stimmen?
