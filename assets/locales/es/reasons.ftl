## The lines of a reason.

title-wrong-note = Una nota incorrecta
title-one-swap = Un intercambio
title-few-codes = Prueba cada código
title-compare = Compara dos intentos
piece-in-slot = { $peg } de la casilla { $slot }
another-piece =
    { GENDER($peg) ->
        [feminine] otra { FORM($peg, "bare") }
       *[masculine] otro { FORM($peg, "bare") }
    }
fact =
    { $kind ->
        [at]
            { $count ->
                [1] { FORM($pegs, "definite") } va en la casilla { $slots }
               *[other] { FORM($pegs, "definite") } va en las casillas { $slots }
            }
        [not-at] { FORM($pegs, "definite") } no va en la casilla { $slots }
        [in]
            { $count ->
                [1] { FORM($pegs, "definite") } está en el código
               *[other] { FORM($pegs, "definite") } están en el código
            }
        [absent]
            { $count ->
                [1] { FORM($pegs, "definite") } no está en el código
               *[other] { FORM($pegs, "definite") } no están en el código
            }
        [out]
            { $count ->
                [1] { FORM($pegs, "definite") } queda fuera
               *[other] { FORM($pegs, "definite") } quedan fuera
            }
        [single]
            { $count ->
                [1] { FORM($pegs, "definite") } no se repite
               *[other] { FORM($pegs, "definite") } no se repiten
            }
        [exactly] { FORM($pegs, "definite") } aparece justo { times }
        [at-least] { FORM($pegs, "definite") } aparece al menos { times }
       *[at-most] { FORM($pegs, "definite") } aparece como mucho { times }
    }
times =
    { $count ->
        [1] una vez
        [2] dos veces
       *[other] { $count } veces
    }
clauses-and = { $others }, y { $last }
clauses-or = { $others }, o { $last }
statement = { $facts }.
we-know = Sabemos que { $facts }.
suppose-that = Supón que { $facts }.
so = Así que { $facts }.
so-either-way = En cualquier caso, { $facts }.
so-in-each = En cada código que queda, { $facts }.
so-code = Así que el código es { $pegs }.
so-only-order = Así que el código tiene { $pegs }, en otro orden.
so-others-wrong = Así que ninguna otra ficha del intento { $row } está en su sitio.
so-no-other-slot = Así que ninguna ficha del intento { $row } puede ir en otra casilla.
last-left = Solo queda { FORM($peg, "definite") } para la casilla { $slot }.
last-left-many = Queda una sola ficha para cada una de las casillas { $slots }: { $peg }.
nothing-scored =
    { $count ->
        [1] Nada puntuó en el intento { $tries }, así que { $facts }.
       *[other] Nada puntuó en los intentos { $tries }, así que { $facts }.
    }
no-slot-right =
    { $count ->
        [1] El intento { $tries } dio { $clue }, así que ninguna de sus fichas está en su sitio.
       *[other] Los intentos { $tries } dieron { $clue }, así que ninguna de sus fichas está en su sitio.
    }
only-piece-left = Solo queda { FORM($peg, "definite") } para la casilla { $slot }, así que va ahí.
all-scored = Puntuaron todas las fichas del intento { $row }.
scored =
    { $count ->
        [1] Puntuó 1 ficha del intento { $row }.
       *[other] Puntuaron { $count } fichas del intento { $row }.
    }
scored-and =
    { $count ->
        [1] Puntuó 1 ficha del intento { $row }, y sabemos que { $facts }.
       *[other] Puntuaron { $count } fichas del intento { $row }, y sabemos que { $facts }.
    }
scored-known =
    { $count ->
        [1] Solo puntuó 1 ficha del intento { $row }: { FORM($pegs, "definite") }, que sabemos que está en el código.
       *[other] Solo puntuaron { $count } fichas del intento { $row }: { FORM($pegs, "definite") }, que sabemos que están en el código.
    }
