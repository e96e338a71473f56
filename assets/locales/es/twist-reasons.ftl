title-find-the-lie = Busca la mentira
title-only-one-lie = Solo una mentira
badge-total-count = { $count } en total
covered-exact = El intento { $row } dio { $clue }. La ficha tapada puede contar, pero las que se ven deben dar al menos { $others }.
covered-scored = El intento { $row } suma { $count }. La ficha tapada puede contar, pero las que se ven deben dar al menos { $others }.
clash-covered = Entonces el intento { $row } daría como mucho { $would }, aun con la ficha tapada.
suppose-true =
    { $count ->
        [1] Supón que el intento { $tries } dice la verdad.
       *[other] Supón que los intentos { $tries } dicen la verdad.
    }
lie-found = Así que el intento { $row } miente, y las demás pistas dicen la verdad.
lie-among =
    { $count ->
        [2] Así que uno de los dos intentos { $tries } miente.
       *[other] Así que uno de los intentos { $tries } miente.
    }
rows-true =
    { $count ->
        [1] Solo miente una pista, así que el intento { $tries } dice la verdad.
       *[other] Solo miente una pista, así que los intentos { $tries } dicen la verdad.
    }
same-twice = Los intentos { $tries } dicen exactamente lo mismo.
same-pieces = Los intentos { $tries } tienen las mismas fichas.
numbers-apart =
    { $most ->
        [0] El número tiene que ser el mismo. Pero una pista dice { $one }, y la otra { $other }.
       *[other] Eso cambia el número como mucho en { $most }. Pero una pista dice { $one }, y la otra { $other }.
    }
more-than-the-code = El código necesitaría al menos { $count } fichas, pero solo tiene { $slots }.
would-be-the-lie = Esa sería la mentira, y las demás pistas dirían la verdad.
would-be-two-lies = Eso sería una segunda mentira.
codes-despite-the-lie = Contando con la mentira, solo encaja { $codes }.
mask-is-wrong = Tu máscara está en el intento { $row }, pero las demás pistas muestran que dice la verdad.
cover-is-wrong = Según tu nota, la ficha tapada del intento { $row } es: { $peg }. Pero las pistas lo descartan.
then-wrong-in =
    { $count ->
        [0] Mira el intento { $row }.
        [1] Entonces el intento { $row } falla la casilla { $slots }.
       *[other] Entonces el intento { $row } falla las casillas { $slots }.
    }
then-left-in-view = De lo que se ve, el intento { $row } solo puede puntuar con { FORM($pegs, "definite") }.
covered-gives-one = Dio { $clue }, y la ficha tapada da como mucho 1. Así que { $facts }.
scores-claimed = Las pistas de los intentos { $first } y { $second } suman { $one } + { $other } = { $sum }.
none-counts-twice = Los dos intentos no tienen ninguna ficha en común.
only-counts-twice = Los dos intentos solo tienen en común { FORM($pegs, "definite") }.
known-true = Sabemos que la pista del intento { $row } es cierta.
