## The home screen, and the pages that lead on from it.

today = Quotidien
today-detail = Un casse et un code
days-in-a-row =
    { $count ->
        [one] jour de suite
       *[other] jours de suite
    }
figure-and-name = { $figure } { $name }
journey = Aventure
journey-start = Apprends à jouer
journey-at = Coffre { $vault }, serrure{ "\u00A0" }{ $lock }
journey-done = Tous les coffres ouverts
together = Ensemble
together-detail = Avec un ami ou l’ordinateur
two-players-detail = Tour à tour sur cet appareil
forgetful-detail = Oublie des indices
careful-detail = N’oublie rien
master-detail = Joue pour gagner
more = Plus
print-detail = Énigmes et plateaux sur papier
