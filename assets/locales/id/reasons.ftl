## The lines of a reason.

title-wrong-note = Ada catatan salah
title-one-swap = Satu tukaran
title-few-codes = Uji tiap kode
title-compare = Bandingkan dua langkah
piece-in-slot = { $peg } di slot { $slot }
another-piece = satu { $peg } lagi
fact =
    { $kind ->
        [at] { $pegs } ada di slot { $slots }
        [not-at] { $pegs } tidak di slot { $slots }
        [in] { $pegs } ada dalam kode
        [absent] { $pegs } tidak ada dalam kode
        [out] { $pegs } gugur
        [single] { $pegs } tidak berulang
        [exactly] { $pegs } muncul tepat { times }
        [at-least] { $pegs } muncul sedikitnya { times }
       *[at-most] { $pegs } muncul paling banyak { times }
    }
times =
    { $count ->
        [1] sekali
       *[other] { $count } kali
    }
clauses-and = { $others }, dan { $last }
clauses-or = { $others }, atau { $last }
statement = { $facts }.
we-know = Kita tahu { $facts }.
suppose-that = Andaikan { $facts }.
so = Jadi { $facts }.
so-either-way = Bagaimanapun, { $facts }.
so-in-each = Pada tiap kode yang tersisa, { $facts }.
so-code = Jadi kodenya { $pegs }.
so-only-order = Jadi kode berisi { $pegs }, dengan urutan lain.
so-others-wrong = Jadi keping lain di langkah { $row } tak ada yang tepat tempat.
so-no-other-slot = Jadi keping langkah { $row } tak bisa berada di slot lain.
last-left = Tinggal { $peg } untuk slot { $slot }.
last-left-many = Tinggal satu keping untuk tiap slot { $slots }: { $peg }.
nothing-scored =
    { $count ->
       *[other] Langkah { $tries } tidak dapat poin, jadi { $facts }.
    }
no-slot-right =
    { $count ->
       *[other] Langkah { $tries } dapat { $clue }, jadi tak ada kepingnya yang tepat tempat.
    }
only-piece-left = Tinggal { $peg } untuk slot { $slot }, jadi di sanalah tempatnya.
all-scored = Semua keping langkah { $row } dapat poin.
scored = { $count } keping langkah { $row } dapat poin.
scored-and = { $count } keping langkah { $row } dapat poin, dan kita tahu { $facts }.
scored-known = Hanya { $count } keping langkah { $row } dapat poin: { $pegs }, yang kita tahu ada dalam kode.
scored-share = Berarti dari { $pegs }, tepat { $count } dapat poin.
with-more-scored = Dengan { $pegs } dalam kode, poinnya akan { $count }.
without-fewer-scored =
    { $count ->
        [0] Tanpa { $pegs } dalam kode, tak akan ada poin.
       *[other] Tanpa { $pegs } dalam kode, poinnya paling banyak { $count }.
    }
if-fewer-scored = Andaikan { $facts }. Maka poinnya paling banyak { $count }.
likewise = Begitu juga { $pegs }.
that-uses-up = Itu menjelaskan { $clue } di langkah { $row }.
slots-wrong =
    { $count ->
       *[other] Kita tahu langkah { $row } salah di slot { $slots }.
    }
so-slots-wrong =
    { $count ->
       *[other] Kita tahu { $facts }, jadi langkah { $row } salah di slot { $slots }.
    }
yet-exact = Padahal langkah { $row } dapat { $clue }, jadi { $facts }.
so-scored = Kita tahu { $facts }, jadi { $pegs } dapat poin di sana.
so-did-not-score = Kita tahu { $facts }, jadi { $pegs } tak mungkin dapat poin.
none-misplaced = Langkah { $row } dapat { $clue }, jadi keping yang dapat poin di sana pasti tepat tempat.
no-other-misplaced = Maka keping lain yang dapat poin di langkah { $row } pasti tepat tempat.
missing = Langkah { $row } menemukan { $found } dari { $slots } keping kode, jadi masih kurang { $count }.
missing-known =
    { $count ->
       *[other] Yang kurang adalah { $pegs }, yang kita tahu ada dalam kode.
    }
