## Notices about storage, links and files.

no-display = impossible d’ouvrir un affichage. Lance le jeu depuis un bureau graphique ; sous Linux, vérifie que DISPLAY ou WAYLAND_DISPLAY est défini et que libxkbcommon-x11 est installé.
no-adapter = aucune carte graphique utilisable. Installe ou mets à jour un pilote Vulkan ou OpenGL ; sous Debian et Ubuntu, installe mesa-vulkan-drivers.
cannot-start = Le jeu ne peut pas démarrer : { $cause }
graphics-lost = La carte graphique ne répond plus, et le jeu doit se fermer. Relance-le pour reprendre à la dernière sauvegarde.
crashed = Désolé, le jeu a planté. Relance-le pour reprendre à la dernière sauvegarde.

notice-bad-link = Ce lien ne peut pas lancer de partie : { $cause }.
notice-bad-challenge = Cela n’ouvre aucune partie : { $cause }.
notice-bad-letter =
    { $opened ->
        [yes] Le code s’ouvre, mais pas le reste du lien : { $cause }.
       *[no] Impossible d’ouvrir ce lien : { $cause }.
    }
notice-played-before = Tu as déjà joué ce code. Voici le résultat.
notice-own-link = C’est ton propre lien. Envoie-le à un ami.
notice-impossible-board = Impossible d’y jouer : { $cause }.
notice-skipped = Serrure passée. Tu peux y revenir quand tu veux.
notice-future-day = Ce jour n’est pas encore arrivé : son code reste secret.
notice-nothing-pasted = Rien à coller. Copie d’abord le défi, ou saisis-le.
notice-too-many = La liste s’affiche quand il reste { $most } codes ou moins, avec l’option « Compter les codes ».
notice-changed-elsewhere = Ce jeu a été modifié dans un autre onglet. Voici son dernier état.
notice-damaged-record = Un morceau de la sauvegarde était abîmé. Il a été mis de côté, et le reste est intact.
notice-impossible-record = Un morceau de la sauvegarde est injouable : plateau, code ou date impossible. Il a été mis de côté, et le reste est intact.
notice-damaged-store = La sauvegarde était abîmée. Elle a été mise de côté sous le nom { $name }, et une nouvelle a été créée.
notice-downloaded = Enregistré sous { $name }, dans tes téléchargements.
notice-saved = Enregistré sous { $path }
notice-not-saved = Impossible d’enregistrer le fichier : { $cause }.
notice-not-read = Rien n’a été importé. Impossible de lire le fichier : { $cause }.
notice-imported = La sauvegarde a été importée.
notice-import-not-stored = Impossible d’enregistrer l’import : rien n’a changé.
notice-import-not-read = Impossible de lire la sauvegarde de cet appareil : rien n’a changé.
notice-export-not-read = Impossible de lire toute la sauvegarde : rien n’a été exporté.
refused-too-large = Rien n’a été importé. Le fichier dépasse { $megabytes }{ "\u00A0" }Mo.
refused-empty = Rien n’a été importé. Le fichier est vide.
refused-not-a-save = Rien n’a été importé. Le fichier n’est pas une sauvegarde de Code Breaker.
refused-newer = Rien n’a été importé. Le fichier vient d’une version plus récente du jeu.
refused-damaged = Rien n’a été importé. Le fichier est abîmé ou coupé à la ligne { $line }.
refused-breaks-rules = Rien n’a été importé. Le fichier est abîmé à la ligne { $line } : plateau, code ou date impossible.
refused-figures = Rien n’a été importé. Le fichier contient des chiffres impossibles à obtenir en jouant.
refused-unplayable = Rien n’a été importé. Le fichier contient une partie qui n’a pas pu être jouée.
cannot-save-in-use = Le jeu est déjà ouvert ailleurs : impossible de sauvegarder ici. Tu peux quand même jouer.
cannot-save-browser = Le navigateur refuse le stockage : impossible de sauvegarder. Tu peux quand même jouer.
cannot-save-folder = Le dossier de sauvegarde refuse l’écriture : impossible de sauvegarder. Tu peux quand même jouer.
cannot-save-full = Le stockage est plein ou en panne : impossible de sauvegarder. Tu peux quand même jouer.
cannot-save-unreadable = La sauvegarde n’a pas pu être lue et reste telle quelle : impossible de sauvegarder. Relance le jeu pour réessayer.
cannot-save-newer = La sauvegarde vient d’une version plus récente et reste telle quelle : cette version ne peut pas sauvegarder.
cause-not-found = ce fichier ou ce dossier n’existe pas
cause-download-refused = le navigateur a refusé le téléchargement
cause-denied = le système ne l’autorise pas
cause-full = il n’y a plus assez de place
cause-not-a-file = ce n’est pas un fichier
cause-other = le disque ou le dossier est inutilisable
cause-level = level doit valoir easy, medium ou hard
cause-players = players doit valoir 1 ou 2
cause-seed = seed doit être un entier de 0 à 18446744073709551615
cause-daily = daily doit valoir today ou une date comme 2026-12-25
cause-grade = grade doit valoir 1, 2, 3 ou 4
cause-journey = journey doit être un nombre de 1 à { $most }
cause-puzzle = puzzle doit être un nombre de 1 à 60
cause-shape = board doit s’écrire comme 5x8, ou 5x8-distinct pour un code sans doublon
cause-tries = tries doit être un nombre de 1 à 20
cause-several-modes = on ne peut lancer qu’un mode de jeu à la fois
cause-switch = { $option } doit valoir 0 ou 1
cause-board-positions = un plateau a de 3 à 6 cases, pas { $given }
cause-board-pieces = un plateau a de 2 à 10 pions, pas { $given }
cause-board-tries = un plateau a de 1 à 20 essais, pas { $given }
cause-too-few-pieces = sans doublon, il faut au moins autant de pions que de cases
cause-breaks-rules = cela enfreint les règles du jeu
cause-challenge-empty = il n’y a pas de défi ici ; colle un lien ou saisis ses 12 caractères
cause-challenge-typo = le défi a une faute de frappe ; vérifie ses 12 caractères ou colle le lien entier
cause-challenge-newer = le défi demande une version plus récente du jeu
cause-challenge-board = le défi est injouable : { $cause }
cause-challenge-code = le défi est injouable : son code ne convient pas à son plateau
cause-letter-newer = il demande une version plus récente du jeu
cause-letter-impossible = ses lignes enfreignent les règles
cause-letter-damaged = il a été coupé ou modifié, alors redemande-le
