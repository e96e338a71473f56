title-find-the-lie = Ache a mentira
title-only-one-lie = Só uma mentira
badge-total-count = { $count } no total
covered-exact = A jogada { $row } deu { $clue }. A peça coberta pode contar, mas as visíveis têm de dar pelo menos { $others }.
covered-scored = A jogada { $row } soma { $count }. A peça coberta pode contar, mas as visíveis têm de dar pelo menos { $others }.
clash-covered = Aí a jogada { $row } daria no máximo { $would }, mesmo com a peça coberta.
suppose-true =
    { $count ->
        [1] Suponha que a jogada { $tries } diz a verdade.
       *[other] Suponha que as jogadas { $tries } dizem a verdade.
    }
lie-found = Então a jogada { $row } mente, e as outras pistas dizem a verdade.
lie-among =
    { $count ->
        [2] Então as jogadas { $tries } não podem ser ambas verdadeiras.
       *[other] Então as jogadas { $tries } não podem ser todas verdadeiras.
    }
rows-true =
    { $count ->
        [1] Só uma pista mente, então a jogada { $tries } diz a verdade.
       *[other] Só uma pista mente, então as jogadas { $tries } dizem a verdade.
    }
same-twice = As jogadas { $tries } dizem exatamente o mesmo.
same-pieces = As jogadas { $tries } têm as mesmas peças.
numbers-apart =
    { $most ->
        [0] O número tem de ser o mesmo. Mas uma pista diz { $one }, e a outra { $other }.
       *[other] Isso muda o número em no máximo { $most }. Mas uma pista diz { $one }, e a outra { $other }.
    }
more-than-the-code = O código precisaria de pelo menos { $count } peças, mas só tem { $slots }.
would-be-the-lie = Essa seria a mentira, e as outras pistas diriam a verdade.
would-be-two-lies = Seria uma segunda mentira.
codes-despite-the-lie = Contando com a mentira, o código só pode ser { $codes }.
mask-is-wrong = Sua máscara está na jogada { $row }, mas as outras pistas mostram que ela diz a verdade.
cover-is-wrong = Segundo sua nota, a peça coberta da jogada { $row } é: { $peg }. Mas as pistas descartam isso.
then-wrong-in =
    { $count ->
        [0] Veja a jogada { $row }.
        [1] Aí a jogada { $row } errou a casa { $slots }.
       *[other] Aí a jogada { $row } errou as casas { $slots }.
    }
then-left-in-view = Do que se vê, a jogada { $row } só pode pontuar com { FORM($pegs, "definite") }.
covered-gives-one = Ela deu { $clue }, e a peça coberta dá no máximo 1. Então { $facts }.
scores-claimed = As pistas das jogadas { $first } e { $second } somam { $one } + { $other } = { $sum }.
none-counts-twice = As duas jogadas não têm nenhuma peça em comum.
only-counts-twice = As duas jogadas só têm em comum { FORM($pegs, "definite") }.
known-true = Sabemos que a pista da jogada { $row } é verdadeira.
