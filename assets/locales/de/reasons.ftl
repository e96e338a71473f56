## The lines of a reason.

title-wrong-note = Eine Notiz ist falsch
title-one-swap = Ein Tausch
title-few-codes = Jeden Code prüfen
title-compare = Zwei Versuche vergleichen
piece-in-slot = { $peg } in Feld { $slot }
another-piece = extra { FORM($peg, "bare") }
fact =
    { $kind ->
        [at]
            { $count ->
                [1] { FORM($pegs, "nominative") } liegt in Feld { $slots }
               *[other] { FORM($pegs, "nominative") } liegt in den Feldern { $slots }
            }
        [not-at] { FORM($pegs, "nominative") } liegt nicht in Feld { $slots }
        [in]
            { $count ->
                [1] { FORM($pegs, "nominative") } ist im Code
               *[other] { FORM($pegs, "nominative") } sind im Code
            }
        [absent]
            { $count ->
                [1] { FORM($pegs, "nominative") } ist nicht im Code
               *[other] { FORM($pegs, "nominative") } sind nicht im Code
            }
        [out]
            { $count ->
                [1] { FORM($pegs, "nominative") } fällt weg
               *[other] { FORM($pegs, "nominative") } fallen weg
            }
        [single]
            { $count ->
                [1] { FORM($pegs, "nominative") } kommt nicht doppelt vor
               *[other] { FORM($pegs, "nominative") } kommen nicht doppelt vor
            }
        [exactly] { FORM($pegs, "nominative") } kommt genau { times } vor
        [at-least] { FORM($pegs, "nominative") } kommt mindestens { times } vor
       *[at-most] { FORM($pegs, "nominative") } kommt höchstens { times } vor
    }
times =
    { $count ->
        [1] einmal
        [2] zweimal
       *[other] { $count }-mal
    }
clauses-and = { $others }, und { $last }
clauses-or = { $others }, oder { $last }
statement = { $facts }.
we-know = Wir wissen: { $facts }.
suppose-that = Angenommen, { $facts }.
so = Also gilt: { $facts }.
so-either-way = So oder so gilt: { $facts }.
so-in-each = In jedem übrigen Code gilt: { $facts }.
so-code = Also ist der Code { $pegs }.
so-only-order = Also besteht der Code aus { $pegs }, in anderer Reihenfolge.
so-others-wrong = Also liegt keine andere Figur von Versuch { $row } im richtigen Feld.
so-no-other-slot = Also kann keine Figur von Versuch { $row } in ein anderes Feld.
last-left = Für Feld { $slot } bleibt nur { FORM($peg, "nominative") }.
last-left-many = Für die Felder { $slots } bleibt je eine Figur: { $peg }.
nothing-scored =
    { $count ->
        [1] In Versuch { $tries } traf nichts. Das heißt, { $facts }.
       *[other] In den Versuchen { $tries } traf nichts. Das heißt, { $facts }.
    }
no-slot-right =
    { $count ->
        [1] Versuch { $tries } ergab { $clue }, also liegt dort keine Figur im richtigen Feld.
       *[other] Die Versuche { $tries } ergaben { $clue }, also liegt dort keine Figur im richtigen Feld.
    }
only-piece-left = Für Feld { $slot } bleibt nur { FORM($peg, "nominative") }.
all-scored = In Versuch { $row } traf jede Figur.
scored = Versuch { $row } hat { $count } Treffer.
scored-and = Versuch { $row } hat { $count } Treffer, und wir wissen: { $facts }.
scored-known = Versuch { $row } hat nur { $count } Treffer: { $pegs }, sicher im Code.
scored-share =
    { $count ->
        [1] Von { $pegs } traf also genau { $count }.
       *[other] Von { $pegs } trafen also genau { $count }.
    }
with-more-scored = Mit { $pegs } im Code wären es { $count } Treffer.
without-fewer-scored =
    { $count ->
        [0] Ohne { FORM($pegs, "accusative") } im Code gäbe es keinen Treffer.
       *[other] Ohne { FORM($pegs, "accusative") } im Code gäbe es höchstens { $count } Treffer.
    }
