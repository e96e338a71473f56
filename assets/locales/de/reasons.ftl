## The beats of a reason: a headline, and one clause under it.

## What can stand in a list of $pegs, or for one that is too long. The board lights the pieces.

another-piece = extra { FORM($peg, "bare") }
these-pieces = diese { $count }
any-of-these = eine dieser Figuren

## The nudge.

look-at-notes = Schau in deine Notizen.
look-at =
    { $count ->
        [1] Schau auf Versuch { $tries }.
       *[other] Schau auf Versuch { $tries }.
    }
look-at-many = Schau auf diese { $count } Versuche.
look-compare = Vergleiche Versuch { $first } und { $second }.
ask-clue = Was verrät dir { $clue }?
ask-score = Welche Figuren haben getroffen?
ask-missing = Welche Figuren fehlen dort?
ask-exact =
    { $count ->
        [1] Welche Figur ist { $badge }?
       *[other] Welche Figuren sind { $badge }?
    }
ask-length = Welche Figuren füllen den Code?
ask-slot = Was passt noch in Feld { $slot }?
ask-places = Wo kann { FORM($peg, "nominative") } noch hin?
ask-changed = Was hat sich geändert?
ask-sum = Wie viele Treffer sind es zusammen?
ask-cases = Was gilt in jedem Fall?
ask-follows = Was muss stimmen?

## A statement about the code.

claim =
    { $kind ->
        [at] { FORM($pegs, "nominative") } gehört in Feld { $place }.
        [not-at] { FORM($pegs, "nominative") } ist nicht in Feld { $place }.
        [in] Der Code enthält { FORM($pegs, "accusative") }.
        [out]
            { $count ->
                [1] { FORM($pegs, "nominative") } ist nicht im Code.
               *[other] { $pegs } fallen weg.
            }
        [no-second]
            { $count ->
                [1] { FORM($pegs, "nominative") } kommt nicht doppelt vor.
               *[other] Nicht doppelt sind { $pegs }.
            }
        [exactly]
            { $count ->
                [1] { FORM($pegs, "nominative") } kommt genau einmal vor.
                [2] { FORM($pegs, "nominative") } kommt genau zweimal vor.
               *[other] { FORM($pegs, "nominative") } kommt genau { $count }-mal vor.
            }
        [at-least]
            { $count ->
                [2] { FORM($pegs, "nominative") } kommt mindestens zweimal vor.
               *[other] { FORM($pegs, "nominative") } kommt mindestens { $count }-mal vor.
            }
        [at-most]
            { $count ->
                [2] { FORM($pegs, "nominative") } kommt höchstens zweimal vor.
               *[other] { FORM($pegs, "nominative") } kommt höchstens { $count }-mal vor.
            }
        [all-wrong] In Versuch { $place } stimmt kein Feld.
        [others-wrong] In Versuch { $place } stimmt sonst kein Feld.
       *[uses] Der Code besteht aus { $pegs }.
    }
claim-known =
    { $kind ->
        [at] Wir wissen: { FORM($pegs, "nominative") } gehört in Feld { $place }.
        [not-at] Wir wissen: { FORM($pegs, "nominative") } ist nicht in Feld { $place }.
        [in] Wir wissen: Der Code enthält { FORM($pegs, "accusative") }.
        [out]
            { $count ->
                [1] Wir wissen: { FORM($pegs, "nominative") } ist nicht im Code.
               *[other] Wir wissen: { $pegs } fallen weg.
            }
        [no-second]
            { $count ->
                [1] Schon bewiesen: { FORM($pegs, "nominative") } kommt höchstens einmal vor.
               *[other] Schon bewiesen: Nicht doppelt sind { $pegs }.
            }
        [exactly]
            { $count ->
                [1] Schon bewiesen: { FORM($pegs, "nominative") } kommt genau einmal vor.
                [2] Schon bewiesen: { FORM($pegs, "nominative") } kommt genau zweimal vor.
               *[other] Schon bewiesen: { FORM($pegs, "nominative") } kommt genau { $count }-mal vor.
            }
        [at-least]
            { $count ->
                [2] Schon bewiesen: { FORM($pegs, "nominative") } kommt mindestens zweimal vor.
               *[other] Schon bewiesen: { FORM($pegs, "nominative") } kommt mindestens { $count }-mal vor.
            }
       *[at-most]
            { $count ->
                [2] Schon bewiesen: { FORM($pegs, "nominative") } kommt höchstens zweimal vor.
               *[other] Schon bewiesen: { FORM($pegs, "nominative") } kommt höchstens { $count }-mal vor.
            }
    }
