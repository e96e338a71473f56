## What the board and the menus say about a match under way.

turn =
    { $stage ->
        [hiding] Monte um código
        [hidden] Código oculto
        [solving] Ache o código
        [solved] Concluído
        [bringing]
            { $tries ->
                [0] Sem pistas
                [one] { $tries } pista
               *[other] { $tries } pistas
            }
        [guessing] Jogada { $tries } de { $allowed }
       *[over]
            { $tries ->
                [0] Nenhuma jogada
                [one] { $tries } jogada feita
               *[other] { $tries } jogadas feitas
            }
    }
turn-within =
    { $stage ->
        [hiding] monte um código
        [hidden] código oculto
        [solving] ache o código
        [solved] concluído
        [bringing]
            { $tries ->
                [0] sem pistas
                [one] { $tries } pista inserida
               *[other] { $tries } pistas inseridas
            }
        [guessing] jogada { $tries } de { $allowed }
       *[over]
            { $tries ->
                [0] nenhuma jogada
                [one] { $tries } jogada feita
               *[other] { $tries } jogadas feitas
            }
    }
header-hides = { $player } esconde
header-guesses = { $player } decifra
header-unseen = { $level } · monte em segredo
header-possible =
    { $count ->
        [0] { $count } possíveis
        [one] { $count } possível
       *[other] { $count } possíveis
    }
header-repeats =
    { $repeats ->
        [yes] Com repetição
       *[no] Sem repetição
    }
tag-strict = rigoroso
prompt-swap = Escolha a outra casa da troca.
roles-hiding = { $hider } monta o código na linha do cadeado. { $guesser }, não olhe!
roles-guessing = { $guesser } tenta decifrar o código de { $hider }.
round = Rodada { $round }
refusal-code-full = A linha está cheia. Esconda o código ou escolha uma casa para mudar.
refusal-row-full = A linha está cheia. Confira ou escolha uma casa para mudar.
refusal-row-not-full =
    { $count ->
        [0] A linha não está cheia.
        [one] Falta { $count } peça. Preencha a casa { $slots }.
       *[other] Faltam { $count } peças. Preencha as casas { $slots }.
    }
refusal-no-piece = Primeiro coloque uma peça.
refusal-nothing-to-copy = Ainda não há jogada para copiar.
refusal-row-empty = Não há nada para apagar.
refusal-no-such-piece = Este nível só tem as peças { $keys }.
refusal-repeat-on-level = No nível { $level }, o código não pode repetir peças.
refusal-repeat = Neste tabuleiro, o código não pode repetir peças.
refusal-not-yet = Ainda não.
refusal-must-fit = Tem de combinar com todas as pistas.
refusal-impossible-answer = Nenhum palpite dá isso. A soma é no máximo { $positions }, e { $all_but_one } nunca vem com { $one }.
refusal-not-now = Isso não é possível agora.
keys-all = 1 a 9 e 0
keys-up-to = 1 a { $last }
kept-round = { $name }, rodada { $round }
kept-match = { $name }, { $turn }
giving-up-scores = O código é revelado e conta como se tivesse resistido: { $guesser } soma { $tries } jogadas.
giving-up-loses = O código é revelado e você perde a partida.

the-clues = O que as pistas dizem
legend-exact = Peça certa, no lugar certo
legend-misplaced = Peça certa, fora do lugar
count-caption = possíveis
more-tries =
    { $count ->
        [one] Depois, mais { $count } jogada
       *[other] Depois, mais { $count } jogadas
    }
