## The notes.

notes-card-slot = Note per il posto { $slot }. Premi un pezzo una volta per barrarlo, due se è certo. Scegli di nuovo il posto per tutto il codice.
notes-card = Note per tutto il codice. Premi un pezzo una volta per barrarlo, due se è certo. Scegli un posto per segnare solo quello.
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
        [certain] Lo provano gli indizi: { FORM($peg, "definite") } c’è di certo.
       *[none] Lo provano gli indizi: { FORM($peg, "definite") } è senza segni.
    }
proven-in-slot =
    { $mark ->
        [crossed] Lo provano gli indizi: { FORM($peg, "definite") } non è al posto { $slot }.
        [certain] Lo provano gli indizi: { FORM($peg, "definite") } è di certo al posto { $slot }.
       *[none] Lo provano gli indizi: { FORM($peg, "definite") } è senza segni al posto { $slot }.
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
notes-cell = { $piece } al posto { $slot }
notes-key-crossed =
    1 tocco:
    non è lì
notes-key-certain =
    2 tocchi:
    certo
done = Fatto
