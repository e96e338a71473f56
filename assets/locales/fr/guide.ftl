## The guided match, in short words for a child who is learning to read.

guide-pick = Prends le pion que montre la flèche.
guide-check = Valide, maintenant !
guide-your-turn = À toi ! Fais la même ligne que le code.
guide-stray =
    Pas celui-là. Prends { $piece ->
        [circle] le rond
        [triangle] le triangle
        [square] le carré
        [star] l’étoile
        [diamond] le losange
        [cross] la croix
        [heart] le cœur
        [moon] la lune
        [bolt] l’éclair
        [flower] la fleur
       *[digit] le { $piece }
    }.
guide-exact = Bon pion, bonne place.
guide-misplaced = Bon pion, mauvaise place.
guide-once-title = Un seul
guide-once =
    Le code a 1 carré,
    donc 1 seul compte.
guide-farewell =
    Le code va se cacher.
    L’indice dit combien, pas lesquels.
guide-miss = Pas encore. Regarde les signes.
guide-lock-open = Tu as trouvé grâce à l’indice !
guide-done =
    Tu sais percer les codes !
    { $count } coffres t’attendent.
first-clue-exact =
    { $count ->
        [0] Aucun pion n’est à la bonne place.
        [one] { $count } pion est à la bonne place.
       *[other] { $count } pions sont à la bonne place.
    }
first-clue-misplaced =
    { $count ->
        [0] Aucun pion ne va à une autre place.
        [one] { $count } pion est dans le code, mais à une autre place.
       *[other] { $count } pions sont dans le code, mais à une autre place.
    }
first-clue-how-many = L’indice dit combien, pas lesquels.
first-clue-nothing = Aucun pion de cet essai n’est dans le code.
first-clue-lesson = Pour une courte leçon, choisis « { $button } ».
