## Notices about storage, links and files.

no-display = tak ada layar yang bisa dibuka. Jalankan gim dari desktop grafis; di Linux, pastikan DISPLAY atau WAYLAND_DISPLAY sudah diatur dan libxkbcommon-x11 terpasang.
no-adapter = tak ada adaptor grafis yang bisa dipakai. Pasang atau perbarui driver Vulkan atau OpenGL; di Debian dan Ubuntu, pasang mesa-vulkan-drivers.
cannot-start = Gim tidak bisa dimulai: { $cause }
graphics-lost = Perangkat grafis terputus, jadi gim harus ditutup. Jalankan lagi untuk melanjutkan dari data terakhir.
crashed = Maaf, gim berhenti mendadak. Jalankan lagi untuk melanjutkan dari data terakhir.

notice-bad-link = Tautan ini tak bisa memulai permainan: { $cause }.
notice-bad-challenge = Tak ada permainan yang terbuka: { $cause }.
notice-bad-letter =
    { $opened ->
        [yes] Kodenya terbuka, tapi sisa tautannya tidak: { $cause }.
       *[no] Tautan ini tak bisa dibuka: { $cause }.
    }
notice-played-before = Kamu sudah memainkan kode ini. Ini hasilnya.
notice-own-link = Ini tautanmu sendiri. Kirimkan ke teman.
notice-impossible-board = Itu tak bisa dimainkan: { $cause }.
notice-skipped = Dilewati. Kamu bisa kembali ke gembok itu kapan saja.
notice-future-day = Hari itu belum tiba, jadi kodenya masih rahasia.
notice-nothing-pasted = Tak ada yang bisa ditempel. Salin dulu tantangannya, atau ketik.
notice-too-many = Daftar kode bisa dilihat jika tinggal { $most } atau kurang, dan “Hitung sisa kode” aktif.
notice-changed-elsewhere = Permainan ini diubah di tab lain. Ini yang terbaru.
notice-damaged-record = Sebagian data rusak. Bagian itu disisihkan, dan sisanya utuh.
notice-impossible-record = Sebagian data tak bisa dimainkan: ada papan, kode, atau tanggal yang mustahil. Bagian itu disisihkan, dan sisanya utuh.
notice-damaged-store = Data rusak, lalu disisihkan sebagai { $name }. Data baru sudah dibuat.
notice-downloaded = Disimpan sebagai { $name } di folder unduhan.
notice-saved = Disimpan sebagai { $path }
notice-not-saved = File gagal disimpan: { $cause }.
notice-not-read = Tak ada yang diimpor. File gagal dibaca: { $cause }.
notice-imported = Data sudah diimpor.
notice-import-not-stored = Hasil impor gagal disimpan, jadi tak ada yang berubah.
notice-import-not-read = Data di perangkat ini gagal dibaca, jadi tak ada yang berubah.
notice-export-not-read = Data tak bisa dibaca seluruhnya, jadi tak ada yang diekspor.
refused-too-large = Tak ada yang diimpor. File lebih besar dari { $megabytes } MB.
refused-empty = Tak ada yang diimpor. File kosong.
refused-not-a-save = Tak ada yang diimpor. File itu bukan data Code Breaker.
refused-newer = Tak ada yang diimpor. File itu dari versi gim yang lebih baru.
refused-damaged = Tak ada yang diimpor. File rusak atau terpotong di baris { $line }.
refused-breaks-rules = Tak ada yang diimpor. File rusak di baris { $line }: ada papan, kode, atau tanggal yang mustahil.
refused-figures = Tak ada yang diimpor. File berisi angka yang tak mungkin didapat dari bermain.
refused-unplayable = Tak ada yang diimpor. File berisi permainan yang tak mungkin terjadi.
cannot-save-in-use = Gim ini juga terbuka di tempat lain, jadi yang ini tak bisa menyimpan. Kamu tetap bisa main.
cannot-save-browser = Browser menolak penyimpanan, jadi gim tak bisa menyimpan. Kamu tetap bisa main.
cannot-save-folder = Folder data tak bisa ditulisi, jadi gim tak bisa menyimpan. Kamu tetap bisa main.
cannot-save-full = Penyimpanan penuh atau bermasalah, jadi gim tak bisa menyimpan. Kamu tetap bisa main.
cannot-save-unreadable = Data gagal dibaca dan dibiarkan utuh, jadi gim tak bisa menyimpan. Buka ulang gim untuk mencoba lagi.
cannot-save-newer = Data berasal dari versi yang lebih baru dan dibiarkan utuh, jadi versi ini tak bisa menyimpan.
cause-not-found = file atau folder itu tidak ada
cause-download-refused = browser menolak unduhan
cause-denied = sistem tidak mengizinkan
cause-full = ruangnya tidak cukup
cause-not-a-file = itu bukan file
cause-other = drive atau folder tak bisa dipakai
cause-level = level harus easy, medium, atau hard
cause-players = players harus 1 atau 2
cause-seed = seed harus bilangan bulat dari 0 sampai 18446744073709551615
cause-daily = daily harus today atau tanggal seperti 2026-12-25
cause-grade = grade harus 1, 2, 3, atau 4
cause-journey = journey harus angka dari 1 sampai { $most }
cause-puzzle = puzzle harus angka dari 1 sampai 60
cause-shape = board harus seperti 5x8, atau 5x8-distinct jika tanpa kembar
cause-tries = tries harus angka dari 1 sampai 20
cause-several-modes = mode main hanya bisa dimulai satu per satu
cause-switch = { $option } harus 0 atau 1
cause-board-positions = papan punya 3 sampai 6 slot, bukan { $given }
cause-board-pieces = papan punya 2 sampai 10 keping, bukan { $given }
cause-board-tries = papan punya 1 sampai 20 langkah, bukan { $given }
cause-too-few-pieces = jika tanpa kembar, jumlah keping minimal sama dengan jumlah slot
cause-breaks-rules = itu melanggar aturan gim
cause-challenge-empty = tak ada tantangan di sini; tempel tautan atau ketik 12 karakternya
cause-challenge-typo = ada salah ketik di tantangan; periksa 12 karakternya, atau tempel seluruh tautan
cause-challenge-newer = tantangan ini perlu versi gim yang lebih baru
cause-challenge-board = tantangan tak bisa dimainkan: { $cause }
cause-challenge-code = tantangan tak bisa dimainkan: kodenya tak sesuai dengan papannya
cause-letter-newer = perlu versi gim yang lebih baru
cause-letter-impossible = barisnya melanggar aturan
cause-letter-damaged = tautannya terpotong atau berubah, jadi mintalah lagi
