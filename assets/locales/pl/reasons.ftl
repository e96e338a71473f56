## The beats of a reason: a headline, and one clause under it.

another-piece =
    { GENDER($peg) ->
        [feminine] kolejna { $peg }
        [neuter] kolejne { $peg }
       *[masculine] kolejny { $peg }
    }
these-pieces = ten zestaw { $count } pionków
any-of-these = którykolwiek z nich

look-at-notes = Spójrz na notatki.
look-at =
    { $count ->
        [1] Spójrz na próbę { $tries }.
       *[other] Spójrz na próby { $tries }.
    }
look-at-many =
    { $count ->
        [few] Spójrz na te { $count } próby.
       *[other] Spójrz na tych { $count } prób.
    }
look-compare = Porównaj próby { $first } i { $second }.
ask-clue = Co ci mówi { $clue }?
ask-score = Które jej pionki punktują?
ask-missing = Których pionków w niej brakuje?
ask-exact =
    { $count ->
        [1] Który pionek jest { $badge }?
       *[other] Które pionki są { $badge }?
    }
ask-length = Które pionki wypełniają kod?
ask-slot = Co może jeszcze stać na polu { $slot }?
ask-places = Gdzie może jeszcze stać { $peg }?
ask-changed = Co się zmieniło?
ask-sum = Ile pionków punktuje łącznie?
ask-cases = Co jest prawdą w każdym przypadku?
ask-follows = Co musi być prawdą?

claim =
    { $kind ->
        [at] { $pegs } stoi na polu { $place }.
        [not-at] { $pegs } nie stoi na polu { $place }.
        [in] W kodzie jest { $pegs }.
        [out]
            { $count ->
                [1] W kodzie nie ma { FORM($pegs, "genitive") }.
               *[other] Odpadają { $pegs }.
            }
        [no-second]
            { $count ->
                [1] { $pegs } się nie powtarza.
               *[other] Bez powtórek: { $pegs }.
            }
        [exactly]
            { $count ->
                [1] { $pegs } występuje dokładnie raz.
               *[other] { $pegs } występuje dokładnie { $count } razy.
            }
        [at-least] { $pegs } występuje co najmniej { $count } razy.
        [at-most] { $pegs } występuje najwyżej { $count } razy.
        [all-wrong] Każde pole próby { $place } jest błędne.
        [others-wrong] Reszta pól próby { $place } jest błędna.
       *[uses] Pionki kodu to { $pegs }.
    }
claim-known =
    { $kind ->
        [at] Wiemy, że { $pegs } stoi na polu { $place }.
        [not-at] Wiemy, że { $pegs } nie stoi na polu { $place }.
        [in] Wiemy, że w kodzie jest { $pegs }.
        [out]
            { $count ->
                [1] Wiemy, że w kodzie nie ma { FORM($pegs, "genitive") }.
               *[other] Wiemy, że odpadają { $pegs }.
            }
        [no-second]
            { $count ->
                [1] Wiemy już, że { $pegs } występuje najwyżej raz.
               *[other] Wiemy już, że nie powtarzają się: { $pegs }.
            }
        [exactly]
            { $count ->
                [1] Wiemy już, że { $pegs } występuje dokładnie raz.
               *[other] Wiemy już, że { $pegs } występuje dokładnie { $count } razy.
            }
        [at-least] Wiemy już, że { $pegs } występuje co najmniej { $count } razy.
       *[at-most] Wiemy już, że { $pegs } występuje najwyżej { $count } razy.
    }
claim-what-if =
    { $kind ->
        [at] A gdyby kod miał { FORM($pegs, "accusative") } na polu { $place }?
        [not-at] A gdyby na polu { $place } nie było { FORM($pegs, "genitive") }?
        [in] A gdyby kod miał { FORM($pegs, "accusative") }?
        [out] A gdyby kod nie miał { FORM($pegs, "genitive") }?
        [no-second] A gdyby kod miał { FORM($pegs, "accusative") } najwyżej raz?
        [at-least] A gdyby kod miał { FORM($pegs, "accusative") } { $count } razy?
       *[at-most] A gdyby kod miał { FORM($pegs, "accusative") } najwyżej { $count } razy?
    }
