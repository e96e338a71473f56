## The Journey's places, its last locks and its ending.

place =
    { $place ->
        [fair] Pasar malam
        [castle] Kastel
        [lighthouse] Mercusuar
        [jungle] Rimba
        [mine] Tambang emas
        [ice-palace] Istana es
        [pyramids] Piramida
        [volcano] Gunung api
        [wreck] Kapal karam
        [train] Kereta malam
        [garden] Taman
        [ball] Pesta topeng
       *[moon] Bulan
    }
introduction-lock = { $name }. { $place }. { $subtitle }.
mixture = Semua sekaligus
mixture-tip = Karat, total, keping tertutup, dan dusta bertemu di lima slot.
last-lock = Gembok terakhir
news-last-lock = Tiga kali sempurna! Coba gembok terakhir?
last-lock-open = Kamu boleh langsung ke gembok terakhir.
ask-coach = Pertahankan bintang?
coach-costs-a-star = Pelatih sedang aktif. Di gembok ini, bantuannya mengurangi satu bintang.
without-coach = Kali ini tanpa pelatih
step-inside = Masuk
see-the-ending = Lihat penutup
ending-title = Jawara kode
ending-text = Hartamu membuka satu pintu lagi. Kunci induk milikmu, beserta keping cahaya bintang.
ending-stars = Bintang
ending-locks = Gembok
use-new-pieces = Pakai kepingnya
third-star-par = Bintang ketiga: menang paling lambat di langkah { $par }.
third-star-accuracy = Bintang ketiga: akurasi { $needed }, jadi manfaatkan tiap langkah.
race-won = Kamu lebih cepat dari si { $name }!