claim-what-if =
    { $kind ->
        [at] Was, wenn { FORM($pegs, "nominative") } in Feld { $place } wäre?
        [not-at] Was, wenn { FORM($pegs, "nominative") } nicht in Feld { $place } wäre?
        [in] Was, wenn { FORM($pegs, "nominative") } im Code wäre?
        [out] Was, wenn { FORM($pegs, "nominative") } nicht im Code wäre?
        [no-second] Was, wenn es { FORM($pegs, "accusative") } nicht doppelt gäbe?
        [at-least]
            { $count ->
                [2] Was, wenn es { FORM($pegs, "accusative") } ein zweites Mal gäbe?
               *[other] Was, wenn es { FORM($pegs, "accusative") } { $count }-mal gäbe?
            }
       *[at-most] Was, wenn es { FORM($pegs, "accusative") } höchstens { $count }-mal gäbe?
    }
claim-supposed =
    { $kind ->
        [at] Nimm an, { FORM($pegs, "nominative") } ist in Feld { $place }.
        [not-at] Nimm an, { FORM($pegs, "nominative") } ist nicht in Feld { $place }.
        [in] Nimm an, { FORM($pegs, "nominative") } ist im Code.
        [out] Nimm an, { FORM($pegs, "nominative") } ist nicht im Code.
        [no-second] Nimm an, { FORM($pegs, "nominative") } ist nicht doppelt.
        [at-least]
            { $count ->
                [2] Nimm an, { FORM($pegs, "nominative") } kommt mehrmals vor.
               *[other] Nimm an: mindestens { $count }-mal { $pegs }.
            }
       *[at-most] Nimm an: höchstens { $count }-mal { $pegs }.
    }
claim-case =
    { $kind ->
        [at] Fall { $case }: { $pegs } in Feld { $place }.
        [not-at] Fall { $case }: { $pegs } nicht in Feld { $place }.
        [in] Fall { $case }: Der Code enthält { FORM($pegs, "accusative") }.
        [out] Fall { $case }: { $pegs } nicht im Code.
        [no-second] Fall { $case }: { $pegs } nicht doppelt.
        [at-least] Fall { $case }: mindestens { $count }-mal { $pegs }.
       *[at-most] Fall { $case }: höchstens { $count }-mal { $pegs }.
    }
claim-would =
    { $kind ->
        [at] Also wäre { FORM($pegs, "nominative") } in Feld { $place }.
        [not-at] Also wäre { FORM($pegs, "nominative") } nicht in Feld { $place }.
        [in] Also hätte der Code { FORM($pegs, "accusative") }.
        [out]
            { $count ->
                [1] Also fiele { FORM($pegs, "nominative") } weg.
               *[other] Also fielen { $pegs } weg.
            }
        [no-second]
            { $count ->
                [1] Also käme { FORM($pegs, "nominative") } höchstens einmal vor.
               *[other] Also wären { $pegs } nicht doppelt.
            }
        [exactly]
            { $count ->
                [1] Also käme { FORM($pegs, "nominative") } genau einmal vor.
                [2] Also käme { FORM($pegs, "nominative") } genau zweimal vor.
               *[other] Also käme { FORM($pegs, "nominative") } genau { $count }-mal vor.
            }
        [at-least]
            { $count ->
                [2] Also käme { FORM($pegs, "nominative") } mindestens zweimal vor.
               *[other] Also käme { FORM($pegs, "nominative") } mindestens { $count }-mal vor.
            }
        [at-most]
            { $count ->
                [2] Also käme { FORM($pegs, "nominative") } höchstens zweimal vor.
               *[other] Also käme { FORM($pegs, "nominative") } höchstens { $count }-mal vor.
            }
        [all-wrong] Also wäre in Versuch { $place } kein Feld richtig.
       *[others-wrong] Also wäre in Versuch { $place } sonst kein Feld richtig.
    }
