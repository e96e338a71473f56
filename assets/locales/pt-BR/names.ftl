## What things are called, and the settings.

dot-exact = verde
dot-misplaced = amarelo
dot-blank = vazio
badge-exact = no lugar certo
badge-misplaced = fora do lugar
badge-exact-count = { $count } no lugar certo
badge-misplaced-count = { $count } fora do lugar
piece =
    { $piece ->
        [circle] círculo
        [triangle] triângulo
        [square] quadrado
        [star] estrela
        [diamond] losango
        [cross] cruz
        [heart] coração
        [moon] lua
        [bolt] raio
        [flower] flor
       *[digit] { $piece }
    }
level =
    { $level ->
        [easy] Fácil
        [medium] Médio
       *[hard] Difícil
    }
level-custom = Livre
rules =
    { $repeats ->
        [yes] { $positions } casas, { $pieces } peças, com repetição
       *[no] { $positions } casas, { $pieces } peças, sem repetição
    }
player-one = Jogador 1
slot = Casa { $slot }
slot-empty = Casa { $slot }, vazia.
slot-filled = Casa { $slot }, ocupada.
slot-holds = Casa { $slot }, { piece }.
slot-is-pinned = Fixada.
control-chosen = opção escolhida
switch-count = Contar códigos possíveis
switch-count-detail = Mostra quantos códigos ainda combinam com as pistas.
switch-check = Revisar meu palpite
switch-check-detail = Avisa se o palpite contradiz uma jogada anterior.
switch-notes = Notas automáticas
switch-notes-detail = Anota o que as pistas provam.
switch-coach = Jogar com treinador
switch-coach-detail = Conta códigos, revisa palpites e anota por você.
coach-offer = Ele conta, revisa e anota
coach-is-on = Ligado. Aperte de novo para desligar
again-with-coach = Com treinador
switch-classic = Pinos clássicos
switch-classic-detail = Brilhante é no lugar certo; branco, fora do lugar.
switch-repeats = Repetição
switch-repeats-detail = O código pode ter a mesma peça mais de uma vez.
switch-strict = Rigoroso
switch-strict-detail = Todo palpite deve combinar com as pistas anteriores.
switch-mute = Mudo
switch-music = Música
switch-fullscreen = Tela cheia
switch-motion = Menos movimento
switch-rumble = Vibração
switch-state =
    { $on ->
        [yes] { $name }: ligado.
       *[no] { $name }: desligado.
    }
theme-dark = Escuro
theme-light = Claro
theme-high-contrast = Alto contraste
dial-volume = Volume
dial-volume-less = Mais baixo
dial-volume-more = Mais alto
dial-positions = Casas
dial-positions-less = Menos casas
dial-positions-more = Mais casas
dial-pieces = Peças
dial-pieces-less = Menos peças
dial-pieces-more = Mais peças
dial-tries = Jogadas
dial-tries-less = Menos jogadas
dial-tries-more = Mais jogadas
dial-text = Texto
dial-text-less = Texto menor
dial-text-more = Texto maior
dial-percent = { $value }%
dial-share = { $value } de { $most }
