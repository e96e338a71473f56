## What the computer says while it guesses.

computer-conflict-title = Tak ada yang cocok
computer-conflict = Tak ada kode yang cocok dengan jawabanmu.
computer-type-them = Kamu juga bisa mengetik kedua angka, lalu Enter.

dial-exact = Tepat tempat
dial-exact-less = Kurangi yang tepat tempat
dial-exact-more = Tambah yang tepat tempat
dial-misplaced = Salah tempat
dial-misplaced-less = Kurangi yang salah tempat
dial-misplaced-more = Tambah yang salah tempat
computer-think-of-one = Pikirkan satu kode dan rahasiakan: { $rules }. Pilih dari { $pegs }.
computer-plays =
    { $asks ->
        [yes] Aku tebak { $pegs }. Apa petunjuknya?
       *[no] Aku tebak { $pegs }.
    }
computer-opens = Ada { $count } kode yang mungkin kamu pilih.
computer-forgets = Ini cocok dengan ingatanku, tapi aku hanya ingat { $count } petunjuk.
computer-knows = Hanya kode ini yang masih cocok.
computer-fits = Ini satu dari { $count } kode yang masih cocok.
computer-probes = Ini pancingan: bukan kodenya, tapi bisa memilah { $count } kode yang masih cocok.
computer-doubts =
    { $count ->
        [1] Petunjuk langkah { $tries } tak mungkin benar di level ini.
       *[other] Dari langkah { $tries }, pasti ada petunjuk yang keliru.
    }
computer-change = Ubah langkah { $row }
computer-rescore = Apa petunjuk untuk { $pegs }?
