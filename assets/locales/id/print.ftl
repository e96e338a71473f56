## The PDF sheets.

print-board = { $positions } slot, { $pieces } keping
print-graded = { $board }, { $grade }
print-file-title = Code Breaker: { $heading }
print-page = Halaman { $page } dari { $pages }
print-exact = tepat tempat
print-misplaced = benar, salah tempat
print-notes = Catatan

print-puzzle-rows = Tiap baris adalah tebakan untuk satu kode rahasia. Kedua angkanya menunjukkan seberapa dekat, tapi bukan keping mana yang dapat poin.
print-puzzle-goal = Temukan satu kode yang cocok dengan semuanya. Yang tepat tempat dihitung dulu, dan tak ada keping kode yang dihitung dua kali.
print-puzzle-title = Teka-teki { $number } (seed { $seed })
print-repeats =
    { $repeats ->
        [yes] Keping di kode boleh kembar
       *[no] Tak ada keping kembar di kode
    }
print-solution = Jawaban
print-cross-off = Coret yang sudah gugur
print-continued = Lanjutan teka-teki yang sama
print-solutions = Kunci jawaban
print-worked = Pembahasan
print-name = Nama
print-date = Tanggal
print-scan = Main di layar

print-how-to-play = Cara main berdua
print-hide-step =
    { $repeats ->
        [yes] Penyusun diam-diam menulis { $positions } keping, sebagai angka, di bawah garis putus-putus, lalu melipatnya ke belakang. Keping boleh kembar.
       *[no] Penyusun diam-diam menulis { $positions } keping, sebagai angka, di bawah garis putus-putus, lalu melipatnya ke belakang. Keping tak boleh kembar.
    }
print-guess-step = Penebak mengisi baris berikutnya, dan boleh memakai satu angka lebih dari sekali.
print-answer-step = Penyusun mengintip, lalu menulis berapa keping (bukan yang mana) yang:
print-score-step = Main sampai kode terpecahkan. Penyusun dapat satu poin untuk tiap baris terpakai, ditambah satu jika kode bertahan. Tukar peran. Total tertinggi menang.
print-example = Contoh
print-example-reason =
    { $spare_ones ->
        [yes] Keping ketiga tepat tempat. Dua yang pertama seharusnya di tempat lain. Kode hanya punya satu angka 1, jadi hanya satu angka 1 yang dapat poin.
       *[no] Keping ketiga tepat tempat. Dua yang pertama seharusnya di tempat lain.
    }
print-code = Kode
print-guess = Tebakan
print-score = Skor
print-total = Total
print-first-player = A
print-second-player = B
print-roles = { $hider } menyusun, { $guesser } menebak
print-hidden-by = Kode { $hider }
print-fold = Lipat ke belakang di garis ini untuk menyembunyikan kode
print-twist-rule =
    { $twist ->
        [rusted] Karat menutupi angka kedua.
        [total] Hanya jumlah kedua angka yang diberikan.
        [covered] Keping tertutup tetap dihitung.
       *[liar] Bertopeng: tepat satu petunjuk bohong.
    }
print-true-rows = Baris yang sebenarnya
print-mixed = Campuran
