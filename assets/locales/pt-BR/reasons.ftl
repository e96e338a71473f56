## The lines of a reason.

title-wrong-note = Uma nota está errada
title-one-swap = Uma troca
title-few-codes = Teste cada código
title-compare = Compare duas jogadas
piece-in-slot = { $peg } da casa { $slot }
another-piece =
    { GENDER($peg) ->
        [feminine] outra { FORM($peg, "bare") }
       *[masculine] outro { FORM($peg, "bare") }
    }
fact =
    { $kind ->
        [at]
            { $count ->
                [1] { FORM($pegs, "definite") } vai na casa { $slots }
               *[other] { FORM($pegs, "definite") } vai nas casas { $slots }
            }
        [not-at] { FORM($pegs, "definite") } não vai na casa { $slots }
        [in]
            { $count ->
                [1] { FORM($pegs, "definite") } está no código
               *[other] { FORM($pegs, "definite") } estão no código
            }
        [absent]
            { $count ->
                [1] { FORM($pegs, "definite") } não está no código
               *[other] { FORM($pegs, "definite") } não estão no código
            }
        [out]
            { $count ->
                [1] { FORM($pegs, "definite") } está fora
               *[other] { FORM($pegs, "definite") } estão fora
            }
        [single]
            { $count ->
                [1] { FORM($pegs, "definite") } não se repete
               *[other] { FORM($pegs, "definite") } não se repetem
            }
        [exactly] { FORM($pegs, "definite") } aparece exatamente { times }
        [at-least] { FORM($pegs, "definite") } aparece pelo menos { times }
       *[at-most] { FORM($pegs, "definite") } aparece no máximo { times }
    }
times =
    { $count ->
        [1] uma vez
        [2] duas vezes
       *[other] { $count } vezes
    }
clauses-and = { $others }, e { $last }
clauses-or = { $others }, ou { $last }
statement = { $facts }.
we-know = Sabemos que { $facts }.
suppose-that = Suponha que { $facts }.
so = Então { $facts }.
so-either-way = Em qualquer caso, { $facts }.
so-in-each = Em cada código que sobra, { $facts }.
so-code = Então o código é { $pegs }.
so-only-order = Então o código tem { $pegs }, em outra ordem.
so-others-wrong = Então nenhuma outra peça da jogada { $row } está na casa certa.
so-no-other-slot = Então nenhuma peça da jogada { $row } pode ir em outra casa.
last-left = Só sobra { FORM($peg, "definite") } para a casa { $slot }.
last-left-many = Sobra uma só peça para cada uma das casas { $slots }: { $peg }.
nothing-scored =
    { $count ->
        [1] Nada pontuou na jogada { $tries }, então { $facts }.
       *[other] Nada pontuou nas jogadas { $tries }, então { $facts }.
    }
no-slot-right =
    { $count ->
        [1] A jogada { $tries } deu { $clue }, então nenhuma das peças está na casa certa.
       *[other] As jogadas { $tries } deram { $clue }, então nenhuma das peças está na casa certa.
    }
only-piece-left = Só sobra { FORM($peg, "definite") } para a casa { $slot }, então vai ali.
all-scored = Todas as peças da jogada { $row } pontuaram.
scored =
    { $count ->
        [1] 1 peça da jogada { $row } pontuou.
       *[other] { $count } peças da jogada { $row } pontuaram.
    }
scored-and =
    { $count ->
        [1] 1 peça da jogada { $row } pontuou, e sabemos que { $facts }.
       *[other] { $count } peças da jogada { $row } pontuaram, e sabemos que { $facts }.
    }
scored-known =
    { $count ->
        [1] Só 1 peça da jogada { $row } pontuou: { FORM($pegs, "definite") }, que sabemos estar no código.
       *[other] Só { $count } peças da jogada { $row } pontuaram: { FORM($pegs, "definite") }, que sabemos estar no código.
    }