if-fewer-scored = Angenommen, { $facts }. Dann gäbe es höchstens { $count } Treffer.
likewise = Dasselbe gilt für { FORM($pegs, "accusative") }.
that-uses-up = Das erklärt { $clue } in Versuch { $row }.
slots-wrong =
    { $count ->
        [1] Wir wissen: In Versuch { $row } ist Feld { $slots } falsch.
       *[other] Wir wissen: In Versuch { $row } sind die Felder { $slots } falsch.
    }
so-slots-wrong =
    { $count ->
        [1] Wir wissen: { $facts }. Also ist Feld { $slots } in Versuch { $row } falsch.
       *[other] Wir wissen: { $facts }. Also sind die Felder { $slots } in Versuch { $row } falsch.
    }
yet-exact = Aber Versuch { $row } ergab { $clue }. Das heißt, { $facts }.
so-scored = Wir wissen: { $facts }. Zu den Treffern zählt also: { $pegs }.
so-did-not-score = Wir wissen: { $facts }. Also kein Treffer für { FORM($pegs, "accusative") }.
none-misplaced = Versuch { $row } ergab { $clue }, also liegt dort jeder Treffer im richtigen Feld.
no-other-misplaced = Jeder andere Treffer in Versuch { $row } liegt dann im richtigen Feld.
missing =
    { $count ->
        [1] Versuch { $row } fand { $found } der { $slots } Figuren des Codes, also fehlt ihm { $count }.
       *[other] Versuch { $row } fand { $found } der { $slots } Figuren des Codes, also fehlen ihm { $count }.
    }
missing-known =
    { $count ->
        [1] Es fehlt { $pegs }, sicher im Code.
       *[other] Es fehlen { $pegs }, sicher im Code.
    }
missing-left =
    { $count ->
        [1] Die Lücke kann nur { $pegs } füllen.
       *[other] Die Lücke können nur { $pegs } füllen.
    }
missing-only = Keine Figur wiederholt sich, und Versuch { $row } hat alle Figuren bis auf { FORM($pegs, "accusative") }.
with-more-missing =
    { $count ->
        [1] Mit { $pegs } im Code würde Versuch { $row } schon { $count } fehlen.
       *[other] Mit { $pegs } im Code würden Versuch { $row } schon { $count } fehlen.
    }
without-too-few = Ohne { FORM($pegs, "accusative") } wären es zu wenige.
places-left =
    { $count ->
        [0] Für { FORM($peg, "accusative") } bleibt kein Feld.
        [1] Für { FORM($peg, "accusative") } bleibt nur Feld { $slots }.
       *[other] Für { FORM($peg, "accusative") } bleiben nur die Felder { $slots }.
    }
pieces-left = Für alle { $slots } Felder gibt es nur noch { FORM($pegs, "accusative") }.
code-full = Das füllt alle { $slots } Felder.
with-too-many = Mit { $pegs } bräuchte der Code mehr als { $slots } Felder.
slots-differ =
    { $count ->
        [1] Die Versuche { $first } und { $second } sind nur in Feld { $slots } verschieden.
       *[other] Die Versuche { $first } und { $second } sind nur in den Feldern { $slots } verschieden.
    }
exact-changed =
    { $way ->
        [up] Die Zahl bei { $badge } stieg von { $before } auf { $after }, also stimmt dieses Feld in Versuch { $row }.
        [down] Die Zahl bei { $badge } fiel von { $before } auf { $after }, also stimmte dieses Feld in Versuch { $row }.
       *[same] Die Zahl bei { $badge } blieb bei { $after }, also stimmt dieses Feld in keinem von beiden.
    }
exact-changed-in-both = Die Zahl bei { $badge } ging von { $before } auf { $after }, also hat Versuch { $row } beide Felder richtig.
exact-changed-in-two =
    { $way ->
        [same] Die Zahl bei { $badge } blieb bei { $after }, also stimmen in beiden gleich viele dieser Felder.
       *[other] Die Zahl bei { $badge } ging von { $before } auf { $after }, also hat Versuch { $row } von diesen Feldern { $lead } mehr richtig.
    }
