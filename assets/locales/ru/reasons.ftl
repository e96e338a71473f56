## The beats of a reason: a headline, and one clause under it.

another-piece = повтор { FORM($peg, "genitive") }
these-pieces =
    { $count ->
        [few] эти { $count } фишки
       *[other] эти { $count } фишек
    }
any-of-these = что-то из этого

look-at-notes = Загляни в заметки.
look-at =
    { $count ->
        [1] Посмотри на ход { $tries }.
       *[other] Посмотри на ходы { $tries }.
    }
look-at-many =
    { $count ->
        [few] Посмотри на эти { $count } хода.
       *[other] Посмотри на эти { $count } ходов.
    }
look-compare = Сравни ходы { $first } и { $second }.
ask-clue = О чём говорит { $clue }?
ask-score = Какие его фишки засчитаны?
ask-missing = Какие фишки кода он упустил?
ask-exact =
    { $count ->
        [1] Какая фишка { $badge }?
       *[other] Какие фишки { $badge }?
    }
ask-length = Какие фишки заполнят код?
ask-slot = Что ещё может быть в ячейке { $slot }?
ask-places = Где ещё может стоять { $peg }?
ask-changed = Чем они отличаются?
ask-sum = Сколько всего фишек засчитано?
ask-cases = Что верно в любом случае?
ask-follows = Что отсюда следует?

claim =
    { $kind ->
        [at] { $pegs } стоит в ячейке { $place }.
        [not-at] { $pegs } не стоит в ячейке { $place }.
        [in] В коде есть { $pegs }.
        [out]
            { $count ->
                [1] { FORM($pegs, "genitive") } в коде нет.
               *[other] В коде нет { FORM($pegs, "genitive") }.
            }
        [no-second]
            { $count ->
                [1] { $pegs } не повторяется.
               *[other] { $pegs } не повторяются.
            }
        [exactly]
            { $count ->
                [few] { $pegs } в коде ровно { $count } раза.
               *[other] { $pegs } в коде ровно { $count } раз.
            }
        [at-least] { $pegs } в коде не меньше { $count } раз.
        [at-most] { $pegs } в коде не больше { $count } раз.
        [all-wrong] В ходе { $place } все ячейки неверны.
        [others-wrong] Другие ячейки хода { $place } неверны.
       *[uses] Фишки кода: { $pegs }.
    }
claim-known =
    { $kind ->
        [at] Мы знаем: { $pegs } стоит в ячейке { $place }.
        [not-at] Мы знаем: { $pegs } не стоит в ячейке { $place }.
        [in] Мы знаем: в коде есть { $pegs }.
        [out]
            { $count ->
                [1] Мы знаем: { FORM($pegs, "genitive") } в коде нет.
               *[other] Мы знаем: в коде нет { FORM($pegs, "genitive") }.
            }
        [no-second]
            { $count ->
                [1] Уже доказано: { $pegs } в коде не больше 1 раза.
               *[other] Уже доказано: { $pegs } не повторяются.
            }
        [exactly]
            { $count ->
                [few] Уже доказано: { $pegs } в коде ровно { $count } раза.
               *[other] Уже доказано: { $pegs } в коде ровно { $count } раз.
            }
        [at-least] Уже доказано: { $pegs } в коде не меньше { $count } раз.
       *[at-most] Уже доказано: { $pegs } в коде не больше { $count } раз.
    }
claim-what-if =
    { $kind ->
        [at] А если { $pegs } в ячейке { $place }?
        [not-at] А если { $pegs } не в ячейке { $place }?
        [in] А если в коде есть { $pegs }?
        [out] А если в коде нет { FORM($pegs, "genitive") }?
        [no-second] А если { $pegs } не повторяется?
        [at-least]
            { $count ->
                [2] А если { $pegs } повторяется?
                [few] А если { $pegs } в коде { $count } раза?
               *[other] А если { $pegs } в коде { $count } раз?
            }
       *[at-most] А если { $pegs } в коде не больше { $count } раз?
    }
claim-supposed =
    { $kind ->
        [at] Допустим, { $pegs } в ячейке { $place }.
        [not-at] Допустим, { $pegs } не в ячейке { $place }.
        [in] Допустим, в коде есть { $pegs }.
        [out] Допустим, в коде нет { FORM($pegs, "genitive") }.
        [no-second] Допустим, { $pegs } не повторяется.
        [at-least] Допустим, { $pegs } в коде не меньше { $count } раз.
       *[at-most] Допустим, { $pegs } в коде не больше { $count } раз.
    }
