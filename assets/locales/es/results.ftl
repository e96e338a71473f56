## What is said when a round ends or changes hands.

result-ready = Listo para enviar
result-hand-over = Pasa el dispositivo a { $guesser }.
result-hidden = El código está oculto
result-solved = ¡Resuelto!
result-solved-detail =
    { $helped ->
        [yes] Encaja con todas las filas, con ayuda.
       *[no] Encaja con todas las filas.
    }
result-mended-detail =
    { $helped ->
        [yes] Encaja. Tuviste ayuda, así que este volverá a salir.
       *[no] Encaja con todas las filas. Error corregido.
    }
result-computer-won = Descifró tu código
result-computer-won-detail =
    { $tries ->
        [one] La máquina usó { $tries } intento.
       *[other] La máquina usó { $tries } intentos.
    }
result-cracked = ¡Descifrado!
result-cracked-detail =
    { $helped ->
        [yes]
            { $tries ->
                [one] en { $tries } intento, con ayuda
               *[other] en { $tries } intentos, con ayuda
            }
       *[no]
            { $tries ->
                [one] en { $tries } intento
               *[other] en { $tries } intentos
            }
    }
result-computer-lost = ¡Tu código resistió!
result-computer-lost-detail = La máquina se quedó sin intentos.
result-out-of-tries = Sin intentos
result-shifty-detail = La fila de arriba encaja con todas las pistas.
result-out-of-tries-detail = El código está en la fila de arriba.
result-held = El código resistió
result-held-detail = Míralo en la fila de arriba.
