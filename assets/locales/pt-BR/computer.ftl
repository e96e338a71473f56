## What the computer says while it guesses.

computer-conflict-title = Nada combina
computer-conflict = Nenhum código combina com suas respostas.
computer-type-them = Você também pode digitar os dois números e Enter.

dial-exact = No lugar certo
dial-exact-less = Menos no lugar certo
dial-exact-more = Mais no lugar certo
dial-misplaced = Fora do lugar
dial-misplaced-less = Menos fora do lugar
dial-misplaced-more = Mais fora do lugar
computer-think-of-one = Pense em um código e guarde segredo: { $rules }. Escolha entre { $pegs }.
computer-plays =
    { $asks ->
        [yes] Eu jogo { $pegs }. Qual é a pista?
       *[no] Eu jogo { $pegs }.
    }
computer-opens = Você pode ter escolhido qualquer um dos { $count } códigos.
computer-forgets = Combina com o que eu lembro, mas só guardo { $count } pistas na cabeça.
computer-knows = É o único código que ainda combina.
computer-fits = É um dos { $count } códigos que ainda combinam.
computer-probes = É um teste: não vence, mas separa os { $count } códigos que ainda combinam.
computer-doubts =
    { $count ->
        [1] A pista da jogada { $tries } é impossível neste nível.
       *[other] Uma das pistas das jogadas { $tries } está errada.
    }
computer-change = Mudar jogada { $row }
computer-rescore = Qual é a pista para { $pegs }?
