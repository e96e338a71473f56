## The beats of a reason: a headline, and one clause under it.

## What can stand in a list of $pegs, or for one that is too long.

another-piece =
    { GENDER($peg) ->
        [feminine] un’altra { FORM($peg, "bare") }
       *[masculine] un altro { FORM($peg, "bare") }
    }
these-pieces = questi { $count } pezzi
any-of-these = uno di questi

## The nudge.

look-at-notes = Guarda le tue note.
look-at =
    { $count ->
        [1] Guarda la mossa { $tries }.
       *[other] Guarda le mosse { $tries }.
    }
look-at-many = Guarda queste { $count } mosse.
look-compare = Confronta le mosse { $first } e { $second }.
ask-clue = Che cosa ti dice { $clue }?
ask-score = Quali dei suoi pezzi fanno punto?
ask-missing = Quali pezzi le mancano?
ask-exact =
    { $count ->
        [1] Quale pezzo è { $badge }?
       *[other] Quali pezzi sono { $badge }?
    }
ask-length = Quali pezzi riempiono il codice?
ask-slot = Cosa può ancora andare al posto { $slot }?
ask-places = Dove può ancora andare { FORM($peg, "definite") }?
ask-changed = Che cosa è cambiato?
ask-sum = Quanti pezzi fanno punto in tutto?
ask-cases = Che cosa è vero in ogni caso?
ask-follows = Cosa è vero per forza?

## A statement about the code.

claim =
    { $kind ->
        [at] { FORM($pegs, "definite") } va al posto { $place }.
        [not-at] { FORM($pegs, "definite") } non è al posto { $place }.
        [in] Il codice ha { FORM($pegs, "definite") }.
        [out]
            { $count ->
                [1] { FORM($pegs, "definite") } non è nel codice.
               *[other] { FORM($pegs, "definite") } non ci sono.
            }
        [no-second]
            { $count ->
                [1] { FORM($pegs, "definite") } non si ripete.
               *[other] { FORM($pegs, "definite") } non si ripetono.
            }
        [exactly]
            { $count ->
                [1] { FORM($pegs, "definite") } c’è esattamente una volta.
                [2] { FORM($pegs, "definite") } c’è esattamente due volte.
               *[other] { FORM($pegs, "definite") } c’è esattamente { $count } volte.
            }
        [at-least]
            { $count ->
                [2] { FORM($pegs, "definite") } c’è almeno due volte.
               *[other] { FORM($pegs, "definite") } c’è almeno { $count } volte.
            }
        [at-most]
            { $count ->
                [2] { FORM($pegs, "definite") } c’è al massimo due volte.
               *[other] { FORM($pegs, "definite") } c’è al massimo { $count } volte.
            }
        [all-wrong] La mossa { $place } sbaglia tutti i posti.
        [others-wrong] La mossa { $place } sbaglia gli altri posti.
       *[uses] Il codice usa { $pegs }.
    }
claim-known =
    { $kind ->
        [at] Sai che { FORM($pegs, "definite") } va al posto { $place }.
        [not-at] Sai che { FORM($pegs, "definite") } non è al posto { $place }.
        [in] Sai che il codice ha { FORM($pegs, "definite") }.
        [out]
            { $count ->
                [1] Sai che { FORM($pegs, "definite") } non è nel codice.
               *[other] Sai che { FORM($pegs, "definite") } non ci sono.
            }
        [no-second]
            { $count ->
                [1] Sai già che { FORM($pegs, "definite") } c’è al massimo una volta.
               *[other] Sai già che { FORM($pegs, "definite") } non si ripetono.
            }
        [exactly]
            { $count ->
                [1] Sai già che { FORM($pegs, "definite") } c’è esattamente una volta.
                [2] Sai già che { FORM($pegs, "definite") } c’è esattamente due volte.
               *[other] Sai già che { FORM($pegs, "definite") } c’è esattamente { $count } volte.
            }
        [at-least]
            { $count ->
                [2] Sai già che { FORM($pegs, "definite") } c’è almeno due volte.
               *[other] Sai già che { FORM($pegs, "definite") } c’è almeno { $count } volte.
            }
       *[at-most]
            { $count ->
                [2] Sai già che { FORM($pegs, "definite") } c’è al massimo due volte.
               *[other] Sai già che { FORM($pegs, "definite") } c’è al massimo { $count } volte.
            }
    }
