## The beats of a reason: a headline, and one clause under it.

another-piece =
    { GENDER($peg) ->
        [feminine] otra { FORM($peg, "bare") }
       *[masculine] otro { FORM($peg, "bare") }
    }
these-pieces = estas { $count } fichas
any-of-these = alguna de estas

look-at-notes = Mira tus notas.
look-at =
    { $count ->
        [1] Mira el intento { $tries }.
       *[other] Mira los intentos { $tries }.
    }
look-at-many = Mira estos { $count } intentos.
look-compare = Compara los intentos { $first } y { $second }.
ask-clue = ¿Qué te dice la pista { $clue }?
ask-score = ¿Qué fichas puntuaron?
ask-missing = ¿Qué fichas le faltan?
ask-exact =
    { $count ->
        [1] ¿Qué ficha está { $badge }?
       *[other] ¿Qué fichas están { $badge }?
    }
ask-length = ¿Qué fichas llenan el código?
ask-slot = ¿Qué puede ir aún en la casilla { $slot }?
ask-places = ¿Dónde puede ir aún { FORM($peg, "definite") }?
ask-changed = ¿Qué cambió entre ellos?
ask-sum = ¿Cuántas fichas puntuaron en total?
ask-cases = ¿Qué se cumple en todos los casos?
ask-follows = ¿Qué se deduce?

claim =
    { $kind ->
        [at] { FORM($pegs, "definite") } va en la casilla { $place }.
        [not-at] { FORM($pegs, "definite") } no va en la casilla { $place }.
        [in] El código tiene { FORM($pegs, "definite") }.
        [out]
            { $count ->
                [1] { FORM($pegs, "definite") } no está en el código.
               *[other] { FORM($pegs, "definite") } no están.
            }
        [no-second]
            { $count ->
                [1] { FORM($pegs, "definite") } no se repite.
               *[other] { FORM($pegs, "definite") } no se repiten.
            }
        [exactly]
            { $count ->
                [1] { FORM($pegs, "definite") } está exactamente una vez.
                [2] { FORM($pegs, "definite") } está exactamente dos veces.
               *[other] { FORM($pegs, "definite") } está exactamente { $count } veces.
            }
        [at-least]
            { $count ->
                [2] { FORM($pegs, "definite") } está al menos dos veces.
               *[other] { FORM($pegs, "definite") } está al menos { $count } veces.
            }
        [at-most]
            { $count ->
                [2] { FORM($pegs, "definite") } está dos veces como máximo.
               *[other] { FORM($pegs, "definite") } está { $count } veces como máximo.
            }
        [all-wrong] El intento { $place } falla todas las casillas.
        [others-wrong] El intento { $place } falla las demás casillas.
       *[uses] El código usa { FORM($pegs, "definite") }.
    }
claim-known =
    { $kind ->
        [at] Sabemos que { FORM($pegs, "definite") } va en la casilla { $place }.
        [not-at] Sabemos que { FORM($pegs, "definite") } no va en la casilla { $place }.
        [in] Sabemos que el código tiene { FORM($pegs, "definite") }.
        [out]
            { $count ->
                [1] Sabemos que { FORM($pegs, "definite") } no está en el código.
               *[other] Sabemos que { FORM($pegs, "definite") } no están.
            }
        [no-second]
            { $count ->
                [1] Ya vimos que { FORM($pegs, "definite") } está una vez como máximo.
               *[other] Ya vimos que { FORM($pegs, "definite") } no se repiten.
            }
        [exactly]
            { $count ->
                [1] Ya vimos que { FORM($pegs, "definite") } está exactamente una vez.
                [2] Ya vimos que { FORM($pegs, "definite") } está exactamente dos veces.
               *[other] Ya vimos que { FORM($pegs, "definite") } está exactamente { $count } veces.
            }
        [at-least]
            { $count ->
                [2] Ya vimos que { FORM($pegs, "definite") } está al menos dos veces.
               *[other] Ya vimos que { FORM($pegs, "definite") } está al menos { $count } veces.
            }
       *[at-most]
            { $count ->
                [2] Ya vimos que { FORM($pegs, "definite") } está dos veces como máximo.
               *[other] Ya vimos que { FORM($pegs, "definite") } está { $count } veces como máximo.
            }
    }
