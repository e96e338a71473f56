## The Journey's map, its vaults and their treasures.

vault = Caveau { $number }
vault-spoken =
    { $state ->
        [open] Caveau { $number }, { $technique }, aperto, stelle: { $stars } su { $all }
        [begun] Caveau { $number }, { $technique }, stelle: { $stars } su { $all }
       *[shut] Caveau { $number }, { $technique }, ancora chiuso
    }
stars-of = { $stars } su { $all }
stars-in-all = Stelle: { $stars } su { $all }
journey-with-stars =
    { $stars ->
        [one] Viaggio: 1 stella
       *[other] Viaggio: { $stars } stelle
    }
lock-of = Serratura { $number } di { $all }
lock-spoken =
    { $state ->
        [solved] Serratura { $number }, stelle: { $stars } su 3
        [skipped] Serratura { $number }, saltata
       *[new] Serratura { $number }
    }
locks-shut =
    { $count ->
        [one] { $count } serratura è ancora chiusa. Si aprono una dopo l’altra.
       *[other] { $count } serrature sono ancora chiuse. Si aprono una dopo l’altra.
    }
skip-lock = Salta serratura
treasures = Tesori
treasures-found = Trovati: { $count } su { $all }
prize-with-outfit = { $treasure } e { $outfit }
vault-holds =
    { $is_open ->
        [yes] Hai vinto { $prize }.
       *[no] Dentro: { $prize }.
    }
treasure =
    { $kind ->
        [ruby] Rubino
        [chalice] Calice
        [pearl] Perla
        [emerald] Smeraldo
        [chest] Scrigno
        [egg] Uovo
        [diamond] Diamante
        [compass] Bussola
        [watch] Orologio
        [apple] Mela
        [fan] Ventaglio
        [moonstone] Selenite
       *[crown] Corona
    }
the-treasure =
    { $kind ->
        [ruby] il cuore di rubino
        [chalice] il calice
        [pearl] la perla
        [emerald] lo smeraldo
        [chest] lo scrigno
        [egg] l’uovo gioiello
        [diamond] il diamante
        [compass] la bussola del capitano
        [watch] l’orologio da tasca
        [apple] la mela d’oro
        [fan] il ventaglio di piume
        [moonstone] la selenite
       *[crown] la corona
    }
outfit =
    { $kind ->
        [enamel] Smalto
        [gems] Gemme
        [sweets] Dolci
        [wood] Legno
        [medals] Medaglie
        [stars] Stelle
        [steel] Acciaio
        [copper] Rame
        [jade] Giada
        [plum] Prugna
       *[onyx] Onice
    }
the-outfit =
    { $kind ->
        [gems] le gemme
        [sweets] i dolci
        [wood] i pezzi di legno
        [medals] i pezzi d’argento
        [stars] i pezzi di stelle
        [copper] una cassaforte di rame
        [jade] una cassaforte di giada
        [plum] una cassaforte color prugna
       *[onyx] una cassaforte di onice
    }
outfit-waits = { $name }: nel caveau { $number }.
your-pieces = I tuoi pezzi
your-safe = Cassaforte
pieces-and-safe = Pezzi e cassaforte

race-try = { $name } ottiene { $clue } sul suo codice.
race-last-try = { $name } sta per decifrare il suo codice. Ultima occasione!
race-lost = { $name } ha fatto prima.

techniques-mastered = Tecniche apprese: { $count } su { $all }
mastery-detail = Per apprendere una tecnica, risolvi { $needed } suoi enigmi con tre stelle.
mastery-spoken =
    { $is_mastered ->
        [yes] { $technique }, tecnica appresa
       *[no] { $technique }, { $count } su { $needed } per apprenderla
    }
