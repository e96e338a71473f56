## What the board and the menus say about a match under way.

turn =
    { $stage ->
        [hiding] Susun kode
        [hidden] Kode ditutup
        [solving] Cari kodenya
        [solved] Selesai
        [bringing] { $tries } petunjuk
        [guessing] Langkah { $tries }/{ $allowed }
       *[over] { $tries } langkah
    }
turn-within =
    { $stage ->
        [hiding] susun kode
        [hidden] kode ditutup
        [solving] cari kodenya
        [solved] selesai
        [bringing] { $tries } petunjuk dimasukkan
        [guessing] langkah { $tries } dari { $allowed }
       *[over] { $tries } langkah terpakai
    }
header-hides = { $player } menyusun
header-guesses = { $player } menebak
header-unseen = { $level } · susun kode diam-diam
header-possible = Sisa { $count } kode
header-repeats =
    { $repeats ->
        [yes] Boleh kembar
       *[no] Tanpa kembar
    }
tag-strict = ketat
prompt-swap = Pilih slot untuk ditukar.
roles-hiding = { $hider } menyusun kode di baris gembok. { $guesser }, jangan mengintip!
roles-guessing = { $guesser } menebak kode { $hider }.
round = Ronde { $round }
refusal-code-full = Baris penuh. Sembunyikan kode, atau pilih slot untuk diubah.
refusal-row-full = Baris penuh. Cek tebakan, atau pilih slot untuk diubah.
refusal-row-not-full =
    { $count ->
        [0] Baris belum penuh.
       *[other] Kurang { $count } keping. Isi slot { $slots }.
    }
refusal-no-piece = Perlu keping. Pasang satu dulu.
refusal-nothing-to-copy = Belum ada langkah untuk disalin.
refusal-row-empty = Tak ada yang bisa dihapus.
refusal-no-such-piece = Level ini hanya punya keping { $keys }.
refusal-repeat-on-level = Di level { $level }, kode tak boleh punya keping kembar.
refusal-repeat = Di papan ini, kode tak boleh punya keping kembar.
refusal-not-yet = Belum.
refusal-must-fit = Harus cocok dengan semua petunjuk.
refusal-impossible-answer = Tak ada tebakan yang hasilnya begitu. Jumlahnya maksimal { $positions }, dan { $all_but_one } tak pernah disertai { $one }.
refusal-not-now = Sekarang tidak bisa.
keys-all = 1 sampai 9 dan 0
keys-up-to = 1 sampai { $last }
kept-round = { $name }, ronde { $round }
kept-match = { $name }, { $turn }
giving-up-scores = Kode dibuka, dan langkah { $guesser } dihitung { $tries }, seolah kode bertahan.
giving-up-loses = Kode dibuka, dan kamu kalah.

the-clues = Arti petunjuk
legend-exact = Keping benar, tepat tempat
legend-misplaced = Keping benar, salah tempat
count-caption = tersisa
more-tries = { $count } langkah lagi setelah ini
