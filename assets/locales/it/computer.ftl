## What the computer says while it guesses.

computer-conflict-title = Nessun codice
computer-conflict = Nessun codice rispetta le tue risposte.
computer-type-them = Puoi anche digitare i due numeri e premere Invio.

dial-exact = Al posto giusto
dial-exact-less = Meno al posto giusto
dial-exact-more = Più al posto giusto
dial-misplaced = Fuori posto
dial-misplaced-less = Meno fuori posto
dial-misplaced-more = Più fuori posto
computer-think-of-one = Pensa a un codice e tienilo per te: { $rules }. Scegli tra { $pegs }.
computer-plays =
    { $asks ->
        [yes] Gioco { $pegs }. Che indizio mi dai?
       *[no] Gioco { $pegs }.
    }
computer-opens = Potevi scegliere tra { $count } codici.
computer-forgets = Rispetta ciò che ricordo, ma tengo a mente solo { $count } indizi.
computer-knows = È l’unico codice ancora possibile.
computer-fits = È uno tra { $count } codici ancora possibili.
computer-probes = È una sonda: non può vincere, ma aiuta a distinguere { $count } codici ancora possibili.
computer-doubts =
    { $count ->
        [1] L’indizio della mossa { $tries } non può essere giusto a questo livello.
       *[other] Uno degli indizi delle mosse { $tries } è per forza errato.
    }
computer-change = Cambia mossa { $row }
computer-rescore = Che indizio dà { $pegs }?
