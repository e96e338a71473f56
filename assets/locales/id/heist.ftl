## The heist of a day. A miss is a wrong answer, and the third ends the run.

heist = Aksi
heist-detail = Lima gembok, sekitar { $minutes } menit
heist-lock = Gembok { $number } dari 5
heist-heading = Aksi: gembok { $number } dari 5
introduction-heist = { heist-heading }.
heist-misses = Meleset: { $misses } dari 3
heist-miss-count = { $misses } kali meleset
heist-score = { $solved } dari 5 gembok, { heist-miss-count }
heist-over = Aksi selesai: { $score }.
heist-hints = saran di { $hints } gembok
heist-hinted = dengan saran
heist-seen = dengan kode yang sudah terlihat
heist-clean = Lolos mulus!
heist-got-away = Kamu lolos!
heist-alarm = Alarm berbunyi!
heist-plain = Biasa
heist-lock-state =
    { $solved ->
        [yes] terbuka
       *[no] belum terbuka
    }
heist-medal = Latih gembok { $number }, { $name }: { $marks }
heist-practise = Latih sisanya
name-heist-practice = Latihan aksi
shared-heist = { heist } { $day }
shared-heist-practice = { name-heist-practice } { $day }
loses-heist-notes = Catatanmu di gembok ini akan hilang. Aksi { $date } tetap menunggumu.
back-to-heist = Ke aksi
get-away = Kabur
more-puzzles = Teka-teki lain
heist-week = Minggu ini
heist-week-spoken = Gembok terbuka minggu ini: { $total }. Runtunan: { $streak }.
heist-locks-left = Sisa gembok: { $left }.
heist-last-chance = Sekali lagi, aksi berakhir.
