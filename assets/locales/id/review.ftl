## The review of a finished match.

review-try = Langkah { $row } dari { $tries }
review-first-guess = Terpecahkan di tebakan pertama. Beruntung sekali!
review-won = Terpecahkan dalam { $tries } langkah.
review-gave-up = Kamu berhenti setelah { $tries } langkah.
review-lost = Kali ini kodenya bertahan.
review-no-try = Lihat cara mesin menemukannya.
review-all-hinted = Semua tebakan berasal dari saran.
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
flaw-repeats = Langkah { $row } mengulang langkah { $earlier }.
flaw-repeats-why = Petunjuknya sudah ada di papan.
flaw-breaks = Langkah { $row } pasti bukan kodenya.
flaw-breaks-why = Langkah { $earlier } akan dapat { $would_be }, bukan{ "\u00A0" }{ $was }.
flaw-ignores = Ini bisa diketahui sebelum langkah { $row }.

## A better guess, and why.

better-only-code = Kodenya pasti { $pegs }.
better-in-time = Tebakan yang lebih baik sempat memecahkan { $wins } dari { $codes } kode, bukan { $own }.
better-fewer =
    { $most ->
        [1] Tebakan yang lebih baik hanya menyisakan { $most } kode, bukan hingga { $own }.
       *[other] Tebakan yang lebih baik menyisakan maksimal { $most } kode, bukan { $own }.
    }
better-finer = Tebakan yang lebih baik membagi kode jadi { $groups } grup, bukan { $own }.
better-could-win = Tebakan yang lebih baik bisa langsung menang.
better-easier = Tebakan yang lebih baik menyisakan kode yang lebih mudah dibedakan.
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
split-played-spoken = Tebakan yang dimainkan menyisakan maksimal { $most } kode.
split-better-spoken =
    { $possible ->
        [yes] Lebih baik: { $pegs }.
       *[no] Lebih baik: { $pegs }, pancingan yang pasti bukan kodenya.
    }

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
