## The notes.

notes-card-slot = Notas de la casilla { $slot }. Pulsa una ficha una vez para tacharla, o dos si es segura.
notes-card = Notas de todo el código. Pulsa una ficha una vez para tacharla, o dos si es segura.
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
       *[certain] Las pistas lo prueban: { FORM($peg, "definite") } sí está.
    }
proven-in-slot =
    { $mark ->
        [crossed] Las pistas lo prueban: { FORM($peg, "definite") } no va en la casilla { $slot }.
       *[certain] Las pistas lo prueban: { FORM($peg, "definite") } va en la casilla { $slot }.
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
done = Listo
notes-keys = Izquierda y Derecha cambian de casilla, y Abajo pasa a todo el código.
notes-ask-slot = ¿Qué va en la casilla { $slot }?
notes-ask-code = ¿Qué hay en el código?
notes-key = 1 toque: no · 2 toques: sí
whole-code = Todo el código
note-follows = Eso se deduce de otra de tus marcas.
drum-can-hold = Aún posibles
drum-is-empty = no queda nada
slot-has-nothing-left = Tus marcas no dejan nada para la casilla { $slot }.
played-piece = Intento { $row }, casilla { $slot }: { $peg }, { $mark }
row-mark-none = sin marca
row-mark-not-here = aquí no
row-mark-missed = no puntuó
row-mark-misplaced = en otro sitio
row-mark-exact = en su sitio
row-adds-up = Las marcas del intento { $row } cuadran con su pista.
row-exceeded = Marcaste { $marked } «{ $mark }», pero el intento { $row } solo admite { $most }.
your-marks = Marca una ficha jugada
marks-tip = Pulsa una ficha jugada para marcarla.
marks-keys = Arriba lleva hasta ellas y Espacio marca una.
undo = Deshacer
undone = Deshecho.
nothing-to-undo = No hay nada que deshacer.
suppose = Suponer
supposing = Estás suponiendo
supposing-how = Las marcas nuevas son de prueba hasta que decidas.
supposing-keys = K conserva las marcas nuevas y T las descarta.
keep-it = Conservar
take-it-back = Descartar
supposition-kept = Tus marcas se conservan.
supposition-taken-back = Descartado.