claim-supposed =
    { $kind ->
        [at] Załóżmy, że { $pegs } stoi na polu { $place }.
        [not-at] Załóżmy, że { $pegs } nie stoi na polu { $place }.
        [in] Załóżmy, że w kodzie jest { $pegs }.
        [out] Załóżmy, że w kodzie nie ma { FORM($pegs, "genitive") }.
        [no-second] Załóżmy, że { $pegs } się nie powtarza.
        [at-least]
            { $count ->
                [2] Załóżmy, że { $pegs } się powtarza.
               *[other] Załóżmy: { $pegs } co najmniej { $count } razy.
            }
       *[at-most] Załóżmy: { $pegs } najwyżej { $count } razy.
    }
claim-case =
    { $kind ->
        [at] Przypadek { $case }: { $pegs } na polu { $place }.
        [not-at] Przypadek { $case }: pole { $place } to nie { $pegs }.
        [in] Przypadek { $case }: w kodzie jest { $pegs }.
        [out] Przypadek { $case }: { $pegs } odpada.
        [no-second] Przypadek { $case }: { $pegs } bez powtórek.
        [at-least] Przypadek { $case }: { $pegs } co najmniej { $count } razy.
       *[at-most] Przypadek { $case }: { $pegs } najwyżej { $count } razy.
    }
claim-would =
    { $kind ->
        [at] Więc kod miałby { FORM($pegs, "accusative") } na polu { $place }.
        [not-at] Więc na polu { $place } nie byłoby { FORM($pegs, "genitive") }.
        [in] Więc kod miałby { FORM($pegs, "accusative") }.
        [out]
            { $count ->
                [1] Więc w kodzie nie byłoby { FORM($pegs, "genitive") }.
               *[other] Więc odpadłyby { $pegs }.
            }
        [no-second]
            { $count ->
                [1] Więc kod miałby { FORM($pegs, "accusative") } najwyżej raz.
               *[other] Więc kod miałby { FORM($pegs, "accusative") } najwyżej po razie.
            }
        [exactly]
            { $count ->
                [1] Więc kod miałby { FORM($pegs, "accusative") } dokładnie raz.
               *[other] Więc kod miałby { FORM($pegs, "accusative") } dokładnie { $count } razy.
            }
        [at-least] Więc kod miałby { FORM($pegs, "accusative") } co najmniej { $count } razy.
        [at-most] Więc kod miałby { FORM($pegs, "accusative") } najwyżej { $count } razy.
        [all-wrong] Więc każde pole próby { $place } byłoby błędne.
       *[others-wrong] Więc reszta pól próby { $place } byłaby błędna.
    }
claim-would-also = Więc kod miałby też { FORM($pegs, "accusative") } na polu { $place }.
claim-would-lack =
    { $is_out ->
        [yes]
            { $count ->
                [1] Reszta pochodzi z próby { $row }, więc { $pegs } odpada.
               *[other] Reszta jest z próby { $row }, więc nie wejdzie { $pegs }.
            }
       *[no]
            { $count ->
                [1] Reszta jest z próby { $row }, a ta ma { FORM($pegs, "accusative") } tylko raz.
               *[other] Reszta jest z próby { $row }, więc te się nie powtórzą.
            }
    }

got-score =
    { $count ->
        [0] Próba { $row } dała { $clue }, więc nic nie punktuje.
        [1] Próba { $row } dała { $clue }, więc punktuje 1 pionek.
        [few] Próba { $row } dała { $clue }, więc punktują { $count } pionki.
       *[other] Próba { $row } dała { $clue }, więc punktuje { $count } pionków.
    }
got-missing =
    { $count ->
        [1] Więc w próbie { $row } brakuje 1 pionka z kodu.
       *[other] Więc w próbie { $row } brakuje { $count } pionków z kodu.
    }
got-exact =
    { $count ->
        [0] Próba { $row } dała { $clue }, więc nie ma dobrych pól.
        [1] Próba { $row } dała { $clue }, więc ma 1 dobre pole.
        [few] Próba { $row } dała { $clue }, więc ma { $count } dobre pola.
       *[other] Próba { $row } dała { $clue }, więc ma { $count } dobrych pól.
    }