claim-what-if =
    { $kind ->
        [at] E se { FORM($pegs, "definite") } fosse al posto { $place }?
        [not-at] E se { FORM($pegs, "definite") } non fosse al posto { $place }?
        [in] E se il codice avesse { FORM($pegs, "definite") }?
        [out] E se il codice non avesse { FORM($pegs, "definite") }?
        [no-second] E se il codice non ripetesse { FORM($pegs, "definite") }?
        [at-least]
            { $count ->
                [2] E se { FORM($pegs, "definite") } si ripetesse?
               *[other] E se { FORM($pegs, "definite") } ci fosse { $count } volte?
            }
       *[at-most] E se { FORM($pegs, "definite") } ci fosse al massimo { $count } volte?
    }
claim-supposed =
    { $kind ->
        [at] Supponi che { FORM($pegs, "definite") } sia al posto { $place }.
        [not-at] Supponi che { FORM($pegs, "definite") } non sia al posto { $place }.
        [in] Supponi che il codice abbia { FORM($pegs, "definite") }.
        [out] Supponi che il codice non abbia { FORM($pegs, "definite") }.
        [no-second] Supponi che { FORM($pegs, "definite") } non si ripeta.
        [at-least]
            { $count ->
                [2] Supponi che { FORM($pegs, "definite") } ci sia almeno due volte.
               *[other] Supponi che { FORM($pegs, "definite") } ci sia almeno { $count } volte.
            }
       *[at-most] Supponi che { FORM($pegs, "definite") } ci sia al massimo { $count } volte.
    }
claim-case =
    { $kind ->
        [at] Caso { $case }: { $pegs } al posto { $place }.
        [not-at] Caso { $case }: { FORM($pegs, "definite") } non è al posto { $place }.
        [in] Caso { $case }: il codice ha { FORM($pegs, "definite") }.
        [out] Caso { $case }: niente { $pegs }.
        [no-second] Caso { $case }: { FORM($pegs, "definite") } non si ripete.
        [at-least] Caso { $case }: { $pegs } almeno { $count } volte.
       *[at-most] Caso { $case }: { $pegs } al massimo { $count } volte.
    }
claim-would =
    { $kind ->
        [at] Allora { FORM($pegs, "definite") } andrebbe al posto { $place }.
        [not-at] Allora { FORM($pegs, "definite") } non andrebbe al posto { $place }.
        [in] Allora il codice avrebbe { FORM($pegs, "definite") }.
        [out]
            { $count ->
                [1] Allora { FORM($pegs, "definite") } non ci sarebbe.
               *[other] Allora { FORM($pegs, "definite") } non ci sarebbero.
            }
        [no-second]
            { $count ->
                [1] Allora { FORM($pegs, "definite") } non potrebbe ripetersi.
               *[other] Allora { FORM($pegs, "definite") } non potrebbero ripetersi.
            }
        [exactly]
            { $count ->
                [1] Allora { FORM($pegs, "definite") } ci sarebbe esattamente una volta.
                [2] Allora { FORM($pegs, "definite") } ci sarebbe esattamente due volte.
               *[other] Allora { FORM($pegs, "definite") } ci sarebbe esattamente { $count } volte.
            }
        [at-least]
            { $count ->
                [2] Allora { FORM($pegs, "definite") } ci sarebbe almeno due volte.
               *[other] Allora { FORM($pegs, "definite") } ci sarebbe almeno { $count } volte.
            }
        [at-most]
            { $count ->
                [2] Allora { FORM($pegs, "definite") } ci sarebbe al massimo due volte.
               *[other] Allora { FORM($pegs, "definite") } ci sarebbe al massimo { $count } volte.
            }
        [all-wrong] Allora la mossa { $place } sbaglia tutti i posti.
       *[others-wrong] Allora la mossa { $place } sbaglierebbe gli altri posti.
    }
