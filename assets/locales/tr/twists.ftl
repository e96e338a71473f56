twist-name =
    { $twist ->
        [rusted] Pas
        [total] Toplam
        [covered] Örtülü
       *[liar] Yalancı
    }
twist-rule =
    { $twist ->
        [rusted] Pas, kaç taşın { $misplaced } olduğunu gizler.
        [total] Toplam, { $exact } ve { $misplaced } olanları sayar.
        [covered] Örtülü taş da diğerleri gibi sayıldı.
       *[liar] Tam bir ipucu yalan söylüyor.
    }
twist-rule-early-lie = İlk üç ipucundan biri yalan söylüyor.
twist-note =
    { $twist ->
        [rusted] Birkaç tane de olabilir, hiç de.
        [total] Hangisinden kaç tane, söylemez.
        [covered] Tahminini not etmek için ona bas.
       *[liar] Maskeyi takmak için bir ipucuna bas.
    }
doubted-clue =
    { $state ->
        [masked] { $row }. denemenin ipucu: yalan diye maskeli
        [trusted] { $row }. denemenin ipucu: doğruluğu kanıtlandı
        [lie] { $row }. denemenin ipucu: yalan olduğu kanıtlandı
       *[none] { $row }. denemenin ipucu: maskesiz
    }
star-par =
    { $kept ->
        [yes] Hedef { $par } tuttu
       *[no] Hedef: { $par } deneme
    }
remark-no-covered-piece = Şifre bu olamaz. Örtülü taş ne olursa olsun { $row }. denemenin ipucu tutmazdı.
remark-two-lies = Şifre bu olamaz. Olsaydı { $one }. ve { $other }. denemelerin ipuçları birlikte yalan olurdu.
remark-no-lie = Şifre bu olamaz. Olsaydı hiçbir ipucu yalan olmazdı, ama biri yalan.
twist-next-rule = Sonraki kural için bas.
twisted-clue = { $row }. denemenin kuralı: { $twist }
covered-piece = örtülü
covered-noted = belki { $peg }
row-mark-scored = sayıldı
spoken-rusted = Doğru yerde { $exact } taş.
spoken-total = Toplam { $total } taş.
truth-lie = { $row }. deneme yalandı: { $clue } diyordu.
truth-row = { $row }. denemenin aslı: { $pegs }.
