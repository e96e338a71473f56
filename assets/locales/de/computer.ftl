## What the computer says while it guesses.

computer-conflict-title = Kein Code passt
computer-conflict = Kein Code passt zu deinen Antworten.
computer-type-them = Du kannst die zwei Zahlen auch eintippen, dann Enter.

dial-exact = Am richtigen Platz
dial-exact-less = Weniger am richtigen Platz
dial-exact-more = Mehr am richtigen Platz
dial-misplaced = Am falschen Platz
dial-misplaced-less = Weniger am falschen Platz
dial-misplaced-more = Mehr am falschen Platz
computer-think-of-one = Denk dir einen Code aus und verrate ihn nicht: { $rules }. Wähle aus { $pegs }.
computer-plays =
    { $asks ->
        [yes] Ich spiele { $pegs }. Was ergibt das?
       *[no] Ich spiele { $pegs }.
    }
computer-opens = Du hattest { $count } Codes zur Auswahl.
computer-forgets = Das passt zu dem, was ich noch weiß. Ich merke mir aber nur { $count } Hinweise.
computer-knows = Das ist der einzige Code, der noch passt.
computer-fits = Das ist einer von { $count } Codes, die noch passen.
computer-probes = Ein Testzug: Er kann nicht gewinnen, sortiert aber die { $count } Codes, die noch passen.
computer-doubts =
    { $count ->
        [1] Der Hinweis zu Versuch { $tries } kann auf dieser Stufe nicht stimmen.
       *[other] Einer der Hinweise zu Versuch { $tries } muss falsch sein.
    }
computer-change = Versuch { $row } ändern
computer-rescore = Was ergibt { $pegs }?
