## The Journey's map, its vaults and their treasures.

vault = Cofre { $number }
vault-spoken =
    { $state ->
        [open] Cofre { $number }, { $technique }, aberto, { $stars } de { $all } estrelas
        [begun] Cofre { $number }, { $technique }, { $stars } de { $all } estrelas
       *[shut] Cofre { $number }, { $technique }, ainda fechado
    }
stars-of = { $stars } de { $all }
stars-in-all = { $stars } de { $all } estrelas
journey-with-stars =
    { $stars ->
        [0] Jornada: { $stars } estrelas
        [one] Jornada: { $stars } estrela
       *[other] Jornada: { $stars } estrelas
    }
lock-of = Tranca { $number } de { $all }
lock-spoken =
    { $state ->
        [solved] Tranca { $number }, { $stars } de 3 estrelas
        [skipped] Tranca { $number }, pulada
       *[new] Tranca { $number }
    }
locks-shut =
    { $count ->
        [one] Ainda há { $count } tranca fechada. Cada uma abre depois da anterior.
       *[other] Ainda há { $count } trancas fechadas. Cada uma abre depois da anterior.
    }
skip-lock = Pular tranca
treasures = Tesouros
treasures-found = Achados: { $count } de { $all }
prize-with-outfit = { $treasure } e { $outfit }
vault-holds =
    { $is_open ->
        [yes] Você ganhou { $prize }.
       *[no] Lá dentro: { $prize }.
    }
treasure =
    { $kind ->
        [ruby] Rubi
        [chalice] Cálice
        [pearl] Pérola
        [emerald] Esmeralda
        [chest] Baú
        [egg] Ovo
        [diamond] Diamante
        [compass] Bússola
        [watch] Relógio
        [apple] Maçã
        [fan] Leque
        [moonstone] Selenita
       *[crown] Coroa
    }
the-treasure =
    { $kind ->
        [ruby] o coração de rubi
        [chalice] o cálice
        [pearl] a pérola
        [emerald] a esmeralda
        [chest] o baú
        [egg] o ovo precioso
        [diamond] o diamante
        [compass] a bússola do capitão
        [watch] o relógio de bolso
        [apple] a maçã de ouro
        [fan] o leque de plumas
        [moonstone] a selenita
       *[crown] a coroa
    }
outfit =
    { $kind ->
        [enamel] Esmalte
        [gems] Joias
        [sweets] Doces
        [wood] Madeira
        [medals] Medalhas
        [stars] Estrelas
        [steel] Aço
        [copper] Cobre
        [jade] Jade
        [plum] Ameixa
       *[onyx] Ônix
    }
the-outfit =
    { $kind ->
        [gems] joias para jogar
        [sweets] doces para jogar
        [wood] peças de madeira
        [medals] peças de prata
        [stars] peças de luz das estrelas
        [copper] um cofre de cobre
        [jade] um cofre de jade
        [plum] um cofre cor de ameixa
       *[onyx] um cofre de ônix
    }
outfit-waits = { $name }: no cofre { $number }.
your-pieces = Suas peças
your-safe = Seu cofre
pieces-and-safe = Peças e cofre

race-try = O { $name } fez { $clue } no código dele.
race-last-try = O { $name } decifra o dele na próxima. Última chance!
race-lost = O { $name } chegou primeiro.

techniques-mastered = Técnicas dominadas: { $count } de { $all }
mastery-detail = Para dominar uma técnica, resolva { $needed } enigmas dela com três estrelas.
mastery-spoken =
    { $is_mastered ->
        [yes] { $technique }, técnica dominada
       *[no] { $technique }, { $count } de { $needed } para dominar
    }
