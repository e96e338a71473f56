## The beats of a reason: a headline, and one clause under it.

## What can stand in a list of $pegs, or for one that is too long.

another-piece = satu { $peg } lagi
these-pieces = { $count } keping ini
any-of-these = salah satu keping ini

## The nudge.

look-at-notes = Lihat catatanmu.
look-at =
    { $count ->
        [1] Lihat langkah { $tries }.
       *[other] Lihat langkah { $tries }.
    }
look-at-many = Lihat { $count } langkah ini.
look-compare = Bandingkan langkah { $first } dan { $second }.
ask-clue = Apa arti { $clue } di sini?
ask-score = Keping mana yang dapat poin?
ask-missing = Keping apa yang belum ada?
ask-exact =
    { $count ->
        [1] Keping mana yang { $badge }?
       *[other] Mana saja yang { $badge }?
    }
ask-length = Keping apa saja yang mengisi kode?
ask-slot = Slot { $slot } masih bisa diisi apa?
ask-places = { $peg } masih bisa di mana?
ask-changed = Apa yang berubah?
ask-sum = Berapa total keping yang dapat poin?
ask-cases = Apa yang benar di tiap kasus?
ask-follows = Apa yang pasti benar?

## A statement about the code.

claim =
    { $kind ->
        [at] { $pegs } ada di slot { $place }.
        [not-at] { $pegs } bukan di slot { $place }.
        [in] Kode berisi { $pegs }.
        [out]
            { $count ->
                [1] { $pegs } tidak ada di kode.
               *[other] { $pegs } tidak ada.
            }
        [no-second]
            { $count ->
                [1] Tidak ada { $pegs } kedua.
               *[other] { $pegs } tidak berulang.
            }
        [exactly]
            { $count ->
                [1] { $pegs } muncul persis sekali.
                [2] { $pegs } muncul persis dua kali.
               *[other] { $pegs } muncul persis { $count } kali.
            }
        [at-least] { $pegs } muncul minimal { $count } kali.
        [at-most] { $pegs } muncul maksimal { $count } kali.
        [all-wrong] Semua slot di langkah { $place } salah.
        [others-wrong] Slot lain di langkah { $place } salah.
       *[uses] Kode memakai { $pegs }.
    }
claim-known =
    { $kind ->
        [at] Kita tahu { $pegs } ada di slot { $place }.
        [not-at] Kita tahu { $pegs } bukan di slot { $place }.
        [in] Kita tahu kode berisi { $pegs }.
        [out]
            { $count ->
                [1] Kita tahu { $pegs } tidak ada di kode.
               *[other] Kita tahu { $pegs } tidak ada.
            }
        [no-second]
            { $count ->
                [1] Tadi terbukti { $pegs } muncul maksimal sekali.
               *[other] Tadi terbukti { $pegs } tidak berulang.
            }
        [exactly]
            { $count ->
                [1] Tadi terbukti { $pegs } muncul persis sekali.
               *[other] Tadi terbukti { $pegs } muncul persis { $count } kali.
            }
        [at-least] Tadi terbukti { $pegs } muncul minimal { $count } kali.
       *[at-most] Tadi terbukti { $pegs } muncul maksimal { $count } kali.
    }
claim-what-if =
    { $kind ->
        [at] Bagaimana jika { $pegs } di slot { $place }?
        [not-at] Bagaimana jika { $pegs } bukan di slot { $place }?
        [in] Bagaimana jika ada { $pegs }?
        [out] Bagaimana jika tak ada { $pegs }?
        [no-second] Bagaimana jika tak ada { $pegs } kedua?
        [at-least]
            { $count ->
                [2] Bagaimana jika ada { $pegs } kedua?
               *[other] Bagaimana jika { $pegs } muncul { $count } kali?
            }
       *[at-most] Bagaimana jika { $pegs } muncul maksimal { $count } kali?
    }
claim-supposed =
    { $kind ->
        [at] Andaikan { $pegs } ada di slot { $place }.
        [not-at] Andaikan { $pegs } bukan di slot { $place }.
        [in] Andaikan kode berisi { $pegs }.
        [out] Andaikan kode tak berisi { $pegs }.
        [no-second] Andaikan { $pegs } tidak berulang.
        [at-least] Andaikan { $pegs } muncul minimal { $count } kali.
       *[at-most] Andaikan { $pegs } muncul maksimal { $count } kali.
    }