claim-what-if =
    { $kind ->
        [at] ¿Y si { FORM($pegs, "definite") } estuviera en la casilla { $place }?
        [not-at] ¿Y si { FORM($pegs, "definite") } no estuviera en la casilla { $place }?
        [in] ¿Y si el código tuviera { FORM($pegs, "definite") }?
        [out] ¿Y si el código no tuviera { FORM($pegs, "definite") }?
        [no-second] ¿Y si { FORM($pegs, "definite") } no se repitiera?
        [at-least]
            { $count ->
                [2] ¿Y si { FORM($pegs, "definite") } se repitiera?
               *[other] ¿Y si { FORM($pegs, "definite") } estuviera { $count } veces?
            }
       *[at-most] ¿Y si { FORM($pegs, "definite") } estuviera { $count } veces como máximo?
    }
claim-supposed =
    { $kind ->
        [at] Supón que { FORM($pegs, "definite") } va en la casilla { $place }.
        [not-at] Supón que { FORM($pegs, "definite") } no va en la casilla { $place }.
        [in] Supón que el código tiene { FORM($pegs, "definite") }.
        [out] Supón que el código no tiene { FORM($pegs, "definite") }.
        [no-second] Supón que { FORM($pegs, "definite") } no se repite.
        [at-least]
            { $count ->
                [2] Supón que { FORM($pegs, "definite") } está dos veces o más.
               *[other] Supón que { FORM($pegs, "definite") } está { $count } veces o más.
            }
       *[at-most] Supón que { FORM($pegs, "definite") } está { $count } veces o menos.
    }
claim-case =
    { $kind ->
        [at] Caso { $case }: { FORM($pegs, "definite") } en la casilla { $place }.
        [not-at] Caso { $case }: { FORM($pegs, "definite") } no va en la casilla { $place }.
        [in] Caso { $case }: el código tiene { FORM($pegs, "definite") }.
        [out] Caso { $case }: { FORM($pegs, "definite") } no está.
        [no-second] Caso { $case }: { FORM($pegs, "definite") } no se repite.
        [at-least] Caso { $case }: { FORM($pegs, "definite") }, { $count } veces o más.
       *[at-most] Caso { $case }: { FORM($pegs, "definite") }, { $count } veces o menos.
    }
claim-would =
    { $kind ->
        [at] Así, { FORM($pegs, "definite") } iría en la casilla { $place }.
        [not-at] Así, { FORM($pegs, "definite") } no podría ir en la casilla { $place }.
        [in] Así, el código tendría { FORM($pegs, "definite") }.
        [out]
            { $count ->
                [1] Así, { FORM($pegs, "definite") } no estaría.
               *[other] Así, { FORM($pegs, "definite") } no estarían.
            }
        [no-second]
            { $count ->
                [1] Así, { FORM($pegs, "definite") } estaría una vez como máximo.
               *[other] Así, { FORM($pegs, "definite") } no podrían repetirse.
            }
        [exactly]
            { $count ->
                [1] Así, { FORM($pegs, "definite") } estaría exactamente una vez.
                [2] Así, { FORM($pegs, "definite") } estaría exactamente dos veces.
               *[other] Así, { FORM($pegs, "definite") } estaría exactamente { $count } veces.
            }
        [at-least]
            { $count ->
                [2] Así, { FORM($pegs, "definite") } estaría al menos dos veces.
               *[other] Así, { FORM($pegs, "definite") } estaría al menos { $count } veces.
            }
        [at-most]
            { $count ->
                [2] Así, { FORM($pegs, "definite") } estaría dos veces como máximo.
               *[other] Así, { FORM($pegs, "definite") } estaría { $count } veces como máximo.
            }
        [all-wrong] Así, el intento { $place } fallaría todas las casillas.
       *[others-wrong] Así, el intento { $place } fallaría las demás casillas.
    }
