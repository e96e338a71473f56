## The PDF sheets.

print-board = { $positions } casas, { $pieces } peças
print-graded = { $board }, { $grade }
print-file-title = Code Breaker: { $heading }
print-page = Página { $page } de { $pages }
print-exact = no lugar certo
print-misplaced = fora do lugar
print-notes = Notas

print-puzzle-rows = Cada linha é um palpite sobre o código. Os dois números dizem quantas peças pontuaram, mas não quais.
print-puzzle-goal = Ache o único código que combina com todas. O lugar certo conta primeiro, e nenhuma peça do código conta duas vezes.
print-puzzle-title = Enigma { $number } (semente { $seed })
print-repeats =
    { $repeats ->
        [yes] O código pode repetir peças
       *[no] O código não repete peças
    }
print-solution = Solução
print-cross-off = Risque o que você eliminar
print-continued = Mais linhas do mesmo enigma
print-solutions = Soluções
print-worked = Soluções explicadas
print-name = Nome
print-date = Data
print-scan = Jogue na tela

print-how-to-play = Como jogar a dois
print-hide-step =
    { $repeats ->
        [yes] Quem esconde escreve em segredo { $positions } peças, como números, abaixo do tracejado e dobra a folha. O código pode repetir peças.
       *[no] Quem esconde escreve em segredo { $positions } peças, como números, abaixo do tracejado e dobra a folha. O código não repete peças.
    }
print-guess-step = Quem decifra preenche a próxima linha e pode repetir números.
print-answer-step = Quem esconde espia e anota quantas peças certas (nunca quais) estão:
print-score-step = Joguem até decifrar o código. Quem esconde ganha um ponto por linha usada, mais um se o código resistir. Troquem de papel. Vence o maior total.
print-example = Exemplo
print-example-reason =
    { $spare_ones ->
        [yes] A terceira peça está no lugar certo. As duas primeiras estão fora do lugar. O código só tem um 1, então só um 1 pontua.
       *[no] A terceira peça está no lugar certo. As duas primeiras estão fora do lugar.
    }
print-code = Código
print-guess = Palpite
print-score = Pontos
print-total = Total
print-first-player = A
print-second-player = B
print-roles = { $hider } esconde, { $guesser } decifra
print-hidden-by = Código de { $hider }
print-fold = Dobre para trás nesta linha para esconder o código
print-twist-rule =
    { $twist ->
        [rusted] A ferrugem esconde o segundo número.
        [total] Só é dada a soma dos dois números.
        [covered] A peça coberta pontuou como as outras.
       *[liar] Com máscara, uma só pista mente.
    }
print-true-rows = As linhas como eram de verdade
print-mixed = Mistura
