## What the computer says while it guesses.

computer-conflict-title = Code impossible
computer-conflict = Aucun code ne respecte tes réponses.
computer-type-them = Tu peux aussi taper les deux nombres, puis Entrée.

dial-exact = À la bonne place
dial-exact-less = Un de moins à la bonne place
dial-exact-more = Un de plus à la bonne place
dial-misplaced = À une autre place
dial-misplaced-less = Un de moins à une autre place
dial-misplaced-more = Un de plus à une autre place
computer-think-of-one = Pense à un code et garde-le pour toi : { $rules }. Choisis parmi { $pegs }.
computer-plays =
    { $asks ->
        [yes] Je joue { $pegs }. Quel est l’indice ?
       *[no] Je joue { $pegs }.
    }
computer-opens = Tu avais le choix entre { $count } codes.
computer-forgets = Ce coup colle à mes souvenirs, mais je ne retiens que { $count } indices.
computer-knows = C’est le seul code encore possible.
computer-fits = C’est l’un des { $count } codes encore possibles.
computer-probes = Un coup de sonde : il ne peut pas gagner, mais il trie les { $count } codes encore possibles.
computer-doubts =
    { $count ->
        [1] L’indice de l’essai { $tries } est impossible à ce niveau.
       *[other] L’un des indices des essais { $tries } est forcément faux.
    }
computer-change = Modifier l’essai { $row }
computer-rescore = Quel indice pour { $pegs } ?