claim-would-also = Allora { FORM($pegs, "definite") } andrebbe anche al posto { $place }.
claim-would-lack =
    { $is_out ->
        [yes]
            { $count ->
                [1] Il resto viene dalla mossa { $row }: { FORM($pegs, "definite") } non c’è.
               *[other] Il resto viene dalla mossa { $row }: non può esserci { FORM($pegs, "definite") }.
            }
       *[no]
            { $count ->
                [1] Il resto viene dalla mossa { $row }, che ha { FORM($pegs, "definite") } una volta sola.
               *[other] Il resto viene dalla mossa { $row }: questi non si ripetono.
            }
    }

## What a clue counts.

got-score =
    { $count ->
        [0] La mossa { $row } dà { $clue }: nessun pezzo fa punto.
        [1] La mossa { $row } dà { $clue }: 1 pezzo fa punto.
       *[other] La mossa { $row } dà { $clue }: { $count } pezzi fanno punto.
    }
got-missing =
    { $count ->
        [1] Quindi alla mossa { $row } manca 1 pezzo del codice.
       *[other] Quindi alla mossa { $row } mancano { $count } pezzi del codice.
    }
got-exact =
    { $count ->
        [0] La mossa { $row } dà { $clue }: nessun posto è giusto.
        [1] La mossa { $row } dà { $clue }: 1 posto è giusto.
       *[other] La mossa { $row } dà { $clue }: { $count } posti sono giusti.
    }
got-misplaced =
    { $count ->
        [0] La mossa { $row } dà { $clue }: niente è fuori posto.
        [1] La mossa { $row } dà { $clue }: solo 1 pezzo è fuori posto.
       *[other] La mossa { $row } dà { $clue }: solo { $count } pezzi sono fuori posto.
    }

## The count is used up.

used-score = Questo spiega tutto l’indizio: nient’altro fa punto.
used-missing =
    { $count ->
        [1] Quindi l’unico pezzo che le manca è { FORM($pegs, "definite") }.
       *[other] Quindi le mancano solo { FORM($pegs, "definite") }.
    }
used-exact = La mossa { $row } dà solo { $clue }: il resto è errato.
used-misplaced = Quindi { $clue } si spiega solo con { FORM($pegs, "definite") }.
used-length = Così tutti i { $count } posti sono pieni.
would-use-score = Allora con { FORM($pegs, "definite") } la mossa { $row } avrebbe già tutti i suoi punti.
would-use-missing =
    { $count ->
        [1] Quel pezzo sarebbe { FORM($pegs, "definite") }.
       *[other] Quei pezzi sarebbero { FORM($pegs, "definite") }.
    }
would-use-badge = Allora con { FORM($pegs, "definite") } la mossa { $row } avrebbe già { $clue }.
would-use-length = Allora con { FORM($pegs, "definite") } il codice sarebbe pieno.

## Little is left to make up the count.

left-score = Ormai si può fare punto solo con { FORM($pegs, "definite") }.
left-missing = Ormai puoi scegliere solo { FORM($pegs, "definite") }.
left-badge = Ormai puoi avere { $badge } solo { FORM($pegs, "definite") }.
left-length = Il codice si riempie solo con { FORM($pegs, "definite") }.
left-slot = Ogni altro pezzo è escluso dal posto { $slot }.
left-places =
    { $count ->
        [0] Ogni posto è escluso per { FORM($peg, "definite") }.
        [1] Resta solo 1 posto per { FORM($peg, "definite") }.
       *[other] Restano solo { $count } posti per { FORM($peg, "definite") }.
    }
would-leave-score =
    { $count ->
        [1] Resta solo { FORM($pegs, "definite") }, che quindi ci sarebbe.
        [2] Nella mossa { $row }, { FORM($pegs, "definite") } dovrebbero fare punto.
       *[other] Nella mossa { $row }, { FORM($pegs, "definite") } dovrebbero fare punto.
    }
