## The review of a finished match.

review-try = Langkah { $row } dari { $tries }
review-first-guess = Terpecahkan di tebakan pertama. Beruntung sekali!
review-won = Terpecahkan dalam { $tries } langkah.
review-gave-up = Kamu berhenti setelah { $tries } langkah.
review-lost = Kali ini kodenya bertahan.
review-no-try = Lihat cara mesin menemukannya.
review-all-hinted = Semua tebakan berasal dari saran.
review-all-given = Petunjuk yang kamu bawa tidak dinilai. Panah menunjukkan kode yang digugurkan tiap petunjuk.
review-turning-point = Titik balik
review-best-moment = Momen terbaik

accuracy = Akurasi
accuracy-spoken = Akurasi: { $accuracy } dari 100.

## A few words in gold, for the match and for one try.

rating-flawless = Sempurna
rating-sharp = Jitu
rating-solid = Mantap
rating-fair = Sudah lumayan
rating-low = Terus coba
rating-coached = Dibimbing
rating-held = Kode bertahan
verdict-hinted = Tebakan dari saran
verdict-given = Tidak dinilai
verdict-hopeless = Tak mungkin menang
verdict-worked-out = Nalar yang bagus
verdict-knowable = Petunjuk sudah cukup
verdict-best = Tebakan hebat
verdict-best-probe = Pancingan hebat
verdict-good = Tebakan bagus
verdict-weak = Tebakan lemah
verdict-wasted = Tanpa hal baru

## One try.

luck-good = Beruntung
luck-bad = Tak beruntung
outcome-won =
    { $before ->
        [1] Langkah { $row } adalah satu-satunya kode yang tersisa.
       *[other] Langkah { $row } menang, dengan peluang 1 dari { $before }.
    }
outcome-nothing = Langkah { $row } tak menggugurkan satu kode pun.
outcome-cut = Langkah { $row } memangkas { $before } kode jadi { $after }.
probe-pays = Tidak bisa menang, tetapi yang diujinya sepadan.
probe-fails = Tidak bisa menang, dan yang diujinya tidak sepadan.
flaw-repeats = Langkah { $row } mengulang langkah { $earlier }.
flaw-repeats-why = Petunjuknya sudah ada di papan.
flaw-breaks-if = Andai langkah { $row } kodenya, langkah { $earlier } akan dapat { $would_be }.
flaw-breaks-but = Langkah { $earlier } dapat { $was }, jadi langkah { $row } tidak bisa menang.
flaw-ignores = Ini bisa diketahui sebelum langkah { $row }.

whether-in = apakah kode memuat { $peg }
what-in-slot = isi slot { $slot }
how-often = berapa kali { $peg } ada di kode
missed-known = Langkah { $row } sudah pasti dapat { $clue }.
missed-only-code = Sebelum langkah { $row }, hanya satu kode yang cocok.
missed-last-try = Langkah { $row } yang terakhir, jadi hanya kode yang cocok bisa menang.
missed-in-time = Langkah { $row } hanya sempat memecahkan { $wins } dari { $codes } kode.
missed-twins = Langkah { $row } tidak bisa membedakan { $one } dari { $other }.
missed-open = Langkah { $row } tidak menunjukkan { $question }.
missed-no-new = Langkah { $row } tidak menguji keping baru.
missed-one-new = Keping baru di langkah { $row } hanya { $peg }.
missed-leaves = Langkah { $row } bisa menyisakan sampai { $most } kode.
missed-clues = Langkah { $row } hanya bisa dapat { $count } macam petunjuk.
missed-win = Langkah { $row } melepas peluang menang tanpa hasil.
missed-slower = Langkah { $row } menyisakan kode yang lebih sulit dibedakan.

## A better guess, and why.

better-only-code = Kodenya pasti { $pegs }.
better =
    { $possible ->
        [yes] Lebih baik
       *[no] Lebih baik: pancingan
    }
better-spoken =
    { $possible ->
        [yes] Lebih baik: { $pegs }.
       *[no] Lebih baik: { $pegs }, pancingan yang pasti bukan kodenya.
    }
better-in-time = Tebakan ini sempat memecahkan { $wins } dari { $codes } kode.
better-twins = Tebakan ini dapat petunjuk berbeda untuk tiap kode yang mungkin.
better-open =
    { $is_sure ->
        [yes] Tebakan ini menunjukkan { $question }, apa pun petunjuknya.
       *[no] Tebakan ini biasanya menunjukkan { $question }.
    }
better-new = Tebakan ini menguji { $pegs } untuk pertama kali.
better-leaves = Tebakan ini menyisakan paling banyak { $most } kode.
better-clues = Tebakan ini bisa dapat { $count } macam petunjuk.
better-could-win = Tebakan ini bisa langsung menang.
better-sooner = Tebakan ini rata-rata lebih cepat memecahkan kode.

details = Rincian
split-played = Langkah { $row }
split-spoken = Blok untuk { $pegs }: { $sizes }.
split-most =
    { $is_better ->
        [yes] Lebih baik: sisa maks. { $most }
       *[no] Sisa maks. { $most }
    }
split-ways =
    { $is_better ->
        [yes] Lebih baik: { $count } grup
       *[no] { $count } grup
    }
split-legend = Satu blok per kemungkinan petunjuk.

## The solver's game.

review-solver = Mesin
review-solver-took = Mesin perlu { $tries } langkah untuk kode ini.
review-solver-beaten = Kamu unggul!
review-solver-matched = Kamu juga!
review-chart = Sisa kode di permainanmu
review-start = awal
review-chart-spoken = Dari awal: { $counts }.
review-known-after = Setelah langkah { $row }, hanya satu kode yang mungkin.
review-found-early = Kamu menemukannya sebelum bisa dipastikan.
review-still-possible = Masih ada { $count } kemungkinan kode.
