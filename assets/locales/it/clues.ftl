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
clues-fit-with-repeats = Con i doppioni, un codice va bene.
allow-repeats = Consenti doppioni
clues-clears-notes = Una modifica cancella le note.
take-back = Ritira
spoken-taken-back = Mossa { $row } ritirata.
refusal-no-row-left = C’è spazio per { $most } indizi. Ritirane uno per aggiungerne un altro.

cause-clues-unreadable = l’indizio { $row } deve avere una riga e due numeri, come 682=1,0
cause-clues-ambiguous = l’indizio { $row } è ambiguo; indica i due numeri, come 682=1,0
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

paste-riddle = Incolla un indovinello
paste-title = Cosa è stato letto
paste-left-out = Tralasciato
paste-line = Riga { $line }: «{ $text }»
paste-more-lines = Altre righe tralasciate: { $count }.
paste-one-without-repeats = Senza doppioni, ne resta uno solo.
paste-no-clues = Nessun indizio incollato. Prima copia un indovinello o il suo link.
paste-too-long = Il testo supera i { $most } caratteri. Copia solo l’indovinello.
paste-unreadable = Questa riga non si capisce. Correggila e incolla di nuovo.
paste-ambiguous = Questa riga è ambigua. Indica i suoi due numeri e incolla di nuovo.
paste-other-length = Questa riga non ha tante cifre quante la prima.
paste-refused = Questi indizi non si possono giocare: { $cause }.
paste-forms = Un indizio è una riga da 3 a 6 cifre, poi due numeri o semplici parole inglesi.
