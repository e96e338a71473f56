## What is said when a round ends or changes hands.

result-ready = Pronto para enviar
result-hand-over = Passe para { $guesser }.
result-hidden = Código escondido
result-solved = Resolvido!
result-solved-detail =
    { $helped ->
        [yes] Combina com tudo, com ajuda.
       *[no] Combina com tudo.
    }
result-mended-detail =
    { $helped ->
        [yes] Combina. Você teve ajuda, então este vai voltar.
       *[no] Combina com tudo. Erro corrigido.
    }
result-computer-won = Ele decifrou o seu
result-computer-won-detail =
    { $tries ->
        [one] O computador usou { $tries } jogada.
       *[other] O computador usou { $tries } jogadas.
    }
result-cracked = Decifrado!
result-cracked-detail =
    { $helped ->
        [yes]
            { $tries ->
                [one] em { $tries } jogada, com ajuda
               *[other] em { $tries } jogadas, com ajuda
            }
       *[no]
            { $tries ->
                [one] em { $tries } jogada
               *[other] em { $tries } jogadas
            }
    }
result-computer-lost = Seu código resistiu!
result-computer-lost-detail = O computador ficou sem jogadas.
result-out-of-tries = Fim das jogadas
result-shifty-detail = A linha de cima combina com as pistas.
result-out-of-tries-detail = O código está na linha de cima.
result-held = O código resistiu
result-held-detail = Veja-o na linha de cima.