claim-case =
    { $kind ->
        [at] Kasus { $case }: { $pegs } di slot { $place }.
        [not-at] Kasus { $case }: { $pegs } bukan di slot { $place }.
        [in] Kasus { $case }: kode berisi { $pegs }.
        [out] Kasus { $case }: { $pegs } tidak ada.
        [no-second] Kasus { $case }: { $pegs } tidak berulang.
        [at-least] Kasus { $case }: { $pegs } minimal { $count } kali.
       *[at-most] Kasus { $case }: { $pegs } maksimal { $count } kali.
    }
claim-would =
    { $kind ->
        [at] Maka { $pegs } akan ada di slot { $place }.
        [not-at] Maka { $pegs } tak mungkin di slot { $place }.
        [in] Maka kode akan berisi { $pegs }.
        [out] Maka { $pegs } tak akan ada.
        [no-second]
            { $count ->
                [1] Maka { $pegs } akan muncul maksimal sekali.
               *[other] Maka { $pegs } tak mungkin berulang.
            }
        [exactly]
            { $count ->
                [1] Maka { $pegs } akan muncul persis sekali.
               *[other] Maka { $pegs } akan muncul persis { $count } kali.
            }
        [at-least] Maka { $pegs } akan muncul minimal { $count } kali.
        [at-most] Maka { $pegs } akan muncul maksimal { $count } kali.
        [all-wrong] Maka semua slot di langkah { $place } salah.
       *[others-wrong] Maka slot lain di langkah { $place } akan salah.
    }
claim-would-also = Maka { $pegs } juga akan ada di slot { $place }.
claim-would-lack =
    { $is_out ->
        [yes]
            { $count ->
                [1] Sisanya dari langkah { $row }, jadi { $pegs } tidak ada.
               *[other] Sisanya dari langkah { $row }, jadi tak ada { $pegs }.
            }
       *[no]
            { $count ->
                [1] Sisanya dari langkah { $row }, yang hanya punya satu { $pegs }.
               *[other] Sisanya dari langkah { $row }, jadi ini tak bisa berulang.
            }
    }

## What a clue counts.

got-score =
    { $count ->
        [0] Langkah { $row } dapat { $clue }, jadi tak ada poin.
       *[other] Langkah { $row } dapat { $clue }, jadi { $count } keping dapat poin.
    }
got-missing = Jadi { $count } keping kode belum ada di langkah { $row }.
got-exact =
    { $count ->
        [0] Langkah { $row } dapat { $clue }, jadi tak ada slot tepat.
       *[other] Langkah { $row } dapat { $clue }, jadi { $count } slot tepat.
    }
got-misplaced =
    { $count ->
        [0] Langkah { $row } dapat { $clue }, jadi tak ada yang salah tempat.
       *[other] Langkah { $row } dapat { $clue }, jadi hanya { $count } yang salah tempat.
    }

## The count is used up.

used-score = Semua poin dari situ, jadi yang lain tak dapat poin.
used-missing =
    { $count ->
        [1] Jadi satu keping yang belum ada itu { $pegs }.
       *[other] Jadi yang belum ada hanya { $pegs }.
    }
used-exact = Langkah { $row } hanya dapat { $clue }, jadi sisanya salah.
used-misplaced = Jadi { $clue } itu pasti { $pegs }.
used-length = Maka { $count } slot sudah terisi semua.
would-use-score = Maka semua poin langkah { $row } berasal dari { $pegs }.
would-use-missing =
    { $count ->
        [1] Maka keping itu { $pegs }.
       *[other] Maka keping-keping itu { $pegs }.
    }
would-use-badge = Maka { $pegs } menghabiskan { $clue } di langkah { $row }.
would-use-length = Maka kode akan penuh oleh { $pegs }.

## Little is left to make up the count.

left-score = Tinggal { $pegs } yang bisa dapat poin.
left-missing = Tinggal { $pegs } yang bisa dipilih.
left-badge = Tinggal { $pegs } yang bisa { $badge }.
left-length = Hanya { $pegs } yang bisa mengisi kode.
left-slot = Semua keping lain gugur untuk slot { $slot }.
left-places =
    { $count ->
        [0] Semua slot gugur untuk { $peg }.
       *[other] Tinggal { $count } slot untuk { $peg }.
    }
would-leave-score =
    { $count ->
        [1] Tinggal { $pegs }, maka keping itu akan ada.
        [2] Di langkah { $row }, { $pegs } harus dapat poin.
       *[other] Di langkah { $row }, { $pegs } harus dapat poin semua.
    }
