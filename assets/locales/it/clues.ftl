## Bring your own clues.

name-clues = I tuoi indizi
introduction-clues = { $name }. { $subtitle }. Non c’è un codice nascosto. Crea una riga, premi Invio e digita i due numeri del suo indizio.
shared-clues = I miei indizi, { $rules }
loses-clues =
    { $tries ->
        [0] Perderai le note sui tuoi indizi.
        [one] Perderai l’indizio che hai inserito.
       *[other] Perderai gli indizi inseriti, { $tries } in tutto.
    }
prompt-first-clue = Crea la prima riga, poi aggiungi l’indizio.
new-clues = Nuovi indizi

bring-clues = Porta i tuoi indizi
bring-clues-detail = Da un gioco o un indovinello
clues-introduction = Un gioco o un indovinello ti blocca? Inserisci le sue righe e il coach ti aiuterà.
enter-clues = Inserisci indizi
riddle = Indovinello 682
riddle-detail = Cinque indizi, un lucchetto
show-pieces-as = Aspetto dei pezzi
style-symbols = Simboli
style-digits = Cifre

add-clue = Aggiungi
change-clues = Cambia
change-clues-in-full = Cambia indizi
clue-for = Mossa { $row }
clues-type-them = Puoi anche digitare i due numeri.
clues-which-try = Quale mossa è errata?
clues-conflict = Nessun codice rispetta questi indizi.
clues-doubts =
    { $count ->
        [1] L’indizio della mossa { $tries } non può essere giusto su questo tabellone.
        [2] Le mosse { $tries } non possono essere entrambe giuste.
       *[other] Le mosse { $tries } non possono essere tutte giuste.
    }
clues-clears-notes = Una modifica cancella le note.
take-back = Ritira
spoken-taken-back = Mossa { $row } ritirata.
refusal-no-row-left = C’è spazio per { $most } indizi. Ritirane uno per aggiungerne un altro.

cause-clues-unreadable = l’indizio { $row } deve avere una riga e due numeri, come 682=1,0
cause-clues-length =
    { $found ->
        [one] l’indizio { $row } ha { $found } pezzo, ma il tabellone ha { $positions } posti; indica il livello o il tabellone giusto
       *[other] l’indizio { $row } ha { $found } pezzi, ma il tabellone ha { $positions } posti; indica il livello o il tabellone giusto
    }
cause-clues-piece = l’indizio { $row } ha il pezzo { $digit }, che il tabellone non ha; indica il livello o il tabellone giusto
cause-clues-answer = nessuna riga può dare ciò che dice l’indizio { $row }
cause-clues-after = l’indizio { $row } decifra il codice, quindi deve essere l’ultimo
cause-clues-many = c’è spazio al massimo per { $most } indizi
cause-digits = digits si usa solo con clues