scored-share =
    { $count ->
        [1] De { $pegs }, pontuou exatamente { $count }.
       *[other] De { $pegs }, pontuaram exatamente { $count }.
    }
with-more-scored = Com { $pegs } no código, { $count } teriam pontuado.
without-fewer-scored =
    { $count ->
        [0] Sem { $pegs } no código, nada teria pontuado.
        [1] Sem { $pegs } no código, só 1 teria pontuado.
       *[other] Sem { $pegs } no código, só { $count } teriam pontuado.
    }
if-fewer-scored = Suponha que { $facts }. Aí os acertos não passariam de { $count }.
likewise = O mesmo vale para { FORM($pegs, "definite") }.
that-uses-up = Isso explica { $clue } na jogada { $row }.
slots-wrong =
    { $count ->
        [1] Sabemos que a jogada { $row } errou a casa { $slots }.
       *[other] Sabemos que a jogada { $row } errou as casas { $slots }.
    }
so-slots-wrong =
    { $count ->
        [1] Sabemos que { $facts }, então a jogada { $row } errou a casa { $slots }.
       *[other] Sabemos que { $facts }, então a jogada { $row } errou as casas { $slots }.
    }
yet-exact = Mas a jogada { $row } deu { $clue }, então { $facts }.
so-scored = Sabemos que { $facts }, então essa jogada pontuou com { FORM($pegs, "definite") }.
so-did-not-score = Sabemos que { $facts }, então essa jogada não pontuou com { FORM($pegs, "definite") }.
none-misplaced = A jogada { $row } deu { $clue }, então o que pontuou nela está na casa certa.
no-other-misplaced = O que mais pontuou na jogada { $row } está então na casa certa.
missing =
    { $count ->
        [1] A jogada { $row } achou { $found } das { $slots } peças do código, então falta { $count } nela.
       *[other] A jogada { $row } achou { $found } das { $slots } peças do código, então faltam { $count } nela.
    }
missing-known =
    { $count ->
        [1] Falta { FORM($pegs, "definite") }, que sabemos estar no código.
       *[other] Faltam { FORM($pegs, "definite") }, que sabemos estar no código.
    }
missing-left =
    { $count ->
        [1] Só { FORM($pegs, "definite") } pode preencher a falta.
       *[other] Só { FORM($pegs, "definite") } podem preencher a falta.
    }
missing-only = Nenhuma peça se repete, e a jogada { $row } tem todas menos { FORM($pegs, "definite") }.
with-more-missing =
    { $count ->
        [1] Com { $pegs } no código, faltaria { $count } na jogada { $row }.
       *[other] Com { $pegs } no código, faltariam { $count } na jogada { $row }.
    }
without-too-few = Sem { $pegs }, não haveria peças suficientes.
places-left =
    { $count ->
        [0] Não sobra nenhuma casa para { FORM($peg, "definite") }.
        [1] Só sobra a casa { $slots } para { FORM($peg, "definite") }.
       *[other] Só sobram as casas { $slots } para { FORM($peg, "definite") }.
    }
pieces-left = As { $slots } casas têm de ser preenchidas com { $pegs }.
code-full = Isso preenche as { $slots } casas.
with-too-many = Com { $pegs }, o código precisaria de mais de { $slots } casas.
slots-differ =
    { $count ->
        [1] As jogadas { $first } e { $second } só diferem na casa { $slots }.
       *[other] As jogadas { $first } e { $second } só diferem nas casas { $slots }.
    }
exact-changed =
    { $way ->
        [up] O número de { $badge } subiu de { $before } para { $after }, então a jogada { $row } acertou essa casa.
        [down] O número de { $badge } caiu de { $before } para { $after }, então a jogada { $row } tinha acertado essa casa.
       *[same] O número de { $badge } ficou em { $after }, então nenhuma acertou essa casa.
    }