pieces-differ = Versuch { $second } hat dieselben Figuren wie Versuch { $first }, nur { $new } statt { $old }.
score-changed =
    { $is_tie ->
        [yes] Beide Versuche haben { $after } Treffer. Das heißt, { $why }.
       *[no] Versuch { $first } hat { $before } Treffer und Versuch { $second } hat { $after }. Das heißt, { $why }.
    }
both-or-neither = { $more } und { $fewer } trafen beide oder beide nicht
as-many = { $more } trafen so oft wie { $fewer }
these-not-those =
    { $count ->
        [1] { $more } traf, { $fewer } aber nicht
       *[other] { $more } trafen beide, { $fewer } aber nicht
    }
more-than = { $more } brachten { $lead } Treffer mehr als { $fewer }
scores-added = Die Versuche { $first } und { $second } haben { $one } + { $other } = { $sum } Treffer, und der Code hat { $slots } Figuren.
none-shared = Keine Figur kann in beiden getroffen haben, also fanden sie zusammen { $count } von { $slots }.
only-shared = In beiden ist ein Treffer nur für { FORM($pegs, "accusative") } möglich, also fanden sie zusammen mindestens { $count } von { $slots }.
room-elsewhere = Es bleibt Platz für höchstens { $count }, die keiner der Versuche hat.
rest-elsewhere =
    { $count ->
        [1] Es bleibt mindestens { $count }, die keiner der Versuche hat.
       *[other] Es bleiben mindestens { $count }, die keiner der Versuche hat.
    }
then-used-up =
    { $count ->
        [1] Dann erklärt { FORM($pegs, "nominative") } schon { $clue } in Versuch { $row }. Das heißt, { $facts }.
       *[other] Dann erklären { FORM($pegs, "nominative") } schon { $clue } in Versuch { $row }. Das heißt, { $facts }.
    }
then-scored-known =
    { $score ->
        [1] Dann ist { FORM($pegs, "nominative") } der einzige Treffer in Versuch { $row }. Das heißt, { $facts }.
       *[other] Dann sind { FORM($pegs, "nominative") } die { $score } Treffer in Versuch { $row }. Das heißt, { $facts }.
    }
then-none-misplaced = Versuch { $row } ergab { $clue }, also ist dort nichts am falschen Platz. Dann gilt: { $facts }.
then-missing =
    { $count ->
        [1] Versuch { $row } hat { $score } Treffer, also fehlt ihm nur 1 Figur des Codes: { $pegs }. Das heißt, { $facts }.
       *[other] Versuch { $row } hat { $score } Treffer, also fehlen ihm nur { $count } Figuren des Codes: { $pegs }. Das heißt, { $facts }.
    }
got-so = Versuch { $row } ergab { $clue }. Das heißt, { $facts }.
then-needs = Dann ergibt Versuch { $row } nur { $clue }, wenn gilt: { $facts }.
then-slots-wrong =
    { $count ->
        [1] Dann ist Feld { $slots } in Versuch { $row } falsch, und { $clue } heißt: { $facts }.
       *[other] Dann sind die Felder { $slots } in Versuch { $row } falsch, und { $clue } heißt: { $facts }.
    }
then-others-right =
    { $count ->
        [1] Dann ist Feld { $slots } in Versuch { $row } falsch, und { $clue } heißt: Alle anderen Felder stimmen.
       *[other] Dann sind die Felder { $slots } in Versuch { $row } falsch, und { $clue } heißt: Alle anderen Felder stimmen.
    }
then-only-piece = Dann bleibt für Feld { $slot } nur { FORM($peg, "nominative") }.
then-places =
    { $count ->
        [0] Dann bleibt kein Feld für { FORM($peg, "accusative") }. Das heißt, { $facts }.
        [1] Dann bleibt nur Feld { $slots } für { FORM($peg, "accusative") }. Das heißt, { $facts }.
       *[other] Dann bleiben nur die Felder { $slots } für { FORM($peg, "accusative") }. Das heißt, { $facts }.
    }
