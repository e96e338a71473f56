## The lines of a reason.

title-wrong-note = Błędna notatka
title-one-swap = Jedna zamiana
title-few-codes = Sprawdź każdy kod
title-compare = Porównaj dwie próby
piece-in-slot = { $peg } z pola { $slot }
another-piece =
    { GENDER($peg) ->
        [feminine] kolejna { $peg }
        [neuter] kolejne { $peg }
       *[masculine] kolejny { $peg }
    }
fact =
    { $kind ->
        [at]
            { $count ->
                [1] { $pegs } stoi na polu { $slots }
               *[other] { $pegs } stoi na polach { $slots }
            }
        [not-at] { $pegs } nie stoi na polu { $slots }
        [in]
            { $count ->
                [1] w kodzie jest { $pegs }
               *[other] w kodzie są { $pegs }
            }
        [absent] w kodzie nie ma { FORM($pegs, "genitive") }
        [out]
            { $count ->
                [1] { $pegs } odpada
               *[other] { $pegs } odpadają
            }
        [single]
            { $count ->
                [1] { $pegs } się nie powtarza
               *[other] { $pegs } się nie powtarzają
            }
        [exactly] { $pegs } występuje dokładnie { times }
        [at-least] { $pegs } występuje co najmniej { times }
       *[at-most] { $pegs } występuje najwyżej { times }
    }
times =
    { $count ->
        [1] raz
        [2] dwa razy
       *[other] { $count } razy
    }
clauses-and = { $others }, a { $last }
clauses-or = { $others } albo { $last }
statement = { $facts }.
we-know = Wiemy, że { $facts }.
suppose-that = Załóżmy, że { $facts }.
so = Więc { $facts }.
so-either-way = Tak czy siak { $facts }.
so-in-each = Dla każdego pozostałego kodu: { $facts }.
so-code = Więc kod to { $pegs }.
so-only-order = Więc kod to { $pegs }, tylko w innej kolejności.
so-others-wrong = Więc żaden inny pionek próby { $row } nie jest na swoim miejscu.
so-no-other-slot = Więc żaden pionek próby { $row } nie może stać na innym polu.
last-left = Na pole { $slot } zostaje tylko { $peg }.
last-left-many = Na pola { $slots } zostaje po jednym pionku: { $peg }.
nothing-scored =
    { $count ->
        [1] W próbie { $tries } nic nie punktuje, więc { $facts }.
       *[other] W próbach { $tries } nic nie punktuje, więc { $facts }.
    }
no-slot-right =
    { $count ->
        [1] Próba { $tries } dała { $clue }, więc żaden pionek nie jest tam na swoim miejscu.
       *[other] Próby { $tries } dały { $clue }, więc żaden pionek nie jest tam na swoim miejscu.
    }
only-piece-left = Na pole { $slot } zostaje tylko { $peg }, więc tam stoi.
all-scored = Każdy pionek próby { $row } punktuje.
scored =
    { $count ->
        [1] W próbie { $row } punktuje 1 pionek.
        [few] W próbie { $row } punktują { $count } pionki.
       *[other] W próbie { $row } punktuje { $count } pionków.
    }
scored-and =
    { $count ->
        [1] W próbie { $row } punktuje 1 pionek, a wiemy, że { $facts }.
        [few] W próbie { $row } punktują { $count } pionki, a wiemy, że { $facts }.
       *[other] W próbie { $row } punktuje { $count } pionków, a wiemy, że { $facts }.
    }
scored-known =
    { $count ->
        [1] W próbie { $row } punktuje tylko 1 pionek: { $pegs }, na pewno w kodzie.
        [few] W próbie { $row } punktują tylko { $count } pionki: { $pegs }, na pewno w kodzie.
       *[other] W próbie { $row } punktuje tylko { $count } pionków: { $pegs }, na pewno w kodzie.
    }
scored-share =
    { $count ->
        [few] Spośród { FORM($pegs, "genitive") } punktują więc dokładnie { $count }.
       *[other] Spośród { FORM($pegs, "genitive") } punktuje więc dokładnie { $count }.
    }
