## The PDF sheets.

print-board = { $positions } cases, { $pieces } pions
print-graded = { $board }, { $grade }
print-file-title = Code Breaker : { $heading }
print-page = Page { $page } sur { $pages }
print-exact = à la bonne place
print-misplaced = à une autre place
print-notes = Notes

print-puzzle-rows = Chaque ligne est un essai pour percer un code. Ses deux nombres disent s’il en est proche, mais pas quels pions comptent.
print-puzzle-goal = Trouve le seul code qui les respecte tous. La bonne place compte d’abord, et aucun pion du code ne compte deux fois.
print-puzzle-title = Énigme { $number } (tirage { $seed })
print-repeats =
    { $repeats ->
        [yes] Le code peut répéter un pion
       *[no] Le code ne répète aucun pion
    }
print-solution = Solution
print-cross-off = Barre ce que tu élimines
print-continued = Suite de la même énigme
print-solutions = Solutions
print-worked = Solutions détaillées
print-name = Nom
print-date = Date
print-scan = Jouer à l’écran

print-how-to-play = Comment jouer à deux
print-hide-step =
    { $repeats ->
        [yes] Le joueur qui cache écrit en secret { $positions } pions, en chiffres, sous les pointillés, puis replie la feuille. Le code peut répéter un pion.
       *[no] Le joueur qui cache écrit en secret { $positions } pions, en chiffres, sous les pointillés, puis replie la feuille. Le code ne répète aucun pion.
    }
print-guess-step = Celui qui cherche remplit la ligne suivante. Il peut répéter un chiffre.
print-answer-step = Celui qui cache jette un œil et écrit combien de pions (jamais lesquels) sont :
print-score-step = On joue jusqu’à percer le code. Celui qui cache marque un point par ligne jouée, plus un si le code résiste. Puis on échange les rôles. Le plus haut total gagne.
print-example = Exemple
print-example-reason =
    { $spare_ones ->
        [yes] Le troisième pion est à la bonne place. Les deux premiers vont ailleurs. Le code n’a qu’un 1, donc un seul 1 compte.
       *[no] Le troisième pion est à la bonne place. Les deux premiers vont ailleurs.
    }
print-code = Code
print-guess = Coup
print-score = Score
print-total = Total
print-first-player = A
print-second-player = B
print-roles = { $hider } cache, { $guesser } cherche
print-hidden-by = Code de { $hider }
print-fold = Replie le long de ce trait pour cacher le code
print-twist-rule =
    { $twist ->
        [rusted] La rouille cache le second nombre.
        [total] Seule la somme des deux nombres est donnée.
        [covered] Un pion couvert a compté comme les autres.
       *[liar] Avec un masque, un seul indice ment.
    }
print-true-rows = Les lignes telles qu’elles étaient
print-mixed = Mélange
