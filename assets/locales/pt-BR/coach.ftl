## Hints and Check my guess.

thinking = Pensando…
notes-closed = Notas fechadas. As peças vão para a linha.
pick-a-code = Escolha um para colocar.

technique-nothing-scored = Nada pontuou
technique-count-them = Faça a conta
technique-right-place = Certo ou errado
technique-only-place-left = O lugar que sobra
technique-one-change = Uma mudança
technique-what-is-missing = O que falta
technique-add-them-up = Some as pistas
technique-suppose = Suponha
technique-either-way = Dá no mesmo

technique-nothing-scored-tip = Uma linha que não pontuou elimina todas as suas peças.
technique-count-them-tip = Some a pista toda e saiba quantas peças entram.
technique-right-place-tip = Descubra quais peças podem estar no lugar certo.
technique-only-place-left-tip = Risque casas até sobrar só uma para a peça.
technique-one-change-tip = Compare duas linhas. O que mudou entre elas?
technique-what-is-missing-tip = Cada peça que não pontua abre vaga para uma de fora da linha.
technique-add-them-up-tip = Duas linhas com peças diferentes podem, juntas, completar o código.
technique-suppose-tip = Imagine que uma peça entra. Isso contradiz uma pista?
technique-either-way-tip = Separe em alguns casos. O que vale em todos eles?

hint-spoken = Dica: { $text }
hint-spoken-nudge = Dica: { $technique }. { $text }
hint-spoken-nothing-certain = Dica: não há mais certezas.
hint-spoken-wrong-note = Dica: uma nota está errada. { $text }
hint-keys = H avança, G sugere um palpite e Esc fecha a dica.
hint-nothing-certain = Não há mais certezas.
hint-try-again = Outra jogada vai revelar mais.
hint-solved = O código só pode ser { $pegs }.
hint-slot = { FORM($peg, "definite") } vai na casa { $slot }.
hint-guess = Tente { $pegs }.
hint-only-code = Só este combina com todas as pistas.
hint-could-win = Pode ser o código.
hint-probe =
    { $most ->
        [1] Não vence, mas vai revelar o código.
       *[other] Não vence, mas deixa no máximo { $most } códigos.
    }

remark-same-try = É igual à jogada { $row }.
remark-repeats = Vale como teste, mas o código nunca repete peças.
remark-disagrees = Não pode ser o código. A jogada { $row } teria dado { $would }, e não { $real }.
in-the-code = No código
