## What the computer says while it guesses.

computer-conflict-title = Nada encaja
computer-conflict = Ningún código encaja con tus respuestas.
computer-type-them = También puedes escribir los dos números y pulsar Enter.

dial-exact = En su sitio
dial-exact-less = Menos en su sitio
dial-exact-more = Más en su sitio
dial-misplaced = En otro sitio
dial-misplaced-less = Menos en otro sitio
dial-misplaced-more = Más en otro sitio
computer-think-of-one = Piensa un código y no lo digas: { $rules }. Elige entre { $pegs }.
computer-plays =
    { $asks ->
        [yes] Mi jugada: { $pegs }. ¿Qué pista da?
       *[no] Mi jugada: { $pegs }.
    }
computer-opens = Pudiste elegir entre { $count } códigos.
computer-forgets = Encaja con lo que recuerdo, pero solo retengo { $count } pistas.
computer-knows = Es el único código que aún encaja.
computer-fits = Es uno de los { $count } códigos que aún encajan.
computer-probes = Es un sondeo: no puede ganar, pero ayuda a distinguir los { $count } códigos que aún encajan.
computer-doubts =
    { $count ->
        [1] La pista del intento { $tries } es imposible en este nivel.
       *[other] Alguna pista de los intentos { $tries } tiene que estar mal.
    }
computer-change = Editar intento { $row }
computer-rescore = ¿Qué pista da { $pegs }?