claim-would-also = Así, { FORM($pegs, "definite") } iría también en la casilla { $place }.
claim-would-lack =
    { $is_out ->
        [yes]
            { $count ->
                [1] El resto sale del intento { $row }, así que { FORM($pegs, "definite") } no está.
               *[other] El resto sale del intento { $row }, así que { FORM($pegs, "definite") } no están.
            }
       *[no]
            { $count ->
                [1] El resto sale del intento { $row }, que tiene { FORM($pegs, "definite") } solo una vez.
               *[other] El resto sale del intento { $row }: estas no pueden repetirse.
            }
    }

got-score =
    { $count ->
        [0] El intento { $row } dio { $clue }: nada puntuó.
        [1] El intento { $row } dio { $clue }: puntuó 1 ficha.
       *[other] El intento { $row } dio { $clue }: puntuaron { $count } fichas.
    }
got-missing =
    { $count ->
        [1] Así que al intento { $row } le falta 1 ficha del código.
       *[other] Así que al intento { $row } le faltan { $count } fichas del código.
    }
got-exact =
    { $count ->
        [0] El intento { $row } dio { $clue }: no acierta ninguna casilla.
        [1] El intento { $row } dio { $clue }: acierta 1 casilla.
       *[other] El intento { $row } dio { $clue }: acierta { $count } casillas.
    }
got-misplaced =
    { $count ->
        [0] El intento { $row } dio { $clue }: nada va en otro sitio.
        [1] El intento { $row } dio { $clue }: solo 1 ficha va en otro sitio.
       *[other] El intento { $row } dio { $clue }: solo { $count } fichas van en otro sitio.
    }

used-score = Eso explica toda la pista, así que nada más puntuó.
used-missing =
    { $count ->
        [1] Así que la única ficha que le falta es { FORM($pegs, "definite") }.
       *[other] Así que solo le faltan { FORM($pegs, "definite") }.
    }
used-exact = El intento { $row } solo dio { $clue }, así que falla las demás.
used-misplaced = Así que ese { $clue } es por { FORM($pegs, "definite") }.
used-length = Eso llena las { $count } casillas.
would-use-score = Toda la pista del intento { $row } sería por { FORM($pegs, "definite") }.
would-use-missing =
    { $count ->
        [1] Esa ficha sería { FORM($pegs, "definite") }.
       *[other] Esas fichas serían { FORM($pegs, "definite") }.
    }
would-use-badge = Con { FORM($pegs, "definite") }, el intento { $row } ya llegaría a { $clue }.
would-use-length = El código se llenaría con { FORM($pegs, "definite") }.

left-score = Ya solo se puede puntuar con { FORM($pegs, "definite") }.
left-missing = No queda más opción que { FORM($pegs, "definite") }.
left-badge = Nada más puede estar { $badge }: solo { FORM($pegs, "definite") }.
left-length = El código solo se puede llenar con { FORM($pegs, "definite") }.
left-slot = Ninguna otra ficha puede ir en la casilla { $slot }.
left-places =
    { $count ->
        [0] No queda ninguna casilla para { FORM($peg, "definite") }.
        [1] Solo queda 1 casilla para { FORM($peg, "definite") }.
       *[other] Solo quedan { $count } casillas para { FORM($peg, "definite") }.
    }
would-leave-score =
    { $count ->
        [1] Solo quedaría { FORM($pegs, "definite") }, así que estaría en el código.
        [2] En el intento { $row } tendrían que puntuar { FORM($pegs, "definite") }.
       *[other] En el intento { $row } tendrían que puntuar todas: { FORM($pegs, "definite") }.
    }
would-leave-missing = No quedaría más opción que { FORM($pegs, "definite") }.
would-leave-badge = Así, el intento { $row } daría { $clue } por { FORM($pegs, "definite") }.
would-leave-length = El código solo podría llenarse con { FORM($pegs, "definite") }.
would-leave-slot = Así, la casilla { $slot } solo admitiría { FORM($pegs, "definite") }.
would-leave-places =
    { $count ->
        [0] No quedaría ninguna casilla para { FORM($peg, "definite") }.
        [1] Así, { FORM($peg, "definite") } solo podría ir en la casilla { $slots }.
        [2] Así, { FORM($peg, "definite") } solo podría ir en las casillas { $slots }.
       *[other] Solo quedarían { $count } casillas para { FORM($peg, "definite") }.
    }

