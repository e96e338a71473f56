## The lines of a reason.

title-wrong-note = Ошибка в заметках
title-one-swap = Один обмен
title-few-codes = Проверим каждый код
title-compare = Сравним два хода
piece-in-slot = { $peg } из ячейки { $slot }
another-piece = повтор { FORM($peg, "genitive") }
fact =
    { $kind ->
        [at]
            { $count ->
                [1] { $pegs } стоит в ячейке { $slots }
               *[other] { $pegs } стоит в ячейках { $slots }
            }
        [not-at] { $pegs } не стоит в ячейке { $slots }
        [in] в коде есть { $pegs }
        [absent] в коде нет { FORM($pegs, "genitive") }
        [out] { FORM($pegs, "genitive") } нет
        [single]
            { $count ->
                [1] { $pegs } не повторяется
               *[other] { $pegs } не повторяются
            }
        [exactly] { $pegs } встречается ровно { times }
        [at-least] { $pegs } встречается минимум { times }
       *[at-most] { $pegs } встречается максимум { times }
    }
times =
    { $count ->
        [1] один раз
        [few] { $count } раза
       *[other] { $count } раз
    }
clauses-and = { $others }, а { $last }
clauses-or = { $others } или { $last }
statement = { $facts }.
we-know = Мы знаем: { $facts }.
suppose-that = Допустим, { $facts }.
so = Значит, { $facts }.
so-either-way = В любом случае { $facts }.
so-in-each = Для каждого оставшегося кода верно: { $facts }.
so-code = Значит, код — { $pegs }.
so-only-order = Значит, код — это { $pegs }, но в другом порядке.
so-others-wrong = Значит, остальные фишки хода { $row } не на своих местах.
so-no-other-slot = Значит, ни одна фишка хода { $row } не может стоять в другой ячейке.
last-left = Для ячейки { $slot } остаётся только { $peg }.
last-left-many = Для ячеек { $slots } остаётся по одной фишке: { $peg }.
nothing-scored =
    { $count ->
        [1] В ходе { $tries } ничего не засчитано, значит, { $facts }.
       *[other] В ходах { $tries } ничего не засчитано, значит, { $facts }.
    }
no-slot-right =
    { $count ->
        [1] Ход { $tries } дал { $clue }, значит, ни одна фишка там не на своём месте.
       *[other] Ходы { $tries } дали { $clue }, значит, ни одна фишка там не на своём месте.
    }
only-piece-left = Для ячейки { $slot } остаётся только { $peg }.
all-scored = В ходе { $row } засчитаны все фишки.
scored =
    { $count ->
        [1] В ходе { $row } засчитана 1 фишка.
        [few] В ходе { $row } засчитаны { $count } фишки.
       *[other] В ходе { $row } засчитано { $count } фишек.
    }
scored-and =
    { $count ->
        [1] В ходе { $row } засчитана 1 фишка, и мы знаем: { $facts }.
        [few] В ходе { $row } засчитаны { $count } фишки, и мы знаем: { $facts }.
       *[other] В ходе { $row } засчитано { $count } фишек, и мы знаем: { $facts }.
    }
scored-known =
    { $count ->
        [1] В ходе { $row } засчитана только 1 фишка. Это { $pegs }: мы знаем, что она в коде.
        [few] В ходе { $row } засчитаны только { $count } фишки. Это { $pegs }: мы знаем, что они в коде.
       *[other] В ходе { $row } засчитано только { $count } фишек. Это { $pegs }: мы знаем, что они в коде.
    }
scored-share = Значит, из { FORM($pegs, "genitive") } засчитано ровно { $count }.
with-more-scored = Будь в коде { $pegs }, счёт был бы { $count }.
without-fewer-scored =
    { $count ->
        [0] Без { FORM($pegs, "genitive") } в коде ничего бы не засчитали.
       *[other] Без { FORM($pegs, "genitive") } в коде счёт был бы не больше { $count }.
    }
if-fewer-scored = Допустим, { $facts }. Тогда счёт был бы не больше { $count }.
likewise = То же верно для { FORM($pegs, "genitive") }.
that-uses-up = Это объясняет { $clue } в ходе { $row }.
slots-wrong =
    { $count ->
        [1] Мы знаем: в ходе { $row } ячейка { $slots } неверна.
       *[other] Мы знаем: в ходе { $row } ячейки { $slots } неверны.
    }
so-slots-wrong =
    { $count ->
        [1] Мы знаем: { $facts }. Значит, в ходе { $row } ячейка { $slots } неверна.
       *[other] Мы знаем: { $facts }. Значит, в ходе { $row } ячейки { $slots } неверны.
    }