scored-share =
    { $count ->
        [1] De { $pegs }, puntuó justo { $count }.
       *[other] De { $pegs }, puntuaron justo { $count }.
    }
with-more-scored = Con { $pegs } en el código, habrían puntuado { $count }.
without-fewer-scored =
    { $count ->
        [0] Sin { $pegs } en el código, nada habría puntuado.
        [1] Sin { $pegs } en el código, solo habría puntuado 1.
       *[other] Sin { $pegs } en el código, solo habrían puntuado { $count }.
    }
if-fewer-scored = Supón que { $facts }. Entonces los aciertos no pasarían de { $count }.
likewise = Lo mismo vale para { FORM($pegs, "definite") }.
that-uses-up = Eso explica { $clue } en el intento { $row }.
slots-wrong =
    { $count ->
        [1] Sabemos que el intento { $row } falla la casilla { $slots }.
       *[other] Sabemos que el intento { $row } falla las casillas { $slots }.
    }
so-slots-wrong =
    { $count ->
        [1] Sabemos que { $facts }, así que el intento { $row } falla la casilla { $slots }.
       *[other] Sabemos que { $facts }, así que el intento { $row } falla las casillas { $slots }.
    }
yet-exact = Pero el intento { $row } dio { $clue }, así que { $facts }.
so-scored = Sabemos que { $facts }, así que ese intento puntuó con { FORM($pegs, "definite") }.
so-did-not-score = Sabemos que { $facts }, así que ese intento no puntuó con { FORM($pegs, "definite") }.
none-misplaced = El intento { $row } dio { $clue }, así que lo que puntuó en él está en su sitio.
no-other-misplaced = Lo demás que puntuó en el intento { $row } está entonces en su sitio.
missing =
    { $count ->
        [1] El intento { $row } halló { $found } de las { $slots } fichas del código, así que le falta { $count }.
       *[other] El intento { $row } halló { $found } de las { $slots } fichas del código, así que le faltan { $count }.
    }
missing-known =
    { $count ->
        [1] Le falta { FORM($pegs, "definite") }, que sabemos que está en el código.
       *[other] Le faltan { FORM($pegs, "definite") }, que sabemos que están en el código.
    }
missing-left =
    { $count ->
        [1] Solo { FORM($pegs, "definite") } puede llenar el hueco.
       *[other] Solo { FORM($pegs, "definite") } pueden llenar el hueco.
    }
missing-only = Ninguna ficha se repite, y el intento { $row } tiene todas menos { FORM($pegs, "definite") }.
with-more-missing =
    { $count ->
        [1] Con { $pegs } en el código, al intento { $row } le faltaría { $count }.
       *[other] Con { $pegs } en el código, al intento { $row } le faltarían { $count }.
    }
without-too-few = Sin { $pegs }, no habría bastantes.
places-left =
    { $count ->
        [0] No queda ninguna casilla para { FORM($peg, "definite") }.
        [1] Solo queda la casilla { $slots } para { FORM($peg, "definite") }.
       *[other] Solo quedan las casillas { $slots } para { FORM($peg, "definite") }.
    }
pieces-left = Las { $slots } casillas deben llenarse con { $pegs }.
code-full = Eso llena las { $slots } casillas.
with-too-many = Con { $pegs }, el código necesitaría más de { $slots } casillas.
slots-differ =
    { $count ->
        [1] Los intentos { $first } y { $second } solo se diferencian en la casilla { $slots }.
       *[other] Los intentos { $first } y { $second } solo se diferencian en las casillas { $slots }.
    }
exact-changed =
    { $way ->
        [up] La cuenta de { $badge } subió de { $before } a { $after }, así que el intento { $row } acierta esa casilla.
        [down] La cuenta de { $badge } bajó de { $before } a { $after }, así que el intento { $row } acertó esa casilla.
       *[same] La cuenta de { $badge } siguió en { $after }, así que ninguno acierta esa casilla.
    }
