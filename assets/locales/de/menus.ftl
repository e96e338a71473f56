## The pages of the other ways to play, and dates.

challenge-detail = Code senden oder öffnen
shifty-detail = Ändert seinen Code
custom-detail = Nach deinen Regeln
bulls-and-cows = Bullen und Kühe
bulls-detail = Der Klassiker mit Ziffern
bulls-rules = Finde vier verschiedene Ziffern. Ein Bulle steht am richtigen Platz, eine Kuh am falschen.
daily-rules = Gewinne den Coup oder einen Code im ersten Anlauf, und die Serie hält. Einen von sieben Tagen kannst du binnen zwei Tagen nachholen.
puzzle-rules = Die Versuche sind schon gespielt, und genau ein Code passt zu allen.
practise = Üben
no-mistakes = Nichts zu verbessern. Fehler aus deinen Partien warten später hier.
mistakes-waiting = { $count } zu verbessern
challenge-rules = Leg einen Code und sende ihn als kurzen Text, der ihn nicht verrät.
got-one = Aufgabe bekommen?
shifty-rules = Es hat keinen festen Code. Es gibt immer den Hinweis, der die meisten Codes übrig lässt, und gibt sich erst beim letzten geschlagen. Es lügt nie: Am Ende zeigt es einen Code, der zu allen Hinweisen passt.
shifty-says = Ich ändere ständig meinen Code, lüge aber nie. Kriegst du mich?
watch-detail = Versteck einen Code und schau zu
in-head-detail = Du gibst die Hinweise
versus-detail = Zu zweit, du gegen ihn
sheet-detail = Sechs, mit Lösungswegen
boards-detail = Zu zweit, mit Bleistift

weekday =
    { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
month-and-year = { month } { $year }
date = { $day }. { month } { $year }
month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
figure-days-won = Siegtage
grade =
    { $grade ->
        [1] Locker
        [2] Knifflig
        [3] Hart
       *[4] Teuflisch
    }
grade-detail =
    { $grade ->
        [1] Eine Reihe lesen
        [2] Eine Reihe genau lesen
        [3] Zwei Reihen vergleichen
       *[4] Annehmen und prüfen
    }
strength-forgetful = Schussel
strength-careful = Tüftler
strength-best = Meister
strength-forgetful-detail = Merkt sich nur die letzten { $count } Hinweise
strength-careful-detail = Spielt nur Codes, die zu allen Hinweisen passen
strength-best-detail = Spielt die stärkste Strategie, die wir kennen
paper-a4 = A4
paper-letter = Letter
code-count =
    { $count ->
        [one] { $count } möglicher Code
       *[other] { $count } mögliche Codes
    }
keypad-progress = { $count } von { $length } eingetippt.
