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
review-all-given = As pistas que você traz não recebem nota. As setas mostram o que cada uma eliminou.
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
verdict-given = Sem nota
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
probe-pays = Não podia vencer, mas testou o bastante para compensar.
probe-fails = Não podia vencer, e não testou o bastante para compensar.
flaw-repeats = A jogada { $row } repete a { $earlier }.
flaw-repeats-why = A pista dela já estava no tabuleiro.
flaw-breaks-if = Se a jogada { $row } fosse o código, a jogada { $earlier } teria dado { $would_be }.
flaw-breaks-but = A jogada { $earlier } deu { $was }, então a jogada { $row } não podia vencer.
flaw-ignores = Dava para saber isto antes da jogada { $row }.

whether-in = se o código tem { FORM($peg, "definite") }
what-in-slot = o que vai na casa { $slot }
how-often = quantas vezes { FORM($peg, "definite") } aparece no código
missed-known = A jogada { $row } só podia dar { $clue }.
missed-only-code = Antes da jogada { $row }, só um código combinava.
missed-last-try = A jogada { $row } era a última: só um código possível podia vencer.
missed-in-time = A jogada { $row } só decifra a tempo { $wins } de { $codes } códigos.
missed-twins = A jogada { $row } não distingue { $one } de { $other }.
missed-open = A jogada { $row } não mostrou { $question }.
missed-no-new = A jogada { $row } não testou nenhuma peça nova.
missed-one-new = A única peça nova da jogada { $row } foi { FORM($peg, "definite") }.
missed-leaves = A jogada { $row } podia deixar até { $most } códigos.
missed-clues = A jogada { $row } só podia dar { $count } pistas diferentes.
missed-win = A jogada { $row } abriu mão de vencer a troco de nada.
missed-slower = A jogada { $row } deixa códigos mais difíceis de distinguir.

better-only-code = Só podia ser { $pegs }.
better =
    { $possible ->
        [yes] Melhor
       *[no] Melhor: um teste
    }
better-spoken =
    { $possible ->
        [yes] Melhor: { $pegs }.
       *[no] Melhor: { $pegs }, um teste que não pode ser o código.
    }
better-in-time = Este palpite decifra a tempo { $wins } de { $codes } códigos.
better-twins = Este palpite dá uma pista diferente para cada código possível.
better-open =
    { $is_sure ->
        [yes] Este palpite mostra { $question }, com qualquer pista.
       *[no] Este palpite costuma mostrar { $question }.
    }
better-new = Este palpite testa { FORM($pegs, "definite") } pela primeira vez.
better-leaves = Este palpite deixa no máximo { $most } códigos.
better-clues = Este palpite pode dar { $count } pistas diferentes.
better-could-win = Este palpite podia vencer na hora.
better-sooner = Este palpite decifra o código mais cedo, em média.

details = Detalhes
split-played = Jogada { $row }
split-spoken = Blocos de { $pegs }: { $sizes }.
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