exact-changed-in-both = O número de { $badge } foi de { $before } para { $after }, então a jogada { $row } acertou as duas casas.
exact-changed-in-two =
    { $way ->
        [same] O número de { $badge } ficou em { $after }, então as duas acertaram o mesmo tanto dessas casas.
       *[other] O número de { $badge } foi de { $before } para { $after }, então a jogada { $row } acertou { $lead } a mais dessas casas.
    }
pieces-differ = A jogada { $second } tem as mesmas peças da jogada { $first }, mas com { $new } em vez de { $old }.
score-changed =
    { $is_tie ->
        [yes] O total é { $after } nas duas jogadas, então { $why }.
       *[no] O total é { $before } na jogada { $first } e { $after } na jogada { $second }, então { $why }.
    }
both-or-neither = { FORM($more, "definite") } e { FORM($fewer, "definite") } pontuaram juntos, ou nenhum pontuou
as-many = { FORM($more, "definite") } pontuaram tanto quanto { FORM($fewer, "definite") }
these-not-those =
    { $count ->
        [1] { FORM($more, "definite") } pontuou e { FORM($fewer, "definite") } não
       *[other] { FORM($more, "definite") } pontuaram e { FORM($fewer, "definite") } não
    }
more-than = { FORM($more, "definite") } pontuaram { $lead } a mais que { FORM($fewer, "definite") }
scores-added = As jogadas { $first } e { $second } somam { $one } + { $other } = { $sum }, e o código tem { $slots } peças.
none-shared = Nenhuma peça pode ter pontuado nas duas, então juntas elas acharam { $count } das { $slots }.
only-shared = As duas só podem ter em comum { FORM($pegs, "definite") }, então juntas elas acharam pelo menos { $count } das { $slots }.
room-elsewhere = Sobra lugar para no máximo { $count } que nenhuma das duas tem.
rest-elsewhere =
    { $count ->
        [1] Sobra pelo menos { $count } que nenhuma das duas tem.
       *[other] Sobram pelo menos { $count } que nenhuma das duas tem.
    }
then-used-up =
    { $count ->
        [1] Aí { FORM($pegs, "definite") } explica { $clue } na jogada { $row }, então { $facts }.
       *[other] Aí { FORM($pegs, "definite") } explicam { $clue } na jogada { $row }, então { $facts }.
    }
then-scored-known =
    { $score ->
        [1] Aí { FORM($pegs, "definite") } é a única peça que pontuou na jogada { $row }, então { $facts }.
       *[other] Aí { FORM($pegs, "definite") } são as { $score } que pontuaram na jogada { $row }, então { $facts }.
    }
then-none-misplaced = A jogada { $row } deu { $clue }, então nada nela está fora do lugar. Aí { $facts }.
then-missing =
    { $count ->
        [1] A jogada { $row } soma { $score }, então só falta nela 1 peça do código: { FORM($pegs, "definite") }. Aí { $facts }.
       *[other] A jogada { $row } soma { $score }, então só faltam nela { $count } peças do código: { FORM($pegs, "definite") }. Aí { $facts }.
    }
got-so = A jogada { $row } deu { $clue }, então { $facts }.
then-needs = Aí a jogada { $row } só pode dar { $clue } se { $facts }.
then-slots-wrong =
    { $count ->
        [1] Aí a jogada { $row } errou a casa { $slots }, e { $clue } significa que { $facts }.
       *[other] Aí a jogada { $row } errou as casas { $slots }, e { $clue } significa que { $facts }.
    }
then-others-right =
    { $count ->
        [1] Aí a jogada { $row } errou a casa { $slots }, e { $clue } significa que acertou todas as outras.
       *[other] Aí a jogada { $row } errou as casas { $slots }, e { $clue } significa que acertou todas as outras.
    }
