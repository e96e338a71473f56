## The statistics and the list of past matches.

statistics-no-matches = Finisci una partita a questo livello e qui vedrai i tuoi numeri.
statistics-what-counts = Rinunciare a una partita iniziata, o sostituirla, è una sconfitta. Contano solo le normali partite a un giocatore.
statistics-tries = Vittorie per numero di mosse
statistics-oldest = prima
statistics-newest = ultima

figure-played = Giocate
figure-won = Vinte
figure-unaided = Senza aiuti
figure-streak = Serie
figure-best-streak = Serie record
figure-mean = Media mosse
statistics-wins =
    { $wins ->
        [one]
            { $tries ->
                [one] { $wins } vittoria in { $tries } mossa
               *[other] { $wins } vittoria in { $tries } mosse
            }
       *[other]
            { $tries ->
                [one] { $wins } vittorie in { $tries } mossa
               *[other] { $wins } vittorie in { $tries } mosse
            }
    }
statistics-no-wins = Ancora nessuna vittoria.
statistics-recent =
    { $matches ->
        [one] L’ultima partita
       *[other] Le ultime { $matches } partite
    }
statistics-accuracy-detail =
    { $exact ->
        [yes] Il gioco migliore vale 100, con o senza fortuna.
       *[no] Il gioco migliore vale circa 100, con o senza fortuna.
    }
statistics-accuracies = Dalla prima partita all’ultima: { $figures }.
ending-replaced =
    { $tries ->
        [one] Sostituita dopo { $tries } mossa
       *[other] Sostituita dopo { $tries } mosse
    }
ending-stopped =
    { $tries ->
        [one] Interrotta dopo { $tries } mossa
       *[other] Interrotta dopo { $tries } mosse
    }
tag-helped = con aiuti
past-match = { $number }. { $ending }
