## The pages of the other ways to play, and dates.

challenge-detail = Envoie ou ouvre un code
shifty-detail = Change son code
custom-detail = Choisis tes règles
bulls-and-cows = Taureaux et vaches
bulls-detail = Le classique, en chiffres
bulls-rules = Trouve quatre chiffres différents. Un taureau est à la bonne place, une vache va à une autre.
daily-rules = Réussis le casse ou un code dès la première partie pour garder ta série. Un jour manqué sur sept se rattrape sous deux jours.
puzzle-rules = Les essais sont déjà joués, et un seul code les respecte tous.
practise = Exercices
no-mistakes = Aucune erreur à corriger. Celles de tes parties t’attendront ici.
mistakes-waiting = { $count } à corriger
challenge-rules = Crée un code et envoie-le dans un petit texte qui le garde secret.
got-one = Tu en as reçu un ?
shifty-rules = Il n’a pas de code fixe. Il donne toujours l’indice qui laisse le plus de codes, et ne cède que s’il n’en reste qu’un. Il ne ment jamais : à la fin, il montre un code qui respecte tous les indices.
shifty-says = Je change sans cesse de code, mais je ne mens jamais. Sauras-tu me coincer ?
watch-detail = Cache un code, suis sa logique
in-head-detail = Tu donnes les indices
versus-detail = Un duel contre l’ordinateur
sheet-detail = Six, avec solutions détaillées
boards-detail = Pour jouer à deux, au crayon

weekday =
    { $day ->
        [1] Lu
        [2] Ma
        [3] Me
        [4] Je
        [5] Ve
        [6] Sa
       *[7] Di
    }
month-and-year = { month } { $year }
date =
    { $day ->
        [1] 1er { month } { $year }
       *[other] { $day } { month } { $year }
    }
month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
figure-days-won = Jours gagnés
grade =
    { $grade ->
        [1] Simple
        [2] Subtile
        [3] Coriace
       *[4] Diabolique
    }
grade-detail =
    { $grade ->
        [1] Lis une ligne
        [2] Lis une ligne de près
        [3] Compare deux lignes
       *[4] Suppose, puis vérifie
    }
strength-forgetful = Étourdi
strength-careful = Attentif
strength-best = Maître
strength-forgetful-detail = Ne retient que les { $count } derniers indices
strength-careful-detail = Respecte toujours tous les indices
strength-best-detail = Joue la meilleure stratégie connue
paper-a4 = A4
paper-letter = Lettre
code-count =
    { $count ->
        [one] { $count } code possible
       *[other] { $count } codes possibles
    }
keypad-progress = Saisie : { $count } sur { $length }.