yet-exact = Но ход { $row } дал { $clue }, значит, { $facts }.
so-scored = Мы знаем: { $facts }. Значит, там засчитали { FORM($pegs, "accusative") }.
so-did-not-score = Мы знаем: { $facts }. Значит, { FORM($pegs, "accusative") } засчитать не могли.
none-misplaced = Ход { $row } дал { $clue }, значит, всё засчитанное в нём стоит на своём месте.
no-other-misplaced = Тогда всё остальное, что засчитано в ходе { $row }, стоит на своём месте.
missing = Ход { $row } нашёл { $found } из { $slots } фишек кода, значит, ему не хватает { $count }.
missing-known =
    { $count ->
        [1] Недостающее — это { $pegs }: мы знаем, что эта фишка в коде.
       *[other] Недостающее — это { $pegs }: мы знаем, что эти фишки в коде.
    }
missing-left =
    { $count ->
        [1] Восполнить нехватку может только { $pegs }.
       *[other] Восполнить нехватку могут только { $pegs }.
    }
missing-only = Фишки не повторяются, а в ходе { $row } есть все, кроме { FORM($pegs, "genitive") }.
with-more-missing = Будь в коде { $pegs }, ходу { $row } не хватало бы { $count }.
without-too-few = Без { FORM($pegs, "genitive") } фишек не хватит.
places-left =
    { $count ->
        [0] Для { FORM($peg, "genitive") } не осталось ячеек.
        [1] Для { FORM($peg, "genitive") } осталась только ячейка { $slots }.
       *[other] Для { FORM($peg, "genitive") } остались только ячейки { $slots }.
    }
pieces-left =
    { $slots ->
        [few] На все { $slots } ячейки есть только { $pegs }.
       *[other] На все { $slots } ячеек есть только { $pegs }.
    }
code-full =
    { $slots ->
        [few] Так заняты все { $slots } ячейки.
       *[other] Так заняты все { $slots } ячеек.
    }
with-too-many = Будь в коде { $pegs }, понадобилось бы больше { $slots } ячеек.
slots-differ =
    { $count ->
        [1] Ходы { $first } и { $second } отличаются только ячейкой { $slots }.
       *[other] Ходы { $first } и { $second } отличаются только ячейками { $slots }.
    }
exact-changed =
    { $way ->
        [up] Число { $badge } выросло с { $before } до { $after }, значит, в ходе { $row } эта ячейка верна.
        [down] Число { $badge } упало с { $before } до { $after }, значит, в ходе { $row } эта ячейка была верна.
       *[same] Число { $badge } осталось равно { $after }, значит, эта ячейка неверна в обоих.
    }
exact-changed-in-both = Число { $badge } изменилось с { $before } на { $after }, значит, в ходе { $row } верны обе ячейки.
exact-changed-in-two =
    { $way ->
        [same] Число { $badge } осталось равно { $after }, значит, верных среди этих ячеек поровну.
       *[other] Число { $badge } изменилось с { $before } на { $after }, значит, в ходе { $row } верных среди этих ячеек на { $lead } больше.
    }
pieces-differ = В ходе { $second } те же фишки, что в ходе { $first }, только { $new } вместо { FORM($old, "genitive") }.
score-changed =
    { $is_tie ->
        [yes] Оба хода набрали по { $after }, значит, { $why }.
       *[no] Ход { $first } набрал { $before }, а ход { $second } — { $after }, значит, { $why }.
    }
both-or-neither = { $more } и { $fewer } засчитаны вместе или не засчитаны вовсе
as-many = { $more } набрали столько же, сколько { $fewer }
these-not-those =
    { $count ->
       *[other] { FORM($more, "accusative") } засчитали, а { FORM($fewer, "accusative") } нет
    }
more-than = { $more } набрали на { $lead } больше, чем { $fewer }
scores-added =
    { $slots ->
        [few] Ходы { $first } и { $second } набрали { $one } + { $other } = { $sum }, а в коде { $slots } фишки.
       *[other] Ходы { $first } и { $second } набрали { $one } + { $other } = { $sum }, а в коде { $slots } фишек.
    }
none-shared = Ни одну фишку не могли засчитать в обоих, значит, вместе они нашли { $count } из { $slots }.
only-shared = В обоих могли засчитать только { FORM($pegs, "accusative") }, значит, вместе они нашли минимум { $count } из { $slots }.
room-elsewhere = Фишек не из этих ходов остаётся максимум { $count }.
rest-elsewhere = Фишек не из этих ходов остаётся минимум { $count }.
then-used-up =
    { $count ->
        [1] Тогда { $pegs } объясняет { $clue } в ходе { $row }, значит, { $facts }.
       *[other] Тогда { $pegs } объясняют { $clue } в ходе { $row }, значит, { $facts }.
    }