missing-left =
    { $count ->
       *[other] Hanya { $pegs } yang bisa mengisi kekurangan itu.
    }
missing-only = Tak ada keping yang berulang, dan langkah { $row } berisi semua keping kecuali { $pegs }.
with-more-missing = Dengan { $pegs } dalam kode, langkah { $row } akan kurang { $count }.
without-too-few = Tanpa { $pegs }, kepingnya tidak cukup.
places-left =
    { $count ->
        [0] Tak ada slot tersisa untuk { $peg }.
       *[other] Tinggal slot { $slots } untuk { $peg }.
    }
pieces-left = Seluruh { $slots } slot harus diisi dari { $pegs }.
code-full = Itu memenuhi seluruh { $slots } slot.
with-too-many = Dengan { $pegs }, kode perlu lebih dari { $slots } slot.
slots-differ =
    { $count ->
       *[other] Langkah { $first } dan { $second } hanya berbeda di slot { $slots }.
    }
exact-changed =
    { $way ->
        [up] Jumlah { $badge } naik dari { $before } ke { $after }, jadi slot itu tepat di langkah { $row }.
        [down] Jumlah { $badge } turun dari { $before } ke { $after }, jadi slot itu tepat di langkah { $row }.
       *[same] Jumlah { $badge } tetap { $after }, jadi slot itu salah di keduanya.
    }
exact-changed-in-both = Jumlah { $badge } berubah dari { $before } ke { $after }, jadi langkah { $row } tepat di kedua slot itu.
exact-changed-in-two =
    { $way ->
        [same] Jumlah { $badge } tetap { $after }, jadi di slot-slot itu keduanya sama banyak tepatnya.
       *[other] Jumlah { $badge } berubah dari { $before } ke { $after }, jadi di slot-slot itu langkah { $row } tepat { $lead } lebih banyak.
    }
pieces-differ = Keping langkah { $second } sama dengan langkah { $first }, kecuali { $new } menggantikan { $old }.
score-changed =
    { $is_tie ->
        [yes] Kedua langkah dapat { $after } poin, jadi { $why }.
       *[no] Langkah { $first } dapat { $before } poin dan langkah { $second } dapat { $after }, jadi { $why }.
    }
both-or-neither = { $more } dan { $fewer } sama-sama dapat poin, atau sama-sama tidak
as-many = poin { $more } sama dengan poin { $fewer }
these-not-those =
    { $count ->
       *[other] { $more } dapat poin, sedangkan { $fewer } tidak
    }
more-than = { $more } dapat { $lead } poin lebih banyak daripada { $fewer }
scores-added = Langkah { $first } dan { $second } dapat { $one } + { $other } = { $sum } poin, dan kode berisi { $slots } keping.
none-shared = Tak ada keping yang bisa dapat poin di keduanya, jadi bersama-sama mereka menemukan { $count } dari { $slots }.
only-shared = Hanya { $pegs } yang bisa dapat poin di keduanya, jadi bersama-sama mereka menemukan sedikitnya { $count } dari { $slots }.
room-elsewhere = Tersisa paling banyak { $count } yang tak ada di kedua langkah.
rest-elsewhere = Tersisa sedikitnya { $count } yang tak ada di kedua langkah.
then-used-up =
    { $count ->
       *[other] Maka { $pegs } menjelaskan { $clue } di langkah { $row }, jadi { $facts }.
    }
