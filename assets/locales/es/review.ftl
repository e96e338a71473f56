## The review of a finished match.

review-try = Intento { $row } de { $tries }
review-first-guess = Lo descifraste con tu primera jugada. ¡Qué suerte!
review-won =
    { $tries ->
        [one] Lo descifraste en { $tries } intento.
       *[other] Lo descifraste en { $tries } intentos.
    }
review-gave-up =
    { $tries ->
        [one] Lo dejaste tras { $tries } intento.
       *[other] Lo dejaste tras { $tries } intentos.
    }
review-lost = Esta vez el código resistió.
review-no-try = Mira cómo lo halla el experto.
review-all-hinted = Todas las jugadas fueron sugeridas.
review-all-given = Las pistas que traes no se califican. Las flechas muestran qué descartó cada una.
review-turning-point = Momento clave
review-best-moment = Mejor momento

accuracy = Precisión
accuracy-spoken = Precisión: { $accuracy } de 100.

rating-flawless = Impecable
rating-sharp = Muy bien
rating-solid = Bien jugado
rating-fair = Vas mejorando
rating-low = Sigue probando
rating-coached = Con tutor
rating-held = El código resistió
verdict-hinted = Jugada sugerida
verdict-given = Sin calificar
verdict-hopeless = No podía ganar
verdict-worked-out = Bien deducido
verdict-knowable = Tenías pistas suficientes
verdict-best = Gran jugada
verdict-best-probe = Gran sondeo
verdict-good = Buena jugada
verdict-weak = Jugada floja
verdict-wasted = Nada nuevo

luck-good = Buena suerte
luck-bad = Mala suerte
outcome-won =
    { $before ->
        [1] El intento { $row } era el único código posible.
       *[other] El intento { $row } ganó, con 1 posibilidad entre { $before }.
    }
outcome-nothing = El intento { $row } no descartó ningún código.
outcome-cut = El intento { $row } redujo { $before } códigos a { $after }.
probe-pays = No podía ganar, pero probó lo bastante para compensarlo.
probe-fails = No podía ganar, y no probó lo bastante para compensarlo.
flaw-repeats = El intento { $row } repite el { $earlier }.
flaw-repeats-why = Su pista ya estaba en el tablero.
flaw-breaks-if = Si el intento { $row } fuera el código, el intento { $earlier } habría dado { $would_be }.
flaw-breaks-but = El intento { $earlier } dio { $was }, así que el intento { $row } no podía ganar.
flaw-ignores = Podías saberlo antes del intento { $row }.

whether-in = si el código tiene { FORM($peg, "definite") }
what-in-slot = qué va en la casilla { $slot }
how-often = cuántas veces está { FORM($peg, "definite") } en el código
missed-known = El intento { $row } solo podía dar { $clue }.
missed-only-code = Antes del intento { $row } solo encajaba un código.
missed-last-try = El intento { $row } era el último: solo podía ganar un código que encajara.
missed-in-time = El intento { $row } solo descifra a tiempo { $wins } de { $codes } códigos.
missed-twins = El intento { $row } no distingue { $one } de { $other }.
missed-open = El intento { $row } no mostró { $question }.
missed-no-new = El intento { $row } no probó ninguna ficha nueva.
missed-one-new = La única ficha nueva del intento { $row } fue { FORM($peg, "definite") }.
missed-leaves = El intento { $row } podía dejar hasta { $most } códigos.
missed-clues = El intento { $row } solo podía dar { $count } pistas distintas.
missed-win = El intento { $row } renunció a ganar a cambio de nada.
missed-slower = El intento { $row } deja códigos más difíciles de distinguir.

better-only-code = Tenía que ser { $pegs }.
better =
    { $possible ->
        [yes] Mejor
       *[no] Mejor: un sondeo
    }
better-spoken =
    { $possible ->
        [yes] Mejor: { $pegs }.
       *[no] Mejor: { $pegs }, un sondeo que no puede ser el código.
    }
better-in-time = Esta jugada descifra a tiempo { $wins } de { $codes } códigos.
better-twins = Esta jugada da una pista distinta con cada código posible.
better-open =
    { $is_sure ->
        [yes] Esta jugada muestra { $question }, dé la pista que dé.
       *[no] Esta jugada suele mostrar { $question }.
    }
better-new = Esta jugada prueba { FORM($pegs, "definite") } por primera vez.
better-leaves = Esta jugada deja como máximo { $most } códigos.
better-clues = Esta jugada puede dar { $count } pistas distintas.
better-could-win = Esta jugada podía ganar al momento.
better-sooner = Esta jugada descifra antes el código, de media.

details = Detalles
split-played = Intento { $row }
split-spoken = Bloques de { $pegs }: { $sizes }.
split-most =
    { $is_better ->
        [yes] Mejor: deja hasta { $most }
       *[no] Deja hasta { $most }
    }
split-ways =
    { $is_better ->
        [yes] Mejor: { $count } grupos
       *[no]
            { $count ->
                [one] { $count } grupo
               *[other] { $count } grupos
            }
    }
split-legend = Un bloque por cada pista posible.

review-solver = El experto
review-solver-took =
    { $tries ->
        [one] El experto usó { $tries } intento con este código.
       *[other] El experto usó { $tries } intentos con este código.
    }
review-solver-beaten = ¡Le ganaste!
review-solver-matched = ¡Igual que tú!
review-chart = Códigos que te iban quedando
review-start = inicio
review-chart-spoken = Desde el inicio: { $counts }.
review-known-after = Tras el intento { $row }, solo había un código posible.
review-found-early = Lo hallaste antes de que pudiera saberse.
review-still-possible =
    { $count ->
        [one] Aún quedaba { $count } código posible.
       *[other] Aún quedaban { $count } códigos posibles.
    }
