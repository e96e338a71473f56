## The pages of the other ways to play, and dates.

challenge-detail = Envía un código o abre uno
shifty-detail = Cambia su código
custom-detail = Elige tus propias reglas
bulls-and-cows = Toros y vacas
bulls-detail = El clásico, con cifras
bulls-rules = Descubre cuatro cifras distintas. Un toro está en su sitio y una vaca va en otro.
daily-rules = Gana el atraco o un código a la primera para mantener tu racha. Un día perdido de cada siete se puede recuperar en dos días.
puzzle-rules = Los intentos ya están jugados, y un solo código encaja con todos.
practise = Practicar
no-mistakes = No hay errores que corregir. Los que cometas en una partida te esperarán aquí.
mistakes-waiting = { $count } por corregir
challenge-rules = Crea un código y envíalo en un texto corto que lo mantiene oculto.
got-one = ¿Te enviaron uno?
shifty-rules = No tiene un código fijo. Siempre da la pista que deja más códigos y solo se rinde cuando queda uno. Nunca miente: al final muestra un código que encaja con todas las pistas.
shifty-says = Cambio de código sin parar, pero nunca miento. ¿Puedes acorralarme?
watch-detail = Oculta un código y mira cómo razona
in-head-detail = Tú das las pistas
versus-detail = Dos jugadores: tú y la máquina
sheet-detail = Seis, con soluciones explicadas
boards-detail = En blanco, para dos y con lápiz

weekday =
    { $day ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
       *[7] Do
    }
month-and-year =
    { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }
date = { $day } de { month } de { $year }
month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
figure-days-won = Días ganados
grade =
    { $grade ->
        [1] Suave
        [2] Astuto
        [3] Duro
       *[4] Infernal
    }
grade-detail =
    { $grade ->
        [1] Lee una fila
        [2] Lee una fila a fondo
        [3] Compara dos filas
       *[4] Supón y comprueba
    }
strength-forgetful = Despistada
strength-careful = Prudente
strength-best = Maestra
strength-forgetful-detail = Solo recuerda las { $count } últimas pistas
strength-careful-detail = Su jugada siempre encaja con todas las pistas
strength-best-detail = Usa la mejor estrategia que conocemos
paper-a4 = A4
paper-letter = Carta
code-count =
    { $count ->
        [one] { $count } código posible
       *[other] { $count } códigos posibles
    }
keypad-progress = Llevas { $count } de { $length }.