claim-case =
    { $kind ->
        [at] Случай { $case }: { $pegs } в ячейке { $place }.
        [not-at] Случай { $case }: { $pegs } не в ячейке { $place }.
        [in] Случай { $case }: в коде есть { $pegs }.
        [out] Случай { $case }: в коде нет { FORM($pegs, "genitive") }.
        [no-second] Случай { $case }: { $pegs } не повторяется.
        [at-least] Случай { $case }: { $pegs } не меньше { $count } раз.
       *[at-most] Случай { $case }: { $pegs } не больше { $count } раз.
    }
claim-would =
    { $kind ->
        [at] Тогда { $pegs } окажется в ячейке { $place }.
        [not-at] Тогда { $pegs } не может быть в ячейке { $place }.
        [in] Тогда в код надо взять { FORM($pegs, "accusative") }.
        [out] Тогда в коде не будет { FORM($pegs, "genitive") }.
        [no-second]
            { $count ->
                [1] Тогда { $pegs } встретится не больше 1 раза.
               *[other] Тогда { $pegs } не повторятся.
            }
        [exactly]
            { $count ->
                [few] Тогда { $pegs } встретится ровно { $count } раза.
               *[other] Тогда { $pegs } встретится ровно { $count } раз.
            }
        [at-least] Тогда { $pegs } встретится не меньше { $count } раз.
        [at-most] Тогда { $pegs } встретится не больше { $count } раз.
        [all-wrong] Тогда в ходе { $place } все ячейки неверны.
       *[others-wrong] Тогда другие ячейки хода { $place } будут неверны.
    }
claim-would-also = Тогда { $pegs } окажется и в ячейке { $place }.
claim-would-lack =
    { $is_out ->
        [yes]
            { $count ->
                [1] Остальные — из хода { $row }, так что { $pegs } отпадает.
               *[other] Остальные — из хода { $row }: нельзя взять { FORM($pegs, "accusative") }.
            }
       *[no]
            { $count ->
                [1] Остальные — из хода { $row }, а там { $pegs } лишь 1 раз.
               *[other] Остальные — из хода { $row }, так что эти не повторятся.
            }
    }

got-score =
    { $count ->
        [0] Ход { $row } дал { $clue }: ничего не засчитано.
        [1] Ход { $row } дал { $clue }: засчитана 1 фишка.
        [few] Ход { $row } дал { $clue }: засчитаны { $count } фишки.
       *[other] Ход { $row } дал { $clue }: засчитано { $count } фишек.
    }
got-missing =
    { $count ->
        [1] Значит, ход { $row } упустил 1 фишку кода.
        [few] Значит, ход { $row } упустил { $count } фишки кода.
       *[other] Значит, ход { $row } упустил { $count } фишек кода.
    }
got-exact =
    { $count ->
        [0] Ход { $row } дал { $clue }: верных ячеек нет.
        [1] Ход { $row } дал { $clue }: верна 1 ячейка.
        [few] Ход { $row } дал { $clue }: верны { $count } ячейки.
       *[other] Ход { $row } дал { $clue }: верны { $count } ячеек.
    }
got-misplaced =
    { $count ->
        [0] Ход { $row } дал { $clue }: на чужом месте ничего нет.
        [1] Ход { $row } дал { $clue }: на чужом месте ровно 1 фишка.
        [few] Ход { $row } дал { $clue }: на чужих местах ровно { $count } фишки.
       *[other] Ход { $row } дал { $clue }: на чужих местах ровно { $count } фишек.
    }

used-score = Это весь ответ, больше ничего не засчитано.
used-missing =
    { $count ->
        [1] Значит, он упустил одну фишку: { FORM($pegs, "accusative") }.
       *[other] Значит, он упустил только { FORM($pegs, "accusative") }.
    }
used-exact = Ход { $row } дал лишь { $clue }, остальные неверны.
used-misplaced = Значит, { $clue } — это { $pegs }.
used-length =
    { $count ->
        [few] Так заняты все { $count } ячейки.
       *[other] Так заняты все { $count } ячеек.
    }
would-use-score = Тогда весь ответ хода { $row } уйдёт на { FORM($pegs, "accusative") }.
would-use-missing =
    { $count ->
        [1] Этой фишкой будет { $pegs }.
       *[other] Это будут { $pegs }.
    }
