## How to play.

example-intro = Imagine que este é o código. Ele tem dois círculos.

topic-rules = Regras
topic-example = Exemplo
topic-levels = Níveis
topic-questions = Dúvidas
topic-tips = Truques
rules-goal-title = Decifre o código
rules-goal = Descubra a linha de peças escondida. Você tem dez jogadas.
rules-guess-title = Dê um palpite
rules-guess = Preencha a linha acesa e aperte Conferir.
rules-green-title = Verde, com sinal de certo
rules-green = Quantas das suas peças estão no lugar certo.
rules-yellow-title = Amarelo, com duas setas
rules-white-title = Branco, com duas setas
rules-yellow = Quantas outras estão no código, mas fora do lugar.
rules-catch-title = O detalhe
rules-catch = Uma pista nunca diz quais peças pontuaram.
example-1111 = Dois círculos estão no lugar certo. O código não tem mais nenhum, então os outros não pontuam.
example-4422 = Nada está no lugar certo. O código tem uma estrela e um triângulo, então um de cada pontua.
example-1123 = O primeiro círculo está no lugar certo. O segundo círculo e o triângulo estão fora do lugar.
levels-one =
    { $repeats ->
        [yes] { $positions } casas e { $pieces } peças. O código pode repetir uma peça, até em todas as casas. São { $codes } códigos.
       *[no] { $positions } casas e { $pieces } peças. O código nunca repete peças. São { $codes } códigos.
    }
levels-all-title = Em todos os níveis
levels-all = Você tem dez jogadas, seu palpite pode repetir peças e todos os códigos têm a mesma chance.
duo-hide-title = Esconda
duo-hide = Uma pessoa monta um código na linha do cadeado, sem a outra ver, e aperta Esconder. O código deve seguir as regras do nível.
duo-hand-over-title = Passe a vez
duo-hand-over = A outra pessoa pega o aparelho e dá palpites. O jogo dá as pistas sozinho.
duo-score-title = Placar
duo-score = Vence quem usa menos jogadas. Se o código resistir ou você desistir, contam onze jogadas.
duo-swap-title = Troquem
duo-swap = Os papéis se invertem a cada rodada. Joguem duas rodadas, seis ou sem fim.
question-which-title = Quais das minhas peças pontuaram?
question-which = O jogo nunca diz. Os pinos clássicos também não seguem a ordem das casas.
question-twice-title = Joguei uma peça duas vezes. Por que só pontuou uma?
question-twice = Cada peça do código vale para só uma das suas, e as peças no lugar certo contam primeiro.
question-empty-title = O código pode ter casa vazia?
question-empty = Não. Toda casa tem uma peça, no código e no seu palpite.
question-last-try-title = Acertar na última jogada vale vitória?
question-last-try = Sim.
question-stop-title = E se eu precisar parar?
question-stop = Você pode apertar Sair da partida ou fechar o jogo. A partida é salva a cada peça.
question-help-title = Tem alguma ajuda?
question-help = A Dica mostra onde olhar, o que concluir e por quê. Ela também sugere palpites. Nas Notas, você risca peças. Em Ajustes há mais três ajudas. Depois da partida, a Análise mostra se cada palpite foi bom.
question-probe-title = Por que a dica usa uma peça que não entra?
question-probe = Esse palpite é um teste. Não pode ser o código, mas sua pista revela mais que a de qualquer palpite que pode.
tip-sum-title = Some a pista toda
tip-sum = A soma diz quantas das suas peças estão no código, em qualquer lugar.
tip-open-title = Comece bem
tip-open = Comece com dois pares. No Fácil, comece com quatro peças diferentes.
tip-zero-title = Zero é boa notícia
tip-zero = Nenhuma dessas peças está no código. Use-as para testar outra sozinha.
tip-count-title = Conte uma peça
tip-count = Encha a linha com uma peça só. Cada { $badge } é uma delas no código.
tip-cross-off-title = Risque o que não serve
tip-cross-off = Com { $badge }, todas as peças da linha estão na casa errada.
tip-order-title = Primeiro as peças
tip-order = Quando todas as peças da linha pontuam, basta mudá-las de lugar.
tip-change-title = Mude pouco
tip-change = Mude só uma casa. Se o número { $badge } subir, a peça nova está certa.
tip-check-title = Reveja cada linha
tip-check = Faça de conta que seu palpite é o código. Todas as pistas ainda valeriam?
