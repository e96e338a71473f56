## The statistics and the list of past matches.

statistics-no-matches = Termine uma partida neste nível para ver seus números aqui.
statistics-what-counts = Desistir ou substituir uma partida iniciada é derrota. Só contam as partidas comuns de um jogador.
statistics-tries = Vitórias por número de jogadas
statistics-oldest = antigas
statistics-newest = recentes

figure-played = Partidas
figure-won = Vitórias
figure-unaided = Sem ajuda
figure-streak = Sequência
figure-best-streak = Recorde
figure-mean = Jogadas/vitória
statistics-wins =
    { $wins ->
        [0]
            { $tries ->
                [one] Nenhuma vitória em { $tries } jogada
               *[other] Nenhuma vitória em { $tries } jogadas
            }
        [one]
            { $tries ->
                [one] { $wins } vitória em { $tries } jogada
               *[other] { $wins } vitória em { $tries } jogadas
            }
       *[other]
            { $tries ->
                [one] { $wins } vitórias em { $tries } jogada
               *[other] { $wins } vitórias em { $tries } jogadas
            }
    }
statistics-no-wins = Nenhuma vitória ainda.
statistics-recent =
    { $matches ->
        [one] Sua última partida
       *[other] Suas últimas { $matches } partidas
    }
statistics-accuracy-detail =
    { $exact ->
        [yes] O jogo perfeito vale 100, com ou sem sorte.
       *[no] O jogo perfeito vale cerca de 100, com ou sem sorte.
    }
statistics-accuracies = Da partida mais antiga à mais recente: { $figures }.
ending-replaced =
    { $tries ->
        [0] Substituída sem jogadas
        [one] Substituída após { $tries } jogada
       *[other] Substituída após { $tries } jogadas
    }
ending-stopped =
    { $tries ->
        [0] Encerrada sem jogadas
        [one] Encerrada após { $tries } jogada
       *[other] Encerrada após { $tries } jogadas
    }
tag-helped = com ajuda
past-match = { $number }. { $ending }
