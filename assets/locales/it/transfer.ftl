## Exporting and importing the save.

transfer-about = Tutto il salvataggio sta in un file.
export-detail = Fai una copia
import-detail = Carica una copia
progress-link = Link dei progressi
progress-link-detail = Per un altro telefono, senza file
paste-a-link = Incolla un link
transfer-keep-own = Del dispositivo
transfer-take-theirs = Del file

transfer-found =
    { $count ->
        [0] Ancora nessun file esportato
       *[other] Scegli un file
    }
transfer-folder = I file esportati sono in «{ $folder }».
transfer-drop = Oppure trascina qui un file.
transfer-dated = Salvataggio: { $date }
import-counter-matches = Partite finite
import-counter-days = Risultati del giorno
import-counter-puzzles = Enigmi risolti
import-counter-unfinished = Partite in corso
import-finished =
    { $count ->
        [one] { $count } partita finita
       *[other] { $count } partite finite
    }
import-days =
    { $count ->
        [one] { $count } risultato del giorno
       *[other] { $count } risultati del giorno
    }
import-puzzles =
    { $count ->
        [one] { $count } enigma risolto
       *[other] { $count } enigmi risolti
    }
import-unfinished =
    { $count ->
        [one] { $count } partita in corso
       *[other] { $count } partite in corso
    }
import-adds = Questo file aggiunge { $added }.
import-link-adds = Questo link aggiunge { $added }.
import-updates =
    { $count ->
        [one] Aggiorna { $count } partita in corso.
       *[other] Aggiorna { $count } partite in corso.
    }
import-closes =
    { $count ->
        [one] Chiude { $count } partita in corso, finita su un altro dispositivo.
       *[other] Chiude { $count } partite in corso, finite su un altro dispositivo.
    }
import-dares =
    { $count ->
        [one] Ha novità su { $count } duello.
       *[other] Ha novità su { $count } duelli.
    }
import-stars =
    { $count ->
        [one] Aggiunge { $count } stella.
       *[other] Aggiunge { $count } stelle.
    }
import-betters =
    { $count ->
        [one] Ha un risultato migliore per { $count } partita.
       *[other] Ha un risultato migliore per { $count } partite.
    }
import-shortens = Accorcia la tua serie attuale. La tua serie record resta.
import-damaged = Una parte del file è danneggiata e viene saltata. Conteneva { $lost }.
lost-dares =
    { $count ->
        [one] { $count } passaggio di un duello
       *[other] { $count } passaggi di duelli
    }
lost-games =
    { $count ->
        [one] { $count } partita salvata
       *[other] { $count } partite salvate
    }
lost-settings = le tue opzioni
lost-details =
    { $count ->
        [one] { $count } piccolo dettaglio
       *[other] { $count } piccoli dettagli
    }
lost-unknown = una parte sconosciuta della tua cronologia
import-nothing = Questo file non ha partite che ti mancano.
import-link-nothing = Questo link non ha partite che ti mancano.
import-link-yours = Importa solo se sono i tuoi progressi.
import-conflict = { $name }: entrambi hanno una partita in corso. Quale tieni?
import-conflict-plain = Entrambi hanno una partita in corso. Quale tieni?
import-notes =
    { $count ->
        [one] { $count } nota
       *[other] { $count } note
    }

keep-title = Conserva i progressi
keep-week = Questo browser cancella il salvataggio dopo una settimana senza visite. Lascia aperta questa scheda e tornerà.
keep-visit = Qui il browser cancella il salvataggio quando si chiude.
keep-home-screen = Più sicuro: nel menu Condividi del browser scegli «Aggiungi alla schermata Home». I progressi ti seguono.
keep-link = Un link dei progressi riporta stelle e serie. Mandatene uno.
