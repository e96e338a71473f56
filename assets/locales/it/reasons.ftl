## The lines of a reason.

title-wrong-note = Una nota è sbagliata
title-one-swap = Uno scambio
title-few-codes = Prova ogni codice
title-compare = Confronta due mosse
piece-in-slot = { $peg } del posto { $slot }
another-piece =
    { GENDER($peg) ->
        [feminine] un’altra { FORM($peg, "bare") }
       *[masculine] un altro { FORM($peg, "bare") }
    }
fact =
    { $kind ->
        [at]
            { $count ->
                [1] { FORM($pegs, "definite") } va al posto { $slots }
               *[other] { FORM($pegs, "definite") } va ai posti { $slots }
            }
        [not-at] { FORM($pegs, "definite") } non va al posto { $slots }
        [in]
            { $count ->
                [1] { FORM($pegs, "definite") } è nel codice
               *[other] { FORM($pegs, "definite") } sono nel codice
            }
        [absent]
            { $count ->
                [1] { FORM($pegs, "definite") } non è nel codice
               *[other] { FORM($pegs, "definite") } non sono nel codice
            }
        [out]
            { $count ->
                [1] { FORM($pegs, "definite") } è fuori
               *[other] { FORM($pegs, "definite") } sono fuori
            }
        [single]
            { $count ->
                [1] { FORM($pegs, "definite") } non si ripete
               *[other] { FORM($pegs, "definite") } non si ripetono
            }
        [exactly] { FORM($pegs, "definite") } compare esattamente { times }
        [at-least] { FORM($pegs, "definite") } compare almeno { times }
       *[at-most] { FORM($pegs, "definite") } compare al massimo { times }
    }
times =
    { $count ->
        [1] una volta
        [2] due volte
       *[other] { $count } volte
    }
clauses-and = { $others }, e { $last }
clauses-or = { $others }, oppure { $last }
statement = { $facts }.
we-know = Sai che { $facts }.
suppose-that = Supponi: { $facts }.
so = Quindi { $facts }.
so-either-way = In ogni caso, { $facts }.
so-in-each = In ogni codice rimasto, { $facts }.
so-code = Quindi il codice è { $pegs }.
so-only-order = Quindi il codice ha { $pegs }, in un altro ordine.
so-others-wrong = Quindi nessun altro pezzo della mossa { $row } è al posto giusto.
so-no-other-slot = Quindi nessun pezzo della mossa { $row } può andare in un altro posto.
last-left = Per il posto { $slot } resta solo { FORM($peg, "definite") }.
last-left-many = Resta un solo pezzo per ciascuno dei posti { $slots }: { $peg }.
nothing-scored =
    { $count ->
        [1] Nella mossa { $tries } niente fa punto, quindi { $facts }.
       *[other] Nelle mosse { $tries } niente fa punto, quindi { $facts }.
    }
no-slot-right =
    { $count ->
        [1] La mossa { $tries } dà { $clue }, quindi nessuno dei suoi pezzi è al posto giusto.
       *[other] Le mosse { $tries } danno { $clue }, quindi nessuno dei loro pezzi è al posto giusto.
    }
only-piece-left = Per il posto { $slot } resta solo { FORM($peg, "definite") }, quindi va lì.
all-scored = Ogni pezzo della mossa { $row } fa punto.
scored =
    { $count ->
        [1] 1 pezzo della mossa { $row } fa punto.
       *[other] { $count } pezzi della mossa { $row } fanno punto.
    }
scored-and =
    { $count ->
        [1] 1 pezzo della mossa { $row } fa punto, e sai che { $facts }.
       *[other] { $count } pezzi della mossa { $row } fanno punto, e sai che { $facts }.
    }
scored-known =
    { $count ->
        [1] Solo 1 pezzo della mossa { $row } fa punto: { FORM($pegs, "definite") }, che sai essere nel codice.
       *[other] Solo { $count } pezzi della mossa { $row } fanno punto: { FORM($pegs, "definite") }, che sai essere nel codice.
    }
