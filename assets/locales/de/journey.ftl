## The Journey's map, its vaults and their treasures.

vault = Tresor { $number }
vault-spoken =
    { $state ->
        [open] Tresor { $number }, { $technique }, offen, { $stars } von { $all } Sternen
        [begun] Tresor { $number }, { $technique }, { $stars } von { $all } Sternen
       *[shut] Tresor { $number }, { $technique }, noch zu
    }
stars-of = { $stars } von { $all }
stars-in-all = { $stars } von { $all } Sternen
journey-with-stars =
    { $stars ->
        [one] Reise: 1 Stern
       *[other] Reise: { $stars } Sterne
    }
lock-of = Schloss { $number } von { $all }
lock-spoken =
    { $state ->
        [solved] Schloss { $number }, { $stars } von 3 Sternen
        [skipped] Schloss { $number }, ausgelassen
       *[new] Schloss { $number }
    }
locks-shut =
    { $count ->
        [one] { $count } Schloss ist noch zu. Es öffnet sich nach dem vorigen.
       *[other] { $count } Schlösser sind noch zu. Sie öffnen sich der Reihe nach.
    }
skip-lock = Schloss auslassen
treasures = Schätze
treasures-found = { $count } von { $all } gefunden
prize-with-outfit = { $treasure } und { $outfit }
vault-holds =
    { $is_open ->
        [yes] Du hast { $prize } gewonnen.
       *[no] Er enthält { $prize }.
    }
treasure =
    { $kind ->
        [ruby] Rubin
        [chalice] Kelch
        [pearl] Perle
        [emerald] Smaragd
        [chest] Truhe
        [egg] Ei
        [diamond] Diamant
        [compass] Kompass
        [watch] Uhr
        [apple] Apfel
        [fan] Fächer
        [moonstone] Mondstein
       *[crown] Krone
    }
# In the accusative, as is the-outfit.
the-treasure =
    { $kind ->
        [ruby] das Rubinherz
        [chalice] den Kelch
        [pearl] die Perle
        [emerald] den Smaragd
        [chest] die Truhe
        [egg] das Juwelen-Ei
        [diamond] den Diamanten
        [compass] den Kapitänskompass
        [watch] die Taschenuhr
        [apple] den goldenen Apfel
        [fan] den Pfauenfächer
        [moonstone] den Mondstein
       *[crown] die Krone
    }
outfit =
    { $kind ->
        [enamel] Emaille
        [gems] Juwelen
        [sweets] Bonbons
        [wood] Holz
        [medals] Orden
        [stars] Sterne
        [steel] Stahl
        [copper] Kupfer
        [jade] Jade
        [plum] Lila
       *[onyx] Onyx
    }
the-outfit =
    { $kind ->
        [gems] Juwelenfiguren
        [sweets] Bonbons zum Spielen
        [wood] Holzfiguren
        [medals] Silberfiguren
        [stars] Figuren aus Sternenlicht
        [copper] einen Kupfertresor
        [jade] einen Jadetresor
        [plum] einen lila Tresor
       *[onyx] einen Onyxtresor
    }
outfit-waits = „{ $name }“ wartet in Tresor { $number }.
your-pieces = Deine Figuren
your-safe = Dein Tresor
pieces-and-safe = Figuren und Tresor

race-try = { $name } hat beim eigenen Code { $clue }.
race-last-try = { $name } knackt gleich seinen Code. Letzte Chance!
race-lost = { $name } war schneller.

techniques-mastered = Techniken: { $count } von { $all } gemeistert
mastery-detail = Löse { $needed } Rätsel einer Technik mit drei Sternen, um sie zu meistern.
mastery-spoken =
    { $is_mastered ->
        [yes] { $technique }, gemeistert
       *[no] { $technique }, { $count } von { $needed } zum Meistern
    }
