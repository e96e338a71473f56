## Hints and Check my guess.

thinking = Pensando…
notes-closed = Notas cerradas. Las fichas van a la fila.
pick-a-code = Elige uno para colocarlo.

technique-nothing-scored = Nada puntuó
technique-count-them = Cuéntalas
technique-right-place = Acierto o fallo
technique-only-place-left = El único sitio
technique-one-change = Un cambio
technique-what-is-missing = Lo que falta
technique-add-them-up = Súmalas
technique-suppose = Supón
technique-either-way = Caso por caso

technique-nothing-scored-tip = Si nada puntuó en una fila, descarta todas sus fichas.
technique-count-them-tip = Suma toda la pista: sabrás cuántas fichas están.
technique-right-place-tip = Averigua qué fichas pueden estar en su sitio.
technique-only-place-left-tip = Tacha casillas hasta que a una ficha le quede solo una.
technique-one-change-tip = Compara dos filas. ¿Qué cambió entre ellas?
technique-what-is-missing-tip = Cada ficha que no puntúa deja sitio a una que no está en su fila.
technique-add-them-up-tip = Dos filas con fichas distintas pueden completar juntas el código.
technique-suppose-tip = Imagina que una ficha está. ¿Contradice alguna pista?
technique-either-way-tip = Divídelo en varios casos. ¿Qué se cumple en todos?

hint-spoken = Consejo: { $text }
hint-spoken-nudge = Consejo: { $technique }. { $text }
hint-spoken-nothing-certain = Consejo: aún no se puede saber más.
hint-spoken-wrong-note = Consejo: hay una nota incorrecta. { $text }
hint-keys = H sigue, G sugiere una jugada y Escape cierra el consejo.
hint-nothing-certain = Aún no se puede saber más.
hint-try-again = Otro intento te dirá más.
hint-solved = El código tiene que ser { $pegs }.
hint-slot = { FORM($peg, "definite") } va en la casilla { $slot }.
hint-guess = Prueba { $pegs }.
hint-only-code = Ningún otro encaja con todas las pistas.
hint-could-win = Podría ser el código.
hint-probe =
    { $most ->
        [1] No puede ganar, pero revelará el código.
       *[other] No puede ganar, pero deja { $most } códigos como máximo.
    }

remark-same-try = Es igual que el intento { $row }.
remark-repeats = Sirve de prueba, pero el código no repite fichas.
remark-disagrees = No puede ser el código. El intento { $row } habría dado { $would }, no { $real }.
in-the-code = En el código