otherwise-score-over =
    { $kind ->
        [one]
            { $count ->
                [1] Con { FORM($pegs, "definite") }, puntuaría { $count }, no { $needed }.
               *[other] Con { FORM($pegs, "definite") }, puntuarían { $count }, no { $needed }.
            }
        [second] Con { FORM($pegs, "definite") } dos veces, puntuarían { $count }, no { $needed }.
       *[more] Con { FORM($pegs, "definite") } más veces, puntuarían { $count } fichas.
    }
otherwise-score-under =
    { $count ->
        [0] Nada más puede puntuar: solo { FORM($pegs, "definite") }.
        [1]
            { $kind ->
                [none] Sin { FORM($pegs, "definite") }, puntuaría { $count } como máximo, no { $needed }.
               *[fewer] Con { FORM($pegs, "definite") } menos veces, solo podría puntuar { $count }, no { $needed }.
            }
       *[other]
            { $kind ->
                [none] Sin { FORM($pegs, "definite") }, puntuarían { $count } como máximo, no { $needed }.
               *[fewer] Con { FORM($pegs, "definite") } menos veces, solo podrían puntuar { $count }, no { $needed }.
            }
    }
otherwise-missing-over =
    { $kind ->
        [one] Con { FORM($pegs, "definite") }, le faltarían demasiadas.
        [second] Con { FORM($pegs, "definite") } dos veces, le faltarían demasiadas.
       *[more] Con { FORM($pegs, "definite") } más veces, le faltarían demasiadas.
    }
otherwise-length-over =
    { $kind ->
        [one] Con { FORM($pegs, "definite") }, serían { $count } fichas en total.
        [second] Con { FORM($pegs, "definite") } dos veces, serían { $count } fichas en total.
       *[more] Con { FORM($pegs, "definite") } más veces, serían { $count } fichas en total.
    }
otherwise-length-under =
    { $kind ->
        [none] Sin { FORM($pegs, "definite") }, no quedan fichas suficientes.
       *[fewer] Con { FORM($pegs, "definite") } menos veces, no quedan fichas suficientes.
    }

over-score = El intento { $row } puntuaría con { FORM($pegs, "definite") }.
over-missing = Al intento { $row } le faltaría todo esto: { FORM($pegs, "definite") }.
over-missing-score =
    { $count ->
        [0] Así, ninguna de sus fichas podría puntuar.
        [1] Así, puntuaría { $count } de sus fichas como máximo.
       *[other] Así, puntuarían { $count } de sus fichas como máximo.
    }
over-badge = Entonces el intento { $row } daría { $clue } por { FORM($pegs, "definite") }.
over-length =
    { $count ->
        [4] Entonces el código necesitaría { FORM($pegs, "definite") }.
        [5] Entonces el código necesitaría { FORM($pegs, "definite") }.
       *[other] Entonces el código necesitaría { $count } fichas.
    }
under-score =
    { $count ->
        [0] Nada podría puntuar en el intento { $row }.
        [1] En el intento { $row } solo podría puntuar { FORM($pegs, "definite") }.
       *[other] En el intento { $row } solo podrían puntuar { FORM($pegs, "definite") }.
    }
under-missing =
    { $count ->
        [0] Al intento { $row } no podría faltarle nada.
        [1] Al intento { $row } solo podría faltarle { FORM($pegs, "definite") }.
       *[other] Al intento { $row } solo podrían faltarle { FORM($pegs, "definite") }.
    }
