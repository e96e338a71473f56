## The Journey's map, its vaults and their treasures.

vault = Kasa { $number }
vault-spoken =
    { $state ->
        [open] Kasa { $number }, { $technique }, açık, { $all } üzerinden { $stars } yıldız
        [begun] Kasa { $number }, { $technique }, { $all } üzerinden { $stars } yıldız
       *[shut] Kasa { $number }, { $technique }, henüz kapalı
    }
stars-of = { $stars }/{ $all }
stars-in-all = { $stars }/{ $all } yıldız
journey-with-stars = Yolculuk: { $stars } yıldız
lock-of = Kilit { $number }/{ $all }
lock-spoken =
    { $state ->
        [solved] Kilit { $number }, 3 üzerinden { $stars } yıldız
        [skipped] Kilit { $number }, atlandı
       *[new] Kilit { $number }
    }
locks-shut = { $count } kilit henüz kapalı. Her biri bir öncekinden sonra açılır.
skip-lock = Bu kilidi atla
treasures = Hazine
treasures-found = { $count }/{ $all } bulundu
prize-with-outfit = { $treasure } ve { $outfit }
vault-holds =
    { $is_open ->
        [yes] Kazandıkların: { $prize }.
       *[no] İçinde { $prize } var.
    }
treasure =
    { $kind ->
        [ruby] Yakut
        [chalice] Kadeh
        [pearl] İnci
        [emerald] Zümrüt
        [chest] Sandık
        [egg] Yumurta
        [diamond] Elmas
        [compass] Pusula
        [watch] Saat
        [apple] Elma
        [fan] Yelpaze
        [moonstone] Aytaşı
       *[crown] Taç
    }
the-treasure =
    { $kind ->
        [ruby] yakut kalp
        [chalice] kadeh
        [pearl] inci
        [emerald] zümrüt
        [chest] sandık
        [egg] mücevherli yumurta
        [diamond] elmas
        [compass] kaptanın pusulası
        [watch] cep saati
        [apple] altın elma
        [fan] tüy yelpaze
        [moonstone] aytaşı
       *[crown] taç
    }
outfit =
    { $kind ->
        [enamel] Emaye
        [gems] Mücevher
        [sweets] Şeker
        [wood] Ahşap
        [medals] Madalya
        [stars] Yıldız
        [steel] Çelik
        [copper] Bakır
        [jade] Yeşim
        [plum] Mürdüm
       *[onyx] Oniks
    }
the-outfit =
    { $kind ->
        [gems] mücevher taşlar
        [sweets] şekerden taşlar
        [wood] ahşap taşlar
        [medals] gümüş taşlar
        [stars] yıldız ışığından taşlar
        [copper] bakır kasa
        [jade] yeşim kasa
        [plum] mürdüm rengi kasa
       *[onyx] oniks kasa
    }
outfit-waits = { $name }, { $number }. kasada.
your-pieces = Taşların
your-safe = Kasan
pieces-and-safe = Taşlar ve kasa

race-try = { $name } kendi şifresinde { $clue } buldu.
race-last-try = { $name } şifresini kırmak üzere. Son şans!
race-lost = { $name } senden önce kırdı.

techniques-mastered = Ustalaştığın teknikler: { $count }/{ $all }
mastery-detail = Bir teknikte ustalaşmak için { $needed } bulmacasını üç yıldızla çöz.
mastery-spoken =
    { $is_mastered ->
        [yes] { $technique }, ustalaştın
       *[no] { $technique }, ustalık için { $needed } üzerinden { $count }
    }
