## The home screen, and the pages that lead on from it.

today = Hari ini
today-detail = Satu aksi, satu kode
days-in-a-row =
    { $count ->
       *[other] hari beruntun
    }
figure-and-name = { $figure } { $name }
journey = Jelajah
journey-start = Belajar main
journey-at = Brankas { $vault }, gembok{ "\u00A0" }{ $lock }
journey-done = Semua brankas terbuka
together = Bersama
together-detail = Dengan teman atau komputer
two-players-detail = Bergiliran di perangkat ini
forgetful-detail = Sering lupa
careful-detail = Tak pernah lupa
master-detail = Main serius
more = Lainnya
print-detail = Teka-teki dan papan di kertas