claim-would-also = Also wäre { FORM($pegs, "nominative") } auch in Feld { $place }.
claim-would-lack =
    { $is_out ->
        [yes]
            { $count ->
                [1] Der Rest käme aus Versuch { $row }, also fiele { FORM($pegs, "nominative") } weg.
               *[other] Der Rest käme aus Versuch { $row }, also nicht { $pegs }.
            }
       *[no]
            { $count ->
                [1] Der Rest käme aus Versuch { $row }, und der hat { FORM($pegs, "accusative") } nur einmal.
               *[other] Der Rest käme aus Versuch { $row }, also wären diese nicht doppelt.
            }
    }

## What a clue counts.

got-score =
    { $count ->
        [0] Versuch { $row } ergab { $clue }, also keinen Treffer.
        [1] Versuch { $row } ergab { $clue }, also einen Treffer.
       *[other] Versuch { $row } ergab { $clue }, also { $count } Treffer.
    }
got-missing =
    { $count ->
        [1] Also fehlt in Versuch { $row } eine Figur des Codes.
       *[other] Also fehlen in Versuch { $row } genau { $count } Figuren des Codes.
    }
got-exact =
    { $count ->
        [0] Versuch { $row } ergab { $clue }, also stimmt kein Feld.
        [1] Versuch { $row } ergab { $clue }, also stimmt ein Feld.
       *[other] Versuch { $row } ergab { $clue }, also stimmen { $count } Felder.
    }
got-misplaced =
    { $count ->
        [0] Versuch { $row } ergab { $clue }: Nichts gehört woandershin.
        [1] Versuch { $row } ergab { $clue }: Nur eine Figur gehört woandershin.
       *[other] Versuch { $row } ergab { $clue }: Nur { $count } Figuren gehören woandershin.
    }

## The count is used up.

used-score = Das erklärt den ganzen Hinweis, also traf sonst nichts.
used-missing =
    { $count ->
        [1] Die eine fehlende Figur ist also { FORM($pegs, "nominative") }.
       *[other] Also fehlen dort nur { $pegs }.
    }
used-exact = Versuch { $row } ergab nur { $clue }, also ist der Rest falsch.
used-misplaced = Also steht { $clue } für { FORM($pegs, "accusative") }.
used-length = Das füllt alle { $count } Felder.
would-use-score = Dann wäre der Hinweis von Versuch { $row } durch { FORM($pegs, "accusative") } ganz erklärt.
would-use-missing =
    { $count ->
        [1] Diese Figur wäre { FORM($pegs, "nominative") }.
       *[other] Das wären dann { $pegs }.
    }
would-use-badge = Dann stünde { $clue } in Versuch { $row } schon für { FORM($pegs, "accusative") }.
would-use-length = Dann würden { $pegs } den Code füllen.

## Little is left to make up the count.

left-score = Das lässt als Treffer nur { FORM($pegs, "accusative") } übrig.
left-missing = Das lässt nur { FORM($pegs, "accusative") } zur Auswahl.
left-badge = Bis auf { FORM($pegs, "accusative") } kann nichts { $badge } sein.
left-length = Für den Code gibt es nur noch { $pegs }.
left-slot = Für Feld { $slot } fallen alle anderen Figuren weg.
left-places =
    { $count ->
        [0] Für { FORM($peg, "accusative") } fallen alle Felder weg.
        [1] Für { FORM($peg, "accusative") } bleibt nur ein Feld.
       *[other] Für { FORM($peg, "accusative") } bleiben nur { $count } Felder.
    }
would-leave-score =
    { $count ->
        [1] Dann bliebe nur { FORM($pegs, "nominative") } und müsste im Code sein.
        [2] In Versuch { $row } müssten { $pegs } beide treffen.
       *[other] In Versuch { $row } müssten { $pegs } alle treffen.
    }
would-leave-missing = Das ließe nur { FORM($pegs, "accusative") } zur Auswahl.
would-leave-badge = Also stünde { $clue } in Versuch { $row } für { FORM($pegs, "accusative") }.
would-leave-length = Dann gäbe es für den Code nur noch { $pegs }.
would-leave-slot = Dann gäbe es für Feld { $slot } nur noch { FORM($pegs, "accusative") }.
would-leave-places =
    { $count ->
        [0] Dann bliebe für { FORM($peg, "accusative") } kein Feld.
        [1] Dann bliebe für { FORM($peg, "accusative") } nur Feld { $slots }.
        [2] Dann blieben für { FORM($peg, "accusative") } nur Feld { $slots }.
       *[other] Dann blieben für { FORM($peg, "accusative") } nur { $count } Felder.
    }

