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
review-all-given = Gli indizi che porti tu non hanno voto. Le frecce mostrano che cosa ha escluso ciascuno.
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
verdict-given = Senza voto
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
probe-pays = Non poteva vincere, ma ha provato abbastanza da compensare.
probe-fails = Non poteva vincere, e non ha provato abbastanza da compensare.
flaw-repeats = La mossa { $row } ripete la { $earlier }.
flaw-repeats-why = Il suo indizio era già sul tabellone.
flaw-breaks-if = Se la mossa { $row } fosse il codice, la mossa { $earlier } avrebbe dato { $would_be }.
flaw-breaks-but = La mossa { $earlier } ha dato { $was }, quindi la mossa { $row } non poteva vincere.
flaw-ignores = Potevi saperlo prima della mossa { $row }.

whether-in = se il codice ha { FORM($peg, "definite") }
what-in-slot = che cosa va al posto { $slot }
how-often = quante volte il codice ha { FORM($peg, "definite") }
missed-known = La mossa { $row } poteva dare solo { $clue }.
missed-only-code = Prima della mossa { $row } restava un solo codice.
missed-last-try = La mossa { $row } era l’ultima: poteva vincere solo un codice possibile.
missed-in-time = La mossa { $row } decifra in tempo solo { $wins } su { $codes } codici.
missed-twins = La mossa { $row } non distingue { $one } da { $other }.
missed-open = La mossa { $row } non ha mostrato { $question }.
missed-no-new = La mossa { $row } non ha provato pezzi nuovi.
missed-one-new = L’unico pezzo nuovo della mossa { $row } era { FORM($peg, "definite") }.
missed-leaves = La mossa { $row } poteva lasciare fino a { $most } codici.
missed-clues = La mossa { $row } poteva dare solo { $count } indizi diversi.
missed-win = La mossa { $row } ha rinunciato a vincere, senza nulla in cambio.
missed-slower = La mossa { $row } lascia codici più difficili da distinguere.

## A better guess, and why.

better-only-code = Era per forza { $pegs }.
better =
    { $possible ->
        [yes] Meglio
       *[no] Meglio: una sonda
    }
better-spoken =
    { $possible ->
        [yes] Meglio: { $pegs }.
       *[no] Meglio: { $pegs }, una sonda che non può essere il codice.
    }
better-in-time = Questa mossa decifra in tempo { $wins } su { $codes } codici.
better-twins = Questa mossa dà un indizio diverso per ogni codice possibile.
better-open =
    { $is_sure ->
        [yes] Questa mossa mostra { $question }, con qualsiasi indizio.
       *[no] Questa mossa di solito mostra { $question }.
    }
better-new = Questa mossa prova { FORM($pegs, "definite") } per la prima volta.
better-leaves = Questa mossa lascia al massimo { $most } codici.
better-clues = Questa mossa può dare { $count } indizi diversi.
better-could-win = Questa mossa poteva vincere subito.
better-sooner = Questa mossa in media decifra prima il codice.

details = Dettagli
split-played = Mossa { $row }
split-spoken = Blocchi per { $pegs }: { $sizes }.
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
