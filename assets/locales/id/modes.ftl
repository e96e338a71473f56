## What each way to play is called.

name-level = { $level }
name-replay = { $level }, ulang
name-daily = Harian { $level }
name-practice = Latihan { $level }
name-puzzle = Teka-teki { $number }
name-graded = Teka-teki { $grade }
name-lock = Brankas { $vault }, gembok { $number }
name-lock-replay = Brankas { $vault }, gembok { $number }, ulang
name-little-lock = Gembok kecil { $number }/3
my-mistakes = Kesalahanku
name-invite = Tantanganmu
name-challenge = Kode teman
name-computer = Komputer { $strength }
two-players = Dua pemain
learn-to-play = Belajar main
take-turns = Bergiliran
shifty-codemaker = Si Licin
custom-board = Papan khusus

subtitle-rules = { $rules }
subtitle-level = { $level }: { $rules }
subtitle-date = { $date }: { $rules }
subtitle-open-code = Kali ini kodenya bisa kamu lihat.

introduction = { $name }. { $subtitle }.
introduction-short = { $name }: { $subtitle }.
introduction-unnamed = { $subtitle }.
introduction-guide = { $subtitle }

shared-daily = Harian { $level } { $day }
shared-practice = Harian { $level } { $day }, sebagai latihan
shared-two-players = { $level }, dua pemain
shared-computer = { $level }, komputer menebak
shared-challenge = Kode teman, { $level }
shared-shifty = Si Licin, { $level }
shared-custom = Papan khusus, { $codes } kemungkinan kode

loses-match =
    { $tries ->
        [0] Permainanmu ({ $name }) akan hilang beserta isinya.
       *[other] Permainanmu ({ $name }), yang sudah { $tries } langkah, akan hilang.
    }
loses-counted =
    { $tries ->
        [0] Permainanmu di level { $level } dan catatannya akan hilang.
       *[other] Permainanmu di level { $level }, yang sudah { $tries } langkah, akan dihitung kalah.
    }
loses-daily =
    { $tries ->
        [0] Catatanmu untuk kode harian { $date } akan hilang.
       *[other] Kode harian { $date }, yang sudah { $tries } langkah, akan dihitung kalah.
    }
loses-notes = Catatanmu untuk permainan tertunda akan hilang. Langkahnya disimpan sampai kamu kembali.
loses-rounds = Permainan dua pemain dan skornya akan hilang.
loses-puzzle = Teka-teki yang belum selesai dan catatannya akan hilang.
loses-invite = Tantangan terakhirmu tak akan bisa dikirim lagi. Yang sudah menerimanya tetap bisa main.

prompt-first-puzzle = Satu kode cocok dengan semua baris. Susun!
prompt-technique = { $tip }
prompt-little-lock =
    { $number ->
        [1] Semua ini tak dapat poin. Apa yang tersisa?
        [2] Keping benar, semua salah tempat. Pindahkan!
       *[3] Dua kali salah tempat. Tiap keping bisa di mana?
    }
prompt-strict = Gembok ini ketat: tiap langkah harus cocok dengan petunjuk.
prompt-few-tries = Gembok ini macet setelah { $allowed } langkah.
prompt-shifty = Si Licin terus ganti kode. Jangan biarkan ia lolos!
prompt-race = Adu cepat! Pecahkan kodemu sebelum Si { $strength } memecahkan kodenya.
prompt-mistake = Langkahmu yang ke-{ $number } melanggar petunjuk ini. Susun yang cocok.

player-two = Pemain 2
player-computer = Komputer

tag-two-players = dua pemain
tag-daily = harian
tag-challenge = tantangan
tag-shifty = licin

play = Main
play-again = Main lagi
next-round = Ronde baru
next-puzzle = Teka-teki baru
next-lock = Gembok baru
try-again = Coba lagi
to-the-map = Ke peta
start-journey = Mulai Jelajah
new-game = Gim baru
calendar = Kalender
new-challenge = Tantangan baru
challenge-back = Tantang balik
