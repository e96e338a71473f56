## Bring your own clues.

name-clues = Petunjukmu
introduction-clues = { $name }. { $subtitle }. Tidak ada kode rahasia. Susun satu baris, tekan Enter, lalu ketik kedua angka petunjuknya.
shared-clues = Petunjukku sendiri, { $rules }
loses-clues =
    { $tries ->
        [0] Catatan untuk petunjukmu akan hilang.
       *[other] { $tries } petunjuk yang kamu masukkan akan hilang.
    }
prompt-first-clue = Susun baris pertama, lalu tambah petunjuknya.
new-clues = Petunjuk baru

bring-clues = Bawa petunjuk sendiri
bring-clues-detail = Dari papan atau soal lain
clues-introduction = Buntu di papan atau soal lain? Masukkan barisnya, nanti pelatih membantu.
enter-clues = Isi petunjuk
riddle = Soal 682
riddle-detail = Lima petunjuk, satu gembok
show-pieces-as = Tampilan keping
style-symbols = Simbol
style-digits = Angka

add-clue = Tambah
change-clues = Ubah
change-clues-in-full = Ubah petunjuk
clue-for = Langkah { $row }
clues-type-them = Kedua angka juga bisa diketik.
clues-which-try = Langkah mana yang salah?
clues-conflict = Tak ada kode yang cocok.
clues-doubts =
    { $count ->
        [1] Petunjuk langkah { $tries } tak mungkin benar di papan ini.
        [2] Langkah { $tries } tak mungkin sama-sama benar.
       *[other] Langkah { $tries } tak mungkin benar semua.
    }
clues-fit-with-repeats = Jika boleh kembar, ada kode yang cocok.
allow-repeats = Izinkan kembar
clues-clears-notes = Perubahan menghapus catatan.
take-back = Hapus
spoken-taken-back = Langkah { $row } dihapus.
refusal-no-row-left = Hanya muat { $most } petunjuk. Hapus satu untuk menambah lagi.

cause-clues-unreadable = petunjuk { $row } harus berupa satu baris dan dua angka, seperti 682=1,0
cause-clues-ambiguous = petunjuk { $row } bermakna ganda; tulis kedua angkanya, seperti 682=1,0
cause-clues-length = petunjuk { $row } berisi { $found } keping, padahal papan punya { $positions } slot; berikan level atau papan yang benar
cause-clues-piece = petunjuk { $row } berisi keping { $digit }, yang tak ada di papan; berikan level atau papan yang benar
cause-clues-answer = tak ada baris yang hasilnya seperti petunjuk { $row }
cause-clues-after = petunjuk { $row } memecahkan kode, jadi harus paling akhir
cause-clues-many = hanya muat maksimal { $most } petunjuk
cause-digits = digits hanya bisa dipakai dengan clues

paste-riddle = Tempel soal
paste-title = Yang terbaca
paste-left-out = Dilewati
paste-line = Baris { $line }: “{ $text }”
paste-more-lines = Baris lain yang dilewati: { $count }.
paste-one-without-repeats = Tanpa kembar, hanya satu yang cocok.
paste-no-clues = Tak ada petunjuk yang ditempel. Salin dulu soal atau tautannya.
paste-too-long = Teksnya lebih dari { $most } karakter. Salin soalnya saja.
paste-unreadable = Baris ini tak terbaca. Perbaiki, lalu tempel lagi.
paste-ambiguous = Baris ini bermakna ganda. Tulis kedua angkanya, lalu tempel lagi.
paste-other-length = Panjang baris ini berbeda dari yang pertama.
paste-refused = Petunjuk ini tak bisa dimainkan: { $cause }.
paste-forms = Petunjuk berisi 3 sampai 6 digit, lalu dua angka atau kata sederhana dalam bahasa Inggris.