exact-changed-in-both = La cuenta de { $badge } pasó de { $before } a { $after }, así que el intento { $row } acierta las dos casillas.
exact-changed-in-two =
    { $way ->
        [same] La cuenta de { $badge } siguió en { $after }, así que los dos aciertan igual número de esas casillas.
       *[other] La cuenta de { $badge } pasó de { $before } a { $after }, así que el intento { $row } acierta { $lead } más de esas casillas.
    }
pieces-differ = El intento { $second } tiene las mismas fichas que el { $first }, salvo { $new } en vez de { $old }.
score-changed =
    { $is_tie ->
        [yes] Los dos intentos suman { $after }, así que { $why }.
       *[no] El intento { $first } suma { $before } y el { $second } suma { $after }, así que { $why }.
    }
both-or-neither = { FORM($more, "definite") } y { FORM($fewer, "definite") } puntuaron a la vez, o no puntuó ninguno
as-many = { FORM($more, "definite") } puntuaron tanto como { FORM($fewer, "definite") }
these-not-those =
    { $count ->
        [1] { FORM($more, "definite") } puntuó y { FORM($fewer, "definite") } no
       *[other] { FORM($more, "definite") } puntuaron y { FORM($fewer, "definite") } no
    }
more-than = { FORM($more, "definite") } puntuaron { $lead } más que { FORM($fewer, "definite") }
scores-added = Los intentos { $first } y { $second } suman { $one } + { $other } = { $sum }, y el código tiene { $slots } fichas.
none-shared = Ninguna ficha pudo puntuar en los dos, así que juntos hallaron { $count } de las { $slots }.
only-shared = Los dos solo pudieron puntuar a la vez con { FORM($pegs, "definite") }, así que juntos hallaron al menos { $count } de las { $slots }.
room-elsewhere = Queda sitio como mucho para { $count } que ningún intento tiene.
rest-elsewhere =
    { $count ->
        [1] Queda al menos { $count } que ningún intento tiene.
       *[other] Quedan al menos { $count } que ningún intento tiene.
    }
then-used-up =
    { $count ->
        [1] Entonces { FORM($pegs, "definite") } explica { $clue } en el intento { $row }, así que { $facts }.
       *[other] Entonces { FORM($pegs, "definite") } explican { $clue } en el intento { $row }, así que { $facts }.
    }
then-scored-known =
    { $score ->
        [1] Entonces { FORM($pegs, "definite") } es la única ficha que puntuó en el intento { $row }, así que { $facts }.
       *[other] Entonces { FORM($pegs, "definite") } son las { $score } que puntuaron en el intento { $row }, así que { $facts }.
    }
then-none-misplaced = El intento { $row } dio { $clue }, así que nada en él va en otro sitio. Entonces { $facts }.
then-missing =
    { $count ->
        [1] El intento { $row } suma { $score }, así que solo le falta 1 ficha del código: { FORM($pegs, "definite") }. Entonces { $facts }.
       *[other] El intento { $row } suma { $score }, así que solo le faltan { $count } fichas del código: { FORM($pegs, "definite") }. Entonces { $facts }.
    }
got-so = El intento { $row } dio { $clue }, así que { $facts }.
then-needs = Entonces el intento { $row } solo puede dar { $clue } si { $facts }.
then-slots-wrong =
    { $count ->
        [1] Entonces el intento { $row } falla la casilla { $slots }, y { $clue } significa que { $facts }.
       *[other] Entonces el intento { $row } falla las casillas { $slots }, y { $clue } significa que { $facts }.
    }
then-others-right =
    { $count ->
        [1] Entonces el intento { $row } falla la casilla { $slots }, y { $clue } significa que acierta todas las demás.
       *[other] Entonces el intento { $row } falla las casillas { $slots }, y { $clue } significa que acierta todas las demás.
    }
