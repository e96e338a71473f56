## Notices about storage, links and files.

no-display = impossibile aprire uno schermo. Avvia il gioco da un desktop grafico; su Linux, controlla che DISPLAY o WAYLAND_DISPLAY sia impostata e che libxkbcommon-x11 sia installato.
no-adapter = nessuna scheda grafica utilizzabile. Installa o aggiorna un driver Vulkan o OpenGL; su Debian e Ubuntu, installa mesa-vulkan-drivers.
cannot-start = Il gioco non può partire: { $cause }
graphics-lost = La scheda grafica non risponde più e il gioco deve chiudersi. Riavvialo per ripartire dall’ultimo salvataggio.
crashed = Ci dispiace, il gioco si è bloccato. Riavvialo per ripartire dall’ultimo salvataggio.

notice-bad-link = Questo link non può avviare una partita: { $cause }.
notice-bad-challenge = Non si apre nessuna partita: { $cause }.
notice-bad-letter =
    { $opened ->
        [yes] Il codice si apre, ma il resto del link no: { $cause }.
       *[no] Questo link non si apre: { $cause }.
    }
notice-played-before = Hai già giocato questo codice. Ecco com’è andata.
notice-own-link = Questo link è tuo. Invialo a un amico.
notice-impossible-board = Così non si può giocare: { $cause }.
notice-skipped = Saltata. Puoi tornare a quella serratura quando vuoi.
notice-future-day = Quel giorno deve ancora arrivare: il suo codice è segreto.
notice-nothing-pasted = Niente da incollare. Prima copia la sfida, oppure digitala.
notice-too-many = Puoi elencare i codici quando ne restano al massimo { $most }, se attivi «Conta i codici possibili».
notice-changed-elsewhere = La partita è cambiata in un’altra scheda. Ecco la più recente.
notice-damaged-record = Una parte del salvataggio era danneggiata. È stata messa da parte, il resto è intatto.
notice-impossible-record = Una parte del salvataggio non si può giocare: ha un tabellone, un codice o una data impossibili. È stata messa da parte, il resto è intatto.
notice-damaged-store = Il salvataggio era danneggiato. È stato messo da parte come { $name } e ne è iniziato uno nuovo.
notice-downloaded = Salvato come { $name }, nei tuoi download.
notice-saved = Salvato come { $path }
notice-not-saved = Impossibile salvare il file: { $cause }.
notice-not-read = Nulla è stato importato. Impossibile leggere il file: { $cause }.
notice-imported = Salvataggio importato.
notice-import-not-stored = Impossibile memorizzare i dati importati: non è cambiato nulla.
notice-import-not-read = Impossibile leggere il salvataggio su questo dispositivo: non è cambiato nulla.
notice-export-not-read = Impossibile leggere tutto il salvataggio: nulla è stato esportato.
refused-too-large = Nulla è stato importato. Il file supera { $megabytes } MB.
refused-empty = Nulla è stato importato. Il file è vuoto.
refused-not-a-save = Nulla è stato importato. Il file non è un salvataggio di Code Breaker.
refused-newer = Nulla è stato importato. Il file viene da una versione più recente del gioco.
refused-damaged = Nulla è stato importato. Il file è danneggiato o troncato alla riga { $line }.
refused-breaks-rules = Nulla è stato importato. Il file è danneggiato alla riga { $line }: ha un tabellone, un codice o una data impossibili.
refused-figures = Nulla è stato importato. Il file ha numeri che non si possono ottenere giocando.
refused-unplayable = Nulla è stato importato. Il file ha una partita che non può essere stata giocata.
cannot-save-in-use = È aperta un’altra copia del gioco, quindi questa non può salvare. Puoi giocare lo stesso.
cannot-save-browser = Il browser nega l’archiviazione, quindi il gioco non può salvare. Puoi giocare lo stesso.
cannot-save-folder = La cartella dei salvataggi non è scrivibile, quindi il gioco non può salvare. Puoi giocare lo stesso.
cannot-save-full = La memoria è piena o guasta, quindi il gioco non può salvare. Puoi giocare lo stesso.
cannot-save-unreadable = Il salvataggio non si legge e resta com’è, quindi il gioco non può salvare. Riavvialo per riprovare.
cannot-save-newer = Il salvataggio è di una versione più recente e resta com’è, quindi questa versione non può salvare.
cause-not-found = il file o la cartella non esiste
cause-download-refused = il browser ha rifiutato il download
cause-denied = il sistema non lo permette
cause-full = non c’è spazio
cause-not-a-file = non è un file
cause-other = il disco o la cartella non si può usare
cause-level = level deve essere easy, medium o hard
cause-players = players deve essere 1 o 2
cause-seed = seed deve essere un numero intero da 0 a 18446744073709551615
cause-daily = daily deve essere today o una data come 2026-12-25
cause-grade = grade deve essere 1, 2, 3 o 4
cause-journey = journey deve essere un numero da 1 a { $most }
cause-puzzle = puzzle deve essere un numero da 1 a 60
cause-shape = board deve essere come 5x8, o 5x8-distinct senza doppioni
cause-tries = tries deve essere un numero da 1 a 20
cause-several-modes = si può avviare un solo modo di gioco alla volta
cause-switch = { $option } deve essere 0 o 1
cause-board-positions = un tabellone ha da 3 a 6 posti, non { $given }
cause-board-pieces = un tabellone ha da 2 a 10 pezzi, non { $given }
cause-board-tries = un tabellone ha da 1 a 20 mosse, non { $given }
cause-too-few-pieces = senza doppioni servono almeno tanti pezzi quanti sono i posti
cause-breaks-rules = va contro le regole del gioco
cause-challenge-empty = qui non c’è una sfida; incolla un link o digita i suoi 12 caratteri
cause-challenge-typo = la sfida ha un errore; controlla i 12 caratteri o incolla tutto il link
cause-challenge-newer = la sfida richiede una versione più recente del gioco
cause-challenge-board = la sfida non si può giocare: { $cause }
cause-challenge-code = la sfida non si può giocare: il codice non è adatto al suo tabellone
cause-letter-newer = richiede una versione più recente del gioco
cause-letter-impossible = le sue righe vanno contro le regole
cause-letter-damaged = è stato troncato o modificato, quindi chiedilo di nuovo
