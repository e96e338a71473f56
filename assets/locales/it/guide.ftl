## The guided match, in short words for a child who is learning to read.

guide-pick = Scegli il pezzo indicato dalla freccia.
guide-check = Ora controlla!
guide-your-turn = Tocca a te! Fai una riga uguale al codice.
guide-stray =
    Non quello. Scegli { $piece ->
        [star] la
        [cross] la
        [moon] la
       *[other] il
    } { piece }.
guide-exact = Pezzo giusto, posto giusto.
guide-misplaced = Pezzo giusto, ma fuori posto.
guide-once-title = Solo 1
guide-once =
    Il codice ha 1 quadrato,
    quindi ne conta solo 1.
guide-farewell =
    Ora il codice si nasconde.
    L’indizio dice quanti, mai quali.
guide-miss = Non ancora. Guarda i segni.
guide-lock-open = L’hai capito dall’indizio!
guide-done =
    Ora sai decifrare i codici.
    Ti aspettano { $count } caveau.
first-clue-exact =
    { $count ->
        [0] Nessun pezzo è al posto giusto.
        [one] { $count } pezzo è al posto giusto.
       *[other] { $count } pezzi sono al posto giusto.
    }
first-clue-misplaced =
    { $count ->
        [0] Nessun pezzo va in un altro posto.
        [one] { $count } pezzo è nel codice, ma fuori posto.
       *[other] { $count } pezzi sono nel codice, ma fuori posto.
    }
first-clue-how-many = L’indizio dice quanti, mai quali.
first-clue-nothing = Nessun pezzo di quella mossa è nel codice.
first-clue-lesson = Per una breve lezione, scegli «{ $button }».