then-scored-known = Maka { $score } poin langkah { $row } berasal dari { $pegs }, jadi { $facts }.
then-none-misplaced = Langkah { $row } dapat { $clue }, jadi tak ada yang salah tempat. Maka { $facts }.
then-missing = Langkah { $row } dapat { $score } poin, jadi hanya kurang { $count } keping kode, yaitu { $pegs }. Maka { $facts }.
got-so = Langkah { $row } dapat { $clue }, jadi { $facts }.
then-needs = Maka langkah { $row } hanya bisa dapat { $clue } jika { $facts }.
then-slots-wrong =
    { $count ->
       *[other] Maka langkah { $row } salah di slot { $slots }, jadi { $clue } berarti { $facts }.
    }
then-others-right =
    { $count ->
       *[other] Maka langkah { $row } salah di slot { $slots }, jadi { $clue } berarti semua slot lainnya tepat.
    }
then-only-piece = Maka tinggal { $peg } untuk slot { $slot }.
then-places =
    { $count ->
        [0] Maka tak ada slot tersisa untuk { $peg }, jadi { $facts }.
       *[other] Maka tinggal slot { $slots } untuk { $peg }, jadi { $facts }.
    }
then-pieces-left = Maka { $slots } slot itu harus diisi dari { $pegs }, jadi { $facts }.
then-full = Maka { $count } dari { $slots } slot terisi { $pegs }, jadi { $facts }.
split = Salah satu ini benar: { $facts }.
split-by-row = Langkah { $row } hanya bisa dapat { $clue } jika { $facts }.
clash-more-score = Maka { $pegs } akan dapat poin di langkah { $row }.
clash-fewer-score =
    { $count ->
        [0] Maka tak ada yang bisa dapat poin di langkah { $row }.
       *[other] Maka hanya { $pegs } yang bisa dapat poin di langkah { $row }.
    }
clash-no-room = Maka langkah { $row } kekurangan { $pegs }, dan poinnya paling banyak { $count } dari { $slots }.
clash-no-others =
    { $count ->
        [0] Langkah { $row } dapat { $score } poin, jadi kurang { $lacked } keping kode. Padahal untuk itu tak ada yang tersisa.
       *[other] Langkah { $row } dapat { $score } poin, jadi kurang { $lacked } keping kode. Padahal untuk itu hanya tersisa { $pegs }.
    }
clash-more-exact =
    { $count ->
       *[other] Maka langkah { $row } akan tepat di slot { $slots }.
    }
clash-fewer-exact =
    { $count ->
        [0] Maka langkah { $row } akan salah di semua slot.
       *[other] Maka langkah { $row } hanya bisa tepat di slot { $slots }.
    }
clash-more-misplaced = Maka { $pegs } akan salah tempat di langkah { $row }.
clash-fewer-misplaced = Maka langkah { $row } paling banyak dapat { $would }.
clash-no-move =
    { $count ->
        [0] Maka tidak ada keping langkah { $row } yang bisa pindah slot, padahal dapat { $clue }.
       *[other] Maka hanya { $count } keping langkah { $row } yang bisa pindah slot, padahal dapat { $clue }.
    }
clash-too-many = Maka kode perlu { $pegs }, padahal slotnya hanya { $slots }.
clash-too-few = Maka keping yang tersisa tak cukup untuk { $slots } slot.
clash-empty-slot = Maka tak ada keping tersisa untuk slot { $slot }.
clash-no-place =
    { $count ->
        [0] Maka tak ada slot tersisa untuk { $pegs }.
       *[other] Maka slot yang tersisa tak cukup untuk { $pegs }.
    }
one-swap = Langkah { $row } dapat { $clue }, jadi menukar dua kepingnya menghasilkan kode.
one-off = Langkah { $row } dapat { $clue }, jadi mengganti satu kepingnya menghasilkan kode.
changes-left =
    { $has_notes ->
        [yes] Dengan yang kita tahu, hasilnya hanya bisa { $codes }.
       *[no] Hasilnya bisa { $codes }.
    }
changes-pass =
    { $has_notes ->
        [yes] Dari cara yang sesuai dengan yang kita tahu, hanya { $codes } yang memberi langkah { $row } { $clue }.
       *[no] Dari semua caranya, hanya { $codes } yang memberi langkah { $row } { $clue }.
    }
