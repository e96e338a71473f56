## Two players who take turns.

round-of = Ronda { $round } de { $rounds }
fewest-tries-wins = ¡Ahorra intentos!
score-rule = Gana quien use menos intentos.
score-part = { $player }: { $tries }
score-totals = Intentos hasta ahora: { $score }.
score-round =
    { $tries ->
        [one] { $round }: { $guesser } usó { $tries } intento.
       *[other] { $round }: { $guesser } usó { $tries } intentos.
    }
score-round-held = { $round }: el código resistió, así que { $guesser } suma { $tries } intentos.
score-next = Ahora adivina { $player }. Gana quien use menos intentos.
score-mid-pair = Por ahora, { $score }. Gana quien use menos intentos.
score-lead =
    { $over ->
        [yes]
            { $tries ->
                [one] { $player } gana, con { $tries } intento frente a { $other_tries }.
               *[other] { $player } gana, con { $tries } intentos frente a { $other_tries }.
            }
       *[no]
            { $tries ->
                [one] { $player } va ganando, con { $tries } intento frente a { $other_tries }.
               *[other] { $player } va ganando, con { $tries } intentos frente a { $other_tries }.
            }
    }
score-tie =
    { $tries ->
        [one] Empate a { $tries } intento.
       *[other] Empate a { $tries } intentos.
    }

series-rules = Una persona oculta un código y la otra lo descifra; luego, al revés. Gana quien use menos intentos.
hides-first = Oculta primero
guesses-first = Adivina primero
length-rounds = { $rounds } rondas
length-no-end = Sin fin
start-series = Empezar

who-wins = ¿Quién gana?
winner-title = El resultado
winner-is = ¡Gana { $player }!
winner-tie = ¡Empate!
rematch = Revancha
play-on = Seguir