under-badge =
    { $exact ->
        [yes]
            { $count ->
                [0] Así, el intento { $row } no acertaría ninguna casilla.
                [1] Así, el intento { $row } solo podría acertar 1 casilla.
               *[other] Así, el intento { $row } solo podría acertar { $count } casillas.
            }
       *[no]
            { $count ->
                [0] Entonces nada del intento { $row } iría en otro sitio.
                [1] En el intento { $row }, solo { FORM($pegs, "definite") } podría ir en otro sitio.
               *[other] Solo { $count } fichas del intento { $row } podrían ir en otro sitio.
            }
    }
under-length =
    { $count ->
        [0] Entonces no quedaría ninguna ficha.
        [1] Entonces solo quedaría { FORM($pegs, "definite") }.
       *[other] Entonces solo quedarían { FORM($pegs, "definite") }.
    }
under-slot = Ninguna ficha podría ir en la casilla { $slot }. ¡Imposible!
under-places =
    { $count ->
        [0] No quedaría ninguna casilla para { FORM($peg, "definite") }. ¡Imposible!
        [1] { FORM($peg, "definite") } tendría que ir { $needed } veces en la casilla { $slots }. ¡Imposible!
       *[other] { FORM($peg, "definite") } tendría que ir { $needed } veces en solo { $count } casillas. ¡Imposible!
    }
but-score-lower =
    { $count ->
        [0] Pero nada puntuó en el intento { $row }. ¡Imposible!
        [1] Pero en el intento { $row } solo puntuó 1 ficha. ¡Imposible!
       *[other] Pero en el intento { $row } solo puntuaron { $count } fichas. ¡Imposible!
    }
but-score-higher =
    { $count ->
        [1] Pero en el intento { $row } sí puntuó 1 ficha. ¡Imposible!
       *[other] Pero en el intento { $row } puntuaron { $count } fichas. ¡Imposible!
    }
but-missing =
    { $count ->
        [0] Pero no le falta ninguna. ¡Imposible!
        [1] Pero le falta { $count }. ¡Imposible!
       *[other] Pero le faltan { $count }. ¡Imposible!
    }
but-badge = Pero el intento { $row } dio { $clue }. ¡Imposible!
but-length-lower = Pero solo tiene { $count } casillas. ¡Imposible!
but-length-higher = Pero eso no llena { $count } casillas. ¡Imposible!

would-total = ¿Total { $count }?

one-of-score = Así que tuvo que puntuar { FORM($pegs, "definite") }.
one-of-badge = { FORM($pegs, "definite") } debe estar { $badge } en el intento { $row }.
one-of-slot = La casilla { $slot } solo admite { FORM($pegs, "definite") }.
why-one-of-slots = { FORM($peg, "definite") } debe ir en la casilla { $slots }.
why-opposite = Para ver por qué, supón lo contrario.
why-opposite-fails = Lo contrario era imposible, así que esto es seguro.
why-case-agrees = Es justo lo que queríamos demostrar.
why-each-case = Para ver por qué, repasa cada caso posible.
why-two-cases = Prueba dos casos: una cosa y luego la contraria.
why-cases-fail = Ningún caso es posible, así que lo que supusimos es falso.
why-cases-agree = Todos los casos posibles terminan así.

why-slot-changed = Solo cambió la casilla { $slot }: de { $before } pasó a { $after }.
why-slot-changed-same = Solo cambió la casilla { $slot }, y ambos dieron { $before }.
why-slots-changed = Solo se diferencian en las casillas { $slots }.
why-swapped = Sin contar el orden, el intento { $row } cambia { FORM($dropped, "definite") } por { FORM($added, "definite") }.
tie-badge = Ambos intentos dieron { $clue }.
lead-badge = El intento { $row } dio { $clue }, pero el { $other } solo { $others }.
why-was-right = Así que el intento { $row } acertó la casilla { $slot }.
why-swap-counted =
    { $rose ->
        [yes] Con { FORM($pegs, "definite") }, el total subió de { $before } a { $after }.
       *[no] Sin { FORM($pegs, "definite") }, el total bajó de { $before } a { $after }.
    }
