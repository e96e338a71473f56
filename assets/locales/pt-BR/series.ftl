## Two players who take turns.

round-of = Rodada { $round } de { $rounds }
fewest-tries-wins = Vence o menor placar
score-rule = Vence quem usa menos jogadas.
score-part = { $player }: { $tries }
score-totals = Jogadas até agora: { $score }.
score-round =
    { $tries ->
        [one] { $round }: { $guesser } usou { $tries } jogada.
       *[other] { $round }: { $guesser } usou { $tries } jogadas.
    }
score-round-held = { $round }: o código resistiu, então { $guesser } soma { $tries } jogadas.
score-next = Agora { $player } decifra. Vence o menor placar.
score-mid-pair = Até agora, { $score }. Vence quem usa menos jogadas.
score-lead =
    { $over ->
        [yes]
            { $tries ->
                [one] { $player } venceu, com { $tries } jogada contra { $other_tries }.
               *[other] { $player } venceu, com { $tries } jogadas contra { $other_tries }.
            }
       *[no]
            { $tries ->
                [one] { $player } lidera, com { $tries } jogada contra { $other_tries }.
               *[other] { $player } lidera, com { $tries } jogadas contra { $other_tries }.
            }
    }
score-tie =
    { $tries ->
        [one] Deu empate, com { $tries } jogada cada.
       *[other] Deu empate, com { $tries } jogadas cada.
    }

series-rules = Uma pessoa esconde o código, a outra decifra, e depois vocês trocam. Vence quem usa menos jogadas.
hides-first = Esconde primeiro
guesses-first = Decifra primeiro
length-rounds = { $rounds } rodadas
length-no-end = Sem fim
start-series = Começar

who-wins = Quem vence?
winner-title = O resultado
winner-is = { $player } venceu!
winner-tie = Deu empate!
rematch = Revanche
play-on = Continuar
