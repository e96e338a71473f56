## Bring your own clues.

name-clues = Tes indices
introduction-clues = { $name }. { $subtitle }. Il n’y a pas de code caché. Remplis une ligne, appuie sur Entrée, puis tape les deux nombres de son indice.
shared-clues = Mes propres indices, { $rules }
loses-clues =
    { $tries ->
        [0] Les notes sur tes indices seront perdues.
        [one] L’indice que tu as saisi sera perdu.
       *[other] Les { $tries } indices que tu as saisis seront perdus.
    }
prompt-first-clue = Remplis ta première ligne, puis ajoute son indice.
new-clues = Autres indices

bring-clues = Tes propres indices
bring-clues-detail = D’un jeu ou d’une devinette
clues-introduction = Tu bloques sur un plateau ou une devinette ? Saisis ses lignes, le coach t’aidera.
enter-clues = Saisir les indices
riddle = La devinette 682
riddle-detail = Cinq indices, un cadenas
show-pieces-as = Aspect des pions
style-symbols = Symboles
style-digits = Chiffres

add-clue = Ajouter
change-clues = Éditer
change-clues-in-full = Éditer les indices
clue-for = Essai { $row }
clues-type-them = Tu peux aussi taper les deux nombres.
clues-which-try = Quel essai est faux ?
clues-conflict = Aucun code ne respecte ces indices.
clues-doubts =
    { $count ->
        [1] L’indice de l’essai { $tries } est impossible sur ce plateau.
        [2] Les essais { $tries } ne peuvent pas être justes tous les deux.
       *[other] Les essais { $tries } ne peuvent pas tous être justes.
    }
clues-fit-with-repeats = Avec des doublons, un code convient.
allow-repeats = Autoriser les doublons
clues-clears-notes = Toute modification efface les notes.
take-back = Retirer
spoken-taken-back = Essai { $row } retiré.
refusal-no-row-left = Il y a de la place pour { $most } indices. Retires-en un pour en ajouter un autre.

cause-clues-unreadable = l’indice { $row } doit être une ligne et deux nombres, comme 682=1,0
cause-clues-ambiguous = l’indice { $row } est ambigu ; donne les deux nombres, comme 682=1,0
cause-clues-length =
    { $found ->
        [one] l’indice { $row } a { $found } pion, mais le plateau a { $positions } cases ; indique le bon niveau ou le bon plateau
       *[other] l’indice { $row } a { $found } pions, mais le plateau a { $positions } cases ; indique le bon niveau ou le bon plateau
    }
cause-clues-piece = l’indice { $row } contient le pion { $digit }, absent de ce plateau ; indique le bon niveau ou le bon plateau
cause-clues-answer = aucune ligne ne peut donner ce que dit l’indice { $row }
cause-clues-after = l’indice { $row } perce le code, il doit donc être le dernier
cause-clues-many = il y a de la place pour { $most } indices au plus
cause-digits = digits ne s’utilise qu’avec clues

paste-riddle = Coller une devinette
paste-title = Ce qui a été lu
paste-left-out = Laissé de côté
paste-line = Ligne { $line } : « { $text } »
paste-more-lines = Autres lignes laissées de côté : { $count }.
paste-one-without-repeats = Sans doublons, un seul convient.
paste-no-clues = Aucun indice n’a été collé. Copie d’abord une devinette ou son lien.
paste-too-long = Le texte dépasse { $most } caractères. Copie seulement la devinette.
paste-unreadable = Cette ligne est illisible. Corrige-la, puis colle de nouveau.
paste-ambiguous = Cette ligne est ambiguë. Donne ses deux nombres, puis colle de nouveau.
paste-other-length = Cette ligne n’a pas autant de chiffres que la première.
paste-refused = Ces indices ne sont pas jouables : { $cause }.
paste-forms = Un indice, c’est 3 à 6 chiffres, puis deux nombres ou des mots simples en anglais.