then-only-piece = Aí só sobra { FORM($peg, "definite") } para a casa { $slot }.
then-places =
    { $count ->
        [0] Aí não sobra nenhuma casa para { FORM($peg, "definite") }, então { $facts }.
        [1] Aí só sobra a casa { $slots } para { FORM($peg, "definite") }, então { $facts }.
       *[other] Aí só sobram as casas { $slots } para { FORM($peg, "definite") }, então { $facts }.
    }
then-pieces-left = Aí as { $slots } casas têm de ser preenchidas com { $pegs }, então { $facts }.
then-full =
    { $count ->
        [1] Aí { FORM($pegs, "definite") } ocupa { $count } das { $slots } casas, então { $facts }.
       *[other] Aí { FORM($pegs, "definite") } ocupam { $count } das { $slots } casas, então { $facts }.
    }
split = Ou { $facts }.
split-by-row = A jogada { $row } só pode dar { $clue } se { $facts }.
clash-more-score = Aí a jogada { $row } pontuaria com { FORM($pegs, "definite") }.
clash-fewer-score =
    { $count ->
        [0] Aí a jogada { $row } não poderia pontuar.
       *[other] Aí a jogada { $row } só poderia pontuar com { FORM($pegs, "definite") }.
    }
clash-no-room = Aí a jogada { $row } não tem { FORM($pegs, "definite") }, e somaria no máximo { $count } de { $slots }.
clash-no-others =
    { $count ->
        [0] A jogada { $row } soma { $score }, então não tem { $lacked } das peças do código. Mas para isso não sobraria nenhuma.
        [1] A jogada { $row } soma { $score }, então não tem { $lacked } das peças do código. Mas para isso só sobraria { FORM($pegs, "definite") }.
       *[other] A jogada { $row } soma { $score }, então não tem { $lacked } das peças do código. Mas para isso só sobrariam { FORM($pegs, "definite") }.
    }
clash-more-exact =
    { $count ->
        [1] Aí a jogada { $row } acertaria a casa { $slots }.
       *[other] Aí a jogada { $row } acertaria as casas { $slots }.
    }
clash-fewer-exact =
    { $count ->
        [0] Aí a jogada { $row } erraria todas as casas.
        [1] Aí a jogada { $row } só poderia acertar a casa { $slots }.
       *[other] Aí a jogada { $row } só poderia acertar as casas { $slots }.
    }
clash-more-misplaced = Aí a jogada { $row } teria { FORM($pegs, "definite") } fora do lugar.
clash-fewer-misplaced = Aí a jogada { $row } daria no máximo { $would }.
clash-no-move =
    { $count ->
        [0] Aí nenhuma peça da jogada { $row } pode ir para outra casa, mas deu { $clue }.
       *[other] Aí só há outra casa para { $count } das peças da jogada { $row }, mas deu { $clue }.
    }
clash-too-many = Aí o código precisaria de { $pegs }, mas só tem { $slots } casas.
clash-too-few = Aí não sobrariam peças suficientes para as { $slots } casas.
clash-empty-slot = Aí não sobraria nenhuma peça para a casa { $slot }.
clash-no-place =
    { $count ->
        [0] Aí não sobraria nenhuma casa para { FORM($pegs, "definite") }.
       *[other] Aí não sobrariam casas suficientes para { FORM($pegs, "definite") }.
    }
one-swap = A jogada { $row } deu { $clue }, então basta trocar duas das peças de lugar para ter o código.
one-off = A jogada { $row } deu { $clue }, então basta mudar uma das peças para ter o código.
changes-left =
    { $has_notes ->
        [yes] Com o que sabemos, isso só pode dar { $codes }.
       *[no] Isso pode dar { $codes }.
    }
changes-pass =
    { $has_notes ->
        [yes] Dos jeitos que combinam com o que sabemos, só com { $codes } a jogada { $row } daria { $clue }.
       *[no] De todos os jeitos de fazer isso, só com { $codes } a jogada { $row } daria { $clue }.
    }