would-leave-missing = Potresti scegliere solo { FORM($pegs, "definite") }.
would-leave-badge = Allora la mossa { $row } darebbe { $clue } con { FORM($pegs, "definite") }.
would-leave-length = Il codice si riempirebbe solo con { FORM($pegs, "definite") }.
would-leave-slot = Allora per il posto { $slot } avresti solo { FORM($pegs, "definite") }.
would-leave-places =
    { $count ->
        [0] Allora non resterebbe posto per { FORM($peg, "definite") }.
        [1] Allora { FORM($peg, "definite") } potrebbe stare solo al posto { $slots }.
        [2] Allora { FORM($peg, "definite") } potrebbe stare solo ai posti { $slots }.
       *[other] Allora resterebbero solo { $count } posti per { FORM($peg, "definite") }.
    }

## If the headline were false.

otherwise-score-over =
    { $kind ->
        [one] Con { FORM($pegs, "definite") } i punti sarebbero { $count }, non { $needed }.
        [second] Ripetendo { FORM($pegs, "definite") } i punti sarebbero { $count }, non { $needed }.
       *[more] Con { FORM($pegs, "definite") } una volta in più, i punti sarebbero { $count }.
    }
otherwise-score-under =
    { $count ->
        [0] Senza { FORM($pegs, "definite") } niente farebbe punto.
       *[other]
            { $kind ->
                [none] Senza { FORM($pegs, "definite") } i punti sarebbero al massimo { $count }, non { $needed }.
               *[fewer] Usando meno volte { FORM($pegs, "definite") }, i punti sarebbero solo { $count }, non { $needed }.
            }
    }
otherwise-missing-over =
    { $kind ->
        [one] Con { FORM($pegs, "definite") } le mancherebbero troppi pezzi.
        [second] Ripetendo { FORM($pegs, "definite") } le mancherebbero troppi pezzi.
       *[more] Con { FORM($pegs, "definite") } una volta in più, ne mancherebbero troppi.
    }
otherwise-length-over =
    { $kind ->
        [one] Con { FORM($pegs, "definite") } i pezzi sarebbero { $count } in tutto.
        [second] Ripetendo { FORM($pegs, "definite") } i pezzi sarebbero { $count } in tutto.
       *[more] Con { FORM($pegs, "definite") } una volta in più, i pezzi sarebbero { $count } in tutto.
    }
otherwise-length-under =
    { $kind ->
        [none] Senza { FORM($pegs, "definite") } i pezzi non bastano.
       *[fewer] Usando meno volte { FORM($pegs, "definite") }, i pezzi non bastano.
    }

## How a supposition fails: what it would count, and then the real count.

over-score = Allora la mossa { $row } farebbe punto con { FORM($pegs, "definite") }.
over-missing = La mossa { $row } lascerebbe fuori { FORM($pegs, "definite") }.
over-missing-score =
    { $count ->
        [0] Quindi nessun suo pezzo farebbe punto.
        [1] Quindi farebbe al massimo 1 punto.
       *[other] Quindi farebbe al massimo { $count } punti.
    }
over-badge = Allora la mossa { $row } darebbe { $clue } con { FORM($pegs, "definite") }.
over-length =
    { $count ->
        [4] Allora al codice servirebbero { $pegs }.
        [5] Allora al codice servirebbero { $pegs }.
       *[other] Allora al codice servirebbero { $count } pezzi.
    }
under-score =
    { $count ->
        [0] Allora la mossa { $row } non farebbe punti.
       *[other] Allora la mossa { $row } farebbe punto solo con { FORM($pegs, "definite") }.
    }
under-missing =
    { $count ->
        [0] Allora alla mossa { $row } non mancherebbe nulla.
        [1] Alla mossa { $row } potrebbe mancare solo { FORM($pegs, "definite") }.
       *[other] Alla mossa { $row } potrebbero mancare solo { FORM($pegs, "definite") }.
    }
under-badge =
    { $exact ->
        [yes]
            { $count ->
                [0] Allora la mossa { $row } non avrebbe posti giusti.
                [1] Allora la mossa { $row } avrebbe al massimo 1 posto giusto.
               *[other] Allora la mossa { $row } avrebbe al massimo { $count } posti giusti.
            }
       *[no]
            { $count ->
                [0] Allora la mossa { $row } non avrebbe nulla fuori posto.
                [1] Nella mossa { $row } solo { FORM($pegs, "definite") } potrebbe essere fuori posto.
               *[other] Allora la mossa { $row } avrebbe al massimo { $count } pezzi fuori posto.
            }
    }
