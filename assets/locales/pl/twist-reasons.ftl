title-find-the-lie = Znajdź kłamstwo
title-only-one-lie = Tylko jedno kłamstwo
badge-total-count = łącznie { $count }
covered-exact = Próba { $row } dała { $clue }. Zakryty pionek może się liczyć, ale widoczne muszą dać co najmniej { $others }.
covered-scored = Próba { $row } ma sumę { $count }. Zakryty pionek może się liczyć, ale widoczne muszą dać co najmniej { $others }.
clash-covered = Wtedy próba { $row } dałaby najwyżej { $would }, nawet z zakrytym pionkiem.
suppose-true =
    { $count ->
        [1] Załóżmy, że próba { $tries } mówi prawdę.
       *[other] Załóżmy, że próby { $tries } mówią prawdę.
    }
lie-found = Więc kłamie próba { $row }, a wszystkie pozostałe są prawdziwe.
lie-among =
    { $count ->
        [2] Więc próby { $tries } nie mogą być obie prawdziwe.
       *[other] Więc próby { $tries } nie mogą być wszystkie prawdziwe.
    }
rows-true =
    { $count ->
        [1] Kłamstwo jest tylko jedno, więc próba { $tries } mówi prawdę.
       *[other] Kłamstwo jest tylko jedno, więc próby { $tries } mówią prawdę.
    }
same-twice = Próby { $tries } mówią dokładnie to samo.
same-pieces = Próby { $tries } mają te same pionki.
numbers-apart =
    { $most ->
        [0] Liczba musi więc być ta sama. A jedna wskazówka mówi { $one }, druga zaś { $other }.
       *[other] To zmienia liczbę najwyżej o { $most }. A jedna wskazówka mówi { $one }, druga zaś { $other }.
    }
more-than-the-code = Kod potrzebowałby więc co najmniej { $count } pionków, a ma tylko { $slots }.
would-be-the-lie = To byłoby kłamstwo, a pozostałe próby mówiłyby prawdę.
would-be-two-lies = To byłoby drugie kłamstwo.
codes-despite-the-lie = Z uwzględnieniem kłamstwa pasuje tylko { $codes }.
mask-is-wrong = Twoja maska leży na próbie { $row }, ale z pozostałych wynika, że mówi ona prawdę.
cover-is-wrong = Według twojej notatki zakryty pionek w próbie { $row } to { $peg }. Ale próby to wykluczają.
then-wrong-in =
    { $count ->
        [0] Spójrz na próbę { $row }.
        [1] Wtedy w próbie { $row } pole { $slots } jest błędne.
       *[other] Wtedy w próbie { $row } pola { $slots } są błędne.
    }
then-left-in-view = Z widocznych pionków próba { $row } może mieć punkty tylko za { FORM($pegs, "accusative") }.
covered-gives-one = Dała { $clue }, a zakryty pionek daje najwyżej 1. Więc { $facts }.
scores-claimed = Wskazówki prób { $first } i { $second } dają w sumie { $one } + { $other } = { $sum }.
none-counts-twice = Te dwie próby nie mają wspólnego pionka.
only-counts-twice = Wspólne dla obu prób jest tylko to: { $pegs }.
known-true = Wiemy, że wskazówka próby { $row } jest prawdziwa.
