## The notes. A $peg or $pegs is drawn as pieces, and spoken by name.

notes-card-slot = Notizen für Feld { $slot }. Drücke eine Figur einmal zum Streichen, zweimal für sicher.
notes-card = Notizen für den ganzen Code. Drücke eine Figur einmal zum Streichen, zweimal für sicher.
mark-in-slot =
    { $mark ->
        [crossed] für Feld { $slot } gestrichen
       *[certain] für Feld { $slot } sicher
    }
mark =
    { $mark ->
        [crossed] gestrichen
       *[certain] sicher
    }
noted =
    { $mark ->
        [crossed] Notiert: { FORM($peg, "nominative") } ist gestrichen.
        [certain] Notiert: { FORM($peg, "nominative") } ist sicher.
       *[none] Notiert: { FORM($peg, "nominative") } ist nicht markiert.
    }
noted-in-slot =
    { $mark ->
        [crossed] Notiert: { FORM($peg, "nominative") } ist für Feld { $slot } gestrichen.
        [certain] Notiert: { FORM($peg, "nominative") } ist für Feld { $slot } sicher.
       *[none] Notiert: { FORM($peg, "nominative") } ist für Feld { $slot } nicht markiert.
    }
proven =
    { $mark ->
        [crossed] Die Hinweise beweisen es: { FORM($peg, "nominative") } ist gestrichen.
       *[certain] Die Hinweise beweisen es: { FORM($peg, "nominative") } ist sicher.
    }
proven-in-slot =
    { $mark ->
        [crossed] Die Hinweise beweisen es: { FORM($peg, "nominative") } ist für Feld { $slot } gestrichen.
       *[certain] Die Hinweise beweisen es: { FORM($peg, "nominative") } ist für Feld { $slot } sicher.
    }
notes-list-in-slot =
    { $mark ->
        [crossed] Für Feld { $slot } als gestrichen notiert: { $pegs }.
       *[certain] Für Feld { $slot } als sicher notiert: { $pegs }.
    }
notes-list =
    { $mark ->
        [crossed] Als gestrichen notiert: { $pegs }.
       *[certain] Als sicher notiert: { $pegs }.
    }
notes-for-slot = Notizen für Feld { $slot }
done = Fertig
notes-keys = Links und Rechts wechseln das Feld, Runter zeigt den ganzen Code.
notes-ask-slot = Was passt in Feld { $slot }?
notes-ask-code = Was ist im Code?
notes-key = 1-mal: nein · 2-mal: ja
whole-code = Ganzer Code
note-follows = Das folgt aus einer anderen Markierung.
drum-can-hold = Noch möglich
drum-is-empty = nichts mehr übrig
slot-has-nothing-left = Deine Markierungen lassen nichts für Feld { $slot } übrig.
played-piece = Versuch { $row }, Feld { $slot }: { $peg }, { $mark }
row-mark-none = nicht markiert
row-mark-not-here = nicht hier
row-mark-missed = kein Treffer
row-mark-misplaced = am falschen Platz
row-mark-exact = am richtigen Platz
row-adds-up = Die Markierungen in Versuch { $row } ergeben seinen Hinweis.
row-exceeded = { $marked }-mal „{ $mark }“, aber Versuch { $row } erlaubt nur { $most }.
your-marks = Gespielte Figur markieren
marks-tip = Drücke eine gespielte Figur, um sie zu markieren.
marks-keys = Pfeil hoch führt dorthin, die Leertaste markiert.
undo = Zurück
undone = Rückgängig gemacht.
nothing-to-undo = Es gibt nichts rückgängig zu machen.
suppose = Annehmen
supposing = Nur angenommen
supposing-how = Neue Markierungen gelten nur auf Probe.
supposing-keys = K behält die neuen Markierungen, T verwirft sie.
keep-it = Behalten
take-it-back = Verwerfen
supposition-kept = Deine Markierungen bleiben.
supposition-taken-back = Verworfen.
