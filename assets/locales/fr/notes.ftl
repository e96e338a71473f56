## The notes.

notes-card-slot = Notes de la case { $slot }. Appuie une fois sur un pion pour le barrer, deux fois s’il est sûr. Choisis de nouveau la case pour tout le code.
notes-card = Notes pour tout le code. Appuie une fois sur un pion pour le barrer, deux fois s’il est sûr. Choisis une case pour ne marquer qu’elle.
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
        [certain] Les indices le prouvent : { FORM($peg, "definite") }, c’est sûr.
       *[none] Les indices le prouvent : aucune marque pour { FORM($peg, "definite") }.
    }
proven-in-slot =
    { $mark ->
        [crossed] Les indices le prouvent : on barre { FORM($peg, "definite") } en case { $slot }.
        [certain] Les indices le prouvent : { FORM($peg, "definite") } en case { $slot }, c’est sûr.
       *[none] Les indices le prouvent : aucune marque pour { FORM($peg, "definite") } en case { $slot }.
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
notes-cell = { $piece } en case { $slot }
notes-key-crossed =
    1 appui :
    pas là
notes-key-certain =
    2 appuis :
    sûr
done = OK