got-misplaced =
    { $count ->
        [0] Próba { $row } dała { $clue }, więc nie ma czego przestawiać.
        [1] Próba { $row } dała { $clue }, więc przestawić trzeba tylko 1 pionek.
        [few] Próba { $row } dała { $clue }, więc przestawić trzeba tylko { $count } pionki.
       *[other] Próba { $row } dała { $clue }, więc przestawić trzeba tylko { $count } pionków.
    }

used-score = To wyjaśnia całą wskazówkę, więc nic innego nie punktuje.
used-missing =
    { $count ->
        [1] Więc jedyny brakujący pionek to { $pegs }.
       *[other] Więc jedyne brakujące pionki to { $pegs }.
    }
used-exact = Próba { $row } dała tylko { $clue }, więc reszta jest błędna.
used-misplaced = Więc { $clue } to na pewno { $pegs }.
used-length =
    { $count ->
        [few] To zapełnia wszystkie { $count } pola.
       *[other] To zapełnia wszystkie { $count } pól.
    }
would-use-score = Wtedy całą wskazówkę próby { $row } wyjaśni { $pegs }.
would-use-missing =
    { $count ->
        [1] Wtedy brakujący pionek to { $pegs }.
       *[other] Wtedy brakujące pionki to { $pegs }.
    }
would-use-badge = Wtedy { $clue } w próbie { $row } to właśnie { $pegs }.
would-use-length = Wtedy { $pegs } to już cały kod.

left-score = Punktować może już tylko { $pegs }.
left-missing = Do wyboru zostaje tylko { $pegs }.
left-badge = Więc { $badge } może być już tylko { $pegs }.
left-length = Do wypełnienia kodu zostaje tylko { $pegs }.
left-slot = Na polu { $slot } wszystkie inne pionki odpadają.
left-places =
    { $count ->
        [0] Dla { FORM($peg, "genitive") } odpadają wszystkie pola.
        [1] Dla { FORM($peg, "genitive") } zostaje tylko 1 pole.
        [few] Dla { FORM($peg, "genitive") } zostają tylko { $count } pola.
       *[other] Dla { FORM($peg, "genitive") } zostaje tylko { $count } pól.
    }
would-leave-score =
    { $count ->
        [1] Zostaje tylko { $pegs }, więc musi wtedy być w kodzie.
        [2] W próbie { $row } muszą punktować oba: { $pegs }.
       *[other] Wtedy w próbie { $row } musi punktować { $pegs }.
    }
would-leave-missing = Do wyboru zostaje wtedy tylko { $pegs }.
would-leave-badge = Wtedy { $clue } w próbie { $row } to { $pegs }.
would-leave-length = Wtedy na cały kod zostanie tylko { $pegs }.
would-leave-slot = Wtedy na pole { $slot } zostanie tylko { $pegs }.
would-leave-places =
    { $count ->
        [0] Wtedy dla { FORM($peg, "genitive") } nie zostałoby żadne pole.
        [1] Wtedy dla { FORM($peg, "genitive") } zostałoby tylko pole { $slots }.
        [2] Wtedy dla { FORM($peg, "genitive") } zostałyby tylko pola { $slots }.
        [few] Wtedy dla { FORM($peg, "genitive") } zostałyby tylko { $count } pola.
       *[other] Wtedy dla { FORM($peg, "genitive") } zostałoby tylko { $count } pól.
    }

otherwise-score-over =
    { $kind ->
        [one] Gdyby kod miał { FORM($pegs, "accusative") }, punktów byłoby { $count }, nie { $needed }.
        [second] Gdyby powtórzyć { FORM($pegs, "accusative") }, punktów byłoby { $count }, nie { $needed }.
       *[more] Gdyby dodać jeszcze { FORM($pegs, "accusative") }, punktów byłoby { $count }.
    }
otherwise-score-under =
    { $count ->
        [0] Punktować może już tylko { $pegs }.
       *[other]
            { $kind ->
                [none] Gdyby usunąć { FORM($pegs, "accusative") }, punktów byłoby najwyżej { $count }, nie { $needed }.
               *[fewer] Gdyby dać { FORM($pegs, "accusative") } mniej razy, punktów byłoby najwyżej { $count }, nie { $needed }.
            }
    }
