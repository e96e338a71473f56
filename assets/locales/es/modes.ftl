## What each way to play is called.

name-level = { $level }
name-replay = { $level }, repetición
name-daily = { $level }, diario
name-practice = { $level }, práctica
name-puzzle = Enigma { $number }
name-graded = Enigma { $grade }
name-lock = Bóveda { $vault }, cerrojo { $number }
name-lock-replay = Bóveda { $vault }, cerrojo { $number }, repetición
name-little-lock = Cerrojito { $number }/3
my-mistakes = Mis errores
name-invite = Tu desafío
name-challenge = Código recibido
name-computer = Máquina { $strength }
two-players = Dos jugadores
learn-to-play = Aprende a jugar
take-turns = Por turnos
shifty-codemaker = Don Zorro
custom-board = Tablero a medida

subtitle-rules = { $rules }
subtitle-level = { $level }: { $rules }
subtitle-date = { $date }: { $rules }
subtitle-open-code = Esta vez puedes ver el código.

introduction = { $name }. { $subtitle }.
introduction-short = { $name }: { $subtitle }.
introduction-unnamed = { $subtitle }.
introduction-guide = { $subtitle }

shared-daily = Código diario { $day }, { $level }
shared-practice = Código diario { $day }, { $level }, como práctica
shared-two-players = { $level }, dos jugadores
shared-computer = { $level }, adivina la máquina
shared-challenge = Código recibido, { $level }
shared-shifty = Don Zorro, { $level }
shared-custom = Tablero a medida, { $codes } códigos posibles

loses-match =
    { $tries ->
        [0] Se perderá tu partida ({ $name }), con lo que hayas puesto en ella.
        [one] Se perderá tu partida ({ $name }), con 1 intento jugado.
       *[other] Se perderá tu partida ({ $name }), con { $tries } intentos jugados.
    }
loses-counted =
    { $tries ->
        [0] Se perderán tu partida de nivel { $level } y sus notas.
        [one] Tu partida de nivel { $level }, con 1 intento jugado, contará como derrota.
       *[other] Tu partida de nivel { $level }, con { $tries } intentos jugados, contará como derrota.
    }
loses-daily =
    { $tries ->
        [0] Se perderán tus notas del código diario del { $date }.
        [one] El código diario del { $date }, con 1 intento jugado, contará como derrota.
       *[other] El código diario del { $date }, con { $tries } intentos jugados, contará como derrota.
    }
loses-notes = Se perderán tus notas de la partida pendiente. Sus intentos se guardan hasta que vuelvas a ella.
loses-rounds = Se perderán tu partida de dos jugadores y su marcador.
loses-puzzle = Se perderán tu enigma sin terminar y sus notas.
loses-invite = Ya no podrás reenviar tu último desafío. Quien lo tenga aún podrá jugarlo.

prompt-first-puzzle = Solo un código encaja con todas las filas. ¡Hállalo!
prompt-technique = { $tip }
prompt-little-lock =
    { $number ->
        [1] Ninguna de estas puntuó. ¿Cuáles quedan?
        [2] Son correctas, pero todas van en otro sitio. ¡Muévelas!
       *[3] Dos veces fuera de sitio. ¿Dónde puede ir cada una?
    }
prompt-strict = Cerrojo estricto: cada intento debe encajar con las pistas.
prompt-few-tries = Este cerrojo se atasca tras { $allowed } intentos.
prompt-shifty = Don Zorro cambia el código sin parar. ¡Déjalo sin salida!
prompt-race = ¡Carrera! Descifra tu código antes que { $strength } el suyo.
prompt-mistake = Tu intento { $number } contradecía estas pistas. Crea uno que encaje.

player-two = Jugador 2
player-computer = Máquina

tag-two-players = dos jugadores
tag-daily = diario
tag-challenge = desafío
tag-shifty = Don Zorro

play = Jugar
play-again = Otra partida
next-round = Otra ronda
next-puzzle = Otro enigma
next-lock = Otro cerrojo
try-again = Reintentar
to-the-map = Al mapa
start-journey = Empezar la Aventura
new-game = Nueva partida
calendar = Calendario
new-challenge = Nuevo desafío
challenge-back = Devolver desafío