codes-left = Com o que sabemos, só sobra { $codes }.
codes-of-row =
    { $has_notes ->
        [yes] Com o que sabemos, a pista { $clue } da jogada { $row } só permite { $codes }.
       *[no] A pista { $clue } da jogada { $row } só permite { $codes }.
    }
checked-every-code = Aqui não há atalho, então todos os códigos foram conferidos para você.
codes-of-rows =
    { $has_notes ->
        [yes] Com o que sabemos, as jogadas { $tries } só permitem { $codes }.
       *[no] Juntas, as jogadas { $tries } só permitem { $codes }.
    }
then-codes =
    { $count ->
        [1] Aí a jogada { $tries } só permite { $codes }.
       *[other] Aí as jogadas { $tries } só permitem { $codes }.
    }
then-no-code =
    { $count ->
        [0] Aí nenhum código é possível.
        [1] Aí nenhum código combina com a jogada { $tries }.
       *[other] Aí nenhum código combina ao mesmo tempo com as jogadas { $tries }.
    }
code-was-tried = { $codes } foi a jogada { $row }, e não venceu.
codes-fail = Com { $codes }, a jogada { $row } daria { $would }, mas deu { $clue }.
codes-pass = Desses, só com { $codes } a jogada { $row } daria { $clue }.
no-code-passes = Com nenhum desses a jogada { $row } daria { $clue }.
notes-say = Suas notas dizem que { $facts }.
mark-says = Sua marca na jogada { $row }, casa { $slot }, diz que { $facts }.
notes-on = Veja suas notas sobre { FORM($pegs, "definite") }.
rows-rule-out =
    { $count ->
        [0] Nenhum código pode ser assim.
        [1] Mas a jogada { $tries } descarta isso.
       *[other] Mas as jogadas { $tries } descartam isso.
    }
but-we-know = Mas sabemos que { $facts }.
suppose-notes = Suponha que seja verdade.
so-one-is-wrong = Então pelo menos uma dessas notas está errada.
slot-crossed-off = Todas as peças estão riscadas na casa { $slot }, mas as pistas ainda permitem ali { FORM($pegs, "definite") }.
would-total = Total { $count }?
left-to-score = Para somar { $count }, só dá para contar com { FORM($pegs, "definite") }.
then-left-to-score = Aí a jogada { $row } só tem { FORM($pegs, "definite") } para somar { $score }, então { $facts }.
then-scores-in-place = Aí a jogada { $row } pontuaria com { FORM($pegs, "definite") }. Ela deu { $clue }, então nada nela está fora do lugar, e { $facts }.
then-also-wrong = Aí a jogada { $row } errou { $new }. Já sabemos que errou { $old }, e { $clue } significa que { $facts }.
others-wrong = as outras peças dela estão na casa errada
right-or-out = A jogada { $row } deu { $clue }, então cada peça dela está no lugar certo ou fora do código.
nothing-else-missing = As outras peças do código vêm então da jogada { $row }.
slot-list =
    { $count ->
        [1] a casa { $slots }
       *[other] as casas { $slots }
    }
others-would-give = Qualquer outro daria { $would }.
rest-in-place = qualquer outra peça que pontuou ali está no lugar certo
second-piece =
    { GENDER($peg) ->
        [feminine] uma segunda { FORM($peg, "bare") }
       *[masculine] um segundo { FORM($peg, "bare") }
    }
no-piece-repeats = Nenhuma peça se repete.
last-left-each = Só sobra isto: { $pegs }.
but-clue-says = Mas a pista diz { $clue }.
but-fewer-scored =
    { $score ->
        [0] Mas, segundo a pista, nada pontuou.
       *[other] Mas a pista só soma { $score }.
    }
but-more-scored = Mas a pista soma { $score }.
then-made-of = O código teria estas peças: { $pegs }.
clash-places-lost = Para { FORM($pegs, "definite") } só restava { $slots }, e agora isso não é possível.
difference = { $sum } − { $less } = { $left }
