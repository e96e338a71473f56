## What a win has earned.

spoken-stars = Estrellas: { $count } de 3.

star-tries =
    { $tries ->
        [one] En { $tries } intento
       *[other] En { $tries } intentos
    }
star-solved = Resuelto
star-seen = Código visto
star-help =
    { $unaided ->
        [yes] Sin ayuda
       *[no] Con ayuda
    }
star-answers =
    { $clean ->
        [yes] Sin fallos
       *[no] Con fallos
    }
star-accuracy = Precisión { $accuracy }
star-accuracy-short = Precisión menor de { $needed }
spoken-accuracy-short = Precisión { $accuracy }, y su estrella pide { $needed }

feat-only-code = De { $codes } códigos, solo encaja este.
feat-knew = Lo supiste en cuanto pudo saberse.
feat-seen = Este código ya se había visto.
feat-early = Lo elegiste entre { $codes } códigos posibles.
feat-two = Quedaban dos códigos y elegiste el bueno.
feat-last-try = Lo descifraste en el último intento.
feat-flawless = Todas las jugadas fueron excelentes.
feat-comeback = Tras el intento { $row }, todas fueron grandes jugadas.
feat-fitting = Cada jugada encajaba con las pistas anteriores.
feat-untested = Dedujiste { FORM($peg, "definite") } sin probar esa ficha.
feat-leap = Pasaste de { $badge } directo al código.
feat-climb = Cada intento acertó más casillas que el anterior.
feat-probe = El intento { $row } fue un gran sondeo.
feat-unbeaten = Ni el experto conocía algo mejor que el intento { $row }.
feat-unlucky = Mala suerte en el intento { $row }, y aun así ganaste.
feat-anchor = Tuviste { FORM($peg, "definite") } en su casilla desde el principio.
feat-order = El intento { $row } ya tenía todas las fichas.
feat-blank = El intento { $row } no puntuó y descartó { $codes } códigos.

news-treasure = ¡Ganaste { $prize }!
news-fewest-tries = ¡Récord! Tu mínimo de intentos en { $level }.
news-wins = ¡Récord! { $count } victorias seguidas.
news-days = ¡Récord! { $count } días seguidos.

day-streak =
    { $count ->
        [one]
            { $count } día
            seguido
       *[other]
            { $count } días
            seguidos
    }
day-master =
    { $tries ->
        [one]
            Maestra usó
            { $tries } intento
       *[other]
            Maestra usó
            { $tries } intentos
    }
day-next =
    { $is_ready ->
        [yes]
            Ya hay
            otro código
       *[no]
            Otro código
            a medianoche
    }
