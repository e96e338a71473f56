## Hints and Check my guess.

thinking = Думаю…
notes-closed = Закрыто. Фишки ставятся в ряд.
pick-a-code = Выбери код, и он встанет в ряд.

technique-nothing-scored = Всё мимо
technique-count-them = Сосчитай
technique-right-place = Верно или нет
technique-only-place-left = Больше некуда
technique-one-change = Одна замена
technique-what-is-missing = Что упущено
technique-add-them-up = Сложи вместе
technique-suppose = Допустим
technique-either-way = Как ни крути

technique-nothing-scored-tip = Если ничего не засчитано, фишек этого ряда в коде нет.
technique-count-them-tip = Сложи обе части ответа. Столько фишек ряда есть в коде.
technique-right-place-tip = Выясни, какие фишки могут стоять на своём месте.
technique-only-place-left-tip = Вычёркивай ячейки, пока фишке не останется одна.
technique-one-change-tip = Сравни два ряда. Что изменилось?
technique-what-is-missing-tip = Вместо каждой незасчитанной фишки в коде есть другая, не из ряда.
technique-add-them-up-tip = Два ряда с разными фишками вместе могут дать весь код.
technique-suppose-tip = Представь, что фишка в коде. Ответы сходятся?
technique-either-way-tip = Разбери несколько случаев. Что верно в каждом?

hint-spoken = Совет: { $text }
hint-spoken-nudge = Совет: { $technique }. { $text }
hint-spoken-nothing-certain = Совет: больше ничего точно не известно.
hint-spoken-wrong-note = Совет: в заметках ошибка. { $text }
hint-keys = H — дальше, G — предложить ход, Escape — закрыть совет.
hint-nothing-certain = Больше точных выводов нет.
hint-try-again = Новый ход расскажет больше.
hint-solved = Код точно такой: { $pegs }.
hint-slot = { $peg } стоит в ячейке { $slot }.
hint-guess = Попробуй { FORM($pegs, "accusative") }.
hint-only-code = Ко всем ответам подходит только он.
hint-could-win = Может, это и есть код.
hint-probe =
    { $most ->
        [1] Это не код, зато ответ его раскроет.
        [one] Это не код, зато останется максимум { $most } код.
        [few] Это не код, зато останется максимум { $most } кода.
       *[other] Это не код, зато останется максимум { $most } кодов.
    }

remark-same-try = Это повтор хода { $row }.
remark-repeats = Для пробы годится, но в коде повторов нет.
remark-disagrees = Это точно не код: ход { $row } дал бы { $would }, а не { $real }.
in-the-code = Есть в коде