with-more-scored = Gdyby kod miał { FORM($pegs, "accusative") }, suma wyniosłaby { $count }.
without-fewer-scored =
    { $count ->
        [0] Bez { FORM($pegs, "genitive") } w kodzie nic by nie punktowało.
       *[other] Bez { FORM($pegs, "genitive") } w kodzie suma wyniosłaby najwyżej { $count }.
    }
if-fewer-scored = Załóżmy, że { $facts }. Wtedy wynik nie przekroczyłby { $count }.
likewise = To samo dotyczy { FORM($pegs, "genitive") }.
that-uses-up = To wyjaśnia { $clue } w próbie { $row }.
slots-wrong =
    { $count ->
        [1] Wiemy, że w próbie { $row } pole { $slots } jest błędne.
       *[other] Wiemy, że w próbie { $row } pola { $slots } są błędne.
    }
so-slots-wrong =
    { $count ->
        [1] Wiemy, że { $facts }, więc w próbie { $row } pole { $slots } jest błędne.
       *[other] Wiemy, że { $facts }, więc w próbie { $row } pola { $slots } są błędne.
    }
yet-exact = Ale próba { $row } dała { $clue }, więc { $facts }.
so-scored = Wiemy, że { $facts }, więc ta próba ma punkty za { FORM($pegs, "accusative") }.
so-did-not-score = Wiemy, że { $facts }, więc ta próba nie ma punktu za { FORM($pegs, "accusative") }.
none-misplaced = Próba { $row } dała { $clue }, więc to, co w niej punktuje, jest na swoim miejscu.
no-other-misplaced = Wszystko inne, co punktuje w próbie { $row }, jest więc na swoim miejscu.
missing = Próba { $row } znalazła { $found } z { $slots } pionków kodu, więc brakuje jej { $count }.
missing-known =
    { $count ->
       *[other] Brakujące to { $pegs }, na pewno w kodzie.
    }
missing-left =
    { $count ->
        [1] Tę lukę może wypełnić tylko { $pegs }.
       *[other] Tę lukę mogą wypełnić tylko { $pegs }.
    }
missing-only = Pionki się nie powtarzają, a próba { $row } ma wszystkie oprócz { FORM($pegs, "genitive") }.
with-more-missing = Gdyby kod miał { FORM($pegs, "accusative") }, próbie { $row } brakowałoby { $count }.
without-too-few = Bez { FORM($pegs, "genitive") } byłoby ich za mało.
places-left =
    { $count ->
        [0] Dla { FORM($peg, "genitive") } nie zostaje żadne pole.
        [1] Dla { FORM($peg, "genitive") } zostaje tylko pole { $slots }.
       *[other] Dla { FORM($peg, "genitive") } zostają tylko pola { $slots }.
    }
pieces-left =
    { $slots ->
        [few] Na wszystkie { $slots } pola mamy już tylko { FORM($pegs, "accusative") }.
       *[other] Na wszystkie { $slots } pól mamy już tylko { FORM($pegs, "accusative") }.
    }
code-full =
    { $slots ->
        [few] To wypełnia wszystkie { $slots } pola.
       *[other] To wypełnia wszystkie { $slots } pól.
    }
with-too-many = Gdyby kod miał { FORM($pegs, "accusative") }, potrzebowałby więcej niż { $slots } pól.
slots-differ =
    { $count ->
        [1] Próby { $first } i { $second } różnią się tylko na polu { $slots }.
       *[other] Próby { $first } i { $second } różnią się tylko na polach { $slots }.
    }
exact-changed =
    { $way ->
        [up] Liczba { $badge } wzrosła z { $before } do { $after }, więc w próbie { $row } to pole jest dobre.
        [down] Liczba { $badge } spadła z { $before } do { $after }, więc w próbie { $row } to pole było dobre.
       *[same] Liczba { $badge } nadal wynosi { $after }, więc w obu to pole jest błędne.
    }