## If the headline were false.

otherwise-score-over =
    { $kind ->
        [one] Wäre { FORM($pegs, "nominative") } dabei, gäbe es { $count } Treffer statt { $needed }.
        [second] Wäre { FORM($pegs, "nominative") } doppelt, gäbe es { $count } Treffer statt { $needed }.
       *[more] Käme { FORM($pegs, "nominative") } öfter vor, gäbe es { $count } Treffer.
    }
otherwise-score-under =
    { $count ->
        [0] Bis auf { FORM($pegs, "accusative") } kann nichts mehr treffen.
       *[other]
            { $kind ->
                [none] Ohne { FORM($pegs, "accusative") } gäbe es höchstens { $count } Treffer statt { $needed }.
               *[fewer] Wäre { FORM($pegs, "nominative") } seltener, gäbe es höchstens { $count } Treffer statt { $needed }.
            }
    }
otherwise-missing-over =
    { $kind ->
        [one] Wäre { FORM($pegs, "nominative") } im Code, fehlten dort zu viele.
        [second] Wäre { FORM($pegs, "nominative") } doppelt, fehlten dort zu viele.
       *[more] Käme { FORM($pegs, "nominative") } öfter vor, fehlten dort zu viele.
    }
otherwise-length-over =
    { $kind ->
        [one] Wäre { FORM($pegs, "nominative") } dabei, wären es { $count } Figuren.
        [second] Wäre { FORM($pegs, "nominative") } doppelt, wären es { $count } Figuren.
       *[more] Käme { FORM($pegs, "nominative") } öfter vor, wären es { $count } Figuren.
    }
otherwise-length-under =
    { $kind ->
        [none] Ohne { FORM($pegs, "accusative") } blieben zu wenige Figuren.
       *[fewer] Wäre { FORM($pegs, "nominative") } seltener, blieben zu wenige Figuren.
    }

## How a supposition fails: what it would count, and then the real count.

over-score = Dann hätte Versuch { $row } Treffer durch { $pegs }.
over-missing = Dann hätte der Code { $pegs }, Versuch { $row } aber nicht.
over-missing-score =
    { $count ->
        [0] Also könnte dort keine Figur treffen.
        [1] Also gäbe es dort höchstens einen Treffer.
       *[other] Also gäbe es dort höchstens { $count } Treffer.
    }
over-badge = Dann bekäme Versuch { $row } für { FORM($pegs, "accusative") } schon { $clue }.
over-length =
    { $count ->
        [4] Dann bräuchte der Code { $pegs }.
        [5] Dann bräuchte der Code { $pegs }.
       *[other] Dann bräuchte der Code { $count } Figuren.
    }
under-score =
    { $count ->
        [0] Dann könnte in Versuch { $row } nichts treffen.
        [1] Dann könnte in Versuch { $row } nur { FORM($pegs, "nominative") } treffen.
       *[other] Dann könnten in Versuch { $row } nur { $pegs } treffen.
    }
under-missing =
    { $count ->
        [0] Dann könnte in Versuch { $row } nichts fehlen.
        [1] Dann könnte in Versuch { $row } nur { FORM($pegs, "nominative") } fehlen.
       *[other] Dann könnten in Versuch { $row } nur { $pegs } fehlen.
    }
under-badge =
    { $exact ->
        [yes]
            { $count ->
                [0] Also wäre in Versuch { $row } kein Feld richtig.
                [1] Also könnte in Versuch { $row } nur ein Feld stimmen.
               *[other] Also könnten in Versuch { $row } nur { $count } Felder stimmen.
            }
       *[no]
            { $count ->
                [0] Dann wäre in Versuch { $row } nichts am falschen Platz.
                [1] Dann könnte in Versuch { $row } nur { FORM($pegs, "nominative") } am falschen Platz sein.
               *[other] Dann wären in Versuch { $row } höchstens { $count } am falschen Platz.
            }
    }
