## The web page around the game.

page-description = Decifra in dieci mosse un codice nascosto di pezzi colorati.
page-download = Download
page-loading = Caricamento…
page-starting = Avvio…
page-reload = Ricarica
page-needs-javascript = Il gioco richiede JavaScript. Attivalo e ricarica.
page-needs-feature = Il gioco richiede { $detail }, che in questo browser manca o è disattivato. Aggiorna il browser, controlla le sue impostazioni o provane un altro.
page-not-downloaded = Impossibile scaricare il gioco. Controlla la connessione e ricarica.
page-server-answered = Il server ha risposto { $detail }.
page-damaged = Il download è danneggiato o il browser è troppo vecchio per il gioco. Ricarica per riprovare.
page-crashed = Ci dispiace, il gioco si è bloccato. Ricarica per ripartire dall’ultimo salvataggio.
page-graphics-failing = La grafica di questo dispositivo continua a fermarsi. Chiudi altre schede o app e ricarica.
page-graphics-restarting = Riavvio della grafica…
page-copy = Copia
page-close = Chiudi
page-send = Invia
page-file-ready = Questo file è pronto:
page-paste-here = Incolla qui il link o il messaggio:
page-preview = Nel caveau è nascosto un codice. Riesci a decifrarlo? Si gioca nel browser, senza installare nulla.
page-preview-picture = La porta di un caveau tra quattro pezzi colorati
page-kind = Gioco di codici da decifrare
page-keywords = rompicapo;enigma;logica;deduzione;pioli;