would-use-badge = Тогда { $clue } в ходе { $row } целиком уйдёт на { FORM($pegs, "accusative") }.
would-use-length = Тогда { $pegs } — это уже весь код.

left-score = Остаётся засчитать только { FORM($pegs, "accusative") }.
left-missing = Выбрать теперь можно только { FORM($pegs, "accusative") }.
left-badge = Остаётся только одно: { $pegs } { $badge }.
left-length = В код можно взять только { FORM($pegs, "accusative") }.
left-slot = Все другие фишки для ячейки { $slot } исключены.
left-places =
    { $count ->
        [0] Для { FORM($peg, "genitive") } исключены все ячейки.
        [1] Для { FORM($peg, "genitive") } осталась лишь 1 ячейка.
        [few] Для { FORM($peg, "genitive") } остались лишь { $count } ячейки.
       *[other] Для { FORM($peg, "genitive") } осталось лишь { $count } ячеек.
    }
would-leave-score =
    { $count ->
        [1] Остаётся только { $pegs }: эта фишка будет в коде.
        [2] В ходе { $row } придётся засчитать { FORM($pegs, "accusative") }.
       *[other] В ходе { $row } придётся засчитать { FORM($pegs, "accusative") }.
    }
would-leave-missing = Тогда выбрать можно только { FORM($pegs, "accusative") }.
would-leave-badge = Тогда { $clue } в ходе { $row } — это { $pegs }.
would-leave-length = Тогда в код можно взять только { FORM($pegs, "accusative") }.
would-leave-slot = Тогда в ячейку { $slot } можно поставить только { FORM($pegs, "accusative") }.
would-leave-places =
    { $count ->
        [0] Тогда для { FORM($peg, "genitive") } не останется ячеек.
        [1] Тогда { $peg } может быть только в ячейке { $slots }.
        [2] Тогда { $peg } может быть только в ячейках { $slots }.
        [few] Тогда для { FORM($peg, "genitive") } останутся лишь { $count } ячейки.
       *[other] Тогда для { FORM($peg, "genitive") } останется лишь { $count } ячеек.
    }

otherwise-score-over =
    { $kind ->
        [one] Будь в коде { $pegs }, засчитали бы { $count }, а не { $needed }.
        [second] Будь { $pegs } в коде дважды, засчитали бы { $count }, а не { $needed }.
       *[more] Будь { $pegs } в коде ещё раз, засчитали бы { $count }.
    }
otherwise-score-under =
    { $count ->
        [0] Засчитать можно только { FORM($pegs, "accusative") }.
       *[other]
            { $kind ->
                [none] Если бы не { $pegs }, засчитали бы максимум { $count }, а не { $needed }.
               *[fewer] Будь { $pegs } в коде реже, засчитали бы лишь { $count }, а не { $needed }.
            }
    }
otherwise-missing-over =
    { $kind ->
        [one] Будь в коде { $pegs }, ход упустил бы слишком много.
        [second] Будь { $pegs } в коде дважды, ход упустил бы слишком много.
       *[more] Будь { $pegs } в коде ещё раз, ход упустил бы слишком много.
    }
otherwise-length-over =
    { $kind ->
        [one] Будь в коде { $pegs }, фишек стало бы { $count }.
        [second] Будь { $pegs } в коде дважды, фишек стало бы { $count }.
       *[more] Будь { $pegs } в коде ещё раз, фишек стало бы { $count }.
    }
otherwise-length-under =
    { $kind ->
        [none] Если бы не { $pegs }, фишек бы не хватило.
       *[fewer] Будь { $pegs } в коде реже, фишек бы не хватило.
    }

over-score = Тогда в ходе { $row } засчитали бы { FORM($pegs, "accusative") }.
over-missing = Ход { $row } упустил бы сразу { FORM($pegs, "accusative") }.
over-missing-score =
    { $count ->
        [0] Тогда в нём ничего бы не засчитали.
       *[other] Тогда в нём засчитали бы максимум { $count }.
    }
over-badge = Тогда ход { $row } дал бы { $clue } за { FORM($pegs, "accusative") }.
over-length =
    { $count ->
        [4] Тогда код должен вместить { FORM($pegs, "accusative") }.
        [5] Тогда код должен вместить { FORM($pegs, "accusative") }.
        [few] Тогда код должен вместить { $count } фишки.
       *[other] Тогда код должен вместить { $count } фишек.
    }