why-swap-extra = Con { FORM($pegs, "definite") } más veces, el total fue mayor: todas cuentan.
why-swap-idle =
    { $count ->
        [1] Si { FORM($pegs, "definite") } puntuara, cada intento sumaría { $score }.
       *[other] Con { FORM($pegs, "definite") }, el intento { $row } puntuaría de más.
    }
why-likewise =
    { $scored ->
        [yes]
            { $is_extra ->
                [yes] Mismo total: { FORM($pegs, "definite") } puntuó, igual que { FORM($other, "definite") } extra.
               *[no] Mismo total: { FORM($other, "definite") } puntuó, así que { FORM($pegs, "definite") } también.
            }
       *[no]
            { $is_extra ->
                [yes] Mismo total: { FORM($pegs, "definite") } no puntuó, igual que { FORM($other, "definite") } extra.
               *[no] Mismo total: { FORM($other, "definite") } no puntuó, así que { FORM($pegs, "definite") } tampoco.
            }
    }
margin-needs =
    { $place ->
        [yes] La ventaja del intento { $row } solo se explica con { FORM($pegs, "definite") } ahí.
       *[no] La ventaja del intento { $row } solo se explica con { FORM($pegs, "definite") }.
    }
margin-with-smaller =
    { $place ->
        [yes] Con { FORM($pegs, "definite") } ahí, el intento { $row } no podría sacar { $lead } de ventaja.
       *[no] Con { FORM($pegs, "definite") }, el intento { $other } puntuaría de más.
    }
margin-without-larger =
    { $place ->
        [yes] Sin { FORM($pegs, "definite") } ahí, el intento { $row } sacaría más ventaja.
       *[no] Sin { FORM($pegs, "definite") }, el intento { $row } sacaría más ventaja.
    }
margin-with-larger =
    { $place ->
        [yes] Con { FORM($pegs, "definite") } ahí, el intento { $row } sacaría más ventaja.
       *[no] Con { FORM($pegs, "definite") }, el intento { $row } puntuaría de más.
    }
margin-without-tie =
    { $place ->
        [yes] Sin { FORM($pegs, "definite") } ahí, el intento { $other } habría acertado menos.
       *[no] Sin { FORM($pegs, "definite") }, el intento { $other } habría puntuado menos.
    }
margin-with-tie =
    { $place ->
        [yes] Con { FORM($pegs, "definite") } ahí, el intento { $row } habría acertado más.
       *[no] Con { FORM($pegs, "definite") }, el intento { $row } habría puntuado más.
    }
why-share-nothing = Ninguna ficha pudo puntuar en ambos intentos.
why-share = Nada pudo puntuar en ambos intentos, salvo { FORM($pegs, "definite") }.
why-together-all = Así que entre los dos hallaron las { $slots } fichas del código.
why-together-least = Así que entre los dos hallaron al menos { $count } de las { $slots } fichas.
why-together-most = Entre los dos hallaron como máximo { $count } de las { $slots } fichas.
why-too-many-scored = Eso suma { $count }, pero el código solo tiene { $slots } fichas.
why-scored-in-both = Así que ambos intentos puntuaron con { FORM($pegs, "definite") }.
why-counted-twice = Con { FORM($pegs, "definite") } en ambos, no quedan suficientes.
why-others-left = El resto del código necesita { FORM($pegs, "definite") }.

why-in-place =
    { $count ->
        [1] Sabemos que el intento { $row } tiene { FORM($pegs, "definite") } en su sitio.
       *[other] Sabemos que el intento { $row } tiene { FORM($pegs, "definite") } en su sitio.
    }
why-not-in-place =
    { $count ->
        [1] Sabemos que aquí { FORM($pegs, "definite") } no está { $badge }.
       *[other] Sabemos que aquí { FORM($pegs, "definite") } no están { $badge }.
    }
slots-right =
    { $count ->
        [1] Sabemos que el intento { $row } acierta la casilla { $slots }.
       *[other] Sabemos que acierta las casillas { $slots }.
    }
slots-wrong =
    { $count ->
        [1] Sabemos que el intento { $row } falla la casilla { $slots }.
       *[other] Sabemos que falla las casillas { $slots }.
    }
