## The Journey's map, its vaults and their treasures.

vault = Coffre { $number }
vault-spoken =
    { $state ->
        [open] Coffre { $number }, { $technique }, ouvert, étoiles : { $stars } sur { $all }
        [begun] Coffre { $number }, { $technique }, étoiles : { $stars } sur { $all }
       *[shut] Coffre { $number }, { $technique }, encore fermé
    }
stars-of = { $stars } sur { $all }
stars-in-all =
    { $stars ->
        [one] { $stars } étoile sur { $all }
       *[other] { $stars } étoiles sur { $all }
    }
journey-with-stars =
    { $stars ->
        [one] Aventure : { $stars } étoile
       *[other] Aventure : { $stars } étoiles
    }
lock-of = Serrure { $number } sur { $all }
lock-spoken =
    { $state ->
        [solved]
            { $stars ->
                [one] Serrure { $number }, { $stars } étoile sur 3
               *[other] Serrure { $number }, { $stars } étoiles sur 3
            }
        [skipped] Serrure { $number }, passée
       *[new] Serrure { $number }
    }
locks-shut =
    { $count ->
        [one] { $count } serrure est encore fermée. Chacune s’ouvre après la précédente.
       *[other] { $count } serrures sont encore fermées. Chacune s’ouvre après la précédente.
    }
skip-lock = Passer la serrure
treasures = Trésors
treasures-found =
    { $count ->
        [one] { $count } trouvé sur { $all }
       *[other] { $count } trouvés sur { $all }
    }
prize-with-outfit = { $treasure } et { $outfit }
vault-holds =
    { $is_open ->
        [yes] Tu as gagné { $prize }.
       *[no] Dedans : { $prize }.
    }
treasure =
    { $kind ->
        [ruby] Rubis
        [chalice] Calice
        [pearl] Perle
        [emerald] Émeraude
        [chest] Coffret
        [egg] Œuf
        [diamond] Diamant
        [compass] Boussole
        [watch] Montre
        [apple] Pomme
        [fan] Éventail
        [moonstone] Sélénite
       *[crown] Couronne
    }
the-treasure =
    { $kind ->
        [ruby] le cœur de rubis
        [chalice] le calice
        [pearl] la perle
        [emerald] l’émeraude
        [chest] le coffret
        [egg] l’œuf précieux
        [diamond] le diamant
        [compass] la boussole du capitaine
        [watch] la montre de poche
        [apple] la pomme d’or
        [fan] l’éventail de plumes
        [moonstone] la sélénite
       *[crown] la couronne
    }
outfit =
    { $kind ->
        [enamel] Émail
        [gems] Joyaux
        [sweets] Bonbons
        [wood] Bois
        [medals] Médailles
        [stars] Étoiles
        [steel] Acier
        [copper] Cuivre
        [jade] Jade
        [plum] Prune
       *[onyx] Onyx
    }
the-outfit =
    { $kind ->
        [gems] des pions joyaux
        [sweets] des pions bonbons
        [wood] des pions en bois
        [medals] des pions en argent
        [stars] des pions d’étoiles
        [copper] un coffre en cuivre
        [jade] un coffre de jade
        [plum] un coffre prune
       *[onyx] un coffre d’onyx
    }
outfit-waits = { $name } : dans le coffre { $number }.
your-pieces = Tes pions
your-safe = Ton coffre
pieces-and-safe = Pions et coffre

race-try = { $name } obtient { $clue } sur son propre code.
race-last-try = { $name } va percer son code. Dernière chance !
race-lost = { $name } a trouvé avant toi.

techniques-mastered = Techniques maîtrisées : { $count } sur { $all }
mastery-detail = Pour maîtriser une technique, résous { $needed } de ses énigmes avec trois étoiles.
mastery-spoken =
    { $is_mastered ->
        [yes] { $technique }, technique maîtrisée
       *[no] { $technique }, { $count } sur { $needed } pour la maîtriser
    }
