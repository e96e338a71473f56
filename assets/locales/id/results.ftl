## What is said when a round ends or changes hands.

result-ready = Siap dikirim
result-hand-over = Serahkan ke { $guesser }.
result-hidden = Kode disembunyikan
result-solved = Berhasil!
result-solved-detail =
    { $helped ->
        [yes] Semua baris cocok, dengan bantuan.
       *[no] Semua baris cocok.
    }
result-mended-detail =
    { $helped ->
        [yes] Cocok. Karena dibantu, ini akan muncul lagi.
       *[no] Semua baris cocok. Kesalahan itu sudah beres.
    }
result-computer-won = Kodemu terpecahkan
result-computer-won-detail = Komputer perlu { $tries } langkah.
result-cracked = Terpecahkan!
result-cracked-detail =
    { $helped ->
        [yes] dalam { $tries } langkah, dibantu
       *[no] dalam { $tries } langkah
    }
result-computer-lost = Kodemu bertahan!
result-computer-lost-detail = Komputer kehabisan langkah.
result-out-of-tries = Langkah habis
result-shifty-detail = Baris teratas cocok dengan semua petunjuk.
result-out-of-tries-detail = Kodenya ada di baris teratas.
result-held = Kode bertahan
result-held-detail = Lihat di baris teratas.
