title-find-the-lie = Найдите ложь
title-only-one-lie = Ложь только одна
badge-total-count = всего { $count }
covered-exact = Ход { $row } дал { $clue }. Закрытая фишка может быть в их числе, но видимые должны дать хотя бы { $others }.
covered-scored = Ход { $row } набрал { $count }. Закрытая фишка может быть в их числе, но видимые должны дать хотя бы { $others }.
clash-covered = Тогда ход { $row } дал бы самое большее { $would }, даже с закрытой фишкой.
suppose-true =
    { $count ->
        [1] Допустим, ход { $tries } не лжёт.
       *[other] Допустим, ходы { $tries } не лгут.
    }
lie-found = Значит, лжёт ход { $row }, а все остальные верны.
lie-among =
    { $count ->
        [2] Значит, ходы { $tries } не могут быть верны оба.
       *[other] Значит, ходы { $tries } не могут быть верны все.
    }
rows-true =
    { $count ->
        [1] Ложь только одна, поэтому ход { $tries } верен.
       *[other] Ложь только одна, поэтому ходы { $tries } верны.
    }
same-twice = Ходы { $tries } говорят в точности одно и то же.
same-pieces = В ходах { $tries } одни и те же фишки.
numbers-apart =
    { $most ->
        [0] Значит, число должно совпасть. Но в одном ответе { $one }, а в другом { $other }.
       *[other] Это меняет число самое большее на { $most }. Но в одном ответе { $one }, а в другом { $other }.
    }
more-than-the-code = Тогда в коде было бы не меньше { $count } фишек, а их только { $slots }.
would-be-the-lie = Это и была бы ложь, а остальные ходы были бы верны.
would-be-two-lies = Это была бы вторая ложь.
codes-despite-the-lie = С учётом лжи подходит только { $codes }.
mask-is-wrong = Маска лежит на ходе { $row }, но по остальным видно, что он верен.
cover-is-wrong = По вашей пометке закрытая фишка в ходе { $row } — это { $peg }. Но ходы это исключают.
then-wrong-in =
    { $count ->
        [0] Посмотрим на ход { $row }.
        [1] Тогда в ходе { $row } ячейка { $slots } неверна.
       *[other] Тогда в ходе { $row } ячейки { $slots } неверны.
    }
then-left-in-view = Из видимых фишек в ходе { $row } могут засчитать только { FORM($pegs, "accusative") }.
covered-gives-one = Он дал { $clue }, а закрытая фишка даёт не больше 1. Значит, { $facts }.
scores-claimed = Судя по ответам, ходы { $first } и { $second } набрали { $one } + { $other } = { $sum }.
none-counts-twice = У этих двух ходов нет общих фишек.
only-counts-twice = Общее у двух ходов только это: { $pegs }.
known-true = Мы знаем, что ответ на ход { $row } правдив.
