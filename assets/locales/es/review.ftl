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
flaw-repeats = El intento { $row } repite el { $earlier }.
flaw-repeats-why = Su pista ya estaba en el tablero.
flaw-breaks = El intento { $row } no podía ser el código.
flaw-breaks-why = El intento { $earlier } habría dado { $would_be }, no{ "\u00A0" }{ $was }.
flaw-ignores = Podías saberlo antes del intento { $row }.

better-only-code = Tenía que ser { $pegs }.
better-in-time = Una jugada mejor gana a tiempo con { $wins } de { $codes } códigos, no con { $own }.
better-fewer =
    { $most ->
        [one] Una jugada mejor deja solo { $most } código, no hasta { $own }.
       *[other] Una jugada mejor deja { $most } códigos como máximo, no { $own }.
    }
better-finer = Una jugada mejor divide los códigos en { $groups } grupos, no en { $own }.
better-could-win = Una jugada mejor podría haber ganado ya.
better-easier = Una jugada mejor deja códigos más fáciles de distinguir.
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
split-played-spoken =
    { $most ->
        [one] La jugada hecha deja { $most } código como máximo.
       *[other] La jugada hecha deja { $most } códigos como máximo.
    }
split-better-spoken =
    { $possible ->
        [yes] Mejor: { $pegs }.
       *[no] Mejor: { $pegs }, un sondeo que no puede ser el código.
    }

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