otherwise-missing-over =
    { $kind ->
        [one] Gdyby kod miał { FORM($pegs, "accusative") }, brakowałoby zbyt wielu.
        [second] Gdyby powtórzyć { FORM($pegs, "accusative") }, brakowałoby zbyt wielu.
       *[more] Gdyby dodać jeszcze { FORM($pegs, "accusative") }, brakowałoby zbyt wielu.
    }
otherwise-length-over =
    { $kind ->
        [one] Gdyby dodać { FORM($pegs, "accusative") }, pionków byłoby { $count }.
        [second] Gdyby powtórzyć { FORM($pegs, "accusative") }, pionków byłoby { $count }.
       *[more] Gdyby dodać jeszcze { FORM($pegs, "accusative") }, pionków byłoby { $count }.
    }
otherwise-length-under =
    { $kind ->
        [none] Gdyby usunąć { FORM($pegs, "accusative") }, zabrakłoby pionków.
       *[fewer] Gdyby dać { FORM($pegs, "accusative") } mniej razy, zabrakłoby pionków.
    }

over-score = Wtedy w próbie { $row } zapunktuje { $pegs }.
over-missing = Próbie { $row } brakowałoby tego: { $pegs }.
over-missing-score =
    { $count ->
        [0] Więc nic by w niej nie punktowało.
        [1] Więc punktowałby w niej najwyżej 1 pionek.
        [few] Więc punktowałyby w niej najwyżej { $count } pionki.
       *[other] Więc punktowałoby w niej najwyżej { $count } pionków.
    }
over-badge = Wtedy próba { $row } dałaby { $clue }, czyli { $pegs }.
over-length =
    { $count ->
        [4] Wtedy w kodzie musi być { $pegs }.
        [5] Wtedy w kodzie musi być { $pegs }.
       *[other] Wtedy kod potrzebowałby { $count } pionków.
    }
under-score =
    { $count ->
        [0] Wtedy w próbie { $row } nic by nie punktowało.
       *[other] Wtedy w próbie { $row } może punktować tylko { $pegs }.
    }
under-missing =
    { $count ->
        [0] Wtedy próbie { $row } niczego by nie brakowało.
       *[other] Wtedy próbie { $row } mogłoby brakować tylko tego: { $pegs }.
    }
under-badge =
    { $exact ->
        [yes]
            { $count ->
                [0] Więc próba { $row } nie miałaby dobrych pól.
                [1] Więc próba { $row } miałaby najwyżej 1 dobre pole.
                [few] Więc próba { $row } miałaby najwyżej { $count } dobre pola.
               *[other] Więc próba { $row } miałaby najwyżej { $count } dobrych pól.
            }
       *[no]
            { $count ->
                [0] Wtedy w próbie { $row } nic nie byłoby do przestawienia.
                [1] Wtedy w próbie { $row } do przestawienia może być tylko { $pegs }.
                [few] Wtedy próba { $row } miałaby najwyżej { $count } pionki do przestawienia.
               *[other] Wtedy próba { $row } miałaby najwyżej { $count } pionków do przestawienia.
            }
    }
under-length =
    { $count ->
        [0] Wtedy nie zostałby żaden pionek.
       *[other] Wtedy zostanie tylko { $pegs }.
    }
under-slot = Wtedy nic nie pasowałoby na pole { $slot }. Niemożliwe!
under-places =
    { $count ->
        [0] Wtedy dla { FORM($peg, "genitive") } nie zostałoby żadne pole. Niemożliwe!
        [1] Wtedy { $peg } musi stać { $needed } razy, a ma tylko pole { $slots }. Niemożliwe!
        [few] Wtedy { $peg } musi stać { $needed } razy, a ma tylko { $count } pola. Niemożliwe!
       *[other] Wtedy { $peg } musi stać { $needed } razy, a ma tylko { $count } pól. Niemożliwe!
    }
but-score-lower =
    { $count ->
        [0] Ale w próbie { $row } nic nie punktuje. Niemożliwe!
        [1] Ale w próbie { $row } punktuje tylko 1 pionek. Niemożliwe!
        [few] Ale w próbie { $row } punktują tylko { $count } pionki. Niemożliwe!
       *[other] Ale w próbie { $row } punktuje tylko { $count } pionków. Niemożliwe!
    }
