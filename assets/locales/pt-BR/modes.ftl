## What each way to play is called.

name-level = { $level }
name-replay = { $level }, de novo
name-daily = { $level } do dia
name-practice = Treino { $level }
name-puzzle = Enigma { $number }
name-graded = Enigma { $grade }
name-lock = Cofre { $vault }, tranca { $number }
name-lock-replay = Cofre { $vault }, tranca { $number }, de novo
name-little-lock = Minitranca { $number }/3
my-mistakes = Meus erros
name-invite = Seu desafio
name-challenge = Código de um amigo
name-computer = Computador { $strength }
two-players = 2 jogadores
learn-to-play = Aprenda a jogar
take-turns = Revezar
shifty-codemaker = Raposa
custom-board = Tabuleiro livre

subtitle-rules = { $rules }
subtitle-level = { $level }: { $rules }
subtitle-date = { $date }: { $rules }
subtitle-open-code = Desta vez você vê o código.

introduction = { $name }. { $subtitle }.
introduction-short = { $name }: { $subtitle }.
introduction-unnamed = { $subtitle }.
introduction-guide = { $subtitle }

shared-daily = { $level } do dia { $day }
shared-practice = { $level } do dia { $day }, como treino
shared-two-players = { $level }, dois jogadores
shared-computer = { $level }, com o computador decifrando
shared-challenge = Código de um amigo, { $level }
shared-shifty = Raposa, { $level }
shared-custom = Tabuleiro livre, { $codes } códigos possíveis

loses-match =
    { $tries ->
        [0] Sua partida ({ $name }) será perdida, com o que você pôs nela.
        [one] Sua partida ({ $name }), com 1 jogada feita, será perdida.
       *[other] Sua partida ({ $name }), com { $tries } jogadas feitas, será perdida.
    }
loses-counted =
    { $tries ->
        [0] Sua partida no nível { $level } e as notas dela serão perdidas.
        [one] Sua partida no nível { $level }, com 1 jogada feita, contará como derrota.
       *[other] Sua partida no nível { $level }, com { $tries } jogadas feitas, contará como derrota.
    }
loses-daily =
    { $tries ->
        [0] Suas notas sobre o código do dia { $date } serão perdidas.
        [one] O código do dia { $date }, com 1 jogada feita, contará como derrota.
       *[other] O código do dia { $date }, com { $tries } jogadas feitas, contará como derrota.
    }
loses-notes = Suas notas da partida em andamento serão perdidas. As jogadas ficam guardadas até você voltar.
loses-rounds = Seu jogo de dois jogadores e o placar serão perdidos.
loses-puzzle = Seu enigma em andamento e as notas dele serão perdidos.
loses-invite = Seu último desafio não poderá mais ser reenviado. Quem já o recebeu ainda pode jogar.

prompt-first-puzzle = Monte o único código que combina com tudo!
prompt-technique = { $tip }
prompt-little-lock =
    { $number ->
        [1] Nenhuma destas pontuou. O que sobra?
        [2] Peças certas, todas fora do lugar. Mude a ordem!
       *[3] Fora do lugar, duas vezes. Onde vai cada uma?
    }
prompt-strict = Tranca rigorosa: toda jogada deve combinar com as pistas.
prompt-few-tries = Esta tranca emperra após { $allowed } jogadas.
prompt-shifty = A Raposa vive mudando o código. Deixe-a sem saída!
prompt-race = Corrida! Decifre seu código antes que o { $strength } decifre o dele.
prompt-mistake = Sua jogada { $number } foi contra estas pistas. Monte uma que combine.

player-two = Jogador 2
player-computer = Computador

tag-two-players = dois jogadores
tag-daily = diário
tag-challenge = desafio
tag-shifty = raposa

play = Jogar
play-again = Jogar de novo
next-round = Próxima rodada
next-puzzle = Outro enigma
next-lock = Próxima tranca
try-again = Repetir
to-the-map = Ir ao mapa
start-journey = Começar a Jornada
new-game = Novo jogo
calendar = Calendário
new-challenge = Novo desafio
challenge-back = Desafiar de volta
