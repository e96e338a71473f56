## What is said when a round ends or changes hands.

result-ready = Bereit zum Senden
result-hand-over = Gib weiter an { $guesser }.
result-hidden = Der Code ist versteckt
result-solved = Gelöst!
result-solved-detail =
    { $helped ->
        [yes] Passt zu allen Reihen, mit Hilfe.
       *[no] Passt zu allen Reihen.
    }
result-mended-detail =
    { $helped ->
        [yes] Passt. Du hattest Hilfe, also kommt das noch einmal dran.
       *[no] Passt zu allen Reihen. Der Fehler ist verbessert.
    }
result-computer-won = Code geknackt
result-computer-won-detail =
    { $tries ->
        [one] Der Computer brauchte einen Versuch.
       *[other] Der Computer brauchte { $tries } Versuche.
    }
result-cracked = Geknackt!
result-cracked-detail =
    { $helped ->
        [yes]
            { $tries ->
                [one] in einem Versuch, mit Hilfe
               *[other] in { $tries } Versuchen, mit Hilfe
            }
       *[no]
            { $tries ->
                [one] in einem Versuch
               *[other] in { $tries } Versuchen
            }
    }
result-computer-lost = Dein Code hielt!
result-computer-lost-detail = Der Computer hat keine Versuche mehr.
result-out-of-tries = Kein Versuch mehr
result-shifty-detail = Die oberste Reihe passt zu allen Hinweisen.
result-out-of-tries-detail = Der Code liegt ganz oben.
result-held = Der Code hielt
result-held-detail = Du siehst ihn ganz oben.