would-leave-missing = Tinggal { $pegs } yang bisa dipilih.
would-leave-badge = Maka { $clue } di langkah { $row } berasal dari { $pegs }.
would-leave-length = Maka hanya { $pegs } yang bisa mengisi kode.
would-leave-slot = Maka tinggal { $pegs } untuk slot { $slot }.
would-leave-places =
    { $count ->
        [0] Maka tak ada lagi slot untuk { $peg }.
        [1] Maka { $peg } hanya bisa di slot { $slots }.
        [2] Maka { $peg } hanya bisa di slot { $slots }.
       *[other] Maka tinggal { $count } slot untuk { $peg }.
    }

## If the headline were false.

otherwise-score-over =
    { $kind ->
        [one] Jika ada { $pegs }, poinnya { $count }, bukan { $needed }.
        [second] Jika { $pegs } ada dua, poinnya { $count }, bukan { $needed }.
       *[more] Jika { $pegs } lebih banyak, poinnya jadi { $count }.
    }
otherwise-score-under =
    { $count ->
        [0] Tinggal { $pegs } yang bisa dapat poin.
       *[other]
            { $kind ->
                [none] Tanpa { $pegs }, poinnya maksimal { $count }, bukan { $needed }.
               *[fewer] Jika { $pegs } lebih sedikit, poinnya hanya { $count }, bukan { $needed }.
            }
    }
otherwise-missing-over =
    { $kind ->
        [one] Jika ada { $pegs }, yang belum ada terlalu banyak.
        [second] Jika { $pegs } ada dua, yang belum ada terlalu banyak.
       *[more] Jika { $pegs } ditambah, yang belum ada terlalu banyak.
    }
otherwise-length-over =
    { $kind ->
        [one] Jika ada { $pegs }, totalnya { $count } keping.
        [second] Jika { $pegs } ada dua, totalnya jadi { $count } keping.
       *[more] Jika { $pegs } lebih banyak, totalnya jadi { $count } keping.
    }
otherwise-length-under =
    { $kind ->
        [none] Tanpa { $pegs }, sisa keping tidak cukup.
       *[fewer] Jika { $pegs } lebih sedikit, sisa keping tidak cukup.
    }

## How a supposition fails: what it would count, and then the real count.

over-score = Maka { $pegs } akan dapat poin di langkah { $row }.
over-missing = Langkah { $row } akan kekurangan { $pegs }.
over-missing-score =
    { $count ->
        [0] Maka tak ada kepingnya yang dapat poin.
       *[other] Maka maksimal { $count } kepingnya dapat poin.
    }
over-badge = Maka langkah { $row } akan dapat { $clue } dari { $pegs }.
over-length =
    { $count ->
        [4] Maka kode akan perlu { $pegs }.
        [5] Maka kode akan perlu { $pegs }.
       *[other] Maka kode akan perlu { $count } keping.
    }
under-score =
    { $count ->
        [0] Maka langkah { $row } tak bisa dapat poin.
       *[other] Maka hanya { $pegs } yang bisa dapat poin di langkah { $row }.
    }
under-missing =
    { $count ->
        [0] Maka langkah { $row } tak kurang apa pun.
       *[other] Maka langkah { $row } hanya bisa kekurangan { $pegs }.
    }
under-badge =
    { $exact ->
        [yes]
            { $count ->
                [0] Maka tak ada slot tepat di langkah { $row }.
               *[other] Maka hanya { $count } slot yang bisa tepat di langkah { $row }.
            }
       *[no]
            { $count ->
                [0] Maka tak ada yang salah tempat di langkah { $row }.
                [1] Maka hanya { $pegs } yang bisa salah tempat di langkah { $row }.
               *[other] Maka hanya { $count } keping yang bisa salah tempat di langkah { $row }.
            }
    }
under-length =
    { $count ->
        [0] Maka tak akan ada keping tersisa.
       *[other] Maka hanya { $pegs } yang tersisa.
    }
under-slot = Maka tak ada keping untuk slot { $slot }. Mustahil!
under-places =
    { $count ->
        [0] Maka tak ada lagi slot untuk { $peg }. Mustahil!
        [1] Maka { $needed } keping { $peg } harus berbagi slot { $slots }. Mustahil!
       *[other] Maka { $needed } keping { $peg } harus berbagi { $count } slot. Mustahil!
    }
but-score-lower =
    { $count ->
        [0] Padahal langkah { $row } tak dapat poin. Mustahil!
       *[other] Padahal langkah { $row } hanya dapat { $count } poin. Mustahil!
    }
but-score-higher = Padahal langkah { $row } dapat { $count } poin. Mustahil!
but-missing = Padahal kurangnya { $count }. Mustahil!
but-badge = Padahal langkah { $row } dapat { $clue }. Mustahil!
but-length-lower = Padahal slotnya hanya { $count }. Mustahil!
but-length-higher = Itu tak cukup untuk { $count } slot. Mustahil!

