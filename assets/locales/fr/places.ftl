## The Journey's places, its last locks and its ending.

place =
    { $place ->
        [fair] La fête foraine
        [castle] Le château
        [lighthouse] Le phare
        [jungle] La jungle
        [mine] La mine d’or
        [ice-palace] Le palais de glace
        [pyramids] Les pyramides
        [volcano] Le volcan
        [wreck] L’épave
        [train] Le train de nuit
        [garden] Le jardin
        [ball] Le bal masqué
       *[moon] La Lune
    }
introduction-lock = { $name }. { $place }. { $subtitle }.
mixture = Tout à la fois
mixture-tip = Rouille, totaux, pions cachés et mensonges, sur cinq cases.
last-lock = Dernière serrure
news-last-lock = Trois sans faute ! Tenter la dernière serrure ?
last-lock-open = Tu peux passer tout de suite à la dernière serrure.
ask-coach = Garder l’étoile ?
coach-costs-a-star = Le coach est activé. Pour cette serrure, son aide coûte une étoile.
without-coach = Cette fois sans coach
step-inside = Entrer
see-the-ending = Voir la fin
ending-title = As des codes
ending-text = De la fête foraine à la Lune ! Le dernier coffre est à toi.
ending-stars = Étoiles
ending-locks = Serrures
