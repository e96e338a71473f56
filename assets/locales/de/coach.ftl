## Hints and Check my guess.

thinking = Moment mal…
notes-closed = Geschlossen. Figuren kommen in die Reihe.
pick-a-code = Wähle einen, um ihn zu legen.

technique-nothing-scored = Kein Treffer
technique-count-them = Durchzählen
technique-right-place = Richtig oder falsch
technique-only-place-left = Der einzige Platz
technique-one-change = Eine Änderung
technique-what-is-missing = Was fehlt
technique-add-them-up = Addieren
technique-suppose = Was wäre, wenn
technique-either-way = So oder so

technique-nothing-scored-tip = Eine Reihe ohne Treffer schließt all ihre Figuren aus.
technique-count-them-tip = Zähl den Hinweis zusammen. So viele Figuren sind im Code.
technique-right-place-tip = Finde heraus, was am richtigen Platz sein kann.
technique-only-place-left-tip = Streiche Felder, bis einer Figur nur eins bleibt.
technique-one-change-tip = Vergleiche zwei Reihen. Was hat sich geändert?
technique-what-is-missing-tip = Jede Figur, die nicht trifft, lässt Platz für eine, die der Reihe fehlt.
technique-add-them-up-tip = Zwei Reihen mit verschiedenen Figuren können zusammen den Code füllen.
technique-suppose-tip = Nimm an, eine Figur ist im Code. Stimmt noch jeder Hinweis?
technique-either-way-tip = Geh ein paar Fälle durch. Was gilt in allen?

hint-spoken = Tipp: { $text }
hint-spoken-nudge = Tipp: { $technique }. { $text }
hint-spoken-nothing-certain = Tipp: Mehr ist noch nicht sicher.
hint-spoken-wrong-note = Tipp: Eine Notiz ist falsch. { $text }
hint-keys = Mit H geht es weiter, G schlägt einen Zug vor, und Escape schließt den Tipp.
hint-nothing-certain = Mehr ist noch nicht sicher.
hint-try-again = Der nächste Versuch verrät mehr.
hint-solved = Der Code muss { $pegs } sein.
hint-slot = { FORM($peg, "nominative") } gehört in Feld { $slot }.
hint-guess = Probier { $pegs }.
hint-only-code = Nur dieser Code passt zu allen Hinweisen.
hint-could-win = Das könnte der Code sein.
hint-probe =
    { $most ->
        [1] Das gewinnt nicht, verrät aber den Code.
       *[other] Das gewinnt nicht, lässt aber höchstens { $most } Codes übrig.
    }

remark-same-try = Das ist dasselbe wie Versuch { $row }.
remark-repeats = Als Test gut, doch im Code ist keine Figur doppelt.
remark-disagrees = Das kann nicht der Code sein. Versuch { $row } hätte dann { $would } statt { $real }.
in-the-code = Im Code
