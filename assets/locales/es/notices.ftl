## Notices about storage, links and files.

no-display = no se pudo abrir ninguna pantalla. Inicia el juego desde un escritorio gráfico; en Linux, comprueba que DISPLAY o WAYLAND_DISPLAY tenga un valor y que libxkbcommon-x11 esté instalado.
no-adapter = no se encontró un adaptador gráfico compatible. Instala o actualiza un controlador de Vulkan u OpenGL; en Debian y Ubuntu, instala mesa-vulkan-drivers.
cannot-start = El juego no puede iniciarse: { $cause }
graphics-lost = Se perdió el dispositivo gráfico y el juego tiene que cerrarse. Ábrelo de nuevo para seguir desde lo último que se guardó.
crashed = Lo sentimos, el juego falló. Ábrelo de nuevo para seguir desde lo último que se guardó.

notice-bad-link = Este enlace no puede iniciar una partida: { $cause }.
notice-bad-challenge = Eso no abre ninguna partida: { $cause }.
notice-bad-letter =
    { $opened ->
        [yes] El código se abre, pero el resto del enlace no: { $cause }.
       *[no] Este enlace no se puede abrir: { $cause }.
    }
notice-played-before = Ya jugaste este código. Así te fue.
notice-own-link = Este enlace es tuyo. Envíaselo a alguien.
notice-impossible-board = Eso no se puede jugar: { $cause }.
notice-skipped = Saltado. Puedes volver a ese cerrojo cuando quieras.
notice-future-day = Ese día aún no ha llegado, así que su código sigue siendo secreto.
notice-nothing-pasted = No se pudo pegar nada. Copia antes el desafío, o escríbelo.
notice-too-many = Podrás ver los códigos cuando queden { $most } o menos, si activas «Contar códigos posibles».
notice-changed-elsewhere = La partida cambió en otra pestaña. Se muestra lo más reciente.
notice-damaged-record = Parte de los datos estaba dañada. Se apartó, y el resto está intacto.
notice-impossible-record = Parte de los datos no se puede jugar: tiene un tablero, un código o una fecha imposibles. Se apartó, y el resto está intacto.
notice-damaged-store = Los datos estaban dañados. Se apartaron como { $name } y se crearon otros nuevos.
notice-downloaded = Guardado como { $name }, en tus descargas.
notice-saved = Guardado como { $path }
notice-not-saved = No se pudo guardar el archivo: { $cause }.
notice-not-read = No se importó nada. No se pudo leer el archivo: { $cause }.
notice-imported = Datos importados.
notice-import-not-stored = No se pudo guardar lo importado, así que no cambió nada.
notice-import-not-read = No se pudieron leer los datos de este dispositivo, así que no cambió nada.
notice-export-not-read = No se pudieron leer todos los datos, así que no se exportó nada.
refused-too-large = No se importó nada. El archivo ocupa más de { $megabytes } MB.
refused-empty = No se importó nada. El archivo está vacío.
refused-not-a-save = No se importó nada. El archivo no tiene datos de Code Breaker.
refused-newer = No se importó nada. El archivo es de una versión más nueva del juego.
refused-damaged = No se importó nada. El archivo está dañado o cortado en la línea { $line }.
refused-breaks-rules = No se importó nada. El archivo está dañado en la línea { $line }: tiene un tablero, un código o una fecha imposibles.
refused-figures = No se importó nada. El archivo tiene cifras imposibles de lograr jugando.
refused-unplayable = No se importó nada. El archivo tiene una partida que no pudo haberse jugado.
cannot-save-in-use = Hay otra copia del juego abierta, así que esta no puede guardar. Aun así, puedes jugar.
cannot-save-browser = El navegador no permite almacenar datos, así que el juego no puede guardar. Aun así, puedes jugar.
cannot-save-folder = No se puede escribir en la carpeta de datos, así que el juego no puede guardar. Aun así, puedes jugar.
cannot-save-full = El almacenamiento está lleno o falla, así que el juego no puede guardar. Aun así, puedes jugar.
cannot-save-unreadable = Los datos no se pudieron leer y quedan intactos, así que el juego no puede guardar. Reinícialo para probar de nuevo.
cannot-save-newer = Los datos son de una versión más nueva y quedan intactos, así que esta versión no puede guardar.
cause-not-found = no existe ese archivo o carpeta
cause-download-refused = el navegador rechazó la descarga
cause-denied = el sistema no lo permite
cause-full = no hay espacio suficiente
cause-not-a-file = no es un archivo
cause-other = no se puede usar la unidad o la carpeta
cause-level = level debe ser easy, medium o hard
cause-players = players debe ser 1 o 2
cause-seed = seed debe ser un número entero de 0 a 18446744073709551615
cause-daily = daily debe ser today o una fecha como 2026-12-25
cause-grade = grade debe ser 1, 2, 3 o 4
cause-journey = journey debe ser un número de 1 a { $most }
cause-puzzle = puzzle debe ser un número de 1 a 60
cause-shape = board debe ser como 5x8, o 5x8-distinct para no repetir fichas
cause-tries = tries debe ser un número de 1 a 20
cause-several-modes = solo se puede iniciar un modo de juego a la vez
cause-switch = { $option } debe ser 0 o 1
cause-board-positions = un tablero tiene de 3 a 6 casillas, no { $given }
cause-board-pieces = un tablero tiene de 2 a 10 fichas, no { $given }
cause-board-tries = un tablero tiene de 1 a 20 intentos, no { $given }
cause-too-few-pieces = sin repetidas, un tablero necesita al menos tantas fichas como casillas
cause-breaks-rules = no cumple las reglas del juego
cause-challenge-empty = aquí no hay ningún desafío; pega un enlace o escribe sus 12 caracteres
cause-challenge-typo = el desafío tiene una errata; revisa sus 12 caracteres o pega el enlace entero
cause-challenge-newer = el desafío necesita una versión más nueva del juego
cause-challenge-board = el desafío no se puede jugar: { $cause }
cause-challenge-code = el desafío no se puede jugar: su código no corresponde a su tablero
cause-letter-newer = necesita una versión más nueva del juego
cause-letter-impossible = sus filas no cumplen las reglas
cause-letter-damaged = llegó cortado o cambiado, así que pídelo de nuevo
