## The Journey's map, its vaults and their treasures.

vault = Skarbiec { $number }
vault-spoken =
    { $state ->
        [open] Skarbiec { $number }, { $technique }, otwarty, { $stars } z { $all } gwiazdek
        [begun] Skarbiec { $number }, { $technique }, { $stars } z { $all } gwiazdek
       *[shut] Skarbiec { $number }, { $technique }, jeszcze zamknięty
    }
stars-of = { $stars } z { $all }
stars-in-all = { $stars } z { $all } gwiazdek
journey-with-stars =
    { $stars ->
        [one] Wyprawa: 1 gwiazdka
        [few] Wyprawa: { $stars } gwiazdki
       *[other] Wyprawa: { $stars } gwiazdek
    }
lock-of = Zamek { $number } z { $all }
lock-spoken =
    { $state ->
        [solved] Zamek { $number }, { $stars } z 3 gwiazdek
        [skipped] Zamek { $number }, pominięty
       *[new] Zamek { $number }
    }
locks-shut =
    { $count ->
        [one] Został { $count } zamek. Zamki otwiera się po kolei.
        [few] Zostały { $count } zamki. Otwiera się je po kolei.
       *[other] Zostało { $count } zamków. Otwiera się je po kolei.
    }
skip-lock = Pomiń ten zamek
treasures = Skarby
treasures-found = Masz { $count } z { $all }
prize-with-outfit = { $treasure } i { $outfit }
vault-holds =
    { $is_open ->
        [yes] Masz już { $prize }.
       *[no] Kryje { $prize }.
    }
treasure =
    { $kind ->
        [ruby] Rubin
        [chalice] Kielich
        [pearl] Perła
        [emerald] Szmaragd
        [chest] Kufer
        [egg] Jajko
        [diamond] Diament
        [compass] Kompas
        [watch] Zegarek
        [apple] Jabłko
        [fan] Wachlarz
        [moonstone] Selenit
       *[crown] Korona
    }
# This and the-outfit are in the accusative.
the-treasure =
    { $kind ->
        [ruby] rubinowe serce
        [chalice] kielich
        [pearl] perłę
        [emerald] szmaragd
        [chest] kufer
        [egg] drogocenne jajko
        [diamond] diament
        [compass] kompas kapitana
        [watch] zegarek kieszonkowy
        [apple] złote jabłko
        [fan] pawi wachlarz
        [moonstone] selenit
       *[crown] koronę
    }
outfit =
    { $kind ->
        [enamel] Emalia
        [gems] Klejnoty
        [sweets] Cukierki
        [wood] Drewno
        [medals] Medale
        [stars] Gwiazdy
        [steel] Stal
        [copper] Miedź
        [jade] Jadeit
        [plum] Śliwka
       *[onyx] Onyks
    }
the-outfit =
    { $kind ->
        [gems] pionki z klejnotów
        [sweets] cukierki do gry
        [wood] drewniane pionki
        [medals] srebrne pionki
        [stars] gwiezdne pionki
        [copper] miedziany sejf
        [jade] jadeitowy sejf
        [plum] śliwkowy sejf
       *[onyx] onyksowy sejf
    }
outfit-waits = { $name }: w skarbcu { $number }.
your-pieces = Twoje pionki
your-safe = Twój sejf
pieces-and-safe = Pionki i sejf

race-try = { $name } łamie swój kod i ma { $clue }.
race-last-try = { $name } zaraz złamie swój kod. Ostatnia szansa!
race-lost = { $name } wygrywa wyścig.

techniques-mastered = Opanowane techniki: { $count } z { $all }
mastery-detail =
    Aby opanować technikę, rozwiąż { $needed ->
        [one] { $needed } jej zagadkę
        [few] { $needed } jej zagadki
       *[other] { $needed } jej zagadek
    } na trzy gwiazdki.
mastery-spoken =
    { $is_mastered ->
        [yes] { $technique }, technika opanowana
       *[no] { $technique }, { $count } z { $needed } potrzebnych do opanowania
    }
