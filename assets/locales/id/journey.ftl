## The Journey's map, its vaults and their treasures.

vault = Brankas { $number }
vault-spoken =
    { $state ->
        [open] Brankas { $number }, { $technique }, terbuka, { $stars } dari { $all } bintang
        [begun] Brankas { $number }, { $technique }, { $stars } dari { $all } bintang
       *[shut] Brankas { $number }, { $technique }, masih terkunci
    }
stars-of = { $stars }/{ $all }
stars-in-all = { $stars } dari { $all } bintang
journey-with-stars = Jelajah: { $stars } bintang
lock-of = Gembok { $number } dari { $all }
lock-spoken =
    { $state ->
        [solved] Gembok { $number }, { $stars } dari 3 bintang
        [skipped] Gembok { $number }, dilewati
       *[new] Gembok { $number }
    }
locks-shut = { $count } gembok masih terkunci. Gembok terbuka satu per satu, berurutan.
skip-lock = Lewati gembok ini
treasures = Harta
treasures-found = Ditemukan { $count } dari { $all }
prize-with-outfit = { $treasure } dan { $outfit }
vault-holds =
    { $is_open ->
        [yes] Kamu mendapat { $prize }.
       *[no] Isinya: { $prize }.
    }
treasure =
    { $kind ->
        [ruby] Rubi
        [chalice] Piala
        [pearl] Mutiara
        [emerald] Zamrud
        [chest] Peti
        [egg] Telur
        [diamond] Berlian
        [compass] Kompas
        [watch] Arloji
        [apple] Apel
        [fan] Kipas
        [moonstone] Batu bulan
       *[crown] Mahkota
    }
the-treasure =
    { $kind ->
        [ruby] hati rubi
        [chalice] piala
        [pearl] mutiara
        [emerald] zamrud
        [chest] peti harta
        [egg] telur permata
        [diamond] berlian
        [compass] kompas kapten
        [watch] arloji saku
        [apple] apel emas
        [fan] kipas merak
        [moonstone] batu bulan
       *[crown] mahkota
    }
outfit =
    { $kind ->
        [enamel] Enamel
        [gems] Permata
        [sweets] Permen
        [wood] Kayu
        [medals] Medali
        [stars] Bintang
        [steel] Baja
        [copper] Tembaga
        [jade] Giok
        [plum] Ungu
       *[onyx] Oniks
    }
the-outfit =
    { $kind ->
        [gems] keping permata
        [sweets] keping permen
        [wood] keping kayu
        [medals] keping perak
        [stars] keping cahaya bintang
        [copper] lemari besi warna tembaga
        [jade] lemari besi warna giok
        [plum] lemari besi ungu
       *[onyx] lemari besi warna oniks
    }
outfit-waits = { $name } ada di brankas { $number }.
your-pieces = Kepingmu
your-safe = Lemari besi
pieces-and-safe = Keping & lemari besi

race-try = Si { $name } dapat { $clue } untuk kodenya sendiri.
race-last-try = Si { $name } hampir memecahkan kodenya. Kesempatan terakhir!
race-lost = Si { $name } lebih dulu berhasil.

techniques-mastered = Teknik: { $count } dari { $all } dikuasai
mastery-detail = Untuk menguasai teknik, selesaikan { $needed } teka-tekinya dengan tiga bintang.
mastery-spoken =
    { $is_mastered ->
        [yes] { $technique }, dikuasai
       *[no] { $technique }, { $count } dari { $needed } untuk menguasainya
    }
