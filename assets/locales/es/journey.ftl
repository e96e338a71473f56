## The Journey's map, its vaults and their treasures.

vault = Bóveda { $number }
vault-spoken =
    { $state ->
        [open] Bóveda { $number }, { $technique }, abierta, { $stars } de { $all } estrellas
        [begun] Bóveda { $number }, { $technique }, { $stars } de { $all } estrellas
       *[shut] Bóveda { $number }, { $technique }, aún cerrada
    }
stars-of = { $stars } de { $all }
stars-in-all = { $stars } de { $all } estrellas
journey-with-stars =
    { $stars ->
        [one] Aventura: 1 estrella
       *[other] Aventura: { $stars } estrellas
    }
lock-of = Cerrojo { $number } de { $all }
lock-spoken =
    { $state ->
        [solved] Cerrojo { $number }, { $stars } de 3 estrellas
        [skipped] Cerrojo { $number }, saltado
       *[new] Cerrojo { $number }
    }
locks-shut =
    { $count ->
        [one] Queda { $count } cerrojo cerrado. Cada uno se abre tras el anterior.
       *[other] Quedan { $count } cerrojos cerrados. Cada uno se abre tras el anterior.
    }
skip-lock = Saltar cerrojo
treasures = Tesoros
treasures-found = Tienes { $count } de { $all }
prize-with-outfit = { $treasure } y { $outfit }
vault-holds =
    { $is_open ->
        [yes] Ganaste { $prize }.
       *[no] Dentro: { $prize }.
    }
treasure =
    { $kind ->
        [ruby] Rubí
        [chalice] Cáliz
        [pearl] Perla
        [emerald] Esmeralda
        [chest] Cofre
        [egg] Huevo
        [diamond] Diamante
        [compass] Brújula
        [watch] Reloj
        [apple] Manzana
        [fan] Abanico
        [moonstone] Selenita
       *[crown] Corona
    }
the-treasure =
    { $kind ->
        [ruby] el corazón de rubí
        [chalice] el cáliz
        [pearl] la perla
        [emerald] la esmeralda
        [chest] el cofre
        [egg] el huevo enjoyado
        [diamond] el diamante
        [compass] la brújula del capitán
        [watch] el reloj de bolsillo
        [apple] la manzana de oro
        [fan] el abanico de plumas
        [moonstone] la selenita
       *[crown] la corona
    }
outfit =
    { $kind ->
        [enamel] Esmalte
        [gems] Gemas
        [sweets] Dulces
        [wood] Madera
        [medals] Medallas
        [stars] Estrellas
        [steel] Acero
        [copper] Cobre
        [jade] Jade
        [plum] Ciruela
       *[onyx] Ónix
    }
the-outfit =
    { $kind ->
        [gems] fichas de gemas
        [sweets] dulces para jugar
        [wood] fichas de madera
        [medals] fichas de plata
        [stars] fichas de luz de estrellas
        [copper] una caja fuerte de cobre
        [jade] una caja fuerte de jade
        [plum] una caja fuerte color ciruela
       *[onyx] una caja fuerte de ónix
    }
outfit-waits = { $name }: en la bóveda { $number }.
your-pieces = Tus fichas
your-safe = Tu caja fuerte
pieces-and-safe = Fichas y caja fuerte

race-try = { $name } sacó { $clue } en su tablero.
race-last-try = { $name } va a descifrar el suyo. ¡Última oportunidad!
race-lost = { $name } llegó antes.

techniques-mastered = Técnicas dominadas: { $count } de { $all }
mastery-detail = Para dominar una técnica, resuelve { $needed } de sus enigmas con tres estrellas.
mastery-spoken =
    { $is_mastered ->
        [yes] { $technique }, técnica dominada
       *[no] { $technique }, { $count } de { $needed } para dominarla
    }
