## Hints and Check my guess.

thinking = Ci penso…
notes-closed = Note chiuse. Ora i pezzi vanno nella riga.
pick-a-code = Scegline uno da giocare.

technique-nothing-scored = Zero punti
technique-count-them = Contali
technique-right-place = Giusto o no
technique-only-place-left = L’ultimo posto
technique-one-change = Un solo cambio
technique-what-is-missing = Che cosa manca
technique-add-them-up = Fai la somma
technique-suppose = Supponi
technique-either-way = In ogni caso

technique-nothing-scored-tip = Una riga senza punti esclude tutti i suoi pezzi.
technique-count-them-tip = Somma tutto l’indizio: tanti pezzi sono nel codice.
technique-right-place-tip = Scopri quali pezzi possono essere al posto giusto.
technique-only-place-left-tip = Barra i posti finché a un pezzo ne resta uno solo.
technique-one-change-tip = Confronta due righe. Che cosa è cambiato?
technique-what-is-missing-tip = Ogni pezzo che non fa punto lascia spazio a uno che la riga non ha.
technique-add-them-up-tip = Due righe con pezzi diversi possono, insieme, riempire il codice.
technique-suppose-tip = Immagina che un pezzo ci sia. Va contro un indizio?
technique-either-way-tip = Dividi in pochi casi. Che cosa vale in tutti?

hint-spoken = Aiuto: { $text }
hint-spoken-nudge = Aiuto: { $technique }. { $text }
hint-spoken-nothing-certain = Aiuto: non c’è altro di certo.
hint-spoken-wrong-note = Aiuto: una nota è sbagliata. { $text }
hint-keys = H va avanti, G suggerisce una mossa ed Esc chiude l’aiuto.
hint-nothing-certain = Non c’è altro di certo.
hint-try-again = Un’altra mossa ti dirà di più.
hint-solved = Il codice è per forza { $pegs }.
hint-slot = { FORM($peg, "definite") } va al posto { $slot }.
hint-guess = Prova { $pegs }.
hint-only-code = Nessun altro codice rispetta ogni indizio.
hint-could-win = Potrebbe essere il codice.
hint-probe =
    { $most ->
        [1] Non può vincere, ma svelerà il codice.
       *[other] Non può vincere, ma lascia al massimo { $most } codici.
    }

remark-same-try = È uguale alla mossa { $row }.
remark-repeats = Test valido, ma il codice non ripete mai un pezzo.
remark-disagrees = Non può essere il codice. La mossa { $row } darebbe { $would }, non { $real }.
in-the-code = Nel codice
