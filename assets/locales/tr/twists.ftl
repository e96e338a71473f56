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
