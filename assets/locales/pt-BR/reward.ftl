## What a win has earned.

spoken-stars = Estrelas: { $count } de 3.

star-tries =
    { $tries ->
        [one] Em { $tries } jogada
       *[other] Em { $tries } jogadas
    }
star-solved = Resolvido
star-seen = Código visto
star-help =
    { $unaided ->
        [yes] Sem ajuda
       *[no] Com ajuda
    }
star-answers =
    { $clean ->
        [yes] Sem erros
       *[no] Com erro
    }
star-accuracy = Precisão { $accuracy }
star-accuracy-short = Precisão abaixo de { $needed }
spoken-accuracy-short = Precisão { $accuracy }, e a estrela exige { $needed }

feat-only-code = De { $codes } códigos, só este combina.
feat-knew = Você soube assim que deu para saber.
feat-seen = Este código já tinha sido visto.
feat-early = Você achou o código entre { $codes } possíveis.
feat-two = Restavam dois códigos, e você escolheu o certo.
feat-last-try = Você decifrou na última jogada.
feat-flawless = Todos os palpites foram ótimos.
feat-comeback = Depois da jogada { $row }, só palpites ótimos.
feat-fitting = Cada palpite combinava com as pistas anteriores.
feat-untested = Você deduziu { FORM($peg, "definite") } sem testar essa peça.
feat-leap = Você foi de { $badge } direto ao código.
feat-climb = Cada jogada acertou mais casas que a anterior.
feat-probe = A jogada { $row } foi um ótimo teste.
feat-unbeaten = Nem o robô tinha algo melhor que a jogada { $row }.
feat-unlucky = Azar na jogada { $row }, e mesmo assim você venceu.
feat-anchor = Você tinha { FORM($peg, "definite") } na casa certa desde o início.
feat-order = A jogada { $row } já tinha todas as peças do código.
feat-blank = A jogada { $row } não pontuou e eliminou { $codes } códigos.

news-treasure = Você ganhou { $prize }!
news-fewest-tries = Seu recorde: menos jogadas no nível { $level }!
news-wins = Seu recorde: { $count } vitórias seguidas!
news-days = Seu recorde: { $count } dias seguidos!

day-streak =
    { $count ->
        [0]
            { $count } dias
            seguidos
        [one]
            { $count } dia
            seguido
       *[other]
            { $count } dias
            seguidos
    }
day-master =
    { $tries ->
        [one]
            Mestre usou
            { $tries } jogada
       *[other]
            Mestre usou
            { $tries } jogadas
    }
day-next =
    { $is_ready ->
        [yes]
            Novo código
            já saiu
       *[no]
            Novo código
            à meia-noite
    }