would-total = Total { $count }?

## Cases.

one-of-score = Jadi { $pegs } pasti dapat poin.
one-of-badge = { $pegs } pasti { $badge } di langkah { $row }.
one-of-slot = Slot { $slot } hanya bisa diisi { $pegs }.
why-one-of-slots = { $peg } pasti di slot { $slots }.
why-opposite = Agar jelas, andaikan kebalikannya.
why-opposite-fails = Kebalikannya mustahil, jadi ini pasti.
why-case-agrees = Itulah yang ingin kita buktikan.
why-each-case = Agar jelas, periksa tiap kasus yang mungkin.
why-two-cases = Coba dua kasus: satu hal, lalu kebalikannya.
why-cases-fail = Semua kasus mustahil, jadi pengandaian kita salah.
why-cases-agree = Semua kasus yang mungkin berakhir begini.

## Two tries side by side.

why-slot-changed = Hanya slot { $slot } yang berubah: { $before } menjadi { $after }.
why-slot-changed-same = Hanya slot { $slot } yang berubah, dan keduanya dapat { $before }.
why-slots-changed = Kedua langkah hanya berbeda di slot { $slots }.
why-swapped = Tanpa melihat urutan, langkah { $row } mengganti { $dropped } dengan { $added }.
tie-badge = Keduanya dapat { $clue }.
lead-badge = Langkah { $row } dapat { $clue }, langkah { $other } hanya { $others }.
why-was-right = Jadi slot { $slot } di langkah { $row } tepat.
why-swap-counted =
    { $rose ->
        [yes] Dengan { $pegs }, poin naik dari { $before } ke { $after }.
       *[no] Tanpa { $pegs }, poin turun dari { $before } ke { $after }.
    }
why-swap-extra = Dengan lebih banyak { $pegs }, poin naik, jadi semuanya dihitung.
why-swap-idle =
    { $count ->
        [1] Jika { $pegs } dapat poin, kedua langkah akan dapat { $score } poin.
       *[other] Jika ada { $pegs }, poin langkah { $row } terlalu tinggi.
    }
why-likewise =
    { $scored ->
        [yes]
            { $is_extra ->
                [yes] Total sama, jadi { $pegs } dapat poin seperti { $other } tambahan.
               *[no] Totalnya sama: { $other } dapat poin, jadi { $pegs } juga.
            }
       *[no]
            { $is_extra ->
                [yes] Total sama, jadi { $pegs } gagal seperti { $other } tambahan.
               *[no] Totalnya sama: { $other } gagal, jadi { $pegs } juga.
            }
    }
margin-needs =
    { $place ->
        [yes] Langkah { $row } bisa unggul hanya jika { $pegs } ada di situ.
       *[no] Poin langkah { $row } bisa unggul hanya jika ada { $pegs }.
    }
margin-with-smaller =
    { $place ->
        [yes] Jika { $pegs } di situ, langkah { $row } tak bisa unggul { $lead }.
       *[no] Jika ada { $pegs }, poin langkah { $other } terlalu tinggi.
    }
margin-without-larger =
    { $place ->
        [yes] Tanpa { $pegs } di situ, langkah { $row } akan makin unggul.
       *[no] Tanpa { $pegs }, langkah { $row } akan makin unggul.
    }
margin-with-larger =
    { $place ->
        [yes] Jika { $pegs } di situ, langkah { $row } akan makin unggul.
       *[no] Jika ada { $pegs }, poin langkah { $row } terlalu tinggi.
    }
margin-without-tie =
    { $place ->
        [yes] Tanpa { $pegs } di situ, langkah { $other } akan dapat lebih sedikit.
       *[no] Tanpa { $pegs }, poin langkah { $other } akan lebih rendah.
    }
margin-with-tie =
    { $place ->
        [yes] Jika { $pegs } di situ, langkah { $row } akan dapat lebih banyak.
       *[no] Jika ada { $pegs }, poin langkah { $row } akan lebih tinggi.
    }
why-share-nothing = Tak ada keping yang bisa dapat poin di keduanya.
why-share = Hanya { $pegs } yang bisa dapat poin di keduanya.
why-together-all = Jika digabung, { $slots } keping kode ditemukan semua.
why-together-least = Jadi gabungannya berisi minimal { $count } dari { $slots } keping kode.
why-together-most = Gabungannya berisi maksimal { $count } dari { $slots } keping kode.
why-too-many-scored = Jumlahnya { $count }, padahal kode hanya { $slots } keping.
why-scored-in-both = Jadi { $pegs } pasti dapat poin di keduanya.
why-counted-twice = Jika { $pegs } ada di keduanya, sisanya tak cukup.
why-others-left = Bagian kode lainnya memerlukan { $pegs }.

