## The PDF sheets.

print-board = { $positions } posti, { $pieces } pezzi
print-graded = { $board }, { $grade }
print-file-title = Code Breaker: { $heading }
print-page = Pagina { $page } di { $pages }
print-exact = al posto giusto
print-misplaced = fuori posto
print-notes = Note

print-puzzle-rows = Ogni riga è una mossa per trovare un codice nascosto. I due numeri dicono quanto ci va vicino, ma non quali pezzi fanno punto.
print-puzzle-goal = Trova l’unico codice che le rispetta tutte. Il posto giusto conta per primo, e nessun pezzo del codice conta due volte.
print-puzzle-title = Enigma { $number } (seme { $seed })
print-repeats =
    { $repeats ->
        [yes] Il codice può ripetere un pezzo
       *[no] Il codice non ripete pezzi
    }
print-solution = Soluzione
print-cross-off = Barra ciò che escludi
print-continued = Altre righe dello stesso enigma
print-solutions = Soluzioni
print-worked = Soluzioni spiegate
print-name = Nome
print-date = Data
print-scan = Gioca a schermo

print-how-to-play = Come si gioca in due
print-hide-step =
    { $repeats ->
        [yes] Chi nasconde scrive in segreto { $positions } pezzi, in cifre, sotto la linea tratteggiata e la piega indietro. Il codice può ripetere un pezzo.
       *[no] Chi nasconde scrive in segreto { $positions } pezzi, in cifre, sotto la linea tratteggiata e la piega indietro. Il codice non ripete pezzi.
    }
print-guess-step = Chi indovina riempie la prossima riga, e può usare una cifra più volte.
print-answer-step = Chi nasconde sbircia e scrive quanti pezzi (mai quali) sono:
print-score-step = Giocate finché il codice è decifrato. Chi nasconde prende un punto per ogni riga usata, più uno se il codice resiste. Poi scambiatevi i ruoli. Vince il totale più alto.
print-example = Esempio
print-example-reason =
    { $spare_ones ->
        [yes] Il terzo pezzo è al posto giusto. I primi due vanno altrove. Il codice ha un solo 1, quindi un solo 1 fa punto.
       *[no] Il terzo pezzo è al posto giusto. I primi due vanno altrove.
    }
print-code = Codice
print-guess = Mossa
print-score = Punti
print-total = Totale
print-first-player = A
print-second-player = B
print-roles = { $hider } nasconde, { $guesser } indovina
print-hidden-by = Codice di { $hider }
print-fold = Piega indietro lungo questa linea per nascondere il codice
print-twist-rule =
    { $twist ->
        [rusted] La ruggine nasconde il secondo numero.
        [total] È data solo la somma dei due numeri.
        [covered] Un pezzo coperto ha contato come gli altri.
       *[liar] Con la maschera, mente un solo indizio.
    }
print-true-rows = Le righe com’erano davvero
print-mixed = Misto
