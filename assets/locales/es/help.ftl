## How to play.

example-intro = Digamos que este es el código. Tiene dos círculos.

topic-rules = Reglas
topic-example = Ejemplo
topic-levels = Niveles
topic-questions = Dudas
topic-tips = Trucos
rules-goal-title = Descifra el código
rules-goal = Descubre la fila oculta de fichas. Tienes diez intentos.
rules-guess-title = Haz una jugada
rules-guess = Llena la fila iluminada y pulsa Comprobar.
rules-green-title = Verde, con marca de acierto
rules-green = Cuántas de tus fichas están en su sitio.
rules-yellow-title = Amarillo, con dos flechas
rules-white-title = Blanco, con dos flechas
rules-yellow = Cuántas más van en otro sitio.
rules-catch-title = Lo difícil
rules-catch = Una pista nunca dice qué fichas puntuaron.
example-1111 = Dos círculos están en su sitio. El código no tiene más, así que los otros no puntúan.
example-4422 = Nada está en su sitio. El código tiene una estrella y un triángulo, así que puntúa una ficha de cada tipo.
example-1123 = El primer círculo está en su sitio. El segundo círculo y el triángulo van en otro sitio.
levels-one =
    { $repeats ->
        [yes] { $positions } casillas y { $pieces } fichas. El código puede repetir una ficha, hasta en todas las casillas. Hay { $codes } códigos.
       *[no] { $positions } casillas y { $pieces } fichas. El código nunca repite fichas. Hay { $codes } códigos.
    }
levels-all-title = En todos los niveles
levels-all = Tienes diez intentos, tu jugada puede repetir fichas y todos los códigos son igual de probables.
duo-hide-title = Ocultar
duo-hide = Una persona crea un código en la fila del candado, sin que la otra mire, y pulsa Ocultar código. El código debe cumplir las reglas del nivel.
duo-hand-over-title = Pasar
duo-hand-over = La otra persona toma el dispositivo y adivina. El juego da las pistas por sí solo.
duo-score-title = Marcador
duo-score = Gana quien use menos intentos. Si el código resiste o te rindes, sumas once.
duo-swap-title = Cambiar
duo-swap = Los papeles cambian en cada ronda. Juega dos rondas, seis o sin fin.
question-which-title = ¿Cuáles de mis fichas puntuaron?
question-which = El juego nunca lo dice. Las marcas clásicas tampoco siguen el orden de las casillas.
question-twice-title = Puse una ficha dos veces. ¿Por qué puntuó solo una?
question-twice = Cada ficha del código vale para una sola de las tuyas, y primero cuentan las que están en su sitio.
question-empty-title = ¿Puede el código tener una casilla vacía?
question-empty = No. Cada casilla lleva una ficha, en el código y en tu jugada.
question-last-try-title = ¿Gano si acierto en el último intento?
question-last-try = Sí.
question-stop-title = ¿Y si tengo que parar?
question-stop = Tu partida se conserva si pulsas Salir o cierras el juego. Se guarda después de cada ficha.
question-help-title = ¿Hay alguna ayuda?
question-help = Consejo te dice dónde mirar, y luego qué se deduce y por qué. También puede sugerir una jugada. En Notas puedes tachar fichas. En Ajustes hay tres ayudas más. Al terminar, Análisis te muestra qué tal fue cada jugada.
question-probe-title = ¿Por qué un consejo usa una ficha descartada?
question-probe = Esa jugada es un sondeo. No puede ser el código, pero su pista dice más que la de cualquier jugada que sí pueda serlo.
tip-sum-title = Suma toda la pista
tip-sum = La suma dice cuántas de tus fichas están en el código, vayan donde vayan.
tip-open-title = Empieza bien
tip-open = Empieza con dos parejas. En Fácil, con cuatro fichas distintas.
tip-zero-title = Un cero es buena noticia
tip-zero = Ninguna de esas fichas está en el código. Úsalas para probar otra por separado.
tip-count-title = Cuenta una ficha
tip-count = Llena una fila con la misma ficha. El número de { $badge } dice cuántas hay en el código.
tip-cross-off-title = Tacha lo que no va
tip-cross-off = Con { $badge }, ninguna ficha de esa fila va donde la pusiste.
tip-order-title = Primero, las fichas
tip-order = Si puntúan todas las fichas de una fila, solo tienes que moverlas.
tip-change-title = Cambia poco
tip-change = Cambia una sola casilla. Si sube el número de { $badge }, la ficha nueva va ahí.
tip-check-title = Revisa cada fila
tip-check = Imagina que tu jugada es el código. ¿Se cumplirían todas las pistas?
