## Dares between friends.

a-friend = Temanmu
you = Kamu
your-dare = Duelmu
dare-a-friend = Ajak teman duel
dares-you = { $friend } mengajak duel
goal-built = Pecahkan kode rahasianya dalam { $tries } langkah.
goal-held = Dia gagal menebak kode ini. Bisa kamu pecahkan?
goal-beat =
    { $helped ->
        [yes]
            { $tries ->
                [1] Dia memecahkan kode ini dalam { $tries } langkah, dengan bantuan. Bisa kamu samai?
               *[other] Dia memecahkan kode ini dalam { $tries } langkah, dengan bantuan. Bisa kamu kalahkan?
            }
       *[no]
            { $tries ->
                [1] Dia memecahkan kode ini dalam { $tries } langkah. Bisa kamu samai?
               *[other] Dia memecahkan kode ini dalam { $tries } langkah. Bisa kamu kalahkan?
            }
    }
header-to-beat = { $friend }: { $tries } langkah
header-dare = { $friend } mengajak duel

## The rules in 20 seconds, for someone who has never played.

primer-example = Contoh
primer-code = Pecahkan kode rahasia berisi { $slots } keping dalam { $tries } langkah.
primer-guess = Pasang keping dalam satu baris, lalu cek tebakanmu.
primer-exact = { $clue } artinya satu keping benar, dan tempatnya tepat.
primer-misplaced = { $clue } artinya satu keping benar, tapi tempatnya salah.
primer-spoken = Ada kode rahasia berisi { $slots } keping. Pecahkan dalam { $tries } langkah. Pasang keping, lalu cek tebakanmu. Tiap petunjuk menghitung keping yang tepat tempat, dan keping yang benar tapi salah tempat.

## How one code went.

side-by-side = Berdampingan
verdict-waiting = Belum ada balasan. Begitu ada, buka tautannya.
verdict-unsent = Duel ini belum dikirim.
verdict-won = Kamu menang, { $own } langkah lawan { $other }!
verdict-lost = { $friend } menang, { $other } langkah lawan { $own }.
verdict-tie = Imbang, sama-sama { $tries } langkah.
verdict-only-you = Kamu menang! Hanya kamu yang berhasil.
verdict-only-friend = { $friend } menang. Hanya dia yang berhasil.
verdict-neither = Kalian berdua gagal menebak kodenya.
verdict-you-cracked = Kamu memecahkan kodenya dalam { $tries } langkah.
verdict-theirs-held = Kodenya bertahan.
verdict-friend-cracked = { $friend } memecahkan kodemu dalam { $tries } langkah.
verdict-yours-held = Kodemu bertahan!
column-tries = { $tries } langkah
spoken-friend-row = { $player }, langkah { $row }: { $pegs }.

## The score of several codes, in tries.

dares-you-lead = Kamu memimpin, total { $own } lawan { $other }. Langkah tersedikit menang.
dares-friend-leads = { $friend } memimpin, total { $other } lawan { $own }. Langkah tersedikit menang.
dares-level = Kedudukan imbang, sama-sama { $tries } langkah.
dares-uneven = Kamu: { $own } untuk { $own_codes } kode. { $friend }: { $other } untuk { $other_codes } kode. Langkah tersedikit menang.

## What can be done next.

compare = Bandingkan
reply = Balas
reply-with-code = Balas dengan kode
play-their-code = Mainkan kodenya
next-code = Kode berikutnya
send-again = Kirim lagi
pass-on = Ajak orang lain
play-it-here = Ajak orang main di sini

## The list.

dares = Duel
all-dares = Lihat { $count } duel
code-is-waiting = Kode temanmu menunggu
listed-day = { $level }, { $date }
listed-play = Giliranmu
listed-reply = Giliranmu membalas
listed-unsent = Belum dikirim
listed-copied = Disalin, belum dibalas
listed-theirs = Gilirannya
listed-unanswered = Gilirannya, target { $tries } langkah
listed-won = Kamu menang
listed-lost = Dia menang
listed-tie = Imbang
listed-built =
    { $own ->
        [yes]
            { $cracked ->
                [yes] Dia berhasil
               *[no] Kodemu bertahan
            }
       *[no]
            { $cracked ->
                [yes] Kamu berhasil
               *[no] Kodenya bertahan
            }
    }

## A reply to a dare that this device has not seen.

stray-title = Balasan ini untukmu?
stray-text = { $friend } membalas duel yang tidak dikirim dari sini.
my-dare = Ya, aku yang kirim
my-dare-detail = Menampilkan kode dan barisnya
not-my-dare = Bukan, aku mau main
not-my-dare-detail = Kode tetap rahasia
stray-copy = Salin untuk aplikasiku
stray-copy-detail = Jika kamu main di tempat lain
stray-copied = Tersalin. Buka gim di tempat kamu biasa main. Pilih { together }, { challenge-a-friend }, lalu { paste }.
stray-code = Kode ini untukmu?
stray-series = { $friend } melanjutkan duel yang tidak dimulai di sini.
my-series = Ya, ini duel kami
my-series-detail = Skor dilanjutkan
