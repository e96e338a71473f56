## Dares between friends.

a-friend = Tu rival
you = Tú
your-dare = Tu reto
dare-a-friend = Retar a alguien
dares-you = { $friend } te reta
goal-built =
    { $tries ->
        [one] Descifra su código oculto en { $tries } intento.
       *[other] Descifra su código oculto en { $tries } intentos.
    }
goal-held = No pudo con este código. ¿Puedes descifrarlo tú?
goal-beat =
    { $helped ->
        [yes]
            { $tries ->
                [one] Descifró este código en { $tries } intento, con ayuda. ¿Puedes igualarlo?
               *[other] Descifró este código en { $tries } intentos, con ayuda. ¿Puedes superarlo?
            }
       *[no]
            { $tries ->
                [one] Descifró este código en { $tries } intento. ¿Puedes igualarlo?
               *[other] Descifró este código en { $tries } intentos. ¿Puedes superarlo?
            }
    }
header-to-beat = { $friend } lo logró en { $tries }
header-dare = { $friend } te reta

primer-example = Ejemplo
primer-code =
    { $tries ->
        [one] Descifra un código oculto de { $slots } fichas en { $tries } intento.
       *[other] Descifra un código oculto de { $slots } fichas en { $tries } intentos.
    }
primer-guess = Coloca fichas en una fila y comprueba tu jugada.
primer-exact = { $clue } indica una ficha correcta y en su sitio.
primer-misplaced = { $clue } indica una ficha correcta, pero que va en otro sitio.
primer-spoken = Hay un código oculto de { $slots } fichas. Intentos para descifrarlo: { $tries }. Coloca fichas y comprueba tu jugada. Cada pista cuenta las fichas que están en su sitio y las que van en otro sitio.

side-by-side = Cara a cara
verdict-waiting = Aún no hay respuesta. Cuando llegue, abre su enlace.
verdict-unsent = Este reto aún no se ha enviado.
verdict-won =
    { $own ->
        [one] ¡Ganas, con { $own } intento frente a { $other }!
       *[other] ¡Ganas, con { $own } intentos frente a { $other }!
    }
verdict-lost =
    { $other ->
        [one] { $friend } gana, con { $other } intento frente a { $own }.
       *[other] { $friend } gana, con { $other } intentos frente a { $own }.
    }
verdict-tie =
    { $tries ->
        [one] Empate a { $tries } intento.
       *[other] Empate a { $tries } intentos.
    }
verdict-only-you = ¡Ganas! Solo tú lo descifraste.
verdict-only-friend = { $friend } gana. Lo descifró, y tú no.
verdict-neither = Nadie pudo con el código.
verdict-you-cracked =
    { $tries ->
        [one] Descifraste su código en { $tries } intento.
       *[other] Descifraste su código en { $tries } intentos.
    }
verdict-theirs-held = Su código resistió.
verdict-friend-cracked =
    { $tries ->
        [one] { $friend } descifró tu código en { $tries } intento.
       *[other] { $friend } descifró tu código en { $tries } intentos.
    }
verdict-yours-held = ¡Tu código resistió!
column-tries =
    { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
spoken-friend-row = { $player }, intento { $row }: { $pegs }.

dares-you-lead = Lideras la serie, { $own } a { $other }. Gana quien use menos intentos.
dares-friend-leads = { $friend } lidera la serie, { $other } a { $own }. Gana quien use menos intentos.
dares-level =
    { $tries ->
        [one] La serie va empatada a { $tries } intento.
       *[other] La serie va empatada a { $tries } intentos.
    }
dares-uneven =
    { $own_codes ->
        [one] Tú: { $own } en { $own_codes } código.
       *[other] Tú: { $own } en { $own_codes } códigos.
    } { $other_codes ->
        [one] { $friend }: { $other } en { $other_codes } código.
       *[other] { $friend }: { $other } en { $other_codes } códigos.
    } Gana quien use menos intentos.

compare = Comparar
reply = Responder
reply-with-code = Responder con código
play-their-code = Jugar su código
next-code = Siguiente código
send-again = Reenviar
pass-on = Retar a otra persona
play-it-here = Que alguien lo juegue aquí

dares = Retos
all-dares = Ver los { $count } retos
code-is-waiting = Alguien te envió un código
listed-day = { $level }, { $date }
listed-play = Te toca
listed-reply = Te toca responder
listed-unsent = Sin enviar
listed-copied = Copiado, sin respuesta
listed-theirs = Le toca
listed-unanswered =
    { $tries ->
        [one] Le toca lograrlo en { $tries } intento
       *[other] Le toca bajar de { $tries } intentos
    }
listed-won = Ganaste
listed-lost = Te ganó
listed-tie = Empate
listed-built =
    { $own ->
        [yes]
            { $cracked ->
                [yes] Lo descifró
               *[no] Tu código resistió
            }
       *[no]
            { $cracked ->
                [yes] Lo descifraste
               *[no] Su código resistió
            }
    }

stray-title = ¿Es para ti?
stray-text = { $friend } respondió a un reto que no se envió desde aquí.
my-dare = Sí, yo envié ese reto
my-dare-detail = Muestra el código y las filas
not-my-dare = No, quiero jugarlo
not-my-dare-detail = El código sigue oculto
stray-copy = Copiar para mi app
stray-copy-detail = Si juegas en otro sitio
stray-copied = Copiado. Abre el juego donde sueles jugar. Elige { together }, { challenge-a-friend } y luego { paste }.
stray-code = ¿Es para ti?
stray-series = { $friend } continúa una serie que no se jugó aquí.
my-series = Sí, es nuestra serie
my-series-detail = Conserva el marcador
