## How to play.

example-intro = Misalkan ini kodenya. Ada dua lingkaran.

topic-rules = Aturan
topic-example = Contoh
topic-levels = Level
topic-questions = Tanya jawab
topic-tips = Tips
rules-goal-title = Pecahkan kode
rules-goal = Temukan baris keping rahasia. Kamu punya sepuluh langkah.
rules-guess-title = Buat tebakan
rules-guess = Isi baris yang terang, lalu tekan Cek tebakan.
rules-green-title = Hijau, dengan centang
rules-green = Jumlah kepingmu yang tepat tempat.
rules-yellow-title = Kuning, dengan dua panah
rules-white-title = Putih, dengan dua panah
rules-yellow = Jumlah keping yang benar, tapi salah tempat.
rules-catch-title = Ingat
rules-catch = Petunjuk tak pernah menyebut keping mana yang dapat poin.
example-1111 = Dua lingkaran tepat tempat. Lingkaran di kode hanya dua, jadi yang lain tak dapat poin.
example-4422 = Tak ada yang tepat tempat. Kode punya satu bintang dan satu segitiga, jadi masing-masing dapat satu poin.
example-1123 = Lingkaran pertama tepat tempat. Lingkaran kedua dan segitiga seharusnya di tempat lain.
levels-one =
    { $repeats ->
        [yes] { $positions } slot dan { $pieces } keping. Keping di kode boleh kembar, bahkan di semua slot. Ada { $codes } kode.
       *[no] { $positions } slot dan { $pieces } keping. Keping di kode tak pernah kembar. Ada { $codes } kode.
    }
levels-all-title = Di semua level
levels-all = Kamu punya sepuluh langkah, tebakanmu boleh berisi keping kembar, dan peluang tiap kode sama.
duo-hide-title = Sembunyikan
duo-hide = Selagi lawan tidak melihat, satu pemain menyusun kode di baris gembok, lalu menekan Sembunyikan. Kode harus sesuai aturan level.
duo-hand-over-title = Serahkan
duo-hand-over = Pemain lain mengambil perangkat dan menebak. Gim memberi petunjuk secara otomatis.
duo-score-title = Skor
duo-score = Langkah tersedikit menang. Jika kode bertahan atau kamu menyerah, dihitung sebelas langkah.
duo-swap-title = Tukar
duo-swap = Peran ditukar tiap ronde. Main dua ronde, enam, atau tanpa batas.
question-which-title = Kepingku yang mana yang dapat poin?
question-which = Gim tak pernah memberi tahu. Pasak klasik pun tidak mengikuti urutan slot.
question-twice-title = Aku memakai satu keping dua kali. Kenapa poinnya cuma satu?
question-twice = Tiap keping kode hanya berlaku untuk satu kepingmu, dan yang tepat tempat dihitung lebih dulu.
question-empty-title = Bisakah kode punya slot kosong?
question-empty = Tidak. Semua slot berisi keping, baik di kode maupun di tebakanmu.
question-last-try-title = Jika benar di langkah terakhir, aku menang?
question-last-try = Ya.
question-stop-title = Bagaimana jika harus berhenti?
question-stop = Permainanmu tetap ada jika kamu memilih Tinggalkan atau menutup gim. Tiap keping langsung tersimpan.
question-help-title = Adakah bantuan?
question-help = Saran menunjukkan apa yang perlu dilihat, lalu kesimpulan dan alasannya. Saran juga bisa mengusulkan tebakan. Di Catatan kamu bisa mencoret keping. Ada tiga bantuan lagi di Setelan. Usai bermain, Ulasan menunjukkan sebagus apa tiap tebakan.
question-probe-title = Kenapa saran memakai keping yang sudah gugur?
question-probe = Tebakan itu pancingan. Pasti bukan kodenya, tapi petunjuknya mengungkap lebih banyak daripada tebakan mana pun yang bisa menang.
tip-sum-title = Jumlahkan petunjuknya
tip-sum = Jumlahnya adalah banyaknya kepingmu yang ada di kode, di mana pun letaknya.
tip-open-title = Awali dengan baik
tip-open = Mulai dengan dua pasang keping kembar. Di level Mudah, mulai dengan empat keping berbeda.
tip-zero-title = Nol itu kabar baik
tip-zero = Tak satu pun keping itu ada di kode. Pakailah untuk menguji satu keping lain saja.
tip-count-title = Hitung satu keping
tip-count = Isi baris dengan satu jenis keping. Tiap { $badge } berarti ada satu di kode.
tip-cross-off-title = Coret yang gugur
tip-cross-off = Jika dapat { $badge }, semua keping di baris itu ada di slot yang salah.
tip-order-title = Keping dulu
tip-order = Jika semua keping di baris dapat poin, kamu tinggal memindahkannya.
tip-change-title = Ubah sedikit
tip-change = Ubah satu slot saja. Jika angka { $badge } naik, keping baru itu tepat.
tip-check-title = Periksa tiap baris
tip-check = Anggap tebakanmu adalah kodenya. Apakah semua petunjuk tetap benar?
