## Two players who take turns.

round-of = Manche { $round } sur { $rounds }
fewest-tries-wins = Économise tes essais
score-rule = Le plus petit score gagne.
score-part = { $player } : { $tries }
score-totals = Essais jusqu’ici : { $score }.
score-round =
    { $tries ->
        [one] { $round } : { $guesser } a mis { $tries } essai.
       *[other] { $round } : { $guesser } a mis { $tries } essais.
    }
score-round-held = { $round } : le code a résisté, soit { $tries } essais pour { $guesser }.
score-next = Ensuite, { $player } cherche. Le plus petit score gagne.
score-mid-pair = Pour l’instant, { $score }. Le plus petit score gagne.
score-lead =
    { $over ->
        [yes]
            { $tries ->
                [one] { $player } gagne, avec { $tries } essai contre { $other_tries }.
               *[other] { $player } gagne, avec { $tries } essais contre { $other_tries }.
            }
       *[no]
            { $tries ->
                [one] { $player } mène, avec { $tries } essai contre { $other_tries }.
               *[other] { $player } mène, avec { $tries } essais contre { $other_tries }.
            }
    }
score-tie =
    { $tries ->
        [one] Égalité, { $tries } essai partout.
       *[other] Égalité, { $tries } essais partout.
    }

## Before the first round.

series-rules = L’un cache un code, l’autre le perce, puis on échange. Qui met le moins d’essais gagne.
hides-first = Cache d’abord
guesses-first = Cherche d’abord
length-rounds = { $rounds } manches
length-no-end = Sans fin
start-series = Jouer

## After the last.

who-wins = Qui gagne ?
winner-title = Le résultat
winner-is = { $player } gagne !
winner-tie = Égalité !
rematch = Revanche
play-on = Continuer
