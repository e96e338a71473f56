title-find-the-lie = Cari yang bohong
title-only-one-lie = Hanya satu bohong
badge-total-count = { $count } seluruhnya
covered-exact = Langkah { $row } dapat { $clue }. Keping yang tertutup bisa termasuk, tapi paling sedikit { $others } berasal dari keping yang terlihat.
covered-scored = Langkah { $row } dapat { $count } poin. Keping yang tertutup bisa termasuk, tapi paling sedikit { $others } berasal dari keping yang terlihat.
then-covered-needs = Maka, walau keping tertutupnya dihitung, langkah { $row } hanya bisa dapat { $clue } jika { $facts }.
clash-covered = Maka langkah { $row } paling banyak dapat { $would }, walau dengan keping tertutupnya. Padahal ia dapat { $clue }.
suppose-true =
    { $count ->
        [1] Andaikan langkah { $tries } benar.
       *[other] Andaikan langkah { $tries } semuanya benar.
    }
lie-found = Jadi langkah { $row } bohong, dan petunjuk lain semuanya benar.
lie-among =
    { $count ->
        [2] Jadi langkah { $tries } tak mungkin keduanya benar.
       *[other] Jadi langkah { $tries } tak mungkin semuanya benar.
    }
rows-true =
    { $count ->
        [1] Hanya satu petunjuk yang bohong, jadi langkah { $tries } benar.
       *[other] Hanya satu petunjuk yang bohong, jadi langkah { $tries } semuanya benar.
    }
same-twice = Langkah { $tries } persis sama.
same-pieces = Langkah { $tries } punya keping yang sama.
numbers-apart =
    { $most ->
        [0] Padahal yang satu dapat { $one }, dan yang lain { $other }.
       *[other] Itu mengubah angkanya paling banyak { $most }. Padahal yang satu dapat { $one }, dan yang lain { $other }.
    }
more-than-the-code = Itu terlalu banyak.
would-be-the-lie = Itulah yang bohong, jadi petunjuk lain semuanya benar.
would-be-two-lies = Itu berarti ada bohong kedua.
codes-despite-the-lie = Dengan satu yang bohong, kodenya hanya bisa { $codes }.
mask-is-wrong = Topengmu ada di langkah { $row }, tapi petunjuk lain menunjukkan bahwa ia benar.
cover-is-wrong = Menurut catatanmu, keping tertutup di langkah { $row } adalah { $peg }. Tapi petunjuknya menolak itu.
