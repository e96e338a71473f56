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
