## What things are called, and the settings.

dot-exact = verde
dot-misplaced = amarillo
dot-blank = vacío
badge-exact = en su sitio
badge-misplaced = en otro sitio
badge-exact-count = { $count } en su sitio
badge-misplaced-count = { $count } en otro sitio
piece =
    { $piece ->
        [circle] círculo
        [triangle] triángulo
        [square] cuadrado
        [star] estrella
        [diamond] rombo
        [cross] cruz
        [heart] corazón
        [moon] luna
        [bolt] rayo
        [flower] flor
       *[digit] { $piece }
    }
level =
    { $level ->
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }
level-custom = A medida
rules =
    { $repeats ->
        [yes] { $positions } casillas, { $pieces } fichas, con repetidas
       *[no] { $positions } casillas, { $pieces } fichas, sin repetidas
    }
player-one = Jugador 1
slot = Casilla { $slot }
slot-empty = Casilla { $slot }, vacía.
slot-filled = Casilla { $slot }, ocupada.
slot-holds = Casilla { $slot }, { piece }.
slot-is-pinned = Fijada.
control-chosen = opción elegida
switch-count = Contar códigos posibles
switch-count-detail = Muestra cuántos encajan aún con todas las pistas.
switch-check = Revisar mi jugada
switch-check-detail = Avisa si tu jugada contradice un intento anterior.
switch-notes = Notas automáticas
switch-notes-detail = Anota lo que prueban las pistas.
switch-coach = Jugar con tutor
switch-coach-detail = Cuenta códigos, revisa jugadas y toma notas.
coach-offer = Cuenta, revisa y toma notas
coach-is-on = Activado. Pulsa para desactivarlo
again-with-coach = Con tutor
switch-classic = Marcas clásicas
switch-classic-detail = Brillante si está en su sitio; blanca si va en otro.
switch-repeats = Repetidas
switch-repeats-detail = El código puede repetir fichas.
switch-strict = Estricto
switch-strict-detail = Cada jugada debe encajar con las pistas previas.
switch-mute = Silencio
switch-music = Música
switch-fullscreen = Pantalla completa
switch-motion = Menos movimiento
switch-rumble = Vibración
switch-state =
    { $on ->
        [yes] { $name }: sí.
       *[no] { $name }: no.
    }
theme-dark = Oscuro
theme-light = Claro
theme-high-contrast = Alto contraste
dial-volume = Volumen
dial-volume-less = Más bajo
dial-volume-more = Más alto
dial-positions = Casillas
dial-positions-less = Menos casillas
dial-positions-more = Más casillas
dial-pieces = Fichas
dial-pieces-less = Menos fichas
dial-pieces-more = Más fichas
dial-tries = Intentos
dial-tries-less = Menos intentos
dial-tries-more = Más intentos
dial-text = Letra
dial-text-less = Letra más pequeña
dial-text-more = Letra más grande
dial-percent = { $value }{ "\u00A0" }%
dial-share = { $value } de { $most }
