## How to play.

example-intro = Diciamo che il codice è questo. Ha due cerchi.

topic-rules = Regole
topic-example = Esempio
topic-levels = Livelli
topic-questions = Domande
topic-tips = Consigli
rules-goal-title = Decifra il codice
rules-goal = Trova la riga di pezzi nascosta. Hai dieci mosse.
rules-guess-title = Fai una mossa
rules-guess = Riempi la riga luminosa, poi premi Controlla.
rules-green-title = Verde, con la spunta
rules-green = Quanti dei tuoi pezzi sono al posto giusto.
rules-yellow-title = Giallo, con due frecce
rules-white-title = Bianco, con due frecce
rules-yellow = Quanti altri sono giusti, ma fuori posto.
rules-catch-title = Ma attenzione
rules-catch = Un indizio non dice mai quali pezzi fanno punto.
example-1111 = Due cerchi sono al posto giusto. Il codice non ne ha di più, quindi gli altri non fanno punto.
example-4422 = Niente è al suo posto. Il codice ha una stella e un triangolo, quindi fa punto un solo pezzo per tipo.
example-1123 = Il primo cerchio è al suo posto. Il secondo cerchio e il triangolo vanno altrove.
levels-one =
    { $repeats ->
        [yes] { $positions } posti e { $pieces } pezzi. Il codice può ripetere un pezzo, anche in tutti i posti. I codici sono { $codes }.
       *[no] { $positions } posti e { $pieces } pezzi. Il codice non ripete mai un pezzo. I codici sono { $codes }.
    }
levels-all-title = A ogni livello
levels-all = Hai dieci mosse, puoi ripetere i pezzi in una mossa e ogni codice ha la stessa probabilità.
duo-hide-title = Nascondi
duo-hide = Mentre l’altro non guarda, un giocatore crea un codice nella riga del lucchetto e preme Nascondi. Il codice deve seguire le regole del livello.
duo-hand-over-title = Passa
duo-hand-over = L’altro giocatore prende il dispositivo e indovina. Gli indizi li dà il gioco.
duo-score-title = Punteggio
duo-score = Vince chi fa meno mosse. Un codice che resiste, o a cui rinunci, vale undici mosse.
duo-swap-title = Scambio
duo-swap = A ogni round i ruoli si scambiano. Gioca due round, sei o senza fine.
question-which-title = Quali dei miei pezzi hanno fatto punto?
question-which = Il gioco non lo dice mai. Nemmeno i pioli classici seguono l’ordine dei posti.
question-twice-title = Ho giocato un pezzo due volte. Perché fa un punto solo?
question-twice = Ogni pezzo del codice vale per uno solo dei tuoi, e i pezzi al posto giusto contano per primi.
question-empty-title = Il codice può avere un posto vuoto?
question-empty = No. Ogni posto ha un pezzo, nel codice e nella tua mossa.
question-last-try-title = Se indovino all’ultima mossa, vinco?
question-last-try = Sì.
question-stop-title = E se devo smettere?
question-stop = La partita resta sia se premi Esci, sia se chiudi il gioco. Si salva dopo ogni pezzo.
question-help-title = Ci sono aiuti?
question-help = Aiuto mostra dove guardare, poi che cosa se ne deduce e perché. Può anche suggerire una mossa. Con Note puoi barrare i pezzi. In Opzioni ci sono altri tre aiuti. Dopo la partita, Analisi mostra quanto era buona ogni mossa.
question-probe-title = Perché un aiuto usa un pezzo escluso?
question-probe = Quella mossa è una sonda. Non può essere il codice, ma il suo indizio dice più di ogni mossa che può esserlo.
tip-sum-title = Somma tutto l’indizio
tip-sum = La somma dice quanti dei tuoi pezzi sono nel codice, ovunque si trovino.
tip-open-title = Parti bene
tip-open = Inizia con due coppie. Al livello Facile, con quattro pezzi diversi.
tip-zero-title = Zero è una buona notizia
tip-zero = Nessuno di quei pezzi è nel codice. Usali per provarne un altro da solo.
tip-count-title = Conta un pezzo
tip-count = Riempi una riga con lo stesso pezzo. Ogni { $badge } è una sua copia nel codice.
tip-cross-off-title = Barra ciò che escludi
tip-cross-off = Con { $badge }, ogni pezzo di quella riga è in un posto errato.
tip-order-title = Prima i pezzi
tip-order = Se tutti i pezzi di una riga fanno punto, devi solo spostarli.
tip-change-title = Cambia poco
tip-change = Cambia un solo posto. Se { $badge } aumenta, il pezzo nuovo è giusto.
tip-check-title = Verifica ogni riga
tip-check = Fai finta che la tua mossa sia il codice. Ogni indizio sarebbe ancora vero?