scored-share =
    { $count ->
        [1] Di { $pegs } ne fa punto esattamente { $count }.
       *[other] Di { $pegs } ne fanno punto esattamente { $count }.
    }
with-more-scored = Con { $pegs } nel codice, i punti sarebbero { $count }.
without-fewer-scored =
    { $count ->
        [0] Senza { $pegs } nel codice, niente farebbe punto.
        [1] Senza { $pegs } nel codice, ci sarebbe al massimo 1 punto.
       *[other] Senza { $pegs } nel codice, ci sarebbero al massimo { $count } punti.
    }
if-fewer-scored = Supponi: { $facts }. Allora i punti sarebbero al massimo { $count }.
likewise = Lo stesso vale per { FORM($pegs, "definite") }.
that-uses-up = Questo spiega { $clue } nella mossa { $row }.
slots-wrong =
    { $count ->
        [1] Sai che la mossa { $row } sbaglia il posto { $slots }.
       *[other] Sai che la mossa { $row } sbaglia i posti { $slots }.
    }
so-slots-wrong =
    { $count ->
        [1] Sai che { $facts }, quindi la mossa { $row } sbaglia il posto { $slots }.
       *[other] Sai che { $facts }, quindi la mossa { $row } sbaglia i posti { $slots }.
    }
yet-exact = Ma la mossa { $row } dà { $clue }, quindi { $facts }.
so-scored = Sai che { $facts }, quindi quella mossa fa punto con { FORM($pegs, "definite") }.
so-did-not-score = Sai che { $facts }, quindi quella mossa non fa punto con { FORM($pegs, "definite") }.
none-misplaced = La mossa { $row } dà { $clue }, quindi ciò che vi fa punto è al posto giusto.
no-other-misplaced = Ogni altro pezzo che fa punto nella mossa { $row } è allora al posto giusto.
missing =
    { $count ->
        [1] La mossa { $row } ha trovato { $found } dei { $slots } pezzi del codice, quindi gliene manca { $count }.
       *[other] La mossa { $row } ha trovato { $found } dei { $slots } pezzi del codice, quindi gliene mancano { $count }.
    }
missing-known =
    { $count ->
        [1] Le manca { FORM($pegs, "definite") }, che sai essere nel codice.
       *[other] Le mancano { FORM($pegs, "definite") }, che sai essere nel codice.
    }
missing-left =
    { $count ->
        [1] Solo { FORM($pegs, "definite") } può colmare il vuoto.
       *[other] Solo { FORM($pegs, "definite") } possono colmare il vuoto.
    }
missing-only = Nessun pezzo si ripete, e la mossa { $row } li ha tutti tranne { FORM($pegs, "definite") }.
with-more-missing =
    { $count ->
        [1] Con { $pegs } nel codice, alla mossa { $row } ne mancherebbe { $count }.
       *[other] Con { $pegs } nel codice, alla mossa { $row } ne mancherebbero { $count }.
    }
without-too-few = Senza { $pegs } sarebbero troppo pochi.
places-left =
    { $count ->
        [0] Per { FORM($peg, "definite") } non resta nessun posto.
        [1] Per { FORM($peg, "definite") } resta solo il posto { $slots }.
       *[other] Per { FORM($peg, "definite") } restano solo i posti { $slots }.
    }
pieces-left = I { $slots } posti vanno riempiti con { $pegs }.
code-full = Così i { $slots } posti sono pieni.
with-too-many = Con { $pegs }, servirebbero più di { $slots } posti.
slots-differ =
    { $count ->
        [1] Tra le mosse { $first } e { $second } cambia solo il posto { $slots }.
       *[other] Tra le mosse { $first } e { $second } cambiano solo i posti { $slots }.
    }
exact-changed =
    { $way ->
        [up] Il numero di { $badge } sale da { $before } a { $after }, quindi nella mossa { $row } quel posto è giusto.
        [down] Il numero di { $badge } scende da { $before } a { $after }, quindi nella mossa { $row } quel posto era giusto.
       *[same] Il numero di { $badge } resta { $after }, quindi quel posto è sbagliato in entrambe.
    }
