## The Journey's places, its last locks and its ending.

place =
    { $place ->
        [fair] Il luna park
        [castle] Il castello
        [lighthouse] Il faro
        [jungle] La giungla
        [mine] La miniera d’oro
        [ice-palace] La reggia di ghiaccio
        [pyramids] Le piramidi
        [volcano] Il vulcano
        [wreck] Il relitto
        [train] Il treno di notte
        [garden] Il giardino
        [ball] Il ballo in maschera
       *[moon] La Luna
    }
introduction-lock = { $name }. { $place }. { $subtitle }.
mixture = Tutto insieme
mixture-tip = Ruggine, totali, pezzi coperti e bugie, su cinque posti.
last-lock = Ultima serratura
news-last-lock = Tre perfette di fila! Provi l’ultima serratura?
last-lock-open = Puoi passare subito all’ultima serratura.
ask-coach = Tenere la stella?
coach-costs-a-star = Il coach è attivo. In questa serratura il suo aiuto costa una stella.
without-coach = Stavolta senza coach
step-inside = Entra
see-the-ending = Guarda il finale
ending-title = Asso dei codici
ending-text = I tuoi tesori hanno aperto un’altra porta. La chiave maestra è tua, con i pezzi di stelle.
ending-stars = Stelle
ending-locks = Serrature
use-new-pieces = Usa i pezzi
third-star-par = Terza stella: vinci entro la mossa { $par }.
third-star-accuracy = Terza stella: precisione { $needed }, quindi sfrutta bene ogni mossa.
race-won = { $name } non ha fatto in tempo!
