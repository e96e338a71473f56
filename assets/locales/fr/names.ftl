## What things are called, and the settings.

dot-exact = vert
dot-misplaced = jaune
dot-blank = vide
badge-exact = à la bonne place
badge-misplaced = à une autre place
badge-exact-count = { $count } à la bonne place
badge-misplaced-count = { $count } à une autre place
piece =
    { $piece ->
        [circle] rond
        [triangle] triangle
        [square] carré
        [star] étoile
        [diamond] losange
        [cross] croix
        [heart] cœur
        [moon] lune
        [bolt] éclair
        [flower] fleur
       *[digit] { $piece }
    }
level =
    { $level ->
        [easy] Facile
        [medium] Moyen
       *[hard] Difficile
    }
level-custom = Perso
rules =
    { $repeats ->
        [yes] { $positions } cases, { $pieces } pions, doublons
       *[no] { $positions } cases, { $pieces } pions, sans doublon
    }
player-one = Joueur 1
slot = Case { $slot }
slot-empty = Case { $slot }, vide.
slot-filled = Case { $slot }, remplie.
slot-holds = Case { $slot }, { piece }.
slot-is-pinned = Pion fixé.
control-chosen = choix actuel
switch-count = Compter les codes
switch-count-detail = Montre combien de codes respectent tous les indices.
switch-check = Vérifier mon coup
switch-check-detail = Signale un essai précédent que ton coup contredit.
switch-notes = Notes automatiques
switch-notes-detail = Note ce que les indices prouvent.
switch-coach = Jouer avec un coach
switch-coach-detail = Compte les codes, vérifie les coups, prend des notes.
coach-offer = Il compte, vérifie et prend des notes
coach-is-on = Activé. Appuie encore pour l’arrêter
again-with-coach = Avec un coach
switch-classic = Fiches classiques
switch-classic-detail = Lumineuse : bonne place. Blanche : autre place.
switch-repeats = Doublons
switch-repeats-detail = Un même pion peut figurer plusieurs fois dans le code.
switch-strict = Strict
switch-strict-detail = Chaque coup doit respecter les indices reçus.
switch-mute = Muet
switch-music = Musique
switch-fullscreen = Plein écran
switch-motion = Moins d’animations
switch-rumble = Vibrations
switch-state =
    { $on ->
        [yes] { $name }, activé.
       *[no] { $name }, désactivé.
    }
theme-dark = Sombre
theme-light = Clair
theme-high-contrast = Contrasté
dial-volume = Volume
dial-volume-less = Moins fort
dial-volume-more = Plus fort
dial-positions = Cases
dial-positions-less = Moins de cases
dial-positions-more = Plus de cases
dial-pieces = Pions
dial-pieces-less = Moins de pions
dial-pieces-more = Plus de pions
dial-tries = Essais
dial-tries-less = Moins d’essais
dial-tries-more = Plus d’essais
dial-text = Texte
dial-text-less = Texte plus petit
dial-text-more = Texte plus grand
dial-percent = { $value }{ "\u00A0" }%
dial-share = { $value } sur { $most }