slots-left =
    { $count ->
        [1] El acierto solo puede estar en la casilla { $slots }.
       *[other] Así que acierta las casillas { $slots }.
    }
slots-would-be-left =
    { $count ->
        [1] El intento { $row } daría { $clue } por la casilla { $slots }.
        [2] El intento { $row } daría { $clue } por las casillas { $slots }.
       *[other] El intento { $row } dio { $clue }, así que acertaría las demás.
    }
why-leaves-out = Al intento { $row } no puede faltarle más que { FORM($pegs, "definite") }.
wrong-noted =
    { $count ->
        [1] Sabemos que el intento { $row } falla la casilla { $slots }.
        [2] Sabemos que el intento { $row } falla las casillas { $slots }.
        [3] Sabemos que el intento { $row } falla las casillas { $slots }.
       *[other] Tus notas descartan { $count } casillas del intento { $row }.
    }
wrong-noted-pieces =
    { $count ->
        [1] Sabemos que { FORM($pegs, "definite") } no está { $badge } en el intento { $row }.
       *[other] Sabemos que { FORM($pegs, "definite") } no están { $badge } en el intento { $row }.
    }
wrong-supposed-pieces = Así, el intento { $row } no podría tener { FORM($pegs, "definite") } { $badge }.
wrong-alike =
    { $count ->
        [1] El intento { $row } falla ahí con la misma ficha.
       *[other] El intento { $row } falla ahí con las mismas { $count } fichas.
    }
wrong-supposed =
    { $count ->
        [1] En ese caso, el intento { $row } falla la casilla { $slots }.
        [2] Así, el intento { $row } falla las casillas { $slots }.
        [3] Así, el intento { $row } falla las casillas { $slots }.
       *[other] Así, el intento { $row } falla { $count } casillas.
    }
wrong-taken = { FORM($peg, "definite") } ocupa la casilla { $slots }: el intento { $row } falla ahí.
wrong-all-taken =
    { $count ->
        [2] El intento { $row } falla las casillas { $slots }: son de otras fichas.
        [3] El intento { $row } falla las casillas { $slots }: son de otras fichas.
       *[other] El intento { $row } falla { $count } casillas: son de otras fichas.
    }
wrong-used-up =
    { $count ->
        [1] No hay { another-piece }, así que falla la casilla { $slots }.
       *[other] No queda { another-piece } para las casillas { $slots }.
    }
why-other-slots = { FORM($peg, "definite") } no puede ir en ninguna otra casilla.
why-ruled-out = Tus notas ya descartan los sitios marcados.
why-ruled-out-for = Tus notas descartan algunas fichas para la casilla { $slot }.
why-everything-scored = Puntuaron todas las fichas del intento { $row }.
why-only-order = Solo falta encontrar su orden.
why-all-one = El intento { $row } solo usa { FORM($peg, "definite") }, y dio { $clue }.
why-scored-times =
    { $count ->
        [1] Así que { FORM($peg, "definite") } puntuó exactamente una vez.
        [2] Así que { FORM($peg, "definite") } puntuó exactamente dos veces.
       *[other] Así que { FORM($peg, "definite") } puntuó exactamente { $count } veces.
    }
why-one-more = Con { FORM($pegs, "definite") } una vez más, el total sería mayor.
why-no-room = No queda sitio para añadir { FORM($pegs, "definite") }.
why-no-room-another = No queda sitio para añadir { FORM($pegs, "definite") } otra vez.
why-elsewhere = { FORM($pegs, "definite") } no va en otro sitio: el intento { $row } acierta ahí.
why-if-in = Si { FORM($pegs, "definite") } estuviera, contaría como «en otro sitio».
would-stay-put = Así, { FORM($peg, "definite") } debe ir donde está en el intento { $row }.
would-not-stay-put = { FORM($pegs, "definite") } no puede quedarse ahí: iría en otro sitio.
why-if-another = Con { FORM($pegs, "definite") } una vez más, el intento { $row } sumaría un «en otro sitio».
why-also = Eso se deduce por la misma razón.
why-follows = Se deduce de estas pistas.