under-length =
    { $count ->
        [0] Allora non resterebbero pezzi.
        [1] Allora resterebbe solo { FORM($pegs, "definite") }.
       *[other] Allora resterebbero solo { FORM($pegs, "definite") }.
    }
under-slot = Allora nessun pezzo andrebbe al posto { $slot }. Impossibile!
under-places =
    { $count ->
        [0] Allora non resterebbe posto per { FORM($peg, "definite") }. Impossibile!
        [1] Allora { FORM($peg, "definite") } starebbe { $needed } volte nel solo posto { $slots }. Impossibile!
       *[other] Allora { FORM($peg, "definite") } starebbe { $needed } volte in soli { $count } posti. Impossibile!
    }
but-score-lower =
    { $count ->
        [0] Ma la mossa { $row } non fa punti. Impossibile!
        [1] Ma la mossa { $row } fa solo 1 punto. Impossibile!
       *[other] Ma la mossa { $row } fa solo { $count } punti. Impossibile!
    }
but-score-higher =
    { $count ->
        [1] Ma la mossa { $row } fa 1 punto. Impossibile!
       *[other] Ma la mossa { $row } fa { $count } punti. Impossibile!
    }
but-missing =
    { $count ->
        [0] Ma non le manca nulla. Impossibile!
        [1] Ma gliene manca 1. Impossibile!
       *[other] Ma gliene mancano { $count }. Impossibile!
    }
but-badge = Ma la mossa { $row } dà { $clue }. Impossibile!
but-length-lower = Ma ha solo { $count } posti. Impossibile!
but-length-higher = Ma non basta per { $count } posti. Impossibile!

would-total = Totale { $count }?

## Cases.

one-of-score = Quindi deve fare punto { FORM($pegs, "definite") }.
one-of-badge = Nella mossa { $row } dev’essere { $badge } { FORM($pegs, "definite") }.
one-of-slot = Al posto { $slot } può andare solo { FORM($pegs, "definite") }.
why-one-of-slots = { FORM($peg, "definite") } deve andare al posto { $slots }.
why-opposite = Per capirlo, supponi il contrario.
why-opposite-fails = Il contrario è impossibile, quindi questo è certo.
why-case-agrees = È proprio ciò che vogliamo dimostrare.
why-each-case = Per capirlo, guarda ogni caso possibile.
why-two-cases = Prova due casi: una cosa, poi il suo contrario.
why-cases-fail = Ogni caso è impossibile: l’ipotesi era falsa.
why-cases-agree = Ogni caso possibile finisce così.

## Two tries side by side.

why-slot-changed = Cambia solo il posto { $slot }: da { $before } a { $after }.
why-slot-changed-same = Cambia solo il posto { $slot }, ed entrambe danno { $before }.
why-slots-changed = Tra le due mosse cambiano solo i posti { $slots }.
why-swapped = Ordine a parte, la mossa { $row } sostituisce { FORM($dropped, "definite") } con { FORM($added, "definite") }.
tie-badge = Entrambe danno { $clue }.
lead-badge = La mossa { $row } dà { $clue }, ma la { $other } solo { $others }.
why-was-right = Quindi nella mossa { $row } il posto { $slot } è giusto.
why-swap-counted =
    { $rose ->
        [yes] Con { FORM($pegs, "definite") } i punti salgono da { $before } a { $after }.
       *[no] Senza { FORM($pegs, "definite") } i punti scendono da { $before } a { $after }.
    }
why-swap-extra = Con { FORM($pegs, "definite") } una volta in più i punti salgono: conta ogni volta.
why-swap-idle =
    { $count ->
        [1] Se { FORM($pegs, "definite") } facesse punto, entrambe sarebbero a { $score }.
       *[other] { FORM($pegs, "definite") } darebbe troppi punti alla mossa { $row }.
    }
