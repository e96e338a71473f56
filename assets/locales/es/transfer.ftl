## Exporting and importing the save.

transfer-about = Un solo archivo guarda todos tus datos.
export-detail = Haz una copia
import-detail = Trae tus datos
progress-link = Enlace de progreso
progress-link-detail = Para otro teléfono, sin archivo
paste-a-link = Pegar un enlace
transfer-keep-own = La de aquí
transfer-take-theirs = La del archivo

transfer-found =
    { $count ->
        [0] Aún no hay copias exportadas
       *[other] Elige una copia
    }
transfer-folder = Las copias están en «{ $folder }».
transfer-drop = O suelta aquí un archivo.
transfer-dated = Datos del { $date }
import-counter-matches = Partidas terminadas
import-counter-days = Resultados diarios
import-counter-puzzles = Enigmas resueltos
import-counter-unfinished = Partidas sin terminar
import-finished =
    { $count ->
        [one] { $count } partida terminada
       *[other] { $count } partidas terminadas
    }
import-days =
    { $count ->
        [one] { $count } resultado diario
       *[other] { $count } resultados diarios
    }
import-puzzles =
    { $count ->
        [one] { $count } enigma resuelto
       *[other] { $count } enigmas resueltos
    }
import-unfinished =
    { $count ->
        [one] { $count } partida sin terminar
       *[other] { $count } partidas sin terminar
    }
import-adds = Este archivo añade { $added }.
import-link-adds = Este enlace añade { $added }.
import-updates =
    { $count ->
        [one] Actualiza { $count } partida sin terminar.
       *[other] Actualiza { $count } partidas sin terminar.
    }
import-closes =
    { $count ->
        [one] Cierra { $count } partida pendiente que terminó en otro dispositivo.
       *[other] Cierra { $count } partidas pendientes que terminaron en otro dispositivo.
    }
import-dares =
    { $count ->
        [one] Trae novedades de { $count } reto.
       *[other] Trae novedades de { $count } retos.
    }
import-stars =
    { $count ->
        [one] Añade { $count } estrella.
       *[other] Añade { $count } estrellas.
    }
import-betters =
    { $count ->
        [one] Trae un resultado mejor para { $count } partida.
       *[other] Trae un resultado mejor para { $count } partidas.
    }
import-shortens = Acorta tu racha actual. Tu mejor racha se mantiene.
import-damaged = Parte del archivo está dañada y se omite. Contenía { $lost }.
lost-dares =
    { $count ->
        [one] { $count } paso de un reto
       *[other] { $count } pasos de retos
    }
lost-games =
    { $count ->
        [one] { $count } partida guardada
       *[other] { $count } partidas guardadas
    }
lost-settings = tus ajustes
lost-details =
    { $count ->
        [one] { $count } detalle menor
       *[other] { $count } detalles menores
    }
lost-unknown = una parte desconocida de tu historial
import-nothing = Este archivo no tiene ninguna partida que te falte.
import-link-nothing = Este enlace no tiene ninguna partida que te falte.
import-link-yours = Impórtalo solo si es tu propio progreso.
import-conflict = { $name }: hay una partida sin terminar aquí y otra en el archivo. ¿Cuál se queda?
import-conflict-plain = Hay una partida sin terminar aquí y otra en el archivo. ¿Cuál se queda?
import-notes =
    { $count ->
        [one] { $count } nota
       *[other] { $count } notas
    }

keep-title = Conserva tu progreso
keep-week = Este navegador borra tu progreso tras una semana sin visitas. Deja esta pestaña abierta y volverá.
keep-visit = Aquí, el navegador borra tu progreso al cerrarse.
keep-home-screen = Más seguro: en el menú Compartir del navegador, elige «Añadir a pantalla de inicio». Tu progreso te acompaña.
keep-link = Un enlace de progreso recupera tus estrellas y rachas. Envíate uno.
