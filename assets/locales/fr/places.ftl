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
ending-text = Tes trésors ont ouvert une dernière porte. Le passe-partout est à toi, avec des pions d’étoiles.
ending-stars = Étoiles
ending-locks = Serrures
use-new-pieces = Prendre les pions
third-star-par = Troisième étoile : gagne au plus tard à l’essai { $par }.
third-star-accuracy = Troisième étoile : précision { $needed }, alors tire le plus de chaque essai.
race-won = { $name } n’a pas trouvé avant toi !
