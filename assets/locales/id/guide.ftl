## The guided match, in short words for a child who is learning to read.

guide-pick = Pilih keping yang ditunjuk panah.
guide-check = Sekarang, cek!
guide-your-turn = Giliranmu! Buat baris yang sama dengan kode.
guide-stray = Bukan yang itu. Pilih { piece }.
guide-exact = Keping benar, tepat tempat.
guide-misplaced = Keping benar, salah tempat.
guide-once-title = Hanya 1
guide-once =
    Kode punya 1 persegi,
    jadi yang dihitung 1.
guide-farewell =
    Sekarang kode akan ditutup.
    Petunjuk hanya menyebut jumlah.
guide-miss = Belum. Lihat tandanya.
guide-lock-open = Kamu menemukannya dari petunjuk!
guide-done =
    Kini kamu pemecah kode.
    { $count } brankas menunggumu.
first-clue-exact =
    { $count ->
        [0] Tidak ada keping yang tepat tempat.
       *[other] { $count } keping tepat tempat.
    }
first-clue-misplaced =
    { $count ->
        [0] Tidak ada keping yang perlu pindah slot.
       *[other] { $count } keping ada di kode, tetapi salah tempat.
    }
first-clue-how-many = Petunjuk hanya menyebut jumlah.
first-clue-nothing = Jadi semua keping langkah itu gugur.
first-clue-lesson = Untuk pelajaran singkat, pilih { $button }.