under-length =
    { $count ->
        [0] Dann bliebe keine Figur übrig.
        [1] Dann bliebe nur { FORM($pegs, "nominative") } übrig.
       *[other] Dann blieben nur { $pegs } übrig.
    }
under-slot = Dann bliebe für Feld { $slot } keine Figur. Unmöglich!
under-places =
    { $count ->
        [0] Dann bliebe für { FORM($peg, "accusative") } kein Feld. Unmöglich!
        [1] Dann müsste { FORM($peg, "nominative") } { $needed }-mal in Feld { $slots } stehen. Unmöglich!
       *[other] Dann müsste { FORM($peg, "nominative") } { $needed }-mal in nur { $count } Felder passen. Unmöglich!
    }
but-score-lower =
    { $count ->
        [0] Aber Versuch { $row } hat keinen Treffer. Unmöglich!
        [1] Aber Versuch { $row } hat nur einen Treffer. Unmöglich!
       *[other] Aber Versuch { $row } hat nur { $count } Treffer. Unmöglich!
    }
but-score-higher =
    { $count ->
        [1] Aber Versuch { $row } hat einen Treffer. Unmöglich!
       *[other] Aber Versuch { $row } hat ja { $count } Treffer. Unmöglich!
    }
but-missing =
    { $count ->
        [0] Aber es fehlt keine. Unmöglich!
        [1] Aber es fehlt genau eine. Unmöglich!
       *[other] Aber es fehlen { $count }. Unmöglich!
    }
but-badge = Aber Versuch { $row } ergab { $clue }. Unmöglich!
but-length-lower = Aber er hat nur { $count } Felder. Unmöglich!
but-length-higher = Aber das füllt keine { $count } Felder. Unmöglich!

would-total = Summe { $count }?

## Cases.

one-of-score = Also muss { FORM($pegs, "nominative") } ein Treffer sein.
one-of-badge = In Versuch { $row } muss { FORM($pegs, "nominative") } dann { $badge } sein.
one-of-slot = In Feld { $slot } passt nur { FORM($pegs, "nominative") }.
why-one-of-slots = { FORM($peg, "nominative") } muss in Feld { $slots }.
why-opposite = Warum? Nimm einmal das Gegenteil an.
why-opposite-fails = Das Gegenteil war unmöglich, also ist das sicher.
why-case-agrees = Genau das wollen wir zeigen.
why-each-case = Warum? Geh jeden möglichen Fall durch.
why-two-cases = Prüfe zwei Fälle: erst den einen, dann sein Gegenteil.
why-cases-fail = Jeder Fall ist unmöglich, also war die Annahme falsch.
why-cases-agree = Jeder mögliche Fall endet so.

## Two tries side by side.

why-slot-changed = Nur Feld { $slot } ist anders: Aus { $before } wurde { $after }.
why-slot-changed-same = Nur Feld { $slot } ist anders, und beide ergaben { $before }.
why-slots-changed = Die beiden Versuche sind nur in Feld { $slots } verschieden.
why-swapped = Reihenfolge egal: Versuch { $row } ersetzt { $dropped } durch { $added }.
tie-badge = Beide Versuche ergaben { $clue }.
lead-badge = Versuch { $row } ergab { $clue }, Versuch { $other } nur { $others }.
why-was-right = Also stimmt Feld { $slot } in Versuch { $row }.
why-swap-counted =
    { $rose ->
        [yes] Durch { FORM($pegs, "accusative") } stiegen die Treffer von { $before } auf { $after }.
       *[no] Ohne { FORM($pegs, "accusative") } sanken die Treffer von { $before } auf { $after }.
    }
why-swap-extra = Wo { FORM($pegs, "nominative") } öfter liegt, gibt es mehr Treffer: { FORM($pegs, "nominative") } zählt jedes Mal.
why-swap-idle =
    { $count ->
        [1] Wäre { FORM($pegs, "nominative") } ein Treffer, hätten beide Versuche je { $score }.
       *[other] Durch { FORM($pegs, "accusative") } hätte Versuch { $row } zu viele Treffer.
    }