exact-changed-in-both = Liczba { $badge } zmieniła się z { $before } na { $after }, więc próba { $row } ma oba pola dobre.
exact-changed-in-two =
    { $way ->
        [same] Liczba { $badge } nadal wynosi { $after }, więc obie mają tyle samo tych pól dobrych.
       *[other] Liczba { $badge } zmieniła się z { $before } na { $after }, więc próba { $row } ma o { $lead } więcej tych pól dobrych.
    }
pieces-differ = Próba { $second } ma te same pionki co próba { $first }, tylko znika { $old }, a dochodzi { $new }.
score-changed =
    { $is_tie ->
        [yes] Suma to { $after } w obu próbach, więc { $why }.
       *[no] Suma to { $before } w próbie { $first } i { $after } w próbie { $second }, więc { $why }.
    }
both-or-neither = { $more } i { $fewer } punktują razem albo wcale
as-many = { $more } punktują tak samo jak { $fewer }
these-not-those =
    { $count ->
        [1] { $more } punktuje, a { $fewer } nie
       *[other] { $more } punktują, a { $fewer } nie
    }
more-than = { $more } dają o { $lead } więcej niż { $fewer }
scores-added =
    { $slots ->
        [few] Próby { $first } i { $second } dają { $one } + { $other } = { $sum }, a kod ma { $slots } pionki.
       *[other] Próby { $first } i { $second } dają { $one } + { $other } = { $sum }, a kod ma { $slots } pionków.
    }
none-shared = Żaden pionek nie może punktować w obu, więc razem znalazły { $count } z { $slots }.
only-shared = Obie mogą mieć punkt tylko za { FORM($pegs, "accusative") }, więc razem znalazły co najmniej { $count } z { $slots }.
room-elsewhere = Spoza obu prób zmieści się najwyżej { $count }.
rest-elsewhere = Spoza obu prób potrzeba co najmniej { $count }.
then-used-up =
    { $count ->
        [1] Wtedy { $pegs } wyjaśnia { $clue } w próbie { $row }, więc { $facts }.
       *[other] Wtedy { $pegs } wyjaśniają { $clue } w próbie { $row }, więc { $facts }.
    }
then-scored-known =
    { $score ->
        [1] Wtedy całą sumę { $score } w próbie { $row } daje { $pegs }, więc { $facts }.
       *[other] Wtedy całą sumę { $score } w próbie { $row } dają { $pegs }, więc { $facts }.
    }
then-none-misplaced = Próba { $row } dała { $clue }, więc nic w niej nie jest do przestawienia. Wtedy { $facts }.
then-missing = Próba { $row } ma sumę { $score }, więc brakuje jej tylko { $count } z pionków kodu. To { $pegs }, więc { $facts }.
got-so = Próba { $row } dała { $clue }, więc { $facts }.
then-needs = Wtedy próba { $row } może dać { $clue } tylko, jeśli { $facts }.
then-slots-wrong =
    { $count ->
        [1] Wtedy w próbie { $row } pole { $slots } jest błędne, więc { $clue } oznacza, że { $facts }.
       *[other] Wtedy w próbie { $row } pola { $slots } są błędne, więc { $clue } oznacza, że { $facts }.
    }
then-others-right =
    { $count ->
        [1] Wtedy w próbie { $row } pole { $slots } jest błędne, więc { $clue } oznacza, że wszystkie inne są dobre.
       *[other] Wtedy w próbie { $row } pola { $slots } są błędne, więc { $clue } oznacza, że wszystkie inne są dobre.
    }
then-only-piece = Wtedy na pole { $slot } zostaje tylko { $peg }.
then-places =
    { $count ->
        [0] Wtedy dla { FORM($peg, "genitive") } nie zostaje żadne pole, więc { $facts }.
        [1] Wtedy dla { FORM($peg, "genitive") } zostaje tylko pole { $slots }, więc { $facts }.
       *[other] Wtedy dla { FORM($peg, "genitive") } zostają tylko pola { $slots }, więc { $facts }.
    }
then-pieces-left =
    { $slots ->
        [few] Wtedy na { $slots } pola mamy już tylko { FORM($pegs, "accusative") }, więc { $facts }.
       *[other] Wtedy na { $slots } pól mamy już tylko { FORM($pegs, "accusative") }, więc { $facts }.
    }