why-likewise =
    { $scored ->
        [yes]
            { $is_extra ->
                [yes] Totali uguali: { FORM($pegs, "definite") } fa punto come { FORM($other, "definite") } in più.
               *[no] Totali uguali: { FORM($other, "definite") } fa punto, quindi anche { FORM($pegs, "definite") }.
            }
       *[no]
            { $is_extra ->
                [yes] Totali uguali: { FORM($pegs, "definite") } non fa punto, come { FORM($other, "definite") } in più.
               *[no] Totali uguali: { FORM($other, "definite") } non fa punto, quindi neanche { FORM($pegs, "definite") }.
            }
    }
margin-needs =
    { $place ->
        [yes] Solo con { FORM($pegs, "definite") } lì la mossa { $row } può ottenere di più.
       *[no] Solo con { FORM($pegs, "definite") } la mossa { $row } può fare più punti.
    }
margin-with-smaller =
    { $place ->
        [yes] Con { FORM($pegs, "definite") } lì, la mossa { $row } non sarebbe avanti di { $lead }.
       *[no] { FORM($pegs, "definite") } darebbe troppi punti alla mossa { $other }.
    }
margin-without-larger =
    { $place ->
        [yes] Senza { FORM($pegs, "definite") } lì, la mossa { $row } avrebbe più vantaggio.
       *[no] Senza { FORM($pegs, "definite") } la mossa { $row } avrebbe più vantaggio.
    }
margin-with-larger =
    { $place ->
        [yes] Con { FORM($pegs, "definite") } lì, la mossa { $row } avrebbe più vantaggio.
       *[no] { FORM($pegs, "definite") } darebbe troppi punti alla mossa { $row }.
    }
margin-without-tie =
    { $place ->
        [yes] Senza { FORM($pegs, "definite") } lì, la mossa { $other } otterrebbe di meno.
       *[no] Senza { FORM($pegs, "definite") } la mossa { $other } farebbe meno punti.
    }
margin-with-tie =
    { $place ->
        [yes] Con { FORM($pegs, "definite") } lì, la mossa { $row } otterrebbe di più.
       *[no] Con { FORM($pegs, "definite") } la mossa { $row } farebbe più punti.
    }
why-share-nothing = Nessun pezzo può fare punto in entrambe le mosse.
why-share = Si può fare punto in entrambe solo con { FORM($pegs, "definite") }.
why-together-all = Quindi insieme trovano tutti i { $slots } pezzi del codice.
why-together-least =
    { $count ->
        [1] Quindi insieme trovano almeno 1 pezzo su { $slots }.
       *[other] Quindi insieme trovano almeno { $count } pezzi su { $slots }.
    }
why-together-most =
    { $count ->
        [1] Insieme trovano al massimo 1 pezzo su { $slots }.
       *[other] Insieme trovano al massimo { $count } pezzi su { $slots }.
    }
why-too-many-scored = In tutto fa { $count }, ma il codice ha solo { $slots } pezzi.
why-scored-in-both = Quindi entrambe devono fare punto con { FORM($pegs, "definite") }.
why-counted-twice = Con { FORM($pegs, "definite") } in entrambe, i pezzi non bastano.
why-others-left = Il resto del codice richiede { FORM($pegs, "definite") }.

## The other clauses.

why-in-place =
    { $count ->
        [1] Sai che { FORM($pegs, "definite") } è al posto giusto nella mossa { $row }.
       *[other] Sai che { FORM($pegs, "definite") } sono al posto giusto nella mossa { $row }.
    }
why-not-in-place =
    { $count ->
        [1] Sai che qui { FORM($pegs, "definite") } non è { $badge }.
       *[other] Sai che qui { FORM($pegs, "definite") } non sono { $badge }.
    }
slots-right =
    { $count ->
        [1] Sai che nella mossa { $row } il posto { $slots } è giusto.
       *[other] Sai che i posti { $slots } sono giusti.
    }
slots-wrong =
    { $count ->
        [1] Sai che la mossa { $row } sbaglia il posto { $slots }.
       *[other] Sai che i posti { $slots } sono errati.
    }
slots-left =
    { $count ->
        [1] Ormai può essere giusto solo il posto { $slots }.
       *[other] Quindi i posti { $slots } sono giusti.
    }
