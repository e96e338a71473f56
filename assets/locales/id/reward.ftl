## What a win has earned.

spoken-stars = Bintang: { $count } dari 3.

star-tries = { $tries } langkah
star-solved = Selesai
star-seen = Sudah terlihat
star-help =
    { $unaided ->
        [yes] Mandiri
       *[no] Dibantu
    }
star-answers =
    { $clean ->
        [yes] Tanpa salah
       *[no] Sempat salah
    }
star-accuracy = Akurasi { $accuracy }
star-accuracy-short = Akurasi di bawah { $needed }
spoken-accuracy-short = Akurasi { $accuracy }, dan bintangnya perlu { $needed }

feat-only-code = Dari { $codes } kode, hanya ini yang cocok.
feat-knew = Begitu bisa dipastikan, kamu langsung tahu.
feat-seen = Kode ini sudah pernah terlihat.
feat-early = Kamu menemukannya dari { $codes } kemungkinan kode.
feat-two = Tersisa dua kode, dan pilihanmu benar.
feat-last-try = Kamu memecahkannya di langkah terakhir.
feat-flawless = Semua tebakanmu hebat.
feat-comeback = Setelah langkah { $row }, semua tebakanmu hebat.
feat-fitting = Tiap tebakan cocok dengan petunjuk sebelumnya.
feat-untested = Kamu menemukan { $peg } tanpa pernah mengujinya.
feat-leap = Dari { $badge } langsung ke kodenya.
feat-climb = Tiap langkah, makin banyak yang tepat.
feat-probe = Langkah { $row } adalah pancingan hebat.
feat-unbeaten = Mesin pun tak punya yang lebih baik dari langkah { $row }.
feat-unlucky = Langkah { $row } tak beruntung, tetapi kamu tetap menang.
feat-anchor = Sejak awal { $peg } sudah di slot yang tepat.
feat-order = Langkah { $row } sudah memuat semua keping kode.
feat-blank = Langkah { $row } tanpa poin, tetapi { $codes } kode gugur.

news-treasure = Kamu mendapat { $prize }!
news-fewest-tries = Rekor pribadi: langkah tersedikit di level { $level }!
news-wins = Rekor pribadi: { $count } kali menang beruntun!
news-days = Rekor pribadi: { $count } hari beruntun!

day-streak =
    { $count } hari
    beruntun
day-master =
    Master perlu
    { $tries } langkah
day-next =
    { $is_ready ->
        [yes]
            Kode baru
            sudah siap
       *[no]
            Kode baru
            tengah malam
    }
