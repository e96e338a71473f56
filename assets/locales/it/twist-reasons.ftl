title-find-the-lie = Trova la bugia
title-only-one-lie = Una sola bugia
badge-total-count = { $count } in tutto
covered-exact = La mossa { $row } dà { $clue }. Il pezzo coperto può contare, ma quelli visibili devono dare almeno { $others }.
covered-scored = La mossa { $row } fa { $count }. Il pezzo coperto può contare, ma quelli visibili devono dare almeno { $others }.
clash-covered = Allora la mossa { $row } darebbe al massimo { $would }, anche con il pezzo coperto.
suppose-true =
    { $count ->
        [1] Supponi che la mossa { $tries } dica il vero.
       *[other] Supponi che le mosse { $tries } dicano il vero.
    }
lie-found = Quindi la mossa { $row } mente, e tutti gli altri indizi sono veri.
lie-among =
    { $count ->
        [2] Quindi le mosse { $tries } non possono essere entrambe vere.
       *[other] Quindi le mosse { $tries } non possono essere tutte vere.
    }
rows-true =
    { $count ->
        [1] Mente un solo indizio, quindi la mossa { $tries } dice il vero.
       *[other] Mente un solo indizio, quindi le mosse { $tries } dicono il vero.
    }
same-twice = Le mosse { $tries } dicono esattamente la stessa cosa.
same-pieces = Le mosse { $tries } hanno gli stessi pezzi.
numbers-apart =
    { $most ->
        [0] Il numero deve quindi essere lo stesso. Eppure un indizio dice { $one }, e l’altro { $other }.
       *[other] Questo cambia il numero al massimo di { $most }. Eppure un indizio dice { $one }, e l’altro { $other }.
    }
more-than-the-code = Al codice servirebbero almeno { $count } pezzi, ma ne ha solo { $slots }.
would-be-the-lie = Quella sarebbe la bugia, e gli altri indizi sarebbero veri.
would-be-two-lies = Servirebbe una seconda bugia.
codes-despite-the-lie = Tenendo conto della bugia, il codice può essere solo { $codes }.
mask-is-wrong = La tua maschera è sulla mossa { $row }, ma gli altri indizi mostrano che dice il vero.
cover-is-wrong = Secondo la tua nota, il pezzo coperto della mossa { $row } è: { $peg }. Ma gli indizi lo escludono.
then-wrong-in =
    { $count ->
        [0] Guarda la mossa { $row }.
        [1] Allora la mossa { $row } sbaglia il posto { $slots }.
       *[other] Allora la mossa { $row } sbaglia i posti { $slots }.
    }
then-left-in-view = Di ciò che si vede, la mossa { $row } può fare punto solo con { FORM($pegs, "definite") }.
covered-gives-one = Dà { $clue }, e il pezzo coperto dà al massimo 1. Quindi { $facts }.
scores-claimed = Secondo gli indizi, le mosse { $first } e { $second } fanno { $one } + { $other } = { $sum } punti.
none-counts-twice = Le due mosse non hanno pezzi in comune.
only-counts-twice = Le due mosse hanno in comune solo { FORM($pegs, "definite") }.
known-true = Sappiamo che l’indizio della mossa { $row } è vero.
