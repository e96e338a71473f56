title-find-the-lie = Busca la mentira
title-only-one-lie = Solo una mentira
badge-total-count = { $count } en total
covered-exact = El intento { $row } dio { $clue }. La ficha tapada puede contar, pero las que se ven deben dar al menos { $others }.
covered-scored = El intento { $row } suma { $count }. La ficha tapada puede contar, pero las que se ven deben dar al menos { $others }.
then-covered-needs = Entonces, aun con la ficha tapada, el intento { $row } solo puede dar { $clue } si { $facts }.
clash-covered = Entonces el intento { $row } daría como mucho { $would }, aun con la ficha tapada. Pero dio { $clue }.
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
        [0] Pero uno dio { $one }, y el otro { $other }.
       *[other] Eso cambia el número como mucho en { $most }. Pero uno dio { $one }, y el otro { $other }.
    }
more-than-the-code = Son demasiadas.
would-be-the-lie = Esa sería la mentira, y las demás pistas dirían la verdad.
would-be-two-lies = Eso sería una segunda mentira.
codes-despite-the-lie = Contando con la mentira, solo encaja { $codes }.
mask-is-wrong = Tu máscara está en el intento { $row }, pero las demás pistas muestran que dice la verdad.
cover-is-wrong = Según tu nota, la ficha tapada del intento { $row } es: { $peg }. Pero las pistas lo descartan.
