## The statistics and the list of past matches.

statistics-no-matches = Selesaikan satu permainan di level ini, dan statistikmu akan muncul.
statistics-what-counts = Menyerah atau mengganti permainan yang sudah dimulai berarti kalah. Hanya permainan biasa satu pemain yang dihitung.
statistics-tries = Menang per jumlah langkah
statistics-oldest = lama
statistics-newest = terbaru

figure-played = Main
figure-won = Menang
figure-unaided = Menang mandiri
figure-streak = Runtunan
figure-best-streak = Rekor runtunan
figure-mean = Rerata langkah
statistics-wins = { $wins } kali menang dalam { $tries } langkah
statistics-no-wins = Belum pernah menang.
statistics-recent =
    { $matches ->
        [1] Permainan terakhirmu
       *[other] { $matches } permainan terakhirmu
    }
statistics-accuracy-detail =
    { $exact ->
        [yes] Cara main terbaik bernilai 100, beruntung atau tidak.
       *[no] Cara main terbaik bernilai sekitar 100, beruntung atau tidak.
    }
statistics-accuracies = Dari permainan terlama sampai terbaru: { $figures }.
ending-replaced = Diganti setelah { $tries } langkah
ending-stopped = Berhenti setelah { $tries } langkah
tag-helped = dibantu
past-match = { $number }. { $ending }