but-score-higher =
    { $count ->
        [1] Ale w próbie { $row } punktuje 1 pionek. Niemożliwe!
        [few] Ale w próbie { $row } punktują { $count } pionki. Niemożliwe!
       *[other] Ale w próbie { $row } punktuje { $count } pionków. Niemożliwe!
    }
but-missing =
    { $count ->
        [0] Ale niczego jej nie brakuje. Niemożliwe!
        [1] Ale brakuje jej 1 pionka. Niemożliwe!
       *[other] Ale brakuje jej { $count } pionków. Niemożliwe!
    }
but-badge = Ale próba { $row } dała { $clue }. Niemożliwe!
but-length-lower =
    { $count ->
        [few] Ale kod ma tylko { $count } pola. Niemożliwe!
       *[other] Ale kod ma tylko { $count } pól. Niemożliwe!
    }
but-length-higher = Ale to nie zapełni { $count } pól. Niemożliwe!

would-total = Suma { $count }?

one-of-score = Więc musi punktować { $pegs }.
one-of-badge = W próbie { $row } { $badge } musi być { $pegs }.
one-of-slot = Na polu { $slot } może stać tylko { $pegs }.
why-one-of-slots = { $peg } musi stać na polu { $slots }.
why-opposite = Dlaczego? Załóżmy, że jest odwrotnie.
why-opposite-fails = Odwrotnie być nie może, więc to pewne.
why-case-agrees = Właśnie to chcemy pokazać.
why-each-case = Dlaczego? Sprawdźmy każdy możliwy przypadek.
why-two-cases = Sprawdźmy dwa przypadki: że tak jest i że nie.
why-cases-fail = Żaden przypadek nie jest możliwy, więc założenie jest fałszywe.
why-cases-agree = Każdy możliwy przypadek tak się kończy.

why-slot-changed = Zmieniło się tylko pole { $slot }: było { $before }, jest { $after }.
why-slot-changed-same = Zmieniło się tylko pole { $slot }, a obie próby dały { $before }.
why-slots-changed = Te próby różnią się tylko na polach { $slots }.
why-swapped = Pomińmy kolejność: w próbie { $row } znika { $dropped }, a dochodzi { $added }.
tie-badge = Obie próby dały { $clue }.
lead-badge = Próba { $row } dała { $clue }, a próba { $other } tylko { $others }.
why-was-right = Więc w próbie { $row } pole { $slot } jest dobre.
why-swap-counted =
    { $rose ->
        [yes] Gdy dochodzi { $pegs }, suma rośnie z { $before } do { $after }.
       *[no] Gdy znika { $pegs }, suma spada z { $before } do { $after }.
    }
why-swap-extra = Powtórka { FORM($pegs, "genitive") } podnosi sumę, więc każdy taki pionek punktuje.
why-swap-idle =
    { $count ->
        [1]
            { GENDER($pegs) ->
                [feminine] Gdyby { $pegs } punktowała, obie próby miałyby sumę { $score }.
                [neuter] Gdyby { $pegs } punktowało, obie próby miałyby sumę { $score }.
               *[masculine] Gdyby { $pegs } punktował, obie próby miałyby sumę { $score }.
            }
       *[other]
            { GENDER($pegs) ->
                [feminine] Sumę próby { $row } zawyżyłaby { $pegs }.
                [neuter] Sumę próby { $row } zawyżyłoby { $pegs }.
               *[masculine] Sumę próby { $row } zawyżyłby { $pegs }.
            }
    }
why-likewise =
    { $scored ->
        [yes]
            { $is_extra ->
                [yes] Sumy są równe: { $other } punktuje kolejny raz, więc { $pegs } też.
               *[no] Sumy są równe: { $other } punktuje, więc { $pegs } też.
            }
       *[no]
            { $is_extra ->
                [yes] Sumy są równe: { $other } kolejny raz nie punktuje, więc { $pegs } też nie.
               *[no] Sumy są równe: { $other } nie punktuje, więc { $pegs } też nie.
            }
    }
margin-needs =
    { $place ->
        [yes] Tylko { $pegs } na tym polu wyjaśnia przewagę próby { $row }.
       *[no] Przewagę próby { $row } wyjaśnia tylko { $pegs }.
    }