## The other clauses.

why-in-place =
    { $count ->
        [1] Kita tahu { $pegs } tepat di langkah { $row }.
       *[other] Kita tahu { $pegs } tepat di langkah { $row }.
    }
why-not-in-place =
    { $count ->
        [1] Kita tahu { $pegs } tidak { $badge } di sini.
       *[other] Kita tahu { $pegs } tidak { $badge } di sini.
    }
slots-right =
    { $count ->
        [1] Kita tahu slot { $slots } di langkah { $row } tepat.
       *[other] Kita tahu slot { $slots } tepat.
    }
slots-wrong =
    { $count ->
        [1] Kita tahu slot { $slots } di langkah { $row } salah.
       *[other] Kita tahu slot { $slots } salah.
    }
slots-left =
    { $count ->
        [1] Tinggal slot { $slots } yang bisa tepat.
       *[other] Jadi slot { $slots } pasti tepat.
    }
slots-would-be-left =
    { $count ->
        [1] Maka { $clue } di langkah { $row } berasal dari slot { $slots }.
        [2] Maka { $clue } di langkah { $row } berasal dari slot { $slots }.
       *[other] Langkah { $row } dapat { $clue }, maka sisanya akan tepat.
    }
why-leaves-out = Langkah { $row } hanya bisa kekurangan { $pegs }.
wrong-noted =
    { $count ->
        [1] Kita tahu langkah { $row } salah di slot { $slots }.
        [2] Kita tahu langkah { $row } salah di slot { $slots }.
        [3] Kita tahu langkah { $row } salah di slot { $slots }.
       *[other] Catatanmu menggugurkan { $count } slot langkah { $row }.
    }
wrong-noted-pieces =
    { $count ->
        [1] Kita tahu { $pegs } tak mungkin { $badge } di langkah { $row }.
       *[other] Kita tahu { $pegs } tidak { $badge } di langkah { $row }.
    }
wrong-supposed-pieces = Maka { $pegs } tak bisa { $badge } di langkah { $row }.
wrong-alike =
    { $count ->
        [1] Di situ langkah { $row } punya keping salah yang sama.
       *[other] Di situ langkah { $row } punya { $count } keping salah yang sama.
    }
wrong-supposed =
    { $count ->
        [1] Kalau begitu, langkah { $row } salah di slot { $slots }.
        [2] Maka langkah { $row } salah di slot { $slots }.
        [3] Maka langkah { $row } salah di slot { $slots }.
       *[other] Maka langkah { $row } salah di { $count } slot.
    }
wrong-taken = { $peg } mengisi slot { $slots }, jadi langkah { $row } salah di situ.
wrong-all-taken =
    { $count ->
        [2] Slot { $slots } di langkah { $row } sudah milik keping lain.
        [3] Slot { $slots } di langkah { $row } sudah milik keping lain.
       *[other] Keping lain sudah mengambil { $count } slot langkah { $row }.
    }
wrong-used-up =
    { $count ->
        [1] Tak ada { $peg } lain, jadi slot { $slots } salah.
       *[other] Tak ada { $peg } lagi untuk slot { $slots }.
    }
why-other-slots = Semua slot lain gugur untuk { $peg }.
why-ruled-out = Tempat yang dilingkari sudah gugur di catatanmu.
why-ruled-out-for = Catatanmu menggugurkan beberapa keping untuk slot { $slot }.
why-everything-scored = Semua keping langkah { $row } dapat poin.
why-only-order = Tinggal mencari urutannya.
why-all-one = Langkah { $row } semuanya { $peg }, dan dapat { $clue }.
why-scored-times =
    { $count ->
        [1] Jadi { $peg } dapat poin persis sekali.
       *[other] Jadi { $peg } dapat poin persis { $count } kali.
    }
why-one-more = Jika ada satu { $pegs } lagi, poinnya akan naik.
why-no-room = Tak ada lagi ruang untuk { $pegs }.
why-no-room-another = Tak ada ruang untuk menambah { $pegs } lagi.
why-elsewhere = { $pegs } tidak salah tempat, jadi tepat di langkah { $row }.
why-if-in = Jika ada, { $pegs } akan salah tempat.
would-stay-put = Maka letak { $peg } harus sama seperti di langkah { $row }.
would-not-stay-put = { $pegs } tak bisa tetap di situ, dan akan salah tempat.
why-if-another = Tambahan { $pegs } akan salah tempat di langkah { $row }.
why-also = Alasannya sama seperti tadi.
why-follows = Itu terbukti dari petunjuk ini.
