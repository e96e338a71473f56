## The notes.

notes-card-slot = Notatki do pola { $slot }. Naciśnij pionek raz, by go skreślić, a dwa razy, jeśli jest pewny. Wybierz to pole ponownie, by wrócić do całego kodu.
notes-card = Notatki do całego kodu. Naciśnij pionek raz, by go skreślić, a dwa razy, jeśli jest pewny. Wybierz pole, by zaznaczać tylko na nim.
mark-in-slot =
    { $mark ->
        [crossed] skreślono na polu { $slot }
       *[certain] na pewno na polu { $slot }
    }
mark =
    { $mark ->
        [crossed] skreślono
       *[certain] na pewno
    }
noted =
    { $mark ->
        [crossed] Zanotowano: { $peg } odpada.
        [certain] Zanotowano: { $peg } na pewno jest w kodzie.
       *[none] Zanotowano: { $peg } bez oznaczenia.
    }
noted-in-slot =
    { $mark ->
        [crossed] Zanotowano: { $peg } odpada na polu { $slot }.
        [certain] Zanotowano: { $peg } na pewno stoi na polu { $slot }.
       *[none] Zanotowano: { $peg } bez oznaczenia na polu { $slot }.
    }
proven =
    { $mark ->
        [crossed] To wynika ze wskazówek: { $peg } odpada.
        [certain] To wynika ze wskazówek: { $peg } na pewno jest w kodzie.
       *[none] To wynika ze wskazówek: { $peg } bez oznaczenia.
    }
proven-in-slot =
    { $mark ->
        [crossed] To wynika ze wskazówek: { $peg } odpada na polu { $slot }.
        [certain] To wynika ze wskazówek: { $peg } na pewno stoi na polu { $slot }.
       *[none] To wynika ze wskazówek: { $peg } bez oznaczenia na polu { $slot }.
    }
notes-list-in-slot =
    { $mark ->
        [crossed] Skreślone na polu { $slot }: { $pegs }.
       *[certain] Pewne na polu { $slot }: { $pegs }.
    }
notes-list =
    { $mark ->
        [crossed] Skreślone: { $pegs }.
       *[certain] Pewne: { $pegs }.
    }
notes-for-slot = Notatki do pola { $slot }
notes-cell = { $piece } na polu { $slot }
notes-key-crossed =
    1 klik:
    odpada
notes-key-certain =
    2 kliki:
    na pewno
done = Gotowe
