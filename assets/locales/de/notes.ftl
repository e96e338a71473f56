## The notes. A $peg or $pegs is drawn as pieces, and spoken by name.

notes-card-slot = Notizen für Feld { $slot }. Drücke eine Figur einmal zum Streichen, zweimal für sicher. Wähle das Feld erneut für den ganzen Code.
notes-card = Notizen für den ganzen Code. Drücke eine Figur einmal zum Streichen, zweimal für sicher. Wähle ein Feld, um nur dort zu markieren.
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
        [certain] Die Hinweise beweisen es: { FORM($peg, "nominative") } ist sicher.
       *[none] Die Hinweise beweisen es: { FORM($peg, "nominative") } ist nicht markiert.
    }
proven-in-slot =
    { $mark ->
        [crossed] Die Hinweise beweisen es: { FORM($peg, "nominative") } ist für Feld { $slot } gestrichen.
        [certain] Die Hinweise beweisen es: { FORM($peg, "nominative") } ist für Feld { $slot } sicher.
       *[none] Die Hinweise beweisen es: { FORM($peg, "nominative") } ist für Feld { $slot } nicht markiert.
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
notes-cell = { $piece } in Feld { $slot }
notes-key-crossed =
    1-mal:
    gestrichen
notes-key-certain =
    2-mal:
    sicher
done = Fertig