then-only-piece = Entonces solo queda { FORM($peg, "definite") } para la casilla { $slot }.
then-places =
    { $count ->
        [0] Entonces no queda ninguna casilla para { FORM($peg, "definite") }, así que { $facts }.
        [1] Entonces solo queda la casilla { $slots } para { FORM($peg, "definite") }, así que { $facts }.
       *[other] Entonces solo quedan las casillas { $slots } para { FORM($peg, "definite") }, así que { $facts }.
    }
then-pieces-left = Entonces las { $slots } casillas deben llenarse con { $pegs }, así que { $facts }.
then-full = Entonces { $count } de las { $slots } casillas son para { FORM($pegs, "definite") }, así que { $facts }.
split = O bien { $facts }.
split-by-row = El intento { $row } solo puede dar { $clue } si { $facts }.
clash-more-score = Entonces el intento { $row } puntuaría con { FORM($pegs, "definite") }.
clash-fewer-score =
    { $count ->
        [0] Entonces el intento { $row } no podría puntuar.
       *[other] Entonces el intento { $row } solo podría puntuar con { FORM($pegs, "definite") }.
    }
clash-no-room = Entonces el intento { $row } carece de { $pegs }, y sumaría como mucho { $count } de { $slots }.
clash-no-others =
    { $count ->
        [0] El intento { $row } suma { $score }, así que carece de { $lacked } de las fichas del código. Pero para eso no quedaría ninguna.
        [1] El intento { $row } suma { $score }, así que carece de { $lacked } de las fichas del código. Pero para eso solo quedaría { FORM($pegs, "definite") }.
       *[other] El intento { $row } suma { $score }, así que carece de { $lacked } de las fichas del código. Pero para eso solo quedarían { FORM($pegs, "definite") }.
    }
clash-more-exact =
    { $count ->
        [1] Entonces el intento { $row } acertaría la casilla { $slots }.
       *[other] Entonces el intento { $row } acertaría las casillas { $slots }.
    }
clash-fewer-exact =
    { $count ->
        [0] Entonces el intento { $row } fallaría todas las casillas.
        [1] Entonces el intento { $row } solo podría acertar la casilla { $slots }.
       *[other] Entonces el intento { $row } solo podría acertar las casillas { $slots }.
    }
clash-more-misplaced = Entonces el intento { $row } tendría { FORM($pegs, "definite") } en otro sitio.
clash-fewer-misplaced = Entonces el intento { $row } daría como mucho { $would }.
clash-no-move =
    { $count ->
        [0] Entonces ninguna ficha del intento { $row } puede ir a otra casilla, pero dio { $clue }.
       *[other] Entonces solo hay otra casilla para { $count } de las fichas del intento { $row }, pero dio { $clue }.
    }
clash-too-many = Entonces el código necesitaría { $pegs }, pero solo tiene { $slots } casillas.
clash-too-few = Entonces no quedarían bastantes fichas para las { $slots } casillas.
clash-empty-slot = Entonces no quedaría ninguna ficha para la casilla { $slot }.
clash-no-place =
    { $count ->
        [0] Entonces no quedaría ninguna casilla para { FORM($pegs, "definite") }.
       *[other] Entonces no quedarían bastantes casillas para { FORM($pegs, "definite") }.
    }
one-swap = El intento { $row } dio { $clue }, así que el código sale de intercambiar dos de sus fichas.
one-off = El intento { $row } dio { $clue }, así que el código sale de cambiar una de sus fichas.
changes-left =
    { $has_notes ->
        [yes] Con lo que sabemos, eso solo puede dar { $codes }.
       *[no] Eso puede dar { $codes }.
    }
changes-pass =
    { $has_notes ->
        [yes] De las formas que encajan con lo que sabemos, solo con { $codes } el intento { $row } daría { $clue }.
       *[no] De todas las formas de hacerlo, solo con { $codes } el intento { $row } daría { $clue }.
    }
