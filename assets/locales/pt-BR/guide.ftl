## The guided match, in short words for a child who is learning to read.

guide-pick = Pegue a peça que a seta mostra.
guide-check = Agora confira!
guide-your-turn = Sua vez! Faça uma linha igual ao código.
guide-stray =
    { $piece ->
        [star] Essa não. Pegue a { piece }.
        [cross] Essa não. Pegue a { piece }.
        [moon] Essa não. Pegue a { piece }.
        [flower] Essa não. Pegue a { piece }.
       *[other] Essa não. Pegue o { piece }.
    }
guide-exact = Peça certa, no lugar certo.
guide-misplaced = Peça certa, fora do lugar.
guide-once-title = Só 1
guide-once =
    O código tem 1 quadrado,
    então só 1 conta.
guide-farewell =
    Agora o código vai se esconder.
    A pista diz quantas peças, nunca quais.
guide-miss = Ainda não. Olhe as marcas.
guide-lock-open = Você descobriu com a pista!
guide-done =
    Agora você decifra códigos!
    { $count } cofres esperam por você.
first-clue-exact =
    { $count ->
        [0] Nenhuma peça está no lugar certo.
        [one] { $count } peça está no lugar certo.
       *[other] { $count } peças estão no lugar certo.
    }
first-clue-misplaced =
    { $count ->
        [0] Nenhuma peça vai em outra casa.
        [one] { $count } peça está no código, mas fora do lugar.
       *[other] { $count } peças estão no código, mas fora do lugar.
    }
first-clue-how-many = A pista diz quantas peças, nunca quais.
first-clue-nothing = Nenhuma peça dessa jogada está no código.
first-clue-lesson = Para uma lição rápida, escolha “{ $button }”.
