## Texts for a chat.

share-copied = Copiado. Pégalo en un mensaje.
share-sent = Enviado.
share-not-copied = No se pudo copiar. Este es el texto:

share-challenge =
    { $strict ->
        [yes] ¿Puedes descifrar mi código en Code Breaker? Es estricto: cada jugada debe encajar con las pistas.
       *[no] ¿Puedes descifrar mi código en Code Breaker?
    }
share-counter =
    { $strict ->
        [yes] Jugué tu código en Code Breaker. ¡Ahora descifra el mío! Es estricto: cada jugada debe encajar con las pistas.
       *[no] Jugué tu código en Code Breaker. ¡Ahora descifra el mío!
    }
share-reply = Jugué tu código. Mira cómo me fue.
share-beat = ¿Puedes superarlo con el mismo código?
share-crack = ¿Puedes descifrar el código que me ganó?
share-try = ¿Puedes descifrar este código?
share-solve = ¿Puedes resolverlo tú también?
share-progress = Mi progreso en Code Breaker. Abre este enlace donde quieras seguir jugando.
share-paste = En el juego, elige Juntos, Desafiar a alguien y luego Pegar:
ending-solved = Resuelto
ending-cracked =
    { $tries ->
        [one] Descifrado en { $tries } intento
       *[other] Descifrado en { $tries } intentos
    }
ending-gave-up =
    { $tries ->
        [0] Abandono
        [one] Abandono tras { $tries } intento
       *[other] Abandono tras { $tries } intentos
    }
share-help =
    { $helped ->
        [yes] con ayuda
       *[no] sin ayuda
    }
share-seen = con el código ya visto
share-title = Code Breaker: { $title }

send = Enviar
qr-code = Código QR
qr-code-detail = Enfócalo con la cámara de un teléfono.
ask-name = ¿Quieres que diga quién lo envía?
add-your-name = Poner tu nombre
signed-as = De { $name }
change-name = Cambiar el nombre

your-name = Tu nombre
name-limit = Hasta { $most } caracteres. Puedes dejarlo vacío.
name-empty = Sin nombre