codes-left = Lo que sabemos solo deja { $codes }.
codes-of-row =
    { $has_notes ->
        [yes] Con lo que sabemos, la pista { $clue } del intento { $row } solo permite { $codes }.
       *[no] La pista { $clue } del intento { $row } solo permite { $codes }.
    }
checked-every-code = Aquí no hay atajo, así que se han comprobado todos los códigos por ti.
codes-of-rows =
    { $has_notes ->
        [yes] Con lo que sabemos, los intentos { $tries } solo permiten { $codes }.
       *[no] Juntos, los intentos { $tries } solo permiten { $codes }.
    }
then-codes =
    { $count ->
        [1] Entonces el intento { $tries } solo permite { $codes }.
       *[other] Entonces los intentos { $tries } solo permiten { $codes }.
    }
then-no-code =
    { $count ->
        [0] Entonces ningún código es posible.
        [1] Entonces ningún código encaja con el intento { $tries }.
       *[other] Entonces ningún código encaja a la vez con los intentos { $tries }.
    }
code-was-tried = { $codes } fue el intento { $row }, y no ganó.
codes-fail = Con { $codes }, el intento { $row } daría { $would }, pero dio { $clue }.
codes-pass = De estos, solo con { $codes } el intento { $row } daría { $clue }.
no-code-passes = Con ninguno de estos el intento { $row } daría { $clue }.
notes-say = Tus notas dicen que { $facts }.
mark-says = Tu marca en el intento { $row }, casilla { $slot }, dice que { $facts }.
notes-on = Mira tus notas sobre { FORM($pegs, "definite") }.
rows-rule-out =
    { $count ->
        [0] Ningún código puede ser así.
        [1] Pero el intento { $tries } lo descarta.
       *[other] Pero los intentos { $tries } lo descartan.
    }
but-we-know = Pero sabemos que { $facts }.
suppose-notes = Supón que es cierto.
so-one-is-wrong = Así que al menos una de estas notas es incorrecta.
slot-crossed-off = Todas las fichas están tachadas en la casilla { $slot }, pero las pistas aún permiten ahí { FORM($pegs, "definite") }.
would-total = ¿Total { $count }?
left-to-score = Para sumar { $count } solo queda contar con { FORM($pegs, "definite") }.
then-left-to-score = Entonces al intento { $row } solo le queda contar con { FORM($pegs, "definite") } para sumar { $score }, así que { $facts }.
then-scores-in-place = Entonces el intento { $row } puntuaría con { FORM($pegs, "definite") }. Dio { $clue }, así que nada en él va en otro sitio, y { $facts }.
then-also-wrong = Entonces el intento { $row } falla { $new }. Ya sabemos que falla { $old }, y { $clue } significa que { $facts }.
others-wrong = sus demás fichas están en la casilla equivocada
right-or-out = El intento { $row } dio { $clue }, así que cada ficha está en su sitio o no está en el código.
nothing-else-missing = Las demás fichas del código salen entonces del intento { $row }.
slot-list =
    { $count ->
        [1] la casilla { $slots }
       *[other] las casillas { $slots }
    }
others-would-give = Cualquier otro daría { $would }.
rest-in-place = cualquier otra ficha que puntuó ahí está en su sitio
second-piece =
    { GENDER($peg) ->
        [feminine] una segunda { FORM($peg, "bare") }
       *[masculine] un segundo { FORM($peg, "bare") }
    }
no-piece-repeats = Ninguna ficha se repite.
last-left-each = Solo queda esto: { $pegs }.
but-clue-says = Pero su pista dice { $clue }.
but-fewer-scored =
    { $score ->
        [0] Pero según su pista, nada puntuó.
       *[other] Pero su pista solo suma { $score }.
    }
but-more-scored = Pero su pista suma { $score }.
then-made-of = El código tendría estas fichas: { $pegs }.
clash-places-lost = Solo había sitio para { FORM($pegs, "definite") } en { $slots }, y ya no es posible.
difference = { $sum } − { $less } = { $left }