exact-changed-in-both = Il numero di { $badge } passa da { $before } a { $after }, quindi la mossa { $row } indovina entrambi i posti.
exact-changed-in-two =
    { $way ->
        [same] Il numero di { $badge } resta { $after }, quindi entrambe indovinano altrettanti di quei posti.
       *[other] Il numero di { $badge } passa da { $before } a { $after }, quindi la mossa { $row } indovina { $lead } in più di quei posti.
    }
pieces-differ = La mossa { $second } ha gli stessi pezzi della mossa { $first }, ma con { $new } invece di { $old }.
score-changed =
    { $is_tie ->
        [yes] Entrambe le mosse fanno { $after }, quindi { $why }.
       *[no] La mossa { $first } fa { $before } e la mossa { $second } fa { $after }, quindi { $why }.
    }
both-or-neither = { FORM($more, "definite") } e { FORM($fewer, "definite") } fanno punto entrambi, o nessuno dei due
as-many = { FORM($more, "definite") } fanno tanti punti quanti { FORM($fewer, "definite") }
these-not-those =
    { $count ->
        [1] { FORM($more, "definite") } fa punto e { FORM($fewer, "definite") } no
       *[other] { FORM($more, "definite") } fanno punto e { FORM($fewer, "definite") } no
    }
more-than = { FORM($more, "definite") } fanno { $lead } in più di { $fewer }
scores-added = Le mosse { $first } e { $second } fanno { $one } + { $other } = { $sum }, e il codice ha { $slots } pezzi.
none-shared = Nessun pezzo può fare punto in entrambe, quindi insieme ne hanno trovati { $count } su { $slots }.
only-shared = Entrambe possono fare punto solo con { FORM($pegs, "definite") }, quindi insieme ne hanno trovati almeno { $count } su { $slots }.
room-elsewhere = Resta spazio al massimo per { $count } che nessuna delle due ha.
rest-elsewhere =
    { $count ->
        [1] Ne resta almeno { $count } che nessuna delle due ha.
       *[other] Ne restano almeno { $count } che nessuna delle due ha.
    }
then-used-up =
    { $count ->
        [1] Allora { FORM($pegs, "definite") } spiega { $clue } nella mossa { $row }, quindi { $facts }.
       *[other] Allora { FORM($pegs, "definite") } spiegano { $clue } nella mossa { $row }, quindi { $facts }.
    }
then-scored-known =
    { $score ->
        [1] Allora { FORM($pegs, "definite") } è l’unico pezzo che fa punto nella mossa { $row }, quindi { $facts }.
       *[other] Allora { FORM($pegs, "definite") } sono i { $score } che fanno punto nella mossa { $row }, quindi { $facts }.
    }
then-none-misplaced = La mossa { $row } dà { $clue }, quindi niente è fuori posto. Allora { $facts }.
then-missing =
    { $count ->
        [1] La mossa { $row } fa { $score }, quindi le manca solo 1 pezzo del codice: { FORM($pegs, "definite") }. Allora { $facts }.
       *[other] La mossa { $row } fa { $score }, quindi le mancano solo { $count } pezzi del codice: { FORM($pegs, "definite") }. Allora { $facts }.
    }
got-so = La mossa { $row } dà { $clue }, quindi { $facts }.
then-needs = Allora la mossa { $row } può dare { $clue } solo se { $facts }.
then-slots-wrong =
    { $count ->
        [1] Allora la mossa { $row } sbaglia il posto { $slots }, e { $clue } significa che { $facts }.
       *[other] Allora la mossa { $row } sbaglia i posti { $slots }, e { $clue } significa che { $facts }.
    }
then-others-right =
    { $count ->
        [1] Allora la mossa { $row } sbaglia il posto { $slots }, e { $clue } significa che indovina tutti gli altri.
       *[other] Allora la mossa { $row } sbaglia i posti { $slots }, e { $clue } significa che indovina tutti gli altri.
    }
