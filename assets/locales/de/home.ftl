## The home screen, and the pages that lead on from it.

today = Heute
today-detail = Ein Coup und ein Code
days-in-a-row =
    { $count ->
        [one] Tag in Folge
       *[other] Tage in Folge
    }
figure-and-name = { $figure } { $name }
journey = Reise
journey-start = Spielen lernen
journey-at = Tresor { $vault }, Schloss{ "\u00A0" }{ $lock }
journey-done = Alle Tresore sind offen
together = Zusammen
together-detail = Mit Freunden oder dem Computer
two-players-detail = Abwechselnd an einem Gerät
forgetful-detail = Vergisst Hinweise
careful-detail = Vergisst nie
master-detail = Will gewinnen
more = Mehr
print-detail = Rätsel und Bretter auf Papier
