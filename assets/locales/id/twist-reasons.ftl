title-find-the-lie = Cari yang bohong
title-only-one-lie = Hanya satu bohong
badge-total-count = { $count } seluruhnya
covered-exact = Langkah { $row } dapat { $clue }. Keping yang tertutup bisa termasuk, tapi paling sedikit { $others } berasal dari keping yang terlihat.
covered-scored = Langkah { $row } dapat { $count } poin. Keping yang tertutup bisa termasuk, tapi paling sedikit { $others } berasal dari keping yang terlihat.
clash-covered = Maka langkah { $row } paling banyak dapat { $would }, walau dengan keping tertutupnya.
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
        [0] Jadi angkanya harus sama. Padahal satu petunjuk menyebut { $one }, dan yang lain { $other }.
       *[other] Itu mengubah angkanya paling banyak { $most }. Padahal satu petunjuk menyebut { $one }, dan yang lain { $other }.
    }
more-than-the-code = Jadi kode perlu paling sedikit { $count } keping, padahal hanya berisi { $slots }.
would-be-the-lie = Itulah yang bohong, jadi petunjuk lain semuanya benar.
would-be-two-lies = Itu berarti ada bohong kedua.
codes-despite-the-lie = Dengan satu yang bohong, kodenya hanya bisa { $codes }.
mask-is-wrong = Topengmu ada di langkah { $row }, tapi petunjuk lain menunjukkan bahwa ia benar.
cover-is-wrong = Menurut catatanmu, keping tertutup di langkah { $row } adalah { $peg }. Tapi petunjuknya menolak itu.
then-wrong-in =
    { $count ->
        [0] Lihat langkah { $row }.
       *[other] Maka langkah { $row } salah di slot { $slots }.
    }
then-left-in-view = Dari yang terlihat di langkah { $row }, hanya { $pegs } yang bisa dapat poin.
covered-gives-one = Ia dapat { $clue }, dan keping tertutupnya memberi paling banyak 1. Jadi { $facts }.
scores-claimed = Menurut petunjuknya, langkah { $first } dan { $second } dapat { $one } + { $other } = { $sum } poin.
none-counts-twice = Kedua langkah itu tak punya keping yang sama.
only-counts-twice = Hanya { $pegs } yang bisa dihitung di kedua langkah.
known-true = Kita tahu petunjuk langkah { $row } benar.
