title-find-the-lie = Yalanı bul
title-only-one-lie = Tek bir yalan
badge-total-count = toplam { $count }
covered-exact = { $row }. denemede { $clue } var. Kapalı taş bunlardan biri olabilir, ama en az { $others } tanesi görünen taşlardan gelmeli.
covered-scored = { $row }. denemede { $count } taş puan aldı. Kapalı taş bunlardan biri olabilir, ama en az { $others } tanesi görünen taşlardan gelmeli.
clash-covered = O zaman { $row }. deneme kapalı taşla bile en çok { $would } alırdı.
suppose-true =
    { $count ->
        [1] Diyelim ki { $tries }. deneme doğru.
       *[other] Diyelim ki { $tries }. denemeler doğru.
    }
lie-found = Demek ki yalan { $row }. denemede, öteki ipuçlarının hepsi doğru.
lie-among =
    { $count ->
        [2] Demek ki { $tries }. denemelerin ikisi birden doğru olamaz.
       *[other] Demek ki { $tries }. denemelerin hepsi birden doğru olamaz.
    }
rows-true =
    { $count ->
        [1] Sadece bir ipucu yalan, yani { $tries }. deneme doğru.
       *[other] Sadece bir ipucu yalan, yani { $tries }. denemeler doğru.
    }
same-twice = { $tries }. denemeler tam olarak aynı şeyi söylüyor.
same-pieces = { $tries }. denemelerde aynı taşlar var.
numbers-apart =
    { $most ->
        [0] Demek ki sayı aynı olmalı. Oysa bir ipucu { $one }, öteki { $other } diyor.
       *[other] Bu, sayıyı en çok { $most } değiştirir. Oysa bir ipucu { $one }, öteki { $other } diyor.
    }
more-than-the-code = O zaman şifrede en az { $count } taş olmalıydı, ama sadece { $slots } taş var.
would-be-the-lie = Yalan bu olurdu, öteki ipuçları da doğru olurdu.
would-be-two-lies = Bu ikinci bir yalan olurdu.
codes-despite-the-lie = Yalan hesaba katılınca şifre sadece { $codes } olabilir.
mask-is-wrong = Maske { $row }. denemede, ama öteki ipuçları onun doğru olduğunu gösteriyor.
cover-is-wrong = Notuna göre { $row }. denemedeki kapalı taş: { $peg }. Ama ipuçları bunu dışlıyor.
then-wrong-in =
    { $count ->
        [0] { $row }. denemeye bakalım.
        [1] O zaman { $row }. denemede { $slots }. yuva yanlış.
       *[other] O zaman { $row }. denemede { $slots }. yuvalar yanlış.
    }
then-left-in-view = O zaman { $row }. denemede görünenlerden sadece { $pegs } puan alabilir.
covered-gives-one = Bu deneme { $clue } aldı, kapalı taş ise en çok 1 verir. Demek ki { $facts }.
scores-claimed = İpuçlarına göre { $first }. ve { $second }. denemeler { $one } + { $other } = { $sum } puan aldı.
none-counts-twice = İki denemenin ortak taşı yok.
only-counts-twice = İki denemede de sadece { $pegs } sayılabilir.
known-true = { $row }. denemenin ipucunun doğru olduğunu biliyoruz.
