## The review of a finished match.

review-try = Jogada { $row } de { $tries }
review-first-guess = Você decifrou logo no primeiro palpite. Que sorte!
review-won = Você decifrou em { $tries } jogadas.
review-gave-up =
    { $tries ->
        [0] Você parou antes de jogar.
        [one] Você parou após { $tries } jogada.
       *[other] Você parou após { $tries } jogadas.
    }
review-lost = Desta vez o código resistiu.
review-no-try = Veja como o robô o decifra.
review-all-hinted = A dica deu todos os palpites.
review-turning-point = Ponto decisivo
review-best-moment = Melhor momento

accuracy = Precisão
accuracy-spoken = Precisão: { $accuracy } de 100.

rating-flawless = Impecável
rating-sharp = Jogo afiado
rating-solid = Bom jogo
rating-fair = Quase lá
rating-low = Não desanime
rating-coached = Com ajuda
rating-held = O código resistiu
verdict-hinted = Palpite da dica
verdict-hopeless = Sem chance de vencer
verdict-worked-out = Bem pensado
verdict-knowable = As pistas já bastavam
verdict-best = Ótimo palpite
verdict-best-probe = Ótimo teste
verdict-good = Bom palpite
verdict-weak = Palpite fraco
verdict-wasted = Nada de novo

luck-good = Pista de sorte
luck-bad = Pista de azar
outcome-won =
    { $before ->
        [1] A jogada { $row } era o único código possível.
       *[other] A jogada { $row } venceu, com 1 chance em { $before }.
    }
outcome-nothing = A jogada { $row } não eliminou códigos.
outcome-cut = A jogada { $row } reduziu { $before } códigos a { $after }.
flaw-repeats = A jogada { $row } repete a { $earlier }.
flaw-repeats-why = A pista dela já estava no tabuleiro.
flaw-breaks = A jogada { $row } não podia ser o código.
flaw-breaks-why = A jogada { $earlier } teria dado { $would_be }, e não{ "\u00A0" }{ $was }.
flaw-ignores = Dava para saber isto antes da jogada { $row }.

better-only-code = Só podia ser { $pegs }.
better-in-time = Um palpite melhor decifra a tempo { $wins } de { $codes } códigos, e não { $own }.
better-fewer =
    { $most ->
        [one] Um palpite melhor deixa só { $most } código, e não até { $own }.
       *[other] Um palpite melhor deixa no máximo { $most } códigos, e não { $own }.
    }
better-finer = Um palpite melhor divide os códigos em { $groups } grupos, e não { $own }.
better-could-win = Um palpite melhor poderia ter vencido na hora.
better-easier = Um palpite melhor deixa códigos mais fáceis de distinguir.
split-most =
    { $is_better ->
        [yes] Melhor: deixa até { $most }
       *[no] Deixa até { $most }
    }
split-ways =
    { $is_better ->
        [yes] Melhor: { $count } grupos
       *[no]
            { $count ->
                [one] { $count } grupo
               *[other] { $count } grupos
            }
    }
split-legend = Um bloco para cada pista possível.
split-played-spoken =
    { $most ->
        [one] O palpite jogado deixa no máximo { $most } código.
       *[other] O palpite jogado deixa no máximo { $most } códigos.
    }
split-better-spoken =
    { $possible ->
        [yes] Melhor: { $pegs }.
       *[no] Melhor: { $pegs }, um teste que não pode ser o código.
    }

review-solver = O robô
review-solver-took =
    { $tries ->
        [one] O robô usou { $tries } jogada neste código.
       *[other] O robô usou { $tries } jogadas neste código.
    }
review-solver-beaten = Você fez melhor!
review-solver-matched = Você também!
review-chart = Códigos restantes na partida
review-start = início
review-chart-spoken = Desde o início: { $counts }.
review-known-after = Após a jogada { $row }, só um código era possível.
review-found-early = Você acertou antes que desse para saber.
review-still-possible =
    { $count ->
        [one] Ainda havia { $count } código possível.
       *[other] Ainda havia { $count } códigos possíveis.
    }
