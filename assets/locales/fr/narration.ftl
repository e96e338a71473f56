## What is only spoken.

spoken-ready = Prêt.
spoken-menu-keys = Tab ou les flèches pour te déplacer, Entrée pour appuyer.

spoken-label = { $label }.
spoken-pair = { $name } : { $value }.
spoken-answer = { $exact } à la bonne place, { $misplaced } à une autre place.
spoken-row = Essai { $row } sur { $allowed } : { $pegs }.
spoken-possible = Codes possibles : { $count }.
spoken-keys-hiding = Les touches { $keys } posent les pions, et Entrée cache le code.
spoken-keys-guessing = Les touches { $keys } posent { $pieces }. Entrée valide, R lit le plateau, H donne un conseil, N ouvre les notes et Échap ouvre le menu.
spoken-computer-lost = Essais épuisés. Ton code a résisté !
spoken-ready-to-send = Ton défi est prêt à partir.
spoken-won =
    { $tries ->
        [one] Code percé en { $tries } essai !
       *[other] Code percé en { $tries } essais !
    }
spoken-lost = Essais épuisés. Le code était { $pegs }.
spoken-gave-up = Tu as abandonné. Le code était { $pegs }.
spoken-hidden = Le code est caché. Passe l’appareil.
spoken-guide-play = Joue { $pegs }, puis valide.
spoken-lifted = Pion de la case { $slot } soulevé. Choisis la case avec laquelle échanger. Au clavier, utilise les flèches puis S, ou Échap pour annuler.
spoken-pinned =
    { $pinned ->
        [yes] Case { $slot } fixée.
       *[no] Case { $slot } libérée.
    }
spoken-copied = Essai { $row } copié.
spoken-swapped = Pions échangés.
spoken-placed = Placé.
spoken-filled = Ligne remplie.
spoken-now = Maintenant : { $turn }.
spoken-cleared = Case { $slot } vidée.
spoken-picked = Case { $slot } choisie.
spoken-none-picked = Aucune case choisie.
spoken-dial = { $name } { $value }.
spoken-theme-dark = Thème sombre.
spoken-theme-light = Thème clair.
spoken-theme-high-contrast = Thème contrasté.
spoken-guess = Coup : { $pegs }.
spoken-code = Code : { $pegs }.
spoken-back = Retour au plateau : { $turn }.