then-only-piece = Allora per il posto { $slot } resta solo { FORM($peg, "definite") }.
then-places =
    { $count ->
        [0] Allora per { FORM($peg, "definite") } non resta nessun posto, quindi { $facts }.
        [1] Allora per { FORM($peg, "definite") } resta solo il posto { $slots }, quindi { $facts }.
       *[other] Allora per { FORM($peg, "definite") } restano solo i posti { $slots }, quindi { $facts }.
    }
then-pieces-left = Allora i { $slots } posti vanno riempiti con { $pegs }, quindi { $facts }.
then-full =
    { $count ->
        [1] Allora { FORM($pegs, "definite") } occupa { $count } dei { $slots } posti, quindi { $facts }.
       *[other] Allora { FORM($pegs, "definite") } occupano { $count } dei { $slots } posti, quindi { $facts }.
    }
split = O { $facts }.
split-by-row = La mossa { $row } può dare { $clue } solo se { $facts }.
clash-more-score = Allora la mossa { $row } farebbe punto con { FORM($pegs, "definite") }.
clash-fewer-score =
    { $count ->
        [0] Allora la mossa { $row } non farebbe punti.
       *[other] Allora la mossa { $row } farebbe punto solo con { FORM($pegs, "definite") }.
    }
clash-no-room = Allora la mossa { $row } non ha { FORM($pegs, "definite") }, e farebbe al massimo { $count } punti su { $slots }.
clash-no-others =
    { $count ->
        [0] La mossa { $row } fa { $score }, quindi non ha { $lacked } dei pezzi del codice. Ma per questo non ne resterebbe nessuno.
        [1] La mossa { $row } fa { $score }, quindi non ha { $lacked } dei pezzi del codice. Ma per questo resterebbe solo { FORM($pegs, "definite") }.
       *[other] La mossa { $row } fa { $score }, quindi non ha { $lacked } dei pezzi del codice. Ma per questo resterebbero solo { FORM($pegs, "definite") }.
    }
clash-more-exact =
    { $count ->
        [1] Allora la mossa { $row } indovinerebbe il posto { $slots }.
       *[other] Allora la mossa { $row } indovinerebbe i posti { $slots }.
    }
clash-fewer-exact =
    { $count ->
        [0] Allora la mossa { $row } sbaglierebbe ogni posto.
        [1] Allora la mossa { $row } potrebbe indovinare solo il posto { $slots }.
       *[other] Allora la mossa { $row } potrebbe indovinare solo i posti { $slots }.
    }
clash-more-misplaced = Allora la mossa { $row } avrebbe { FORM($pegs, "definite") } fuori posto.
clash-fewer-misplaced = Allora la mossa { $row } darebbe al massimo { $would }.
clash-no-move =
    { $count ->
        [0] Allora nessun pezzo della mossa { $row } può andare altrove, ma dà { $clue }.
       *[other] Allora c’è un altro posto solo per { $count } dei pezzi della mossa { $row }, ma dà { $clue }.
    }
clash-too-many = Allora il codice dovrebbe avere { $pegs }, ma ha solo { $slots } posti.
clash-too-few = Allora resterebbero troppo pochi pezzi per i { $slots } posti.
clash-empty-slot = Allora non resterebbe nessun pezzo per il posto { $slot }.
clash-no-place =
    { $count ->
        [0] Allora non resterebbe nessun posto per { FORM($pegs, "definite") }.
       *[other] Allora resterebbero troppo pochi posti per { FORM($pegs, "definite") }.
    }
one-swap = La mossa { $row } dà { $clue }, quindi scambiando due dei suoi pezzi si ha il codice.
one-off = La mossa { $row } dà { $clue }, quindi cambiando uno dei suoi pezzi si ha il codice.
changes-left =
    { $has_notes ->
        [yes] Con ciò che sai, può uscire solo { $codes }.
       *[no] Può uscire { $codes }.
    }
changes-pass =
    { $has_notes ->
        [yes] Tra i modi che rispettano ciò che sai, solo con { $codes } la mossa { $row } darebbe { $clue }.
       *[no] Tra tutti i modi di farlo, solo con { $codes } la mossa { $row } darebbe { $clue }.
    }
