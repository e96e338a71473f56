## The notes.

notes-card-slot = Notatki do pola { $slot }. Naciśnij pionek raz, by go skreślić, a dwa razy, jeśli jest pewny.
notes-card = Notatki do całego kodu. Naciśnij pionek raz, by go skreślić, a dwa razy, jeśli jest pewny.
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
       *[certain] To wynika ze wskazówek: { $peg } na pewno jest w kodzie.
    }
proven-in-slot =
    { $mark ->
        [crossed] To wynika ze wskazówek: { $peg } odpada na polu { $slot }.
       *[certain] To wynika ze wskazówek: { $peg } na pewno stoi na polu { $slot }.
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
done = Gotowe
notes-keys = Strzałki w lewo i w prawo zmieniają pole, a w dół pokazuje cały kod.
notes-ask-slot = Co pasuje na pole { $slot }?
notes-ask-code = Co jest w kodzie?
notes-key = 1 raz: nie · 2 razy: tak
whole-code = Cały kod
note-follows = To wynika z innego twojego znaku.
drum-can-hold = Nadal możliwe
drum-is-empty = nic nie zostało
slot-has-nothing-left = Twoje znaki nie zostawiają nic na pole { $slot }.
played-piece = Próba { $row }, pole { $slot }: { $peg }, { $mark }
row-mark-none = bez znaku
row-mark-not-here = nie tutaj
row-mark-missed = bez trafienia
row-mark-misplaced = do przestawienia
row-mark-exact = na swoim miejscu
row-adds-up = Znaki w próbie { $row } zgadzają się z jej wskazówką.
row-exceeded = { $marked } razy „{ $mark }”, a próba { $row } pozwala tylko na { $most }.
your-marks = Oznacz zagrany pionek
marks-tip = Naciśnij zagrany pionek, by go oznaczyć.
marks-keys = Strzałka w górę do nich prowadzi, a spacja oznacza.
undo = Cofnij
undone = Cofnięto.
nothing-to-undo = Nie ma czego cofnąć.
suppose = Załóż
supposing = Tylko zakładasz
supposing-how = Nowe znaki są na próbę, aż zdecydujesz.
supposing-keys = K zachowuje nowe znaki, a T je wycofuje.
keep-it = Zachowaj
take-it-back = Wycofaj
supposition-kept = Twoje znaki zostają.
supposition-taken-back = Wycofano.
