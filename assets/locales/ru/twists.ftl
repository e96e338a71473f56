twist-name =
    { $twist ->
        [rusted] Ржавчина
        [total] Сумма
        [covered] Крышка
       *[liar] Лжец
    }
twist-rule =
    { $twist ->
        [rusted] Ржавчина скрывает, сколько фишек { $misplaced }.
        [total] Сумма считает все фишки { $exact } и { $misplaced }.
        [covered] Закрытая фишка считалась как обычная.
       *[liar] Ровно один ответ лжёт.
    }
twist-rule-early-lie = Один из первых трёх ответов лжёт.
twist-note =
    { $twist ->
        [rusted] Может быть несколько или ни одной.
        [total] Сколько каких, она не говорит.
        [covered] Нажми её, чтобы записать догадку.
       *[liar] Нажми ответ, чтобы надеть маску.
    }
doubted-clue =
    { $state ->
        [masked] Ответ хода { $row }: в маске лжеца
        [trusted] Ответ хода { $row }: точно правда
        [lie] Ответ хода { $row }: точно ложь
       *[none] Ответ хода { $row }: без маски
    }
star-par =
    { $kept ->
        [yes] Цель { $par } взята
       *[no] Цель была { $par }
    }
remark-no-covered-piece = Это точно не код. Ни с какой закрытой фишкой ход { $row } не дал бы свой ответ.
remark-two-lies = Это точно не код. Тогда лгали бы ответы сразу двух ходов: { $one } и { $other }.
remark-no-lie = Это точно не код. Тогда ни один ответ не лгал бы, а один лжёт.
twist-next-rule = Нажми, чтобы увидеть следующее правило.
twisted-clue = Правило хода { $row }: { $twist }
covered-piece = закрыта
covered-noted = возможно, { $peg }
row-mark-scored = засчитана
spoken-rusted = { $exact } на своём месте.
spoken-total = В сумме { $total }.
truth-lie = Ход { $row } лгал: там стояло { $clue }.
truth-row = Ход { $row } на самом деле: { $pegs }.
