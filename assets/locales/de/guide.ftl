## The guided match, in short words for a child who is learning to read.

guide-pick = Nimm die Figur mit dem Pfeil.
guide-check = Jetzt prüfen!
guide-your-turn = Jetzt du! Leg den Code genau nach.
guide-stray =
    { $piece ->
        [circle] Nicht diese. Nimm den Kreis.
        [triangle] Nicht diese. Nimm das Dreieck.
        [square] Nicht diese. Nimm das Quadrat.
        [star] Nicht diese. Nimm den Stern.
        [cross] Nicht diese. Nimm das Kreuz.
        [heart] Nicht diese. Nimm das Herz.
        [moon] Nicht diese. Nimm den Mond.
        [bolt] Nicht diese. Nimm den Blitz.
       *[other] Nicht diese. Nimm die { piece }.
    }
guide-exact = Richtige Figur, richtiger Platz.
guide-misplaced = Richtige Figur, falscher Platz.
guide-once-title = Nur 1
guide-once =
    Der Code hat 1 Quadrat,
    also zählt nur eins.
guide-farewell =
    Ab jetzt ist der Code geheim.
    Ein Hinweis sagt, wie viele, nie welche.
guide-miss = Noch nicht. Schau auf die Zeichen.
guide-lock-open = Das hast du am Hinweis erkannt!
guide-done =
    Jetzt kannst du Codes knacken.
    { $count } Tresore warten auf dich.
first-clue-exact =
    { $count ->
        [0] Keine Figur ist am richtigen Platz.
        [one] { $count } Figur ist am richtigen Platz.
       *[other] { $count } Figuren sind am richtigen Platz.
    }
first-clue-misplaced =
    { $count ->
        [0] Keine gehört in ein anderes Feld.
        [one] { $count } Figur ist im Code, aber am falschen Platz.
       *[other] { $count } Figuren sind im Code, aber am falschen Platz.
    }
first-clue-how-many = Ein Hinweis sagt, wie viele, nie welche.
first-clue-nothing = Keine Figur des Versuchs ist also im Code.
first-clue-lesson = Eine kurze Lektion gibt es unter „{ $button }“.
