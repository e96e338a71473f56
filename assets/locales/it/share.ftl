## Texts for a chat.

share-copied = Copiato. Incollalo in un messaggio.
share-sent = Inviato.
share-not-copied = Impossibile copiare. Ecco il testo:

share-challenge =
    { $strict ->
        [yes] Riesci a decifrare il mio codice in Code Breaker? È rigoroso: ogni mossa deve rispettare gli indizi.
       *[no] Riesci a decifrare il mio codice in Code Breaker?
    }
share-counter =
    { $strict ->
        [yes] Ho giocato il tuo codice in Code Breaker. Ora decifra il mio! È rigoroso: ogni mossa deve rispettare gli indizi.
       *[no] Ho giocato il tuo codice in Code Breaker. Ora decifra il mio!
    }
share-reply = Ho giocato il tuo codice. Guarda com’è andata.
share-beat = Sai fare di meglio con lo stesso codice?
share-crack = Riesci a decifrare il codice che mi ha resistito?
share-try = Riesci a decifrare questo codice?
share-solve = Riesci a risolverlo anche tu?
share-progress = I miei progressi in Code Breaker. Apri questo link dove vuoi continuare a giocare.
share-paste = Nel gioco scegli Insieme, Sfida un amico, poi Incolla:
ending-solved = Risolto
ending-cracked =
    { $tries ->
        [one] Decifrato in { $tries } mossa
       *[other] Decifrato in { $tries } mosse
    }
ending-gave-up =
    { $tries ->
        [0] Rinuncia
        [one] Rinuncia dopo { $tries } mossa
       *[other] Rinuncia dopo { $tries } mosse
    }
share-help =
    { $helped ->
        [yes] con aiuti
       *[no] senza aiuti
    }
share-seen = con il codice già visto
share-title = Code Breaker: { $title }

## The page that sends them.

send = Invia
qr-code = Codice QR
qr-code-detail = Inquadralo con un telefono.
ask-name = Vuoi firmare il messaggio?
add-your-name = Metti il tuo nome
signed-as = Da { $name }
change-name = Cambia il nome

## Typing a name.

your-name = Il tuo nome
name-limit = Fino a { $most } caratteri. Puoi lasciarlo vuoto.
name-empty = Senza nome