under-score =
    { $count ->
        [0] Тогда в ходе { $row } ничего бы не засчитали.
       *[other] Тогда в ходе { $row } могли бы засчитать лишь { FORM($pegs, "accusative") }.
    }
under-missing =
    { $count ->
        [0] Тогда ход { $row } ничего не мог бы упустить.
       *[other] Тогда ход { $row } мог бы упустить лишь { FORM($pegs, "accusative") }.
    }
under-badge =
    { $exact ->
        [yes]
            { $count ->
                [0] Тогда в ходе { $row } не было бы верных ячеек.
                [1] Тогда в ходе { $row } была бы верна максимум 1 ячейка.
                [few] Тогда в ходе { $row } были бы верны максимум { $count } ячейки.
               *[other] Тогда в ходе { $row } были бы верны максимум { $count } ячеек.
            }
       *[no]
            { $count ->
                [0] Тогда в ходе { $row } не было бы фишек на чужом месте.
                [1] Тогда на чужом месте в ходе { $row } может быть лишь { $pegs }.
                [few] Тогда на чужих местах в ходе { $row } максимум { $count } фишки.
               *[other] Тогда на чужих местах в ходе { $row } максимум { $count } фишек.
            }
    }
under-length =
    { $count ->
        [0] Тогда фишек не осталось бы.
        [1] Тогда останется только { $pegs }.
       *[other] Тогда останутся только { $pegs }.
    }
under-slot = Тогда в ячейку { $slot } нечего поставить. Не сходится!
under-places =
    { $count ->
        [0] Тогда для { FORM($peg, "genitive") } не останется ячеек. Не сходится!
        [1] Тогда в ячейку { $slots } надо поставить { FORM($peg, "accusative") } { $needed ->
                [few] { $needed } раза
               *[other] { $needed } раз
            }. Не сходится!
       *[other] Тогда { $peg } в коде { $needed ->
                [few] { $needed } раза
               *[other] { $needed } раз
            }, а ячеек лишь { $count }. Не сходится!
    }
but-score-lower =
    { $count ->
        [0] Но в ходе { $row } ничего не засчитано. Не сходится!
        [1] Но в ходе { $row } засчитана лишь 1 фишка. Не сходится!
        [few] Но в ходе { $row } засчитаны лишь { $count } фишки. Не сходится!
       *[other] Но в ходе { $row } засчитано лишь { $count } фишек. Не сходится!
    }
but-score-higher =
    { $count ->
        [1] Но в ходе { $row } засчитана 1 фишка. Не сходится!
        [few] Но в ходе { $row } засчитаны { $count } фишки. Не сходится!
       *[other] Но в ходе { $row } засчитано { $count } фишек. Не сходится!
    }
but-missing = Но он упустил { $count }. Не сходится!
but-badge = Но ход { $row } дал { $clue }. Не сходится!
but-length-lower = Но ячеек всего { $count }. Не сходится!
but-length-higher =
    { $count ->
        [few] Но на { $count } ячейки этого мало. Не сходится!
       *[other] Но на { $count } ячеек этого мало. Не сходится!
    }

would-total = Всего { $count }?

one-of-score = Значит, точно засчитали { FORM($pegs, "accusative") }.
one-of-badge = { $pegs } в ходе { $row } точно { $badge }.
one-of-slot = В ячейке { $slot } может быть только { $pegs }.
why-one-of-slots = { $peg } точно стоит в ячейке { $slots }.
why-opposite = Почему? Допустим обратное.
why-opposite-fails = Обратное невозможно, значит, это точно так.
why-case-agrees = Это мы и хотим доказать.
why-each-case = Почему? Разберём все возможные случаи.
why-two-cases = Разберём два случая: так и наоборот.
why-cases-fail = Все случаи невозможны, значит, допущение неверно.
why-cases-agree = Все возможные случаи ведут к этому.

why-slot-changed = Изменилась лишь ячейка { $slot }: было { $before }, стало { $after }.
why-slot-changed-same = Изменилась лишь ячейка { $slot }, и оба хода дали { $before }.
why-slots-changed = Эти ходы отличаются только ячейками { $slots }.
why-swapped = Не считая порядка, ход { $row } меняет { FORM($dropped, "accusative") } на { FORM($added, "accusative") }.
tie-badge = Оба хода дали { $clue }.
lead-badge = Ход { $row } дал { $clue }, а ход { $other } — лишь { $others }.
why-was-right = Значит, в ходе { $row } ячейка { $slot } верна.
why-swap-counted =
    { $rose ->
        [yes] Добавили { FORM($pegs, "accusative") }, и счёт вырос с { $before } до { $after }.
       *[no] Убрали { FORM($pegs, "accusative") }, и счёт упал с { $before } до { $after }.
    }
