## The guided match, in short words for a child who is learning to read.

guide-pick = Elige la ficha que señala la flecha.
guide-check = ¡Ahora comprueba!
guide-your-turn = ¡Te toca! Haz una fila igual al código.
guide-stray =
    { $piece ->
        [star] Esa no. Elige la { piece }.
        [cross] Esa no. Elige la { piece }.
        [moon] Esa no. Elige la { piece }.
        [flower] Esa no. Elige la { piece }.
       *[other] Esa no. Elige el { piece }.
    }
guide-exact = Ficha correcta, en su sitio.
guide-misplaced = Ficha correcta, va en otro sitio.
guide-once-title = Solo 1
guide-once =
    El código tiene 1 cuadrado,
    así que solo cuenta 1.
guide-farewell =
    Ahora el código estará oculto.
    La pista dice cuántas fichas, no cuáles.
guide-miss = Aún no. Mira las marcas.
guide-lock-open = ¡Lo descubriste con la pista!
guide-done =
    Ya sabes descifrar códigos.
    Te esperan { $count } bóvedas.
first-clue-exact =
    { $count ->
        [0] Ninguna ficha está en su sitio.
        [one] { $count } ficha está en su sitio.
       *[other] { $count } fichas están en su sitio.
    }
first-clue-misplaced =
    { $count ->
        [0] Ninguna ficha va en otro sitio.
        [one] { $count } ficha está en el código, pero en otro sitio.
       *[other] { $count } fichas están en el código, pero en otro sitio.
    }
first-clue-how-many = La pista dice cuántas fichas, no cuáles.
first-clue-nothing = Ninguna ficha de ese intento está en el código.
first-clue-lesson = Para una lección breve, elige «{ $button }».