then-full =
    { $count ->
        [1] Wtedy { $pegs } zajmuje { $count } z { $slots } pól, więc { $facts }.
       *[other] Wtedy { $pegs } zajmują { $count } z { $slots } pól, więc { $facts }.
    }
split = Albo { $facts }.
split-by-row = Próba { $row } może dać { $clue } tylko, jeśli { $facts }.
clash-more-score = Wtedy próba { $row } miałaby punkty za { FORM($pegs, "accusative") }.
clash-fewer-score =
    { $count ->
        [0] Wtedy próba { $row } nie miałaby punktów.
       *[other] Wtedy próba { $row } miałaby punkty tylko za { FORM($pegs, "accusative") }.
    }
clash-no-room = Wtedy poza próbą { $row } zostaje { $pegs }, więc miałaby sumę najwyżej { $count } z { $slots }.
clash-no-others =
    { $count ->
        [0] Próba { $row } ma sumę { $score }, więc brakuje jej { $lacked } z pionków kodu. Ale do wyboru nie byłoby nic.
       *[other] Próba { $row } ma sumę { $score }, więc brakuje jej { $lacked } z pionków kodu. Ale do wyboru byłoby tylko to: { $pegs }.
    }
clash-more-exact =
    { $count ->
        [1] Wtedy w próbie { $row } pole { $slots } byłoby dobre.
       *[other] Wtedy w próbie { $row } pola { $slots } byłyby dobre.
    }
clash-fewer-exact =
    { $count ->
        [0] Wtedy w próbie { $row } każde pole byłoby błędne.
        [1] Wtedy w próbie { $row } dobre mogłoby być tylko pole { $slots }.
       *[other] Wtedy w próbie { $row } dobre mogłyby być tylko pola { $slots }.
    }
clash-more-misplaced = Wtedy próba { $row } miałaby { FORM($pegs, "accusative") } do przestawienia.
clash-fewer-misplaced = Wtedy próba { $row } dałaby najwyżej { $would }.
clash-no-move =
    { $count ->
        [0] Wtedy żadnego pionka z próby { $row } nie da się przestawić, a dała { $clue }.
       *[other] Wtedy da się przestawić tylko { $count } z pionków próby { $row }, a dała { $clue }.
    }
clash-too-many =
    { $slots ->
        [few] Wtedy kod musiałby mieć { FORM($pegs, "accusative") }, a ma tylko { $slots } pola.
       *[other] Wtedy kod musiałby mieć { FORM($pegs, "accusative") }, a ma tylko { $slots } pól.
    }
clash-too-few =
    { $slots ->
        [few] Wtedy zostałoby za mało pionków na { $slots } pola.
       *[other] Wtedy zostałoby za mało pionków na { $slots } pól.
    }
clash-empty-slot = Wtedy na pole { $slot } nie zostałby żaden pionek.
clash-no-place =
    { $count ->
        [0] Wtedy dla { FORM($pegs, "genitive") } nie zostałoby żadne pole.
       *[other] Wtedy dla { FORM($pegs, "genitive") } zostałoby za mało pól.
    }
one-swap = Próba { $row } dała { $clue }, więc zamiana dwóch jej pionków daje kod.
one-off = Próba { $row } dała { $clue }, więc zmiana jednego jej pionka daje kod.
changes-left =
    { $has_notes ->
        [yes] Przy tym, co wiemy, może wyjść tylko { $codes }.
       *[no] Może wyjść { $codes }.
    }
changes-pass =
    { $has_notes ->
        [yes] Z możliwości zgodnych z tym, co wiemy, tylko przy kodzie { $codes } próba { $row } dałaby { $clue }.
       *[no] Ze wszystkich możliwości tylko przy kodzie { $codes } próba { $row } dałaby { $clue }.
    }
codes-left = Przy tym, co wiemy, zostaje tylko { $codes }.
codes-of-row =
    { $has_notes ->
        [yes] Przy tym, co wiemy, do { $clue } w próbie { $row } pasuje tylko { $codes }.
       *[no] Do { $clue } w próbie { $row } pasuje tylko { $codes }.
    }
