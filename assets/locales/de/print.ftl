## The PDF sheets. A text that outgrows its place is set smaller.

print-board = { $positions } Felder, { $pieces } Figuren
print-graded = { $board }, { $grade }
print-file-title = Code Breaker: { $heading }
print-page = Seite { $page } von { $pages }
print-exact = am richtigen Platz
print-misplaced = am falschen Platz
print-notes = Notizen

print-puzzle-rows = Jede Reihe ist ein Versuch, den Code zu knacken. Ihre zwei Zahlen sagen, wie nah er war, aber nicht, welche Figuren trafen.
print-puzzle-goal = Finde den einen Code, der zu allen passt. Der richtige Platz zählt zuerst, und keine Figur des Codes zählt zweimal.
print-puzzle-title = Rätsel { $number } (Startwert { $seed })
print-repeats =
    { $repeats ->
        [yes] Figuren dürfen mehrmals vorkommen
       *[no] Im Code ist keine Figur doppelt
    }
print-solution = Lösung
print-cross-off = Streiche, was wegfällt
print-continued = Weitere Reihen desselben Rätsels
print-solutions = Lösungen
print-worked = Lösungswege
print-name = Name
print-date = Datum
print-scan = Digital spielen

print-how-to-play = So spielt ihr zu zweit
print-hide-step =
    { $repeats ->
        [yes] Wer versteckt, schreibt heimlich { $positions } Figuren als Ziffern unter die gestrichelte Linie und knickt dort um. Figuren dürfen mehrmals vorkommen.
       *[no] Wer versteckt, schreibt heimlich { $positions } Figuren als Ziffern unter die gestrichelte Linie und knickt dort um. Keine Figur darf doppelt sein.
    }
print-guess-step = Wer rät, füllt die nächste Reihe und darf Ziffern mehrmals nutzen.
print-answer-step = Wer versteckt, schaut nach und notiert, wie viele Figuren (nie welche) so liegen:
print-score-step = Spielt, bis der Code geknackt ist. Wer versteckt, bekommt je Reihe einen Punkt und einen extra, wenn der Code hält. Dann wechselt ihr. Die höhere Summe gewinnt.
print-example = Beispiel
print-example-reason =
    { $spare_ones ->
        [yes] Die dritte Figur ist am richtigen Platz. Die ersten zwei gehören woandershin. Der Code hat nur eine 1, also trifft nur eine 1.
       *[no] Die dritte Figur ist am richtigen Platz. Die ersten zwei gehören woandershin.
    }
print-code = Code
print-guess = Zug
print-score = Punkte
print-total = Summe
print-first-player = A
print-second-player = B
print-roles = { $hider } versteckt, { $guesser } rät
print-hidden-by = Code von { $hider }
print-fold = Hier nach hinten knicken, um den Code zu verstecken
print-twist-rule =
    { $twist ->
        [rusted] Rost verbirgt die zweite Zahl.
        [total] Nur die Summe beider Zahlen ist bekannt.
        [covered] Eine verdeckte Figur zählte ganz normal.
       *[liar] Mit Maske lügt genau ein Hinweis.
    }
print-true-rows = So waren die Reihen wirklich
print-mixed = Gemischt
