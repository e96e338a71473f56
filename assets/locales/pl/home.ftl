## The home screen, and the pages that lead on from it.

today = Dziś
today-detail = Skok i kod dnia
days-in-a-row =
    { $count ->
        [one] dzień z rzędu
       *[other] dni z rzędu
    }
figure-and-name = { $figure } { $name }
journey = Wyprawa
journey-start = Naucz się grać
journey-at = Skarbiec { $vault }, zamek{ "\u00A0" }{ $lock }
journey-done = Wszystko otwarte
together = Razem
together-detail = Ze znajomymi lub z komputerem
two-players-detail = Na zmianę, na tym urządzeniu
forgetful-detail = Gubi wskazówki
careful-detail = Nie zapomina
master-detail = Gra, by wygrać
more = Więcej
print-detail = Zagadki i plansze na papierze