then-pieces-left = Dann gibt es für die { $slots } Felder nur noch { FORM($pegs, "accusative") }. Das heißt, { $facts }.
then-full = Dann gehen { $count } der { $slots } Felder an { FORM($pegs, "accusative") }. Das heißt, { $facts }.
split = Eines davon gilt: { $facts }.
split-by-row = Versuch { $row } ergibt nur { $clue }, wenn gilt: { $facts }.
clash-more-score = Dann hätte Versuch { $row } Treffer durch { FORM($pegs, "accusative") }.
clash-fewer-score =
    { $count ->
        [0] Dann hätte Versuch { $row } keinen Treffer.
       *[other] Dann hätte Versuch { $row } nur Treffer durch { FORM($pegs, "accusative") }.
    }
clash-no-room = Dann fehlt Versuch { $row } schon { $pegs }. Er hätte höchstens { $count } von { $slots } Treffern.
clash-no-others =
    { $lacked ->
        [1]
            { $count ->
                [0] Versuch { $row } hat { $score } Treffer, also fehlt ihm 1 Figur des Codes. Dafür bliebe aber keine.
               *[other] Versuch { $row } hat { $score } Treffer, also fehlt ihm 1 Figur des Codes. Dafür bliebe aber nur { $pegs }.
            }
       *[other]
            { $count ->
                [0] Versuch { $row } hat { $score } Treffer, also fehlen ihm { $lacked } Figuren des Codes. Dafür bliebe aber keine.
               *[other] Versuch { $row } hat { $score } Treffer, also fehlen ihm { $lacked } Figuren des Codes. Dafür bliebe aber nur { $pegs }.
            }
    }
clash-more-exact =
    { $count ->
        [1] Dann wäre Feld { $slots } in Versuch { $row } richtig.
       *[other] Dann wären die Felder { $slots } in Versuch { $row } richtig.
    }
clash-fewer-exact =
    { $count ->
        [0] Dann wäre kein Feld in Versuch { $row } richtig.
        [1] Dann könnte in Versuch { $row } nur Feld { $slots } stimmen.
       *[other] Dann könnten in Versuch { $row } nur die Felder { $slots } stimmen.
    }
clash-more-misplaced = Dann hätte Versuch { $row } { FORM($pegs, "accusative") } am falschen Platz.
clash-fewer-misplaced = Dann ergäbe Versuch { $row } höchstens { $would }.
clash-no-move =
    { $count ->
        [0] Dann kann keine Figur aus Versuch { $row } in ein anderes Feld, er ergab aber { $clue }.
       *[other] Dann ist nur für { $count } der Figuren aus Versuch { $row } ein anderes Feld frei, er ergab aber { $clue }.
    }
clash-too-many = Dann bräuchte der Code { FORM($pegs, "accusative") }, er hat aber nur { $slots } Felder.
clash-too-few = Dann blieben zu wenige Figuren für die { $slots } Felder.
clash-empty-slot = Dann bliebe keine Figur für Feld { $slot }.
clash-no-place =
    { $count ->
        [0] Dann bliebe kein Feld für { FORM($pegs, "accusative") }.
       *[other] Dann blieben zu wenige Felder für { FORM($pegs, "accusative") }.
    }
one-swap = Versuch { $row } ergab { $clue }. Tauscht man zwei seiner Figuren, hat man also den Code.
one-off = Versuch { $row } ergab { $clue }. Ändert man eine seiner Figuren, hat man also den Code.
changes-left =
    { $has_notes ->
        [yes] Nach allem, was wir wissen, ergibt das nur { $codes }.
       *[no] Das ergibt { $codes }.
    }
changes-pass =
    { $has_notes ->
        [yes] Von den Möglichkeiten, die zu unserem Wissen passen, ergäbe nur { $codes } in Versuch { $row } { $clue }.
       *[no] Von allen Möglichkeiten ergäbe nur { $codes } in Versuch { $row } { $clue }.
    }
