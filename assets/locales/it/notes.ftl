## The notes.

notes-card-slot = Note per il posto { $slot }. Premi un pezzo una volta per barrarlo, due se è certo.
notes-card = Note per tutto il codice. Premi un pezzo una volta per barrarlo, due se è certo.
mark-in-slot =
    { $mark ->
        [crossed] pezzo barrato al posto { $slot }
       *[certain] pezzo certo al posto { $slot }
    }
mark =
    { $mark ->
        [crossed] pezzo barrato
       *[certain] pezzo certo
    }
noted =
    { $mark ->
        [crossed] Annotato: { FORM($peg, "definite") } non c’è.
        [certain] Annotato: { FORM($peg, "definite") } c’è di certo.
       *[none] Annotato: { FORM($peg, "definite") } è senza segni.
    }
noted-in-slot =
    { $mark ->
        [crossed] Annotato: { FORM($peg, "definite") } non è al posto { $slot }.
        [certain] Annotato: { FORM($peg, "definite") } è di certo al posto { $slot }.
       *[none] Annotato: { FORM($peg, "definite") } è senza segni al posto { $slot }.
    }
proven =
    { $mark ->
        [crossed] Lo provano gli indizi: { FORM($peg, "definite") } non c’è.
       *[certain] Lo provano gli indizi: { FORM($peg, "definite") } c’è di certo.
    }
proven-in-slot =
    { $mark ->
        [crossed] Lo provano gli indizi: { FORM($peg, "definite") } non è al posto { $slot }.
       *[certain] Lo provano gli indizi: { FORM($peg, "definite") } è di certo al posto { $slot }.
    }
notes-list-in-slot =
    { $mark ->
        [crossed] Pezzi barrati al posto { $slot }: { $pegs }.
       *[certain] Pezzi segnati come certi al posto { $slot }: { $pegs }.
    }
notes-list =
    { $mark ->
        [crossed] Pezzi barrati: { $pegs }.
       *[certain] Pezzi segnati come certi: { $pegs }.
    }
notes-for-slot = Note per il posto { $slot }
done = Fatto
notes-keys = Sinistra e Destra cambiano posto, e Giù passa a tutto il codice.
notes-ask-slot = Cosa va al posto { $slot }?
notes-ask-code = Cosa c’è nel codice?
notes-key = 1 tocco: no · 2 tocchi: sì
whole-code = Tutto il codice
note-follows = Dipende da un altro tuo segno.
drum-can-hold = Ancora possibili
drum-is-empty = non resta nulla
slot-has-nothing-left = I tuoi segni non lasciano nulla al posto { $slot }.
played-piece = Mossa { $row }, posto { $slot }: { $peg }, { $mark }
row-mark-none = senza segno
row-mark-not-here = non qui
row-mark-missed = non ha contato
row-mark-misplaced = fuori posto
row-mark-exact = al posto giusto
row-adds-up = I segni della mossa { $row } tornano con il suo indizio.
row-exceeded = { $marked } volte «{ $mark }», ma la mossa { $row } ne ammette solo { $most }.
your-marks = Segna un pezzo giocato
marks-tip = Premi un pezzo giocato per segnarlo.
marks-keys = Su porta ai pezzi e Spazio ne segna uno.
undo = Annulla
undone = Annullato.
nothing-to-undo = Non c’è nulla da annullare.
suppose = Supponi
supposing = Stai supponendo
supposing-how = I nuovi segni sono in prova finché non decidi.
supposing-keys = K tiene i nuovi segni e T li ritira.
keep-it = Tieni
take-it-back = Ritira
supposition-kept = I tuoi segni restano.
supposition-taken-back = Ritirato.
