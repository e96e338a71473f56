## What is said when a round ends or changes hands.

result-ready = Pronto da inviare
result-hand-over = Ora tocca a { $guesser }.
result-hidden = Il codice è nascosto
result-solved = Risolto!
result-solved-detail =
    { $helped ->
        [yes] Rispetta ogni riga. Hai avuto aiuti.
       *[no] Rispetta ogni riga.
    }
result-mended-detail =
    { $helped ->
        [yes] Va bene. Hai avuto aiuti, quindi questo tornerà.
       *[no] Rispetta ogni riga. Hai corretto l’errore.
    }
result-computer-won = L’ha decifrato
result-computer-won-detail =
    { $tries ->
        [one] Il computer ha usato { $tries } mossa.
       *[other] Il computer ha usato { $tries } mosse.
    }
result-cracked = Decifrato!
result-cracked-detail =
    { $helped ->
        [yes]
            { $tries ->
                [one] in { $tries } mossa, con aiuti
               *[other] in { $tries } mosse, con aiuti
            }
       *[no]
            { $tries ->
                [one] in { $tries } mossa
               *[other] in { $tries } mosse
            }
    }
result-computer-lost = Il tuo codice resiste!
result-computer-lost-detail = Il computer ha finito le mosse.
result-out-of-tries = Mosse finite
result-shifty-detail = La riga in alto rispetta ogni indizio.
result-out-of-tries-detail = Il codice è nella riga in alto.
result-held = Il codice resiste
result-held-detail = Eccolo nella riga in alto.
