## What the board and the menus say about a match under way.

turn =
    { $stage ->
        [hiding] Crea un código
        [hidden] Código oculto
        [solving] Halla el código
        [solved] Terminado
        [bringing]
            { $tries ->
                [0] Sin pistas
                [one] { $tries } pista
               *[other] { $tries } pistas
            }
        [guessing] Intento { $tries } de { $allowed }
       *[over]
            { $tries ->
                [one] { $tries } intento
               *[other] { $tries } intentos
            }
    }
turn-within =
    { $stage ->
        [hiding] crea un código
        [hidden] código oculto
        [solving] halla el código
        [solved] terminado
        [bringing]
            { $tries ->
                [one] { $tries } pista añadida
               *[other] { $tries } pistas añadidas
            }
        [guessing] intento { $tries } de { $allowed }
       *[over]
            { $tries ->
                [one] { $tries } intento usado
               *[other] { $tries } intentos usados
            }
    }
header-hides = { $player } oculta
header-guesses = { $player } adivina
header-unseen = { $level } · crea un código en secreto
header-possible =
    { $count ->
        [one] { $count } posible
       *[other] { $count } posibles
    }
header-repeats =
    { $repeats ->
        [yes] Puede repetir
       *[no] Sin repetidas
    }
tag-strict = estricto
prompt-swap = Elige con qué casilla cambiarla.
roles-hiding = { $hider } crea el código en la fila del candado. { $guesser }, ¡no mires!
roles-guessing = { $guesser } adivina el código de { $hider }.
round = Ronda { $round }
refusal-code-full = La fila está llena. Oculta el código o elige una casilla para cambiarla.
refusal-row-full = La fila está llena. Compruébala o elige una casilla para cambiarla.
refusal-row-not-full =
    { $count ->
        [0] La fila no está llena.
        [one] Falta { $count } ficha. Llena la casilla { $slots }.
       *[other] Faltan { $count } fichas. Llena las casillas { $slots }.
    }
refusal-no-piece = Hace falta una ficha. Coloca una antes.
refusal-nothing-to-copy = Aún no hay ningún intento que copiar.
refusal-row-empty = No hay nada que borrar.
refusal-no-such-piece = Este nivel solo tiene las fichas { $keys }.
refusal-repeat-on-level = En { $level }, el código no puede repetir fichas.
refusal-repeat = En este tablero, el código no puede repetir fichas.
refusal-not-yet = Aún no.
refusal-must-fit = Debe encajar con todas las pistas.
refusal-impossible-answer = Ninguna jugada puede dar eso. La suma es { $positions } como máximo, y { $all_but_one } nunca sale con { $one }.
refusal-not-now = Ahora no se puede.
keys-all = 1 a 9 y 0
keys-up-to = 1 a { $last }
kept-round = { $name }, ronda { $round }
kept-match = { $name }, { $turn }
giving-up-scores = Se muestra el código y { $guesser } suma { $tries } intentos, como si el código hubiera resistido.
giving-up-loses = Se muestra el código y pierdes la partida.

the-clues = Qué dicen las pistas
legend-exact = Ficha correcta, en su sitio
legend-misplaced = Ficha correcta, va en otro sitio
count-caption = posibles
more-tries =
    { $count ->
        [one] Después, { $count } intento más
       *[other] Después, { $count } intentos más
    }
