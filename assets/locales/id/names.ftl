## What things are called, and the settings.

dot-exact = hijau
dot-misplaced = kuning
dot-blank = kosong
badge-exact = tepat tempat
badge-misplaced = salah tempat
badge-exact-count = { $count } tepat tempat
badge-misplaced-count = { $count } salah tempat
piece =
    { $piece ->
        [circle] lingkaran
        [triangle] segitiga
        [square] persegi
        [star] bintang
        [diamond] wajik
        [cross] silang
        [heart] hati
        [moon] bulan
        [bolt] petir
        [flower] bunga
       *[digit] { $piece }
    }
level =
    { $level ->
        [easy] Mudah
        [medium] Sedang
       *[hard] Sulit
    }
level-custom = Khusus
rules =
    { $repeats ->
        [yes] { $positions } slot, { $pieces } keping, boleh kembar
       *[no] { $positions } slot, { $pieces } keping, tanpa kembar
    }
player-one = Pemain 1
slot = Slot { $slot }
slot-empty = Slot { $slot }, kosong.
slot-filled = Slot { $slot }, terisi.
slot-holds = Slot { $slot }, { piece }.
slot-is-pinned = Disematkan.
control-chosen = dipilih
switch-count = Hitung sisa kode
switch-count-detail = Menunjukkan berapa kode yang masih cocok dengan semua petunjuk.
switch-check = Awasi tebakanku
switch-check-detail = Menunjukkan langkah sebelumnya yang tak cocok dengan tebakanmu.
switch-notes = Catatan otomatis
switch-notes-detail = Mencatat yang terbukti dari petunjuk.
switch-coach = Main dengan pelatih
switch-coach-detail = Menghitung kode, mengawasi tebakan, dan mencatat.
coach-offer = Menghitung, mengawasi, mencatat
coach-is-on = Aktif. Tekan lagi untuk mematikan
again-with-coach = Dengan pelatih
switch-classic = Pasak klasik
switch-classic-detail = Menyala jika tepat tempat, putih jika salah tempat.
switch-repeats = Kembar
switch-repeats-detail = Satu keping boleh muncul berulang dalam kode.
switch-strict = Ketat
switch-strict-detail = Tiap tebakan harus cocok dengan petunjuk sebelumnya.
switch-mute = Bisu
switch-music = Musik
switch-fullscreen = Layar penuh
switch-motion = Kurangi gerak
switch-rumble = Getaran
switch-state =
    { $on ->
        [yes] { $name }, aktif.
       *[no] { $name }, mati.
    }
theme-dark = Gelap
theme-light = Terang
theme-high-contrast = Kontras tinggi
dial-volume = Volume
dial-volume-less = Pelankan
dial-volume-more = Keraskan
dial-positions = Slot
dial-positions-less = Kurangi slot
dial-positions-more = Tambah slot
dial-pieces = Keping
dial-pieces-less = Kurangi keping
dial-pieces-more = Tambah keping
dial-tries = Langkah
dial-tries-less = Kurangi langkah
dial-tries-more = Tambah langkah
dial-text = Ukuran teks
dial-text-less = Perkecil teks
dial-text-more = Perbesar teks
dial-percent = { $value }%
dial-share = { $value } dari { $most }
