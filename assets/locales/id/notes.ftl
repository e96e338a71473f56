## The notes.

notes-card-slot = Catatan untuk slot { $slot }. Tekan keping sekali untuk mencoret, dua kali jika pasti.
notes-card = Catatan untuk seluruh kode. Tekan keping sekali untuk mencoret, dua kali jika pasti.
mark-in-slot =
    { $mark ->
        [crossed] dicoret untuk slot { $slot }
       *[certain] pasti untuk slot { $slot }
    }
mark =
    { $mark ->
        [crossed] dicoret
       *[certain] pasti
    }
noted =
    { $mark ->
        [crossed] Dicatat: { $peg } dicoret.
        [certain] Dicatat: { $peg } pasti ada.
       *[none] Dicatat: { $peg } tanpa tanda.
    }
noted-in-slot =
    { $mark ->
        [crossed] Dicatat: { $peg } dicoret untuk slot { $slot }.
        [certain] Dicatat: { $peg } pasti di slot { $slot }.
       *[none] Dicatat: { $peg } tanpa tanda untuk slot { $slot }.
    }
proven =
    { $mark ->
        [crossed] Terbukti dari petunjuk: { $peg } dicoret.
       *[certain] Terbukti dari petunjuk: { $peg } pasti ada.
    }
proven-in-slot =
    { $mark ->
        [crossed] Terbukti dari petunjuk: { $peg } dicoret untuk slot { $slot }.
       *[certain] Terbukti dari petunjuk: { $peg } pasti di slot { $slot }.
    }
notes-list-in-slot =
    { $mark ->
        [crossed] Dicoret untuk slot { $slot }: { $pegs }.
       *[certain] Dicatat pasti untuk slot { $slot }: { $pegs }.
    }
notes-list =
    { $mark ->
        [crossed] Dicoret: { $pegs }.
       *[certain] Dicatat pasti: { $pegs }.
    }
notes-for-slot = Catatan slot { $slot }
done = Selesai
notes-keys = Kiri dan Kanan berpindah slot, dan Bawah ke seluruh kode.
notes-ask-slot = Apa isi slot { $slot }?
notes-ask-code = Apa isi kodenya?
notes-key = 1 kali: tidak · 2 kali: ya
whole-code = Seluruh kode
note-follows = Itu akibat dari tandamu yang lain.
drum-can-hold = Masih mungkin
drum-is-empty = tidak ada sisa
slot-has-nothing-left = Tandamu tidak menyisakan apa pun untuk slot { $slot }.
played-piece = Langkah { $row }, slot { $slot }: { $peg }, { $mark }
row-mark-none = tanpa tanda
row-mark-not-here = bukan di sini
row-mark-missed = tidak kena
row-mark-misplaced = salah tempat
row-mark-exact = tepat tempat
row-adds-up = Tanda di langkah { $row } cocok dengan petunjuknya.
row-exceeded = Ada { $marked } tanda “{ $mark }”, tetapi langkah { $row } hanya memuat { $most }.
your-marks = Tandai keping di papan
marks-tip = Tekan keping di papan untuk menandainya.
marks-keys = Panah Atas menuju ke sana, dan Spasi menandainya.
undo = Urungkan
undone = Diurungkan.
nothing-to-undo = Tidak ada yang bisa diurungkan.
suppose = Andaikan
supposing = Kamu berandai-andai
supposing-how = Tanda baru hanya sementara sampai kamu putuskan.
supposing-keys = K menyimpan tanda baru, dan T membatalkannya.
keep-it = Simpan
take-it-back = Batalkan
supposition-kept = Tandamu disimpan.
supposition-taken-back = Dibatalkan.
