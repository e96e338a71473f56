## The PDF sheets.

print-board = { $positions } casillas, { $pieces } fichas
print-graded = { $board }, { $grade }
print-file-title = Code Breaker: { $heading }
print-page = Página { $page } de { $pages }
print-exact = en su sitio
print-misplaced = en otro sitio
print-notes = Notas

print-puzzle-rows = Cada fila es un intento de descifrar un código oculto. Sus dos números dicen cuánto se acercó, pero no qué fichas puntuaron.
print-puzzle-goal = Halla el único código que encaja con todas. Primero cuentan las fichas en su sitio, y ninguna del código cuenta dos veces.
print-puzzle-title = Enigma { $number } (semilla { $seed })
print-repeats =
    { $repeats ->
        [yes] El código puede repetir fichas
       *[no] El código no repite fichas
    }
print-solution = Solución
print-cross-off = Tacha lo que descartes
print-continued = Más filas del mismo enigma
print-solutions = Soluciones
print-worked = Soluciones explicadas
print-name = Nombre
print-date = Fecha
print-scan = Juega en pantalla

print-how-to-play = Cómo jugar entre dos
print-hide-step =
    { $repeats ->
        [yes] Quien oculta escribe en secreto { $positions } fichas, con cifras, bajo la línea de rayas y dobla la hoja por ahí. El código puede repetir fichas.
       *[no] Quien oculta escribe en secreto { $positions } fichas, con cifras, bajo la línea de rayas y dobla la hoja por ahí. El código no repite fichas.
    }
print-guess-step = Quien adivina llena la fila siguiente, y puede repetir cifras.
print-answer-step = Quien oculta mira su código y anota cuántas fichas (nunca cuáles) van:
print-score-step = Se juega hasta descifrar el código. Quien oculta suma un punto por fila usada, y uno más si no se descifra. Luego se cambian los papeles. Gana el total más alto.
print-example = Ejemplo
print-example-reason =
    { $spare_ones ->
        [yes] La tercera ficha está en su sitio. Las dos primeras van en otro. El código solo tiene un 1, así que solo puntúa un 1.
       *[no] La tercera ficha está en su sitio. Las dos primeras van en otro.
    }
print-code = Código
print-guess = Jugada
print-score = Puntos
print-total = Total
print-first-player = A
print-second-player = B
print-roles = { $hider } oculta, { $guesser } adivina
print-hidden-by = Código de { $hider }
print-fold = Dobla hacia atrás por esta línea para ocultar el código
print-twist-rule =
    { $twist ->
        [rusted] El óxido oculta el segundo número.
        [total] Solo se da la suma de los dos números.
        [covered] La ficha tapada puntuó como las demás.
       *[liar] Con antifaz, miente una sola pista.
    }
print-true-rows = Las filas como eran en realidad
print-mixed = Mezcla
