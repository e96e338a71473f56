## What is only spoken.

spoken-ready = Todo listo.
spoken-menu-keys = Muévete con Tab o las flechas, y pulsa con Enter.

spoken-label = { $label }.
spoken-pair = { $name }: { $value }.
spoken-answer = { $exact } en su sitio, { $misplaced } en otro sitio.
spoken-row = Intento { $row } de { $allowed }: { $pegs }.
spoken-possible = Códigos posibles: { $count }.
spoken-keys-hiding = Las teclas { $keys } colocan las fichas, y Enter oculta el código.
spoken-keys-guessing = Las teclas { $keys } colocan { $pieces }. Enter comprueba, R lee el tablero, H da un consejo, N toma notas y Escape abre el menú.
spoken-computer-lost = No quedan intentos. ¡Tu código resistió!
spoken-ready-to-send = Tu desafío está listo para enviar.
spoken-won =
    { $tries ->
        [one] ¡Descifrado en { $tries } intento!
       *[other] ¡Descifrado en { $tries } intentos!
    }
spoken-lost = No quedan intentos. El código era { $pegs }.
spoken-gave-up = Te rendiste. El código era { $pegs }.
spoken-hidden = El código está oculto. Pasa el dispositivo.
spoken-guide-play = Juega { $pegs } y comprueba.
spoken-lifted = Levantaste la ficha de la casilla { $slot }. Elige con qué casilla cambiarla. Con el teclado, usa las flechas y luego S, o Escape para cancelar.
spoken-pinned =
    { $pinned ->
        [yes] Casilla { $slot } fijada.
       *[no] Casilla { $slot } suelta.
    }
spoken-copied = Intento { $row } copiado.
spoken-swapped = Cambiadas.
spoken-placed = Colocada.
spoken-filled = Fila llena.
spoken-now = Ahora: { $turn }.
spoken-cleared = Casilla { $slot } vaciada.
spoken-picked = Casilla { $slot } elegida.
spoken-none-picked = Ninguna casilla elegida.
spoken-dial = { $name } { $value }.
spoken-theme-dark = Tema oscuro.
spoken-theme-light = Tema claro.
spoken-theme-high-contrast = Tema de alto contraste.
spoken-guess = Jugada: { $pegs }.
spoken-code = Código: { $pegs }.
spoken-back = De vuelta en el tablero: { $turn }.
