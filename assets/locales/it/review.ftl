## The review of a finished match.

review-try = Mossa { $row } di { $tries }
review-first-guess = L’hai decifrato alla prima mossa. Che fortuna!
review-won = L’hai decifrato in { $tries } mosse.
review-gave-up =
    { $tries ->
        [one] Hai smesso dopo { $tries } mossa.
       *[other] Hai smesso dopo { $tries } mosse.
    }
review-lost = Stavolta il codice ha resistito.
review-no-try = Guarda come lo trova il risolutore.
review-all-hinted = L’aiuto ha fatto ogni mossa.
review-turning-point = La svolta
review-best-moment = Momento clou

accuracy = Precisione
accuracy-spoken = Precisione: { $accuracy } su 100.

## A few words in gold, for the match and for one try.

rating-flawless = Impeccabile
rating-sharp = Gran partita
rating-solid = Buona partita
rating-fair = Niente male
rating-low = Non mollare
rating-coached = Con il coach
rating-held = Il codice resiste
verdict-hinted = Mossa suggerita
verdict-hopeless = Non poteva vincere
verdict-worked-out = Ben ragionato
verdict-knowable = Gli indizi bastavano
verdict-best = Ottima mossa
verdict-best-probe = Ottima sonda
verdict-good = Buona mossa
verdict-weak = Mossa debole
verdict-wasted = Nulla di nuovo

## One try.

luck-good = Che fortuna
luck-bad = Che sfortuna
outcome-won =
    { $before ->
        [1] La mossa { $row } era l’unico codice rimasto.
       *[other] La mossa { $row } ha vinto, con 1 probabilità su { $before }.
    }
outcome-nothing = La mossa { $row } non esclude codici.
outcome-cut = La mossa { $row } riduce i codici da { $before } a { $after }.
flaw-repeats = La mossa { $row } ripete la { $earlier }.
flaw-repeats-why = Il suo indizio era già sul tabellone.
flaw-breaks = La mossa { $row } non poteva essere il codice.
flaw-breaks-why = La mossa { $earlier } avrebbe dato { $would_be }, non{ "\u00A0" }{ $was }.
flaw-ignores = Potevi saperlo prima della mossa { $row }.

## A better guess, and why.

better-only-code = Era per forza { $pegs }.
better-in-time =
    { $wins ->
        [one] Una mossa migliore decifra in tempo { $wins } codice su { $codes }, non { $own }.
       *[other] Una mossa migliore decifra in tempo { $wins } codici su { $codes }, non { $own }.
    }
better-fewer =
    { $most ->
        [one] Una mossa migliore lascia solo { $most } codice, non fino a { $own }.
       *[other] Una mossa migliore lascia al massimo { $most } codici, non { $own }.
    }
better-finer = Una mossa migliore divide i codici in { $groups } gruppi, non { $own }.
better-could-win = Una mossa migliore poteva vincere subito.
better-easier = Una mossa migliore lascia codici più facili da distinguere.
split-most =
    { $is_better ->
        [yes] Meglio: al massimo { $most }
       *[no] Al massimo { $most }
    }
split-ways =
    { $is_better ->
        [yes] Meglio: { $count } gruppi
       *[no]
            { $count ->
                [one] { $count } gruppo
               *[other] { $count } gruppi
            }
    }
split-legend = Un blocco per ogni indizio possibile.
split-played-spoken =
    { $most ->
        [one] La mossa giocata lascia al massimo { $most } codice.
       *[other] La mossa giocata lascia al massimo { $most } codici.
    }
split-better-spoken =
    { $possible ->
        [yes] Meglio: { $pegs }.
       *[no] Meglio: { $pegs }, una sonda che non può essere il codice.
    }

## The solver's game.

review-solver = Il risolutore
review-solver-took =
    { $tries ->
        [one] Per questo codice il risolutore usa { $tries } mossa.
       *[other] Per questo codice il risolutore usa { $tries } mosse.
    }
review-solver-beaten = L’hai battuto!
review-solver-matched = Come te!
review-chart = Codici rimasti in partita
review-start = inizio
review-chart-spoken = Dall’inizio: { $counts }.
review-known-after = Dopo la mossa { $row } era possibile un solo codice.
review-found-early = L’hai trovato prima che si potesse sapere.
review-still-possible = Erano ancora possibili { $count } codici.