then-scored-known =
    { $score ->
        [1] Тогда весь счёт { $score } в ходе { $row } даёт { $pegs }, значит, { $facts }.
       *[other] Тогда весь счёт { $score } в ходе { $row } дают { $pegs }, значит, { $facts }.
    }
then-none-misplaced = Ход { $row } дал { $clue }, значит, переставлять в нём нечего. Тогда { $facts }.
then-missing = Ход { $row } набрал { $score }, значит, ему не хватает только { $count } из фишек кода. Это { $pegs }, и тогда { $facts }.
got-so = Ход { $row } дал { $clue }, значит, { $facts }.
then-needs = Тогда ход { $row } может дать { $clue }, только если { $facts }.
then-slots-wrong =
    { $count ->
        [1] Тогда в ходе { $row } ячейка { $slots } неверна, и { $clue } означает: { $facts }.
       *[other] Тогда в ходе { $row } ячейки { $slots } неверны, и { $clue } означает: { $facts }.
    }
then-others-right =
    { $count ->
        [1] Тогда в ходе { $row } ячейка { $slots } неверна, и { $clue } означает, что все остальные верны.
       *[other] Тогда в ходе { $row } ячейки { $slots } неверны, и { $clue } означает, что все остальные верны.
    }
then-only-piece = Тогда для ячейки { $slot } остаётся только { $peg }.
then-places =
    { $count ->
        [0] Тогда для { FORM($peg, "genitive") } не остаётся ячеек, значит, { $facts }.
        [1] Тогда для { FORM($peg, "genitive") } остаётся только ячейка { $slots }, значит, { $facts }.
       *[other] Тогда для { FORM($peg, "genitive") } остаются только ячейки { $slots }, значит, { $facts }.
    }
then-pieces-left =
    { $slots ->
        [few] Тогда на { $slots } ячейки есть только { $pegs }, значит, { $facts }.
       *[other] Тогда на { $slots } ячеек есть только { $pegs }, значит, { $facts }.
    }
then-full =
    { $count ->
        [1] Тогда { $pegs } занимает { $count } из { $slots } ячеек, значит, { $facts }.
       *[other] Тогда { $pegs } занимают { $count } из { $slots } ячеек, значит, { $facts }.
    }
split = Или { $facts }.
split-by-row = Ход { $row } может дать { $clue }, только если { $facts }.
clash-more-score = Тогда в ходе { $row } засчитали бы { FORM($pegs, "accusative") }.
clash-fewer-score =
    { $count ->
        [0] Тогда в ходе { $row } ничего бы не засчитали.
       *[other] Тогда в ходе { $row } могли бы засчитать только { FORM($pegs, "accusative") }.
    }
clash-no-room = Тогда вне хода { $row } остаётся { $pegs }, и он набрал бы не больше { $count } из { $slots }.
clash-no-others =
    { $count ->
        [0] Ход { $row } набрал { $score }, значит, ему не хватает { $lacked } из фишек кода. Но для этого ничего бы не осталось.
       *[other] Ход { $row } набрал { $score }, значит, ему не хватает { $lacked } из фишек кода. Но для этого есть только { $pegs }.
    }
clash-more-exact =
    { $count ->
        [1] Тогда в ходе { $row } ячейка { $slots } была бы верна.
       *[other] Тогда в ходе { $row } ячейки { $slots } были бы верны.
    }
clash-fewer-exact =
    { $count ->
        [0] Тогда в ходе { $row } все ячейки были бы неверны.
        [1] Тогда в ходе { $row } верной могла бы быть только ячейка { $slots }.
       *[other] Тогда в ходе { $row } верными могли бы быть только ячейки { $slots }.
    }
clash-more-misplaced = Тогда в ходе { $row } пришлось бы переставить { FORM($pegs, "accusative") }.
clash-fewer-misplaced = Тогда ход { $row } дал бы самое большее { $would }.
clash-no-move =
    { $count ->
        [0] Тогда ни одну фишку хода { $row } некуда переставить, но он дал { $clue }.
       *[other] Тогда переставить можно только { $count } из фишек хода { $row }, но он дал { $clue }.
    }
clash-too-many =
    { $slots ->
        [few] Тогда коду нужны { $pegs }, но в нём только { $slots } ячейки.
       *[other] Тогда коду нужны { $pegs }, но в нём только { $slots } ячеек.
    }
clash-too-few =
    { $slots ->
        [few] Тогда на { $slots } ячейки не хватило бы фишек.
       *[other] Тогда на { $slots } ячеек не хватило бы фишек.
    }
