title-find-the-lie = Найдите ложь
title-only-one-lie = Ложь только одна
badge-total-count = всего { $count }
covered-exact = Ход { $row } дал { $clue }. Закрытая фишка может быть в их числе, но видимые должны дать хотя бы { $others }.
covered-scored = Ход { $row } набрал { $count }. Закрытая фишка может быть в их числе, но видимые должны дать хотя бы { $others }.
then-covered-needs = Тогда даже с закрытой фишкой ход { $row } может дать { $clue }, только если { $facts }.
clash-covered = Тогда ход { $row } дал бы самое большее { $would }, даже с закрытой фишкой. Но он дал { $clue }.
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
        [0] Но один дал { $one }, а другой { $other }.
       *[other] Это меняет число самое большее на { $most }. Но один дал { $one }, а другой { $other }.
    }
more-than-the-code = Это слишком много.
would-be-the-lie = Это и была бы ложь, а остальные ходы были бы верны.
would-be-two-lies = Это была бы вторая ложь.
codes-despite-the-lie = С учётом лжи подходит только { $codes }.
mask-is-wrong = Маска лежит на ходе { $row }, но по остальным видно, что он верен.
cover-is-wrong = По вашей пометке закрытая фишка в ходе { $row } — это { $peg }. Но ходы это исключают.
