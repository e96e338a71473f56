## What is said when a round ends or changes hands.

result-ready = Można wysyłać
result-hand-over = Podaj dalej. Zgaduje { $guesser }.
result-hidden = Kod jest ukryty
result-solved = Rozwiązane!
result-solved-detail =
    { $helped ->
        [yes] Pasuje do każdego rzędu. Z pomocą.
       *[no] Pasuje do każdego rzędu.
    }
result-mended-detail =
    { $helped ->
        [yes] Pasuje. Była pomoc, więc ta zagadka jeszcze wróci.
       *[no] Pasuje do każdego rzędu. Błąd poprawiony.
    }
result-computer-won = Twój kod złamany
result-computer-won-detail =
    { $tries ->
        [one] Komputer potrzebował { $tries } próby.
       *[other] Komputer potrzebował { $tries } prób.
    }
result-cracked = Kod złamany!
result-cracked-detail =
    { $helped ->
        [yes]
            { $tries ->
                [one] w { $tries } próbie, z pomocą
               *[other] w { $tries } próbach, z pomocą
            }
       *[no]
            { $tries ->
                [one] w { $tries } próbie
               *[other] w { $tries } próbach
            }
    }
result-computer-lost = Twój kod wytrzymał!
result-computer-lost-detail = Komputerowi zabrakło prób.
result-out-of-tries = Koniec prób
result-shifty-detail = Górny rząd pasuje do każdej wskazówki.
result-out-of-tries-detail = Kod jest w górnym rzędzie.
result-held = Kod wytrzymał
result-held-detail = Widać go w górnym rzędzie.