codes-left = Nach allem, was wir wissen, bleibt nur { $codes }.
codes-of-row =
    { $has_notes ->
        [yes] Nach allem, was wir wissen, passt zu { $clue } in Versuch { $row } nur { $codes }.
       *[no] Es passt zu { $clue } in Versuch { $row } nur { $codes }.
    }
checked-every-code = Hier gibt es keinen kurzen Weg, darum wurde jeder Code für dich geprüft.
codes-of-rows =
    { $has_notes ->
        [yes] Nach allem, was wir wissen, passt zu den Versuchen { $tries } nur { $codes }.
       *[no] Es passt zu den Versuchen { $tries } nur { $codes }.
    }
then-codes =
    { $count ->
        [1] Dann passt zu Versuch { $tries } nur { $codes }.
       *[other] Dann passt zu den Versuchen { $tries } nur { $codes }.
    }
then-no-code =
    { $count ->
        [0] Dann ist kein Code möglich.
        [1] Dann passt kein Code zu Versuch { $tries }.
       *[other] Dann passt kein Code zugleich zu den Versuchen { $tries }.
    }
code-was-tried = { $codes } war Versuch { $row }, und der war nicht der Code.
codes-fail = Mit { $codes } ergäbe Versuch { $row } { $would }, er ergab aber { $clue }.
codes-pass = Davon ergäbe nur { $codes } in Versuch { $row } { $clue }.
no-code-passes = Keiner davon ergäbe in Versuch { $row } { $clue }.
notes-say = Deine Notizen sagen: { $facts }.
mark-says = Dein Zeichen in Versuch { $row }, Feld { $slot }, sagt: { $facts }.
notes-on = Sieh dir deine Notizen zu { $pegs } an.
rows-rule-out =
    { $count ->
        [0] So kann kein Code sein.
        [1] Aber Versuch { $tries } schließt das aus.
       *[other] Aber die Versuche { $tries } schließen das aus.
    }
but-we-know = Aber wir wissen: { $facts }.
suppose-notes = Angenommen, das stimmt.
so-one-is-wrong = Also ist mindestens eine dieser Notizen falsch.
slot-crossed-off = In Feld { $slot } ist jede Figur gestrichen, aber die Hinweise erlauben dort noch { FORM($pegs, "accusative") }.
would-total = Summe { $count }?
left-to-score = Für die { $count } bleibt also nur { FORM($pegs, "nominative") }.
then-left-to-score = Dann hat Versuch { $row } für seine { $score } Treffer nur noch { FORM($pegs, "accusative") }, also gilt: { $facts }.
then-scores-in-place = Dann trifft Versuch { $row } mit { FORM($pegs, "bare") }. Er ergab { $clue }, nichts ist dort am falschen Platz, also gilt: { $facts }.
then-also-wrong = Dann ist Versuch { $row } in { $new } falsch. In { $old } ist er es ohnehin, und { $clue } heißt: { $facts }.
others-wrong = Alle anderen Figuren stehen dort falsch
right-or-out = Versuch { $row } ergab { $clue }, also steht jede Figur dort richtig oder ist nicht im Code.
nothing-else-missing = Alle anderen Figuren des Codes kommen dann aus Versuch { $row }.
slot-list =
    { $count ->
        [1] Feld { $slots }
       *[other] den Feldern { $slots }
    }
others-would-give = Jeder andere ergäbe dort { $would }.
rest-in-place = Jeder andere Treffer dort steht richtig
second-piece = { FORM($peg, "bare") } Nummer 2
no-piece-repeats = Keine Figur wiederholt sich.
last-left-each = Damit bleibt nur: { $pegs }.
but-clue-says = Der Hinweis sagt aber { $clue }.
but-fewer-scored =
    { $score ->
        [0] Laut Hinweis hat er aber keinen.
       *[other] Laut Hinweis hat er aber nur { $score }.
    }
but-more-scored = Laut Hinweis hat er aber { $score }.
then-made-of = Der Code hätte diese Figuren: { $pegs }.
clash-places-lost = Für { FORM($pegs, "accusative") } war nur in { $slots } Platz, und das geht nun nicht mehr.
difference = { $sum } − { $less } = { $left }
