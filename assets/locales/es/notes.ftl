## The notes.

notes-card-slot = Notas de la casilla { $slot }. Pulsa una ficha una vez para tacharla, o dos si es segura. Elige de nuevo la casilla para anotar en todo el código.
notes-card = Notas de todo el código. Pulsa una ficha una vez para tacharla, o dos si es segura. Elige una casilla para anotar solo en ella.
mark-in-slot =
    { $mark ->
        [crossed] ficha tachada en la casilla { $slot }
       *[certain] ficha segura en la casilla { $slot }
    }
mark =
    { $mark ->
        [crossed] ficha tachada
       *[certain] ficha segura
    }
noted =
    { $mark ->
        [crossed] Anotado: { FORM($peg, "definite") } se tacha.
        [certain] Anotado: seguro que { FORM($peg, "definite") } está.
       *[none] Anotado: { FORM($peg, "definite") } queda sin marca.
    }
noted-in-slot =
    { $mark ->
        [crossed] Anotado: { FORM($peg, "definite") } se tacha en la casilla { $slot }.
        [certain] Anotado: seguro que { FORM($peg, "definite") } va en la casilla { $slot }.
       *[none] Anotado: { FORM($peg, "definite") } queda sin marca en la casilla { $slot }.
    }
proven =
    { $mark ->
        [crossed] Las pistas lo prueban: { FORM($peg, "definite") } no está.
        [certain] Las pistas lo prueban: { FORM($peg, "definite") } sí está.
       *[none] Las pistas lo prueban: { FORM($peg, "definite") } queda sin marca.
    }
proven-in-slot =
    { $mark ->
        [crossed] Las pistas lo prueban: { FORM($peg, "definite") } no va en la casilla { $slot }.
        [certain] Las pistas lo prueban: { FORM($peg, "definite") } va en la casilla { $slot }.
       *[none] Las pistas lo prueban: { FORM($peg, "definite") } queda sin marca en la casilla { $slot }.
    }
notes-list-in-slot =
    { $mark ->
        [crossed] Fichas tachadas en la casilla { $slot }: { $pegs }.
       *[certain] Fichas seguras en la casilla { $slot }: { $pegs }.
    }
notes-list =
    { $mark ->
        [crossed] Fichas tachadas: { $pegs }.
       *[certain] Fichas seguras: { $pegs }.
    }
notes-for-slot = Notas de la casilla { $slot }
notes-cell = { $piece } en la casilla { $slot }
notes-key-crossed =
    1 toque:
    no está
notes-key-certain =
    2 toques:
    segura
done = Listo