why-swap-extra = Где { $pegs } чаще, там счёт выше: засчитана каждая такая фишка.
why-swap-idle =
    { $count ->
        [1] Если бы засчитали { FORM($pegs, "accusative") }, оба хода набрали бы по { $score }.
       *[other] Будь в коде { $pegs }, ход { $row } набрал бы слишком много.
    }
why-likewise =
    { $scored ->
        [yes]
            { $is_extra ->
                [yes] Счёт равный: засчитали повтор { FORM($other, "genitive") }, а значит, и { FORM($pegs, "accusative") }.
               *[no] Счёт равный: засчитали { FORM($other, "accusative") }, а значит, и { FORM($pegs, "accusative") }.
            }
       *[no]
            { $is_extra ->
                [yes] Счёт равный: не засчитали повтор { FORM($other, "genitive") }, а значит, и { FORM($pegs, "accusative") }.
               *[no] Счёт равный: не засчитали { FORM($other, "accusative") }, а значит, и { FORM($pegs, "accusative") }.
            }
    }
margin-needs =
    { $place ->
        [yes] Только { $pegs } в этой ячейке объясняет перевес хода { $row }.
       *[no] Перевес хода { $row } можно объяснить, лишь засчитав { FORM($pegs, "accusative") }.
    }
margin-with-smaller =
    { $place ->
        [yes] Будь там { $pegs }, ход { $row } не мог бы опережать на { $lead }.
       *[no] Будь в коде { $pegs }, ход { $other } набрал бы слишком много.
    }
margin-without-larger =
    { $place ->
        [yes] Не будь там { FORM($pegs, "genitive") }, перевес хода { $row } был бы больше.
       *[no] Если бы не { $pegs }, перевес хода { $row } был бы больше.
    }
margin-with-larger =
    { $place ->
        [yes] Будь там { $pegs }, перевес хода { $row } был бы больше.
       *[no] Будь в коде { $pegs }, ход { $row } набрал бы слишком много.
    }
margin-without-tie =
    { $place ->
        [yes] Не будь там { FORM($pegs, "genitive") }, ход { $other } дал бы меньше.
       *[no] Если бы не { $pegs }, ход { $other } набрал бы меньше.
    }
margin-with-tie =
    { $place ->
        [yes] Будь там { $pegs }, ход { $row } дал бы больше.
       *[no] Будь в коде { $pegs }, ход { $row } набрал бы больше.
    }
why-share-nothing = Ни одна фишка не засчитана сразу в двух ходах.
why-share = В обоих ходах сразу могли засчитать лишь { FORM($pegs, "accusative") }.
why-together-all =
    { $slots ->
        [few] Значит, вместе они нашли все { $slots } фишки кода.
       *[other] Значит, вместе они нашли все { $slots } фишек кода.
    }
why-together-least = Значит, вместе они нашли минимум { $count } из { $slots } фишек.
why-together-most = Вместе они нашли максимум { $count } из { $slots } фишек.
why-too-many-scored = Выходит { $count }, а фишек в коде всего { $slots }.
why-scored-in-both = Значит, { FORM($pegs, "accusative") } засчитали в обоих ходах.
why-counted-twice = Если засчитать { FORM($pegs, "accusative") } в обоих, фишек не хватит.
why-others-left = Чтобы заполнить код, нужно взять { FORM($pegs, "accusative") }.

why-in-place =
    { $count ->
        [1] Мы знаем: в ходе { $row } верно стоит { $pegs }.
       *[other] Мы знаем: в ходе { $row } верно стоят { $pegs }.
    }
why-not-in-place =
    { $count ->
        [1] Мы знаем: { $pegs } здесь не стоит { $badge }.
       *[other] Мы знаем: { $pegs } здесь не стоят { $badge }.
    }
slots-right =
    { $count ->
        [1] Мы знаем: в ходе { $row } ячейка { $slots } верна.
       *[other] Мы знаем: ячейки { $slots } верны.
    }