clash-empty-slot = Тогда для ячейки { $slot } не осталось бы фишек.
clash-no-place =
    { $count ->
        [0] Тогда для { FORM($pegs, "genitive") } не осталось бы ячеек.
       *[other] Тогда для { FORM($pegs, "genitive") } не хватило бы ячеек.
    }
one-swap = Ход { $row } дал { $clue }, значит, код получится, если поменять местами две его фишки.
one-off = Ход { $row } дал { $clue }, значит, код получится, если заменить одну его фишку.
changes-left =
    { $has_notes ->
        [yes] С учётом известного может выйти только { $codes }.
       *[no] Может выйти { $codes }.
    }
changes-pass =
    { $has_notes ->
        [yes] Из вариантов, подходящих к известному, только при коде { $codes } ход { $row } дал бы { $clue }.
       *[no] Из всех вариантов только при коде { $codes } ход { $row } дал бы { $clue }.
    }
codes-left = С учётом известного остаётся только { $codes }.
codes-of-row =
    { $has_notes ->
        [yes] С учётом известного к ответу { $clue } хода { $row } подходит только { $codes }.
       *[no] К ответу { $clue } хода { $row } подходит только { $codes }.
    }
checked-every-code = Короткого пути здесь нет, поэтому все коды уже перебраны.
codes-of-rows =
    { $has_notes ->
        [yes] С учётом известного к ходам { $tries } подходит только { $codes }.
       *[no] К ходам { $tries } подходит только { $codes }.
    }
then-codes =
    { $count ->
        [1] Тогда к ходу { $tries } подходит только { $codes }.
       *[other] Тогда к ходам { $tries } подходит только { $codes }.
    }
then-no-code =
    { $count ->
        [0] Тогда ни один код невозможен.
        [1] Тогда ни один код не подходит к ходу { $tries }.
       *[other] Тогда ни один код не подходит сразу к ходам { $tries }.
    }
code-was-tried = { $codes } — это ход { $row }, и он не выиграл.
codes-fail = При коде { $codes } ход { $row } дал бы { $would }, но он дал { $clue }.
codes-pass = Из них только при коде { $codes } ход { $row } дал бы { $clue }.
no-code-passes = Ни при одном из них ход { $row } не дал бы { $clue }.
notes-say = В заметках сказано: { $facts }.
mark-says = Пометка в ходе { $row }, в ячейке { $slot }, говорит: { $facts }.
notes-on = Дело в заметках про { FORM($pegs, "accusative") }.
rows-rule-out =
    { $count ->
        [0] Такого кода быть не может.
        [1] Но ход { $tries } это исключает.
       *[other] Но ходы { $tries } это исключают.
    }
but-we-know = Но мы знаем: { $facts }.
suppose-notes = Допустим, это так.
so-one-is-wrong = Значит, хотя бы одна из этих заметок неверна.
slot-crossed-off = В ячейке { $slot } вычеркнуты все фишки, но ответы всё ещё допускают там { FORM($pegs, "accusative") }.
would-total = Всего { $count }?
left-to-score = Счёт { $count } остаётся набрать только так: { $pegs }.
then-left-to-score = Тогда для счёта { $score } в ходе { $row } можно засчитать только { FORM($pegs, "accusative") }, значит, { $facts }.
then-scores-in-place = Тогда в ходе { $row } засчитали бы { FORM($pegs, "accusative") }. Он дал { $clue }, переставлять в нём нечего, значит, { $facts }.
then-also-wrong = Тогда ход { $row } ошибается в { $new }. Про ошибку в { $old } мы уже знаем, и { $clue } означает: { $facts }.
others-wrong = остальные его фишки стоят не в своих ячейках
right-or-out = Ход { $row } дал { $clue }, значит, каждая его фишка либо на месте, либо её нет в коде.
nothing-else-missing = Тогда все остальные фишки кода есть в ходе { $row }.
slot-list =
    { $count ->
        [1] ячейке { $slots }
       *[other] ячейках { $slots }
    }
others-would-give = Любой другой дал бы { $would }.
rest-in-place = все остальные засчитанные там фишки стоят на месте
second-piece = повтор { FORM($peg, "genitive") }
no-piece-repeats = Фишки не повторяются.
last-left-each = Остаётся только одно: { $pegs }.
but-clue-says = Но в ответе стоит { $clue }.
but-fewer-scored =
    { $score ->
        [0] Но, судя по ответу, он ничего не набрал.
       *[other] Но, судя по ответу, он набрал только { $score }.
    }
but-more-scored = Но, судя по ответу, он набрал { $score }.
then-made-of = В коде были бы такие фишки: { $pegs }.
clash-places-lost = Для { FORM($pegs, "genitive") } было место только в { $slots }, а теперь это невозможно.
difference = { $sum } − { $less } = { $left }