why-likewise =
    { $scored ->
        [yes]
            { $is_extra ->
                [yes] Gleiche Summe: Extra { $other } traf, also auch { FORM($pegs, "nominative") }.
               *[no] Gleiche Summe: { FORM($other, "nominative") } traf, also auch { FORM($pegs, "nominative") }.
            }
       *[no]
            { $is_extra ->
                [yes] Gleiche Summe: Extra { $other } traf nicht, also auch { FORM($pegs, "nominative") } nicht.
               *[no] Gleiche Summe: { FORM($other, "nominative") } traf nicht, also auch { FORM($pegs, "nominative") } nicht.
            }
    }
margin-needs =
    { $place ->
        [yes] Nur { FORM($pegs, "nominative") } dort erklärt, warum Versuch { $row } vorn liegt.
       *[no] Nur durch { FORM($pegs, "accusative") } kann Versuch { $row } mehr Treffer haben.
    }
margin-with-smaller =
    { $place ->
        [yes] Wäre { FORM($pegs, "nominative") } dort, läge Versuch { $row } nicht um { $lead } vorn.
       *[no] Durch { FORM($pegs, "accusative") } hätte Versuch { $other } zu viele Treffer.
    }
margin-without-larger =
    { $place ->
        [yes] Wäre { FORM($pegs, "nominative") } nicht dort, läge Versuch { $row } weiter vorn.
       *[no] Ohne { FORM($pegs, "accusative") } läge Versuch { $row } weiter vorn.
    }
margin-with-larger =
    { $place ->
        [yes] Wäre { FORM($pegs, "nominative") } dort, läge Versuch { $row } weiter vorn.
       *[no] Durch { FORM($pegs, "accusative") } hätte Versuch { $row } zu viele Treffer.
    }
margin-without-tie =
    { $place ->
        [yes] Wäre { FORM($pegs, "nominative") } nicht dort, läge Versuch { $other } hinten.
       *[no] Ohne { FORM($pegs, "accusative") } hätte Versuch { $other } weniger Treffer.
    }
margin-with-tie =
    { $place ->
        [yes] Wäre { FORM($pegs, "nominative") } dort, läge Versuch { $row } vorn.
       *[no] Durch { FORM($pegs, "accusative") } hätte Versuch { $row } mehr Treffer.
    }
why-share-nothing = Keine Figur kann in beiden Versuchen treffen.
why-share = Bis auf { FORM($pegs, "accusative") } kann nichts in beiden Versuchen treffen.
why-together-all = Zusammen fanden sie also alle { $slots } Figuren des Codes.
why-together-least = Zusammen fanden sie also mindestens { $count } von { $slots } Figuren.
why-together-most = Zusammen fanden sie höchstens { $count } von { $slots } Figuren.
why-too-many-scored = Das macht { $count }, aber der Code hat nur { $slots } Figuren.
why-scored-in-both = Also gab es für { FORM($pegs, "accusative") } in beiden Versuchen Treffer.
why-counted-twice = Träfe { FORM($pegs, "nominative") } in beiden, blieben zu wenige.
why-others-left = Der Rest des Codes braucht { FORM($pegs, "accusative") }.

## The other clauses.

why-in-place =
    { $count ->
        [1] Wir wissen: In Versuch { $row } liegt { FORM($pegs, "nominative") } richtig.
       *[other] Wir wissen: In Versuch { $row } liegen { $pegs } richtig.
    }
why-not-in-place =
    { $count ->
        [1] Wir wissen: Hier ist { FORM($pegs, "nominative") } nicht { $badge }.
       *[other] Wir wissen: Hier sind { $pegs } nicht { $badge }.
    }
slots-right =
    { $count ->
        [1] Wir wissen: In Versuch { $row } stimmt Feld { $slots }.
       *[other] Wir wissen: Feld { $slots } stimmen.
    }
slots-wrong =
    { $count ->
        [1] Wir wissen: In Versuch { $row } ist Feld { $slots } falsch.
       *[other] Wir wissen: Feld { $slots } sind falsch.
    }
slots-left =
    { $count ->
        [1] Also kann nur noch Feld { $slots } stimmen.
       *[other] Also müssen Feld { $slots } stimmen.
    }
slots-would-be-left =
    { $count ->
        [1] Also stünde { $clue } in Versuch { $row } für Feld { $slots }.
        [2] Also stünde { $clue } in Versuch { $row } für Feld { $slots }.
       *[other] Versuch { $row } ergab { $clue }, also wäre der Rest richtig.
    }
