## The pages of the other ways to play, and dates.

challenge-detail = Kirim atau buka kode
shifty-detail = Suka ganti kode
custom-detail = Buat aturanmu sendiri
bulls-and-cows = Banteng dan Sapi
bulls-detail = Permainan angka klasik
bulls-rules = Temukan empat angka berbeda. Banteng berarti tepat tempat, sapi berarti salah tempat.
daily-rules = Menangi aksi atau satu kode di permainan pertama agar runtunanmu terjaga. Satu dari tujuh hari bisa disusul dalam dua hari.
puzzle-rules = Langkahnya sudah dimainkan, dan hanya satu kode yang cocok dengan semuanya.
practise = Latihan
no-mistakes = Tak ada kesalahan untuk diperbaiki. Kesalahanmu saat bermain akan muncul di sini.
mistakes-waiting = Perbaiki { $count }
challenge-rules = Susun kode, lalu kirim sebagai teks singkat. Kodenya tetap rahasia.
got-one = Dapat kode dari teman?
shifty-rules = Kodenya tidak tetap. Ia selalu memberi petunjuk yang menyisakan kode terbanyak, dan baru menyerah jika tinggal satu. Ia tak pernah bohong: di akhir ia menunjukkan kode yang cocok dengan semua petunjuk.
shifty-says = Aku terus ganti kode, tapi tak pernah bohong. Bisa tangkap aku?
watch-detail = Sembunyikan kode, lihat ia berpikir
in-head-detail = Kamu memberi petunjuk
versus-detail = Dua pemain, ia jadi lawan
sheet-detail = Enam soal & pembahasan
boards-detail = Untuk dua pemain dengan pensil

weekday =
    { $day ->
        [1] Sen
        [2] Sel
        [3] Rab
        [4] Kam
        [5] Jum
        [6] Sab
       *[7] Min
    }
month-and-year = { month } { $year }
date = { $day } { month } { $year }
month =
    { $month ->
        [1] Januari
        [2] Februari
        [3] Maret
        [4] April
        [5] Mei
        [6] Juni
        [7] Juli
        [8] Agustus
        [9] September
        [10] Oktober
        [11] November
       *[12] Desember
    }
figure-days-won = Hari menang
grade =
    { $grade ->
        [1] Ringan
        [2] Rumit
        [3] Berat
       *[4] Ganas
    }
grade-detail =
    { $grade ->
        [1] Baca satu baris
        [2] Cermati satu baris
        [3] Bandingkan dua baris
       *[4] Andaikan, lalu uji
    }
strength-forgetful = Pelupa
strength-careful = Teliti
strength-best = Master
strength-forgetful-detail = Hanya ingat { $count } petunjuk terakhir
strength-careful-detail = Tebakannya selalu cocok dengan semua petunjuk
strength-best-detail = Memakai strategi terkuat yang kami tahu
paper-a4 = A4
paper-letter = Letter
code-count = { $count } kemungkinan kode
keypad-progress = { $count } dari { $length } diketik.
