title-find-the-lie = Znajdź kłamstwo
title-only-one-lie = Tylko jedno kłamstwo
badge-total-count = łącznie { $count }
covered-exact = Próba { $row } dała { $clue }. Zakryty pionek może się liczyć, ale widoczne muszą dać co najmniej { $others }.
covered-scored = Próba { $row } ma sumę { $count }. Zakryty pionek może się liczyć, ale widoczne muszą dać co najmniej { $others }.
then-covered-needs = Wtedy nawet z zakrytym pionkiem próba { $row } może dać { $clue } tylko, jeśli { $facts }.
clash-covered = Wtedy próba { $row } dałaby najwyżej { $would }, nawet z zakrytym pionkiem. A dała { $clue }.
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
        [0] A jedna dała { $one }, druga zaś { $other }.
       *[other] To zmienia liczbę najwyżej o { $most }. A jedna dała { $one }, druga zaś { $other }.
    }
more-than-the-code = To za dużo.
would-be-the-lie = To byłoby kłamstwo, a pozostałe próby mówiłyby prawdę.
would-be-two-lies = To byłoby drugie kłamstwo.
codes-despite-the-lie = Z uwzględnieniem kłamstwa pasuje tylko { $codes }.
mask-is-wrong = Twoja maska leży na próbie { $row }, ale z pozostałych wynika, że mówi ona prawdę.
cover-is-wrong = Według twojej notatki zakryty pionek w próbie { $row } to { $peg }. Ale próby to wykluczają.