codes-left = Dengan yang kita tahu, tinggal { $codes }.
codes-of-row =
    { $has_notes ->
        [yes] Dengan yang kita tahu, petunjuk { $clue } di langkah { $row } hanya cocok dengan { $codes }.
       *[no] Petunjuk { $clue } di langkah { $row } hanya cocok dengan { $codes }.
    }
checked-every-code = Di sini tak ada jalan pintas, jadi semua kode sudah diperiksa untukmu.
codes-of-rows =
    { $has_notes ->
        [yes] Dengan yang kita tahu, langkah { $tries } hanya cocok dengan { $codes }.
       *[no] Langkah { $tries } hanya cocok dengan { $codes }.
    }
then-codes =
    { $count ->
       *[other] Maka langkah { $tries } hanya cocok dengan { $codes }.
    }
then-no-code =
    { $count ->
        [0] Maka tak ada kode yang mungkin.
       *[other] Maka tak ada kode yang cocok dengan langkah { $tries }.
    }
code-was-tried = { $codes } adalah langkah { $row }, dan tidak menang.
codes-fail = Dengan { $codes }, langkah { $row } akan dapat { $would }, padahal dapat { $clue }.
codes-pass = Di antaranya, hanya { $codes } yang memberi langkah { $row } { $clue }.
no-code-passes = Tak satu pun memberi langkah { $row } { $clue }.
notes-say = Menurut catatanmu, { $facts }.
mark-says = Menurut tandamu di langkah { $row }, slot { $slot }, { $facts }.
notes-on = Lihat catatanmu tentang { $pegs }.
rows-rule-out =
    { $count ->
        [0] Tak ada kode yang seperti itu.
       *[other] Tetapi langkah { $tries } membantahnya.
    }
but-we-know = Padahal kita tahu { $facts }.
suppose-notes = Andaikan itu benar.
so-one-is-wrong = Jadi sedikitnya satu dari catatan ini salah.
slot-crossed-off = Semua keping dicoret di slot { $slot }, padahal menurut petunjuk { $pegs } masih mungkin di sana.
would-total = Total { $count }?
left-to-score = Tinggal { $pegs } untuk mencapai { $count }.
then-left-to-score = Maka langkah { $row } tinggal punya { $pegs } untuk { $score } poinnya, jadi { $facts }.
then-scores-in-place = Maka { $pegs } dapat poin di langkah { $row }. Langkah itu dapat { $clue }, jadi tak ada yang salah tempat, dan { $facts }.
then-also-wrong = Maka langkah { $row } salah di { $new }. Kita sudah tahu ia salah di { $old }, jadi { $clue } berarti { $facts }.
others-wrong = keping lainnya ada di slot yang salah
right-or-out = Langkah { $row } dapat { $clue }, jadi tiap kepingnya sudah tepat atau tak ada di kode.
nothing-else-missing = Maka semua keping kode lainnya berasal dari langkah { $row }.
slot-list =
    { $count ->
        [1] slot { $slots }
       *[other] slot-slot { $slots }
    }
others-would-give = Yang lain akan memberi { $would }.
rest-in-place = keping lain yang dapat poin di sana sudah tepat
second-piece = { $peg } kedua
no-piece-repeats = Tak ada keping yang berulang.
last-left-each = Maka tinggal { $pegs }.
but-clue-says = Padahal petunjuknya menyebut { $clue }.
but-fewer-scored =
    { $score ->
        [0] Padahal menurut petunjuknya tak ada poin.
       *[other] Padahal menurut petunjuknya poinnya hanya { $score }.
    }
but-more-scored = Padahal menurut petunjuknya poinnya { $score }.
then-made-of = Kode akan terdiri dari { $pegs }.
clash-places-lost = Tadinya { $pegs } hanya bisa di { $slots }, dan kini itu tidak mungkin.
difference = { $sum } − { $less } = { $left }