margin-with-smaller =
    { $place ->
        [yes] Gdyby dać tam { FORM($pegs, "accusative") }, próba { $row } nie miałaby przewagi { $lead }.
       *[no]
            { GENDER($pegs) ->
                [feminine] Sumę próby { $other } zawyżyłaby { $pegs }.
                [neuter] Sumę próby { $other } zawyżyłoby { $pegs }.
               *[masculine] Sumę próby { $other } zawyżyłby { $pegs }.
            }
    }
margin-without-larger =
    { $place ->
        [yes] Bez { FORM($pegs, "genitive") } na tym polu przewaga próby { $row } byłaby większa.
       *[no]
            { GENDER($pegs) ->
                [feminine] Gdyby odpadła { $pegs }, przewaga próby { $row } byłaby większa.
                [neuter] Gdyby odpadło { $pegs }, przewaga próby { $row } byłaby większa.
               *[masculine] Gdyby odpadł { $pegs }, przewaga próby { $row } byłaby większa.
            }
    }
margin-with-larger =
    { $place ->
        [yes] Gdyby dać tam { FORM($pegs, "accusative") }, przewaga próby { $row } byłaby większa.
       *[no]
            { GENDER($pegs) ->
                [feminine] Sumę próby { $row } zawyżyłaby { $pegs }.
                [neuter] Sumę próby { $row } zawyżyłoby { $pegs }.
               *[masculine] Sumę próby { $row } zawyżyłby { $pegs }.
            }
    }
margin-without-tie =
    { $place ->
        [yes] Bez { FORM($pegs, "genitive") } na tym polu próba { $other } dałaby mniej.
       *[no]
            { GENDER($pegs) ->
                [feminine] Gdyby odpadła { $pegs }, próba { $other } dałaby mniej.
                [neuter] Gdyby odpadło { $pegs }, próba { $other } dałaby mniej.
               *[masculine] Gdyby odpadł { $pegs }, próba { $other } dałaby mniej.
            }
    }
margin-with-tie =
    { $place ->
        [yes] Gdyby dać tam { FORM($pegs, "accusative") }, próba { $row } dałaby więcej.
       *[no]
            { GENDER($pegs) ->
                [feminine] Gdyby w kodzie była { $pegs }, próba { $row } dałaby więcej.
                [neuter] Gdyby w kodzie było { $pegs }, próba { $row } dałaby więcej.
               *[masculine] Gdyby w kodzie był { $pegs }, próba { $row } dałaby więcej.
            }
    }
why-share-nothing = Żaden pionek nie może punktować w obu próbach.
why-share = W obu próbach może punktować tylko { $pegs }.
why-together-all =
    { $slots ->
        [few] Więc razem znalazły wszystkie { $slots } pionki kodu.
       *[other] Więc razem znalazły wszystkie { $slots } pionków kodu.
    }
why-together-least = Więc razem znalazły co najmniej { $count } z { $slots } pionków.
why-together-most = Razem znalazły najwyżej { $count } z { $slots } pionków.
why-too-many-scored =
    { $slots ->
        [few] To daje { $count }, a kod ma tylko { $slots } pionki.
       *[other] To daje { $count }, a kod ma tylko { $slots } pionków.
    }
why-scored-in-both = Więc w obu próbach musi punktować { $pegs }.
why-counted-twice = Jeśli w obu jest { $pegs }, zabraknie pionków.
why-others-left = W reszcie kodu musi być { $pegs }.

why-in-place =
    { $count ->
        [1] Wiemy, że w próbie { $row } { $pegs } stoi dobrze.
       *[other] Wiemy, że w próbie { $row } dobrze stoi { $pegs }.
    }
why-not-in-place =
    { $count ->
        [1] Wiemy, że { $pegs } nie jest tu { $badge }.
       *[other] Wiemy, że { $badge } nie może tu być { $pegs }.
    }
slots-right =
    { $count ->
        [1] Wiemy, że w próbie { $row } pole { $slots } jest dobre.
       *[other] Wiemy, że pola { $slots } są dobre.
    }
slots-wrong =
    { $count ->
        [1] Wiemy, że w próbie { $row } pole { $slots } jest błędne.
       *[other] Wiemy, że pola { $slots } są błędne.
    }
slots-left =
    { $count ->
        [1] Dobre może być już tylko pole { $slots }.
       *[other] Więc pola { $slots } muszą być dobre.
    }