checked-every-code = Tu nie ma drogi na skróty, więc wszystkie kody sprawdzono za ciebie.
codes-of-rows =
    { $has_notes ->
        [yes] Przy tym, co wiemy, do prób { $tries } pasuje tylko { $codes }.
       *[no] Do prób { $tries } pasuje tylko { $codes }.
    }
then-codes =
    { $count ->
        [1] Wtedy do próby { $tries } pasuje tylko { $codes }.
       *[other] Wtedy do prób { $tries } pasuje tylko { $codes }.
    }
then-no-code =
    { $count ->
        [0] Wtedy żaden kod nie jest możliwy.
        [1] Wtedy żaden kod nie pasuje do próby { $tries }.
       *[other] Wtedy żaden kod nie pasuje naraz do prób { $tries }.
    }
code-was-tried = { $codes } to próba { $row }, która nie wygrała.
codes-fail = Przy kodzie { $codes } próba { $row } dałaby { $would }, a dała { $clue }.
codes-pass = Z nich tylko przy kodzie { $codes } próba { $row } dałaby { $clue }.
no-code-passes = Przy żadnym z nich próba { $row } nie dałaby { $clue }.
notes-say = Twoje notatki mówią, że { $facts }.
mark-says = Twój znak w próbie { $row }, na polu { $slot }, mówi, że { $facts }.
notes-on = Spójrz na notatki dotyczące { FORM($pegs, "genitive") }.
rows-rule-out =
    { $count ->
        [0] Żaden kod nie może taki być.
        [1] Ale próba { $tries } to wyklucza.
       *[other] Ale próby { $tries } to wykluczają.
    }
but-we-know = Ale wiemy, że { $facts }.
suppose-notes = Załóżmy, że to prawda.
so-one-is-wrong = Więc co najmniej jedna z tych notatek jest błędna.
slot-crossed-off = Na polu { $slot } skreślono wszystkie pionki, a wskazówki wciąż dopuszczają tam { FORM($pegs, "accusative") }.
would-total = Suma { $count }?
left-to-score = Sumę { $count } może więc dać tylko to: { $pegs }.
then-left-to-score = Wtedy próba { $row } ma na sumę { $score } tylko { FORM($pegs, "accusative") }, więc { $facts }.
then-scores-in-place = Wtedy próba { $row } ma punkty za { FORM($pegs, "accusative") }. Dała { $clue }, więc nic w niej nie jest do przestawienia, a { $facts }.
then-also-wrong = Wtedy próba { $row } ma błąd na { $new }. Wiemy już o błędzie na { $old }, więc { $clue } oznacza, że { $facts }.
others-wrong = pozostałe pionki stoją na złych polach
right-or-out = Próba { $row } dała { $clue }, więc każdy jej pionek stoi dobrze albo nie ma go w kodzie.
nothing-else-missing = Pozostałe pionki kodu pochodzą więc z próby { $row }.
slot-list =
    { $count ->
        [1] polu { $slots }
       *[other] polach { $slots }
    }
others-would-give = Każdy inny dałby { $would }.
rest-in-place = każdy inny trafiony pionek stoi tam dobrze
second-piece =
    { GENDER($peg) ->
        [feminine] druga { $peg }
        [neuter] drugie { $peg }
       *[masculine] drugi { $peg }
    }
no-piece-repeats = Pionki się nie powtarzają.
last-left-each = Zostaje tylko to: { $pegs }.
but-clue-says = A wskazówka mówi: { $clue }.
but-fewer-scored =
    { $score ->
        [0] A według wskazówki nic w niej nie punktuje.
       *[other] A suma we wskazówce to tylko { $score }.
    }
but-more-scored = A suma we wskazówce to { $score }.
then-made-of = Kod miałby te pionki: { $pegs }.
clash-places-lost = Dla { FORM($pegs, "genitive") } było miejsce tylko na { $slots }, a teraz to niemożliwe.
difference = { $sum } − { $less } = { $left }
