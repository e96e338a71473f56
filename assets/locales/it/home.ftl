## The home screen, and the pages that lead on from it.

today = Oggi
today-detail = Un colpo e un codice
days-in-a-row =
    { $count ->
        [one] giorno di fila
       *[other] giorni di fila
    }
figure-and-name = { $figure } { $name }
journey = Viaggio
journey-start = Impara a giocare
journey-at = Caveau { $vault }, serratura{ "\u00A0" }{ $lock }
journey-done = Ogni caveau è aperto
together = Insieme
together-detail = Con un amico o il computer
two-players-detail = A turno su questo dispositivo
forgetful-detail = Scorda gli indizi
careful-detail = Ricorda tutto
master-detail = Gioca per vincere
more = Altro
print-detail = Enigmi e tabelloni su carta