slots-would-be-left =
    { $count ->
        [1] Więc { $clue } w próbie { $row } byłoby za pole { $slots }.
        [2] Więc { $clue } w próbie { $row } byłoby za pola { $slots }.
       *[other] Próba { $row } dała { $clue }, więc reszta byłaby dobra.
    }
why-leaves-out = Próbie { $row } może brakować tylko tego: { $pegs }.
wrong-noted =
    { $count ->
        [1] Wiemy, że w próbie { $row } pole { $slots } jest błędne.
        [2] Wiemy, że w próbie { $row } pola { $slots } są błędne.
        [3] Wiemy, że w próbie { $row } pola { $slots } są błędne.
        [few] Notatki wykluczają { $count } pola próby { $row }.
       *[other] Notatki wykluczają { $count } pól próby { $row }.
    }
wrong-noted-pieces =
    { $count ->
        [1] Wiemy, że { $pegs } nie może być { $badge } w próbie { $row }.
       *[other] Wiemy, że { $pegs } nie są { $badge } w próbie { $row }.
    }
wrong-supposed-pieces = Wtedy { $badge } w próbie { $row } nie może być { $pegs }.
wrong-alike =
    { $count ->
        [1] Próba { $row } ma tam ten sam błędny pionek.
        [few] Próba { $row } ma tam te same { $count } błędne pionki.
       *[other] Próba { $row } ma tam tych samych { $count } błędnych pionków.
    }
wrong-supposed =
    { $count ->
        [1] Wtedy w próbie { $row } pole { $slots } jest błędne.
        [2] Wtedy w próbie { $row } pola { $slots } są błędne.
        [3] Wtedy w próbie { $row } pola { $slots } są błędne.
        [few] Wtedy próba { $row } ma { $count } błędne pola.
       *[other] Wtedy próba { $row } ma { $count } błędnych pól.
    }
wrong-taken = { $peg } zajmuje pole { $slots }, więc próba { $row } ma tam błąd.
wrong-all-taken =
    { $count ->
        [2] Pola { $slots } z próby { $row } są zajęte przez inne pionki.
        [3] Pola { $slots } z próby { $row } są zajęte przez inne pionki.
        [few] Inne pionki zajęły { $count } pola z próby { $row }.
       *[other] Inne pionki zajęły { $count } pól z próby { $row }.
    }
wrong-used-up =
    { $count ->
        [1] { $peg } więcej nie występuje, więc pole { $slots } jest błędne.
       *[other] Nie ma już { FORM($peg, "genitive") } na pola { $slots }.
    }
why-other-slots = Dla { FORM($peg, "genitive") } wszystkie inne pola odpadają.
why-ruled-out = Notatki już wykluczają zakreślone miejsca.
why-ruled-out-for = Notatki wykluczają część pionków na polu { $slot }.
why-everything-scored = Każdy pionek próby { $row } punktuje.
why-only-order = Zostaje tylko ustalić kolejność.
why-all-one = Próba { $row } ma wszędzie { FORM($peg, "accusative") } i dała { $clue }.
why-scored-times =
    { $count ->
        [1] Więc { $peg } punktuje dokładnie raz.
       *[other] Więc { $peg } punktuje dokładnie { $count } razy.
    }
why-one-more = Gdyby dodać jeszcze { FORM($pegs, "accusative") }, punktów byłoby więcej.
why-no-room = Nie zmieści się już { $pegs }.
why-no-room-another = Nie ma już miejsca, by powtórzyć { FORM($pegs, "accusative") }.
why-elsewhere = { $pegs } nie jest do przestawienia, więc w próbie { $row } stoi dobrze.
why-if-in = Gdyby kod miał { FORM($pegs, "accusative") }, byłby to pionek do przestawienia.
would-stay-put = Więc { $peg } musi stać tam, gdzie w próbie { $row }.
would-not-stay-put = { $pegs } nie może tu stać, więc byłby to pionek do przestawienia.
why-if-another = Gdyby powtórzyć { FORM($pegs, "accusative") }, byłby to pionek do przestawienia w próbie { $row }.
why-also = To wynika z tego samego powodu.
why-follows = To wynika z tych wskazówek.
