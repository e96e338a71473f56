## How to play.

example-intro = Imagine ce code. Il a deux ronds.

topic-rules = Règles
topic-example = Exemple
topic-levels = Niveaux
topic-questions = Questions
topic-tips = Astuces
rules-goal-title = Perce le code
rules-goal = Trouve la ligne de pions cachée. Tu as dix essais.
rules-guess-title = Joue un coup
rules-guess = Remplis la ligne éclairée, puis appuie sur Valider.
rules-green-title = Vert, avec une coche
rules-green = Combien de tes pions sont à la bonne place.
rules-yellow-title = Jaune, avec deux flèches
rules-white-title = Blanc, avec deux flèches
rules-yellow = Combien d’autres sont bons, mais mal placés.
rules-catch-title = Le piège
rules-catch = Un indice ne dit jamais quels pions comptent.
example-1111 = Deux ronds sont à la bonne place. Le code n’en a que deux, donc les autres ne comptent pas.
example-4422 = Rien n’est à sa place. Le code a une étoile et un triangle, donc un seul de chaque compte.
example-1123 = Le premier rond est à sa place. Le deuxième rond et le triangle vont ailleurs.
levels-one =
    { $repeats ->
        [yes] { $positions } cases et { $pieces } pions. Le code peut répéter un pion, même dans toutes les cases. Il y a { $codes } codes.
       *[no] { $positions } cases et { $pieces } pions. Le code ne répète jamais un pion. Il y a { $codes } codes.
    }
levels-all-title = À tous les niveaux
levels-all = Tu as dix essais, ton coup peut répéter des pions, et tous les codes ont autant de chances de sortir.
duo-hide-title = Cacher
duo-hide = Pendant que l’autre regarde ailleurs, un joueur crée un code sur la ligne au cadenas, puis appuie sur Cacher le code. Le code doit respecter le niveau.
duo-hand-over-title = Passer la main
duo-hand-over = L’autre joueur prend l’appareil et cherche. Le jeu donne les indices tout seul.
duo-score-title = Score
duo-score = Qui met le moins d’essais gagne. Un code qui résiste, ou un abandon, vaut onze essais.
duo-swap-title = Échanger
duo-swap = Les rôles changent à chaque manche. Joue deux manches, six, ou sans fin.
question-which-title = Lesquels de mes pions comptent ?
question-which = Le jeu ne le dit jamais. Les fiches classiques ne suivent pas non plus l’ordre des cases.
question-twice-title = J’ai joué un pion deux fois. Pourquoi ne compte-t-il qu’une fois ?
question-twice = Chaque pion du code ne répond qu’à un seul des tiens, et les pions à la bonne place comptent en premier.
question-empty-title = Le code peut-il avoir une case vide ?
question-empty = Non. Chaque case contient un pion, dans le code comme dans ton coup.
question-last-try-title = Si je trouve au dernier essai, je gagne ?
question-last-try = Oui.
question-stop-title = Et si je dois m’arrêter ?
question-stop = Appuie sur Sortir ou ferme le jeu : ta partie t’attendra. Elle est sauvegardée après chaque pion.
question-help-title = Y a-t-il de l’aide ?
question-help = Conseil montre où regarder, puis ce qu’on en déduit et pourquoi. Il peut aussi suggérer un coup. Notes sert à barrer des pions. Réglages propose trois autres aides. Après une partie, Analyse montre ce que valait chaque coup.
question-probe-title = Pourquoi un conseil joue-t-il un pion éliminé ?
question-probe = C’est un coup de sonde. Il ne peut pas être le code, mais son indice en dit plus que tout coup qui pourrait l’être.
tip-sum-title = Fais le total de l’indice
tip-sum = Le total dit combien de tes pions sont dans le code, peu importe leur place.
tip-open-title = Commence bien
tip-open = Commence par deux paires. Au niveau Facile, par quatre pions différents.
tip-zero-title = Zéro, bonne nouvelle
tip-zero = Aucun de ces pions n’est dans le code. Utilise-les pour en tester un autre tout seul.
tip-count-title = Compte un pion
tip-count = Remplis une ligne d’un même pion. Chaque { $badge } en signale un dans le code.
tip-cross-off-title = Barre ce qui est éliminé
tip-cross-off = Avec { $badge }, aucun pion de la ligne n’est dans la bonne case.
tip-order-title = Les pions d’abord
tip-order = Quand tous les pions d’une ligne comptent, il suffit de les déplacer.
tip-change-title = Change peu
tip-change = Change une seule case. Si le nombre { $badge } monte, le nouveau pion est juste.
tip-check-title = Vérifie chaque ligne
tip-check = Imagine que ton coup est le code. Tous les indices seraient-ils encore vrais ?