why-leaves-out = Bis auf { FORM($pegs, "accusative") } kann in Versuch { $row } nichts fehlen.
wrong-noted =
    { $count ->
        [1] Wir wissen: In Versuch { $row } ist Feld { $slots } falsch.
        [2] Wir wissen: In Versuch { $row } sind Feld { $slots } falsch.
        [3] Wir wissen: In Versuch { $row } sind Feld { $slots } falsch.
       *[other] Laut Notizen sind in Versuch { $row } schon { $count } Felder falsch.
    }
wrong-noted-pieces =
    { $count ->
        [1] Wir wissen: In Versuch { $row } ist { FORM($pegs, "nominative") } nicht { $badge }.
       *[other] Wir wissen: In Versuch { $row } sind { $pegs } nicht { $badge }.
    }
wrong-supposed-pieces = Dann hätte Versuch { $row } { FORM($pegs, "accusative") } nicht { $badge }.
wrong-alike =
    { $count ->
        [1] Versuch { $row } hat dort dieselbe falsche Figur.
       *[other] Versuch { $row } hat dort dieselben { $count } falschen Figuren.
    }
wrong-supposed =
    { $count ->
        [1] Dann wäre in Versuch { $row } Feld { $slots } falsch.
        [2] Dann wären in Versuch { $row } Feld { $slots } falsch.
        [3] Dann wären in Versuch { $row } Feld { $slots } falsch.
       *[other] Dann wären in Versuch { $row } schon { $count } Felder falsch.
    }
wrong-taken = { FORM($peg, "nominative") } belegt Feld { $slots }, also ist Versuch { $row } dort falsch.
wrong-all-taken =
    { $count ->
        [2] In Feld { $slots } gehören andere Figuren als in Versuch { $row }.
        [3] In Feld { $slots } gehören andere Figuren als in Versuch { $row }.
       *[other] In { $count } Felder gehören andere Figuren als in Versuch { $row }.
    }
wrong-used-up =
    { $count ->
        [1] Öfter gibt es { FORM($peg, "accusative") } nicht, also ist Feld { $slots } falsch.
       *[other] Für Feld { $slots } ist { FORM($peg, "nominative") } nicht mehr übrig.
    }
why-other-slots = Für { FORM($peg, "accusative") } fallen alle anderen Felder weg.
why-ruled-out = Deine Notizen schließen die umkreisten Stellen schon aus.
why-ruled-out-for = Deine Notizen schließen für Feld { $slot } einige Figuren aus.
why-everything-scored = In Versuch { $row } traf jede Figur.
why-only-order = Jetzt fehlt nur noch die Reihenfolge.
why-all-one = Versuch { $row } hat überall { FORM($peg, "accusative") } und ergab { $clue }.
why-scored-times =
    { $count ->
        [1] Also traf { FORM($peg, "nominative") } genau einmal.
        [2] Also traf { FORM($peg, "nominative") } genau zweimal.
       *[other] Also traf { FORM($peg, "nominative") } genau { $count }-mal.
    }
why-one-more = Käme { FORM($pegs, "nominative") } öfter vor, gäbe es mehr Treffer.
why-no-room = Für { FORM($pegs, "accusative") } bleibt also kein Platz.
why-no-room-another = Noch einmal passt { FORM($pegs, "nominative") } also nicht hinein.
why-elsewhere = In Versuch { $row } ist { FORM($pegs, "nominative") } nicht am falschen Platz, also am richtigen.
why-if-in = Wäre { FORM($pegs, "nominative") } im Code, läge die Figur hier am falschen Platz.
would-stay-put = Also bliebe { FORM($peg, "nominative") } am selben Platz wie in Versuch { $row }.
would-not-stay-put = Dort kann { FORM($pegs, "nominative") } nicht bleiben, wäre also am falschen Platz.
why-if-another =
    { GENDER($pegs) ->
        [feminine] Noch eine { $pegs } wäre in Versuch { $row } am falschen Platz.
       *[masculine] Noch ein { $pegs } wäre in Versuch { $row } am falschen Platz.
    }
why-also = Das gilt aus demselben Grund.
why-follows = Das folgt aus diesen Hinweisen.
