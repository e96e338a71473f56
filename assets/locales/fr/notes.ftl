## The notes.

notes-card-slot = Notes de la case { $slot }. Appuie une fois sur un pion pour le barrer, deux fois s’il est sûr.
notes-card = Notes pour tout le code. Appuie une fois sur un pion pour le barrer, deux fois s’il est sûr.
mark-in-slot =
    { $mark ->
        [crossed] pion barré en case { $slot }
       *[certain] pion sûr en case { $slot }
    }
mark =
    { $mark ->
        [crossed] pion barré
       *[certain] pion sûr
    }
noted =
    { $mark ->
        [crossed] Noté : on barre { FORM($peg, "definite") }.
        [certain] Noté : { FORM($peg, "definite") }, c’est sûr.
       *[none] Noté : aucune marque pour { FORM($peg, "definite") }.
    }
noted-in-slot =
    { $mark ->
        [crossed] Noté : on barre { FORM($peg, "definite") } en case { $slot }.
        [certain] Noté : { FORM($peg, "definite") } en case { $slot }, c’est sûr.
       *[none] Noté : aucune marque pour { FORM($peg, "definite") } en case { $slot }.
    }
proven =
    { $mark ->
        [crossed] Les indices le prouvent : on barre { FORM($peg, "definite") }.
       *[certain] Les indices le prouvent : { FORM($peg, "definite") }, c’est sûr.
    }
proven-in-slot =
    { $mark ->
        [crossed] Les indices le prouvent : on barre { FORM($peg, "definite") } en case { $slot }.
       *[certain] Les indices le prouvent : { FORM($peg, "definite") } en case { $slot }, c’est sûr.
    }
notes-list-in-slot =
    { $mark ->
        [crossed] Noté comme barré en case { $slot } : { $pegs }.
       *[certain] Noté comme sûr en case { $slot } : { $pegs }.
    }
notes-list =
    { $mark ->
        [crossed] Noté comme barré : { $pegs }.
       *[certain] Noté comme sûr : { $pegs }.
    }
notes-for-slot = Notes de la case { $slot }
done = OK
notes-keys = Gauche et Droite changent de case, et Bas passe à tout le code.
notes-ask-slot = Que mettre en case { $slot } ?
notes-ask-code = Que contient le code ?
notes-key = 1 appui : non · 2 appuis : oui
whole-code = Tout le code
note-follows = Cela découle d’une autre de tes marques.
drum-can-hold = Encore possibles
drum-is-empty = plus rien
slot-has-nothing-left = Tes marques ne laissent rien pour la case { $slot }.
played-piece = Essai { $row }, case { $slot } : { $peg }, { $mark }
row-mark-none = sans marque
row-mark-not-here = pas ici
row-mark-missed = n’a pas compté
row-mark-misplaced = à une autre place
row-mark-exact = à la bonne place
row-adds-up = Les marques de l’essai { $row } correspondent à son indice.
row-exceeded = { $marked } fois « { $mark } », mais l’essai { $row } n’en permet que { $most }.
your-marks = Marque un pion joué
marks-tip = Appuie sur un pion joué pour le marquer.
marks-keys = Haut y mène, et Espace en marque un.
undo = Annuler
undone = Annulé.
nothing-to-undo = Il n’y a rien à annuler.
suppose = Supposer
supposing = Tu supposes
supposing-how = Les nouvelles marques sont à l’essai.
supposing-keys = K garde les nouvelles marques et T les retire.
keep-it = Garder
take-it-back = Retirer
supposition-kept = Tes marques sont gardées.
supposition-taken-back = Retiré.