slots-would-be-left =
    { $count ->
        [1] Allora la mossa { $row } darebbe { $clue } per il posto { $slots }.
        [2] Allora la mossa { $row } darebbe { $clue } per i posti { $slots }.
       *[other] La mossa { $row } dà { $clue }: il resto sarebbe giusto.
    }
why-leaves-out = La mossa { $row } può lasciare fuori solo { FORM($pegs, "definite") }.
wrong-noted =
    { $count ->
        [1] Sai che la mossa { $row } sbaglia il posto { $slots }.
        [2] Sai che la mossa { $row } sbaglia i posti { $slots }.
        [3] Sai che la mossa { $row } sbaglia i posti { $slots }.
       *[other] Le tue note escludono { $count } posti della mossa { $row }.
    }
wrong-noted-pieces =
    { $count ->
        [1] Sai che { FORM($pegs, "definite") } non è { $badge } nella mossa { $row }.
       *[other] Sai che { FORM($pegs, "definite") } non sono { $badge } nella mossa { $row }.
    }
wrong-supposed-pieces = Allora la mossa { $row } non ha { FORM($pegs, "definite") } { $badge }.
wrong-alike =
    { $count ->
        [1] Lì la mossa { $row } ha lo stesso pezzo errato.
       *[other] Lì la mossa { $row } ha gli stessi { $count } pezzi errati.
    }
wrong-supposed =
    { $count ->
        [1] In quel caso la mossa { $row } sbaglia il posto { $slots }.
        [2] Allora la mossa { $row } sbaglia i posti { $slots }.
        [3] Allora la mossa { $row } sbaglia i posti { $slots }.
       *[other] Allora la mossa { $row } sbaglia { $count } posti.
    }
wrong-taken = { FORM($peg, "definite") } occupa il posto { $slots }: lì la mossa { $row } sbaglia.
wrong-all-taken =
    { $count ->
        [2] Altri pezzi occupano i posti { $slots } della mossa { $row }.
        [3] Altri pezzi occupano i posti { $slots } della mossa { $row }.
        [one] Un altro pezzo occupa 1 posto della mossa { $row }.
       *[other] Altri pezzi occupano { $count } posti della mossa { $row }.
    }
wrong-used-up =
    { $count ->
        [1] Non c’è { another-piece }: il posto { $slots } è errato.
       *[other] Non c’è { another-piece } per i posti { $slots }.
    }
why-other-slots = Ogni altro posto è escluso per { FORM($peg, "definite") }.
why-ruled-out = Le tue note escludono già le caselle evidenziate.
why-ruled-out-for = Le tue note escludono alcuni pezzi dal posto { $slot }.
why-everything-scored = Ogni pezzo della mossa { $row } fa punto.
why-only-order = Resta solo da trovare l’ordine.
why-all-one = La mossa { $row } usa solo { FORM($peg, "definite") } e dà { $clue }.
why-scored-times =
    { $count ->
        [1] Quindi { FORM($peg, "definite") } fa esattamente 1 punto.
        [2] Quindi { FORM($peg, "definite") } fa esattamente 2 punti.
       *[other] Quindi { FORM($peg, "definite") } fa esattamente { $count } punti.
    }
why-one-more = Con { FORM($pegs, "definite") } una volta in più, i punti salirebbero.
why-no-room = Così non resta spazio per { FORM($pegs, "definite") }.
why-no-room-another = Così non resta spazio per ripetere { FORM($pegs, "definite") }.
why-elsewhere = { FORM($pegs, "definite") } non è fuori posto: la mossa { $row } ne indovina il posto.
why-if-in = Se ci fosse, { FORM($pegs, "definite") } sarebbe fuori posto.
would-stay-put = Allora { FORM($peg, "definite") } deve restare dov’è nella mossa { $row }.
would-not-stay-put = { FORM($pegs, "definite") } non può restare lì, e sarebbe fuori posto.
why-if-another = Un doppione di { $pegs } sarebbe fuori posto nella mossa { $row }.
why-also = Vale per lo stesso motivo.
why-follows = Si deduce da questi indizi.
