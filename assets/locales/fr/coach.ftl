## Hints and Check my guess.

thinking = Je réfléchis…
notes-closed = Notes fermées. Les pions vont sur la ligne.
pick-a-code = Choisis-en un pour le placer.

technique-nothing-scored = Rien ne compte
technique-count-them = Fais le total
technique-right-place = Juste ou faux
technique-only-place-left = La dernière place
technique-one-change = Un changement
technique-what-is-missing = Ce qui manque
technique-add-them-up = Additionne
technique-suppose = Supposons
technique-either-way = Cas par cas

technique-nothing-scored-tip = Une ligne où rien ne compte élimine tous ses pions.
technique-count-them-tip = Fais le total d’un indice : autant de pions sont dans le code.
technique-right-place-tip = Cherche quels pions peuvent être à la bonne place.
technique-only-place-left-tip = Barre des cases jusqu’à n’en laisser qu’une à un pion.
technique-one-change-tip = Compare deux lignes. Qu’est-ce qui a changé ?
technique-what-is-missing-tip = Chaque pion qui ne compte pas fait place à un pion pris hors de sa ligne.
technique-add-them-up-tip = Deux lignes aux pions différents peuvent remplir le code à elles deux.
technique-suppose-tip = Imagine un pion dans le code. Cela contredit-il un indice ?
technique-either-way-tip = Distingue quelques cas. Qu’est-ce qui reste toujours vrai ?

hint-spoken = Conseil : { $text }
hint-spoken-nudge = Conseil : { $technique }. { $text }
hint-spoken-nothing-certain = Conseil : rien d’autre n’est sûr.
hint-spoken-wrong-note = Conseil : une note est fausse. { $text }
hint-keys = H continue, G suggère un coup et Échap ferme le conseil.
hint-nothing-certain = Rien d’autre n’est sûr.
hint-try-again = Un autre essai t’en dira plus.
hint-solved = Le code est forcément { $pegs }.
hint-slot = { FORM($peg, "definite") } va en case { $slot }.
hint-guess = Essaie { $pegs }.
hint-only-code = Seul ce code respecte tous les indices.
hint-could-win = C’est peut-être le code.
hint-probe =
    { $most ->
        [1] Ce coup ne peut pas gagner, mais révélera le code.
       *[other] Ce coup ne peut pas gagner, mais laisse au plus { $most } codes.
    }

remark-same-try = C’est le même coup qu’à l’essai { $row }.
remark-repeats = Bon test, mais le code n’a jamais de doublon.
remark-disagrees = Ce n’est pas le code : l’essai { $row } aurait donné { $would }, pas { $real }.
in-the-code = Dans le code