slots-wrong =
    { $count ->
        [1] Мы знаем: в ходе { $row } ячейка { $slots } неверна.
       *[other] Мы знаем: ячейки { $slots } неверны.
    }
slots-left =
    { $count ->
        [1] Верной может быть только ячейка { $slots }.
       *[other] Значит, ячейки { $slots } верны.
    }
slots-would-be-left =
    { $count ->
        [1] Тогда { $clue } в ходе { $row } — это ячейка { $slots }.
        [2] Тогда { $clue } в ходе { $row } — это ячейки { $slots }.
       *[other] Ход { $row } дал { $clue }, тогда остальные были бы верны.
    }
why-leaves-out = Ход { $row } мог упустить только { FORM($pegs, "accusative") }.
wrong-noted =
    { $count ->
        [1] Мы знаем: в ходе { $row } ячейка { $slots } неверна.
        [2] Мы знаем: в ходе { $row } ячейки { $slots } неверны.
        [3] Мы знаем: в ходе { $row } ячейки { $slots } неверны.
        [few] Заметки исключают { $count } ячейки хода { $row }.
       *[other] Заметки исключают { $count } ячеек хода { $row }.
    }
wrong-noted-pieces =
    { $count ->
        [1] Мы знаем: { $pegs } в ходе { $row } не может быть { $badge }.
       *[other] Мы знаем: { $pegs } в ходе { $row } не могут быть { $badge }.
    }
wrong-supposed-pieces = Тогда { $pegs } в ходе { $row } точно не { $badge }.
wrong-alike =
    { $count ->
        [1] В ходе { $row } там та же неверная фишка.
        [few] В ходе { $row } там те же { $count } неверные фишки.
       *[other] В ходе { $row } там те же { $count } неверных фишек.
    }
wrong-supposed =
    { $count ->
        [1] Тогда в ходе { $row } ячейка { $slots } неверна.
        [2] Тогда в ходе { $row } ячейки { $slots } неверны.
        [3] Тогда в ходе { $row } ячейки { $slots } неверны.
        [few] Тогда в ходе { $row } неверны { $count } ячейки.
       *[other] Тогда в ходе { $row } неверны { $count } ячеек.
    }
wrong-taken = В ячейке { $slots } стоит { $peg }, значит, ход { $row } тут неверен.
wrong-all-taken =
    { $count ->
        [2] Ячейки { $slots } заняты не теми фишками, что в ходе { $row }.
        [3] Ячейки { $slots } заняты не теми фишками, что в ходе { $row }.
        [few] { $count } ячейки заняты не теми фишками, что в ходе { $row }.
       *[other] { $count } ячеек занято не теми фишками, что в ходе { $row }.
    }
wrong-used-up =
    { $count ->
        [1] { $peg } больше не встречается: ячейка { $slots } неверна.
       *[other] { $peg } больше не встречается: ячейки { $slots } неверны.
    }
why-other-slots = Все другие ячейки для { FORM($peg, "genitive") } исключены.
why-ruled-out = Обведённые места уже исключены в заметках.
why-ruled-out-for = Заметки исключают часть фишек для ячейки { $slot }.
why-everything-scored = В ходе { $row } засчитаны все фишки.
why-only-order = Осталось найти только их порядок.
why-all-one = В ходе { $row } везде { $peg }, и он дал { $clue }.
why-scored-times =
    { $count ->
        [few] Значит, { FORM($peg, "accusative") } засчитали ровно { $count } раза.
       *[other] Значит, { FORM($peg, "accusative") } засчитали ровно { $count } раз.
    }
why-one-more = Будь { $pegs } в коде ещё раз, засчитали бы больше.
why-no-room = Уже нет места, чтобы добавить { FORM($pegs, "accusative") }.
why-no-room-another = Уже нет места, чтобы повторить { FORM($pegs, "accusative") }.
why-elsewhere = { $pegs } не на чужом месте, значит, в ходе { $row } стоит верно.
why-if-in = Будь { $pegs } в коде, эта фишка была бы на чужом месте.
would-stay-put = Тогда { $peg } стоит там же, где в ходе { $row }.
would-not-stay-put = { $pegs } тут стоять не может и окажется на чужом месте.
why-if-another = Будь { $pegs } в коде ещё раз, ход { $row } дал бы фишку на чужом месте.
why-also = Это верно по той же причине.
why-follows = Так следует из этих ответов.
