## Bring your own clues.

name-clues = Tus pistas
introduction-clues = { $name }. { $subtitle }. No hay código oculto. Crea una fila, pulsa Enter y escribe los dos números de su pista.
shared-clues = Mis pistas, { $rules }
loses-clues =
    { $tries ->
        [0] Se perderán las notas sobre tus pistas.
        [one] Se perderá la pista que añadiste.
       *[other] Se perderán las { $tries } pistas que añadiste.
    }
prompt-first-clue = Crea tu primera fila y añade su pista.
new-clues = Otras pistas

bring-clues = Trae tus pistas
bring-clues-detail = De un tablero o un acertijo
clues-introduction = ¿No te sale un tablero o un acertijo? Copia aquí sus filas y el tutor te ayudará.
enter-clues = Añadir pistas
riddle = El acertijo 682
riddle-detail = Cinco pistas, un candado
show-pieces-as = Ver fichas como
style-symbols = Símbolos
style-digits = Cifras

add-clue = Añadir pista
change-clues = Editar
change-clues-in-full = Editar pistas
clue-for = Intento { $row }
clues-type-them = También puedes escribir los dos números.
clues-which-try = ¿Qué intento está mal?
clues-conflict = Ningún código encaja con estas pistas.
clues-doubts =
    { $count ->
        [1] La pista del intento { $tries } es imposible en este tablero.
        [2] Los intentos { $tries } no pueden estar bien a la vez.
       *[other] Los intentos { $tries } no pueden estar todos bien.
    }
clues-fit-with-repeats = Con repetidas, sí encaja un código.
allow-repeats = Permitir repetidas
clues-clears-notes = Un cambio borra las notas.
take-back = Quitar
spoken-taken-back = Intento { $row } quitado.
refusal-no-row-left = Caben { $most } pistas. Quita una para añadir otra.

cause-clues-unreadable = la pista { $row } debe ser una fila y dos números, como 682=1,0
cause-clues-ambiguous = la pista { $row } admite más de una lectura; indica los dos números, como 682=1,0
cause-clues-length = la pista { $row } tiene { $found ->
        [one] { $found } ficha
       *[other] { $found } fichas
    }, pero el tablero tiene { $positions } casillas; indica el valor correcto de level o board
cause-clues-piece = la pista { $row } usa la ficha { $digit }, que no está en el tablero; indica el valor correcto de level o board
cause-clues-answer = ninguna fila puede dar lo que dice la pista { $row }
cause-clues-after = la pista { $row } descifra el código, así que debe ser la última
cause-clues-many = caben { $most } pistas como máximo
cause-digits = digits solo se usa con clues

paste-riddle = Pegar un acertijo
paste-title = Lo que se leyó
paste-left-out = Sin usar
paste-line = Línea { $line }: «{ $text }»
paste-more-lines = Otras líneas sin usar: { $count }.
paste-one-without-repeats = Sin repetidas, solo encaja uno.
paste-no-clues = No se pegó ninguna pista. Copia antes un acertijo o su enlace.
paste-too-long = El texto tiene más de { $most } caracteres. Copia solo el acertijo.
paste-unreadable = Esta línea no se entiende. Corrígela y vuelve a pegar.
paste-ambiguous = Esta línea admite más de una lectura. Indica sus dos números y vuelve a pegar.
paste-other-length = Esta fila no mide lo mismo que la primera.
paste-refused = No se puede jugar con estas pistas: { $cause }.
paste-forms = Una pista es una fila de 3 a 6 cifras, seguida de dos números o de palabras sencillas en inglés.