codes-left = Con ciò che sai, resta solo { $codes }.
codes-of-row =
    { $has_notes ->
        [yes] Con ciò che sai, l’indizio { $clue } della mossa { $row } permette solo { $codes }.
       *[no] L’indizio { $clue } della mossa { $row } permette solo { $codes }.
    }
checked-every-code = Qui non ci sono scorciatoie, quindi tutti i codici sono stati controllati per te.
codes-of-rows =
    { $has_notes ->
        [yes] Con ciò che sai, le mosse { $tries } permettono solo { $codes }.
       *[no] Insieme, le mosse { $tries } permettono solo { $codes }.
    }
then-codes =
    { $count ->
        [1] Allora la mossa { $tries } permette solo { $codes }.
       *[other] Allora le mosse { $tries } permettono solo { $codes }.
    }
then-no-code =
    { $count ->
        [0] Allora nessun codice è possibile.
        [1] Allora nessun codice rispetta la mossa { $tries }.
       *[other] Allora nessun codice rispetta insieme le mosse { $tries }.
    }
code-was-tried = { $codes } era la mossa { $row }, e non ha vinto.
codes-fail = Con { $codes }, la mossa { $row } darebbe { $would }, ma dà { $clue }.
codes-pass = Tra questi, solo con { $codes } la mossa { $row } darebbe { $clue }.
no-code-passes = Con nessuno di questi la mossa { $row } darebbe { $clue }.
notes-say = Le tue note dicono che { $facts }.
mark-says = Il tuo segno sulla mossa { $row }, posto { $slot }, dice che { $facts }.
notes-on = Guarda le tue note su { $pegs }.
rows-rule-out =
    { $count ->
        [0] Nessun codice può essere così.
        [1] Ma la mossa { $tries } lo esclude.
       *[other] Ma le mosse { $tries } lo escludono.
    }
but-we-know = Ma sai che { $facts }.
suppose-notes = Supponi che sia vero.
so-one-is-wrong = Quindi almeno una di queste note è sbagliata.
slot-crossed-off = Al posto { $slot } ogni pezzo è cancellato, ma gli indizi vi permettono ancora { FORM($pegs, "definite") }.
would-total = Totale { $count }?
left-to-score = Per fare { $count } si può contare solo su questo: { $pegs }.
then-left-to-score = Allora la mossa { $row } ha solo { FORM($pegs, "definite") } per fare { $score }, quindi { $facts }.
then-scores-in-place = Allora la mossa { $row } farebbe punto con { FORM($pegs, "definite") }. Dà { $clue }, quindi niente è fuori posto, e { $facts }.
then-also-wrong = Allora la mossa { $row } sbaglia { $new }. Sai già che sbaglia { $old }, e { $clue } significa che { $facts }.
others-wrong = gli altri suoi pezzi sono tutti al posto sbagliato
right-or-out = La mossa { $row } dà { $clue }, quindi ogni suo pezzo è al posto giusto o non è nel codice.
nothing-else-missing = Gli altri pezzi del codice vengono allora dalla mossa { $row }.
slot-list =
    { $count ->
        [1] il posto { $slots }
       *[other] i posti { $slots }
    }
others-would-give = Ogni altro darebbe { $would }.
rest-in-place = ogni altro pezzo che lì fa punto è al posto giusto
second-piece =
    { GENDER($peg) ->
        [feminine] una seconda { FORM($peg, "bare") }
       *[masculine] un secondo { FORM($peg, "bare") }
    }
no-piece-repeats = Nessun pezzo si ripete.
last-left-each = Resta solo questo: { $pegs }.
but-clue-says = Ma il suo indizio dice { $clue }.
but-fewer-scored =
    { $score ->
        [0] Ma secondo l’indizio non fa punti.
       *[other] Ma secondo l’indizio ne fa solo { $score }.
    }
but-more-scored = Ma secondo l’indizio ne fa { $score }.
then-made-of = Il codice avrebbe questi pezzi: { $pegs }.
clash-places-lost = Per { FORM($pegs, "definite") } restava solo { $slots }, e ora non è più possibile.
difference = { $sum } − { $less } = { $left }
