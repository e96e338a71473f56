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

news-treasure = Você ganhou { $treasure } e { $outfit }!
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
