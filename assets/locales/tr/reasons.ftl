## The lines of a reason.

title-wrong-note = Bir not yanlış
title-one-swap = Tek takas
title-few-codes = Her şifreyi dene
title-compare = İki denemeyi karşılaştır
piece-in-slot = { $slot }. yuvadaki { $peg }
another-piece = bir { $peg } daha
fact =
    { $kind ->
        [at]
            { $count ->
                [1] { $pegs } { $slots }. yuvada
               *[other] { $pegs } { $slots }. yuvalarda
            }
        [not-at] { $pegs } { $slots }. yuvada değil
        [in] şifrede { $pegs } var
        [absent] şifrede { $pegs } yok
        [out] { $pegs } yok
        [single] { $pegs } tekrar etmiyor
        [exactly] { $pegs } tam { times } var
        [at-least] { $pegs } en az { times } var
       *[at-most] { $pegs } en çok { times } var
    }
times =
    { $count ->
        [1] bir kez
        [2] iki kez
       *[other] { $count } kez
    }
clauses-and = { $others }, ayrıca { $last }
clauses-or = { $others } ya da { $last }
statement = { $facts }.
we-know = Biliyoruz ki { $facts }.
suppose-that = Diyelim ki { $facts }.
so = Demek ki { $facts }.
so-either-way = Her durumda { $facts }.
so-in-each = Kalan her şifre için: { $facts }.
so-code = Demek ki şifre { $pegs }.
so-only-order = Demek ki şifrede başka bir sırayla { $pegs } var.
so-others-wrong = Demek ki { $row }. denemenin başka hiçbir taşı doğru yuvada değil.
so-no-other-slot = Demek ki { $row }. denemenin hiçbir taşı başka bir yuvaya gidemez.
last-left = Böylece { $slot }. yuvaya sadece { $peg } kalıyor.
last-left-many = Böylece { $slots }. yuvalara birer taş kalıyor: { $peg }.
nothing-scored =
    { $count ->
        [1] { $tries }. denemede hiçbir taş puan almadı, yani { $facts }.
       *[other] { $tries }. denemelerde hiçbir taş puan almadı, yani { $facts }.
    }
no-slot-right =
    { $count ->
        [1] { $tries }. denemede { $clue } var, yani hiçbir taş doğru yuvada değil.
       *[other] { $tries }. denemelerde { $clue } var, yani hiçbir taş doğru yuvada değil.
    }
only-piece-left = { $slot }. yuvaya sadece { $peg } kalıyor, yani yeri orası.
all-scored = { $row }. denemenin her taşı puan aldı.
scored = { $row }. denemede { $count } taş puan aldı.
scored-and = { $row }. denemede { $count } taş puan aldı ve biliyoruz ki { $facts }.
scored-known = { $row }. denemede sadece { $count } taş puan aldı: şifrede olduğunu bildiğimiz { $pegs }.
scored-share = Yani { $pegs } taşlarından tam { $count } tanesi puan aldı.
with-more-scored = Şifrede { $pegs } olsaydı { $count } taş puan alırdı.
without-fewer-scored =
    { $count ->
        [0] Şifrede { $pegs } olmasaydı hiçbir taş puan alamazdı.
       *[other] Şifrede { $pegs } olmasaydı en çok { $count } taş puan alırdı.
    }
if-fewer-scored = Diyelim ki { $facts }. O zaman en çok { $count } taş puan alırdı.
likewise = Aynısı { $pegs } için de geçerli.
that-uses-up = Bu, { $row }. denemedeki { $clue } ipucunu açıklıyor.
slots-wrong =
    { $count ->
        [1] Biliyoruz ki { $row }. denemede { $slots }. yuva yanlış.
       *[other] Biliyoruz ki { $row }. denemede { $slots }. yuvalar yanlış.
    }
so-slots-wrong =
    { $count ->
        [1] Biliyoruz ki { $facts }, yani { $row }. denemede { $slots }. yuva yanlış.
       *[other] Biliyoruz ki { $facts }, yani { $row }. denemede { $slots }. yuvalar yanlış.
    }
yet-exact = Ama { $row }. denemede { $clue } var, demek ki { $facts }.
so-scored = Biliyoruz ki { $facts }, yani { $pegs } orada puan aldı.
so-did-not-score = Biliyoruz ki { $facts }, yani { $pegs } puan almış olamaz.
none-misplaced = { $row }. denemede { $clue } var, yani puan alan her taş doğru yuvada.
no-other-misplaced = O zaman { $row }. denemede puan alan diğer her taş doğru yuvada.
missing = { $row }. deneme şifredeki { $slots } taştan { $found } tanesini buldu, yani { $count } taşı eksik.
missing-known =
    { $count ->
       *[other] Eksik olan, şifrede olduğunu bildiğimiz { $pegs }.
    }
missing-left =
    { $count ->
       *[other] Bu eksiği sadece { $pegs } kapatabilir.
    }
missing-only = Hiçbir taş tekrar etmiyor ve { $row }. denemede { $pegs } dışında her taş var.
with-more-missing = Şifrede { $pegs } olsaydı { $row }. denemenin { $count } taşı eksik olurdu.
without-too-few = { $pegs } olmadan taşlar yetmez.
places-left =
    { $count ->
        [0] { $peg } için hiç yuva kalmadı.
        [1] { $peg } için sadece { $slots }. yuva kaldı.
       *[other] { $peg } için sadece { $slots }. yuvalar kaldı.
    }
pieces-left = { $slots } yuvanın hepsi { $pegs } ile dolmalı.
code-full = Böylece { $slots } yuvanın hepsi doluyor.
with-too-many = { $pegs } olsaydı şifreye { $slots } yuva yetmezdi.
slots-differ =
    { $count ->
        [1] { $first }. ve { $second }. denemelerde sadece { $slots }. yuva farklı.
       *[other] { $first }. ve { $second }. denemelerde sadece { $slots }. yuvalar farklı.
    }
exact-changed =
    { $way ->
        [up] { $badge } sayısı { $before } iken { $after } oldu, yani { $row }. denemede o yuva doğru.
        [down] { $badge } sayısı { $before } iken { $after } oldu, yani { $row }. denemede o yuva doğruydu.
       *[same] { $badge } sayısı { $after } olarak kaldı, yani o yuva ikisinde de yanlış.
    }
exact-changed-in-both = { $badge } sayısı { $before } iken { $after } oldu, yani { $row }. denemede iki yuva da doğru.
exact-changed-in-two =
    { $way ->
        [same] { $badge } sayısı { $after } olarak kaldı, yani o yuvalarda ikisinin doğrusu eşit.
       *[other] { $badge } sayısı { $before } iken { $after } oldu, yani o yuvalarda { $row }. denemenin { $lead } doğrusu fazla.
    }
pieces-differ = { $second }. denemenin taşları { $first }. denemeyle aynı, sadece { $old } yerine { $new } var.
score-changed =
    { $is_tie ->
        [yes] İki deneme de { $after } puan aldı, yani { $why }.
       *[no] { $first }. deneme { $before }, { $second }. deneme { $after } puan aldı, yani { $why }.
    }
both-or-neither = { $more } ile { $fewer } ya birlikte puan aldı ya da hiç almadı
as-many = { $more }, { $fewer } kadar puan aldı
these-not-those =
    { $count ->
       *[other] { $more } puan aldı, { $fewer } almadı
    }
more-than = { $more }, { $fewer } taşlarından { $lead } puan fazla aldı
scores-added = { $first }. ve { $second }. denemeler { $one } + { $other } = { $sum } puan aldı, şifrede ise { $slots } taş var.
none-shared = Hiçbir taş ikisinde birden puan alamaz, yani birlikte { $slots } taştan { $count } tanesini buldular.
only-shared = İkisinde birden sadece { $pegs } puan alabilir, yani birlikte { $slots } taştan en az { $count } tanesini buldular.
room-elsewhere = İki denemede de olmayan en çok { $count } taşa yer kalıyor.
rest-elsewhere = İki denemede de olmayan en az { $count } taş kalıyor.
then-used-up =
    { $count ->
       *[other] O zaman { $pegs }, { $row }. denemedeki { $clue } ipucunu açıklar, yani { $facts }.
    }
then-scored-known = O zaman { $row }. denemede puan alan { $score } taş { $pegs } olur, yani { $facts }.
then-none-misplaced = { $row }. denemede { $clue } var, yani yeri yanlış taş yok. O zaman { $facts }.
then-missing = { $row }. deneme { $score } puan aldı, yani sadece { $count } taşı eksik: { $pegs }. O zaman { $facts }.
got-so = { $row }. denemede { $clue } var, yani { $facts }.
then-needs = O zaman { $row }. denemede { $clue } ancak şöyle olur: { $facts }.
then-slots-wrong =
    { $count ->
        [1] O zaman { $row }. denemede { $slots }. yuva yanlış, { $clue } ise şu demek: { $facts }.
       *[other] O zaman { $row }. denemede { $slots }. yuvalar yanlış, { $clue } ise şu demek: { $facts }.
    }
then-others-right =
    { $count ->
        [1] O zaman { $row }. denemede { $slots }. yuva yanlış, { $clue } ise diğer bütün yuvalar doğru demek.
       *[other] O zaman { $row }. denemede { $slots }. yuvalar yanlış, { $clue } ise diğer bütün yuvalar doğru demek.
    }
then-only-piece = O zaman { $slot }. yuvaya sadece { $peg } kalır.
then-places =
    { $count ->
        [0] O zaman { $peg } için hiç yuva kalmaz, yani { $facts }.
        [1] O zaman { $peg } için sadece { $slots }. yuva kalır, yani { $facts }.
       *[other] O zaman { $peg } için sadece { $slots }. yuvalar kalır, yani { $facts }.
    }
then-pieces-left = O zaman { $slots } yuva { $pegs } ile dolmalı, yani { $facts }.
then-full = O zaman { $slots } yuvadan { $count } tanesini { $pegs } alır, yani { $facts }.
split = Ya { $facts }.
split-by-row = { $row }. denemede { $clue } ancak şöyle olur: { $facts }.
clash-more-score = O zaman { $row }. denemede { $pegs } puan alırdı.
clash-fewer-score =
    { $count ->
        [0] O zaman { $row }. denemede hiçbir taş puan alamazdı.
       *[other] O zaman { $row }. denemede sadece { $pegs } puan alabilirdi.
    }
clash-no-room = O zaman { $row }. denemede { $pegs } eksik olur ve { $slots } taştan en çok { $count } tanesi puan alırdı.
clash-no-others =
    { $count ->
        [0] { $row }. deneme { $score } puan aldı, yani { $lacked } taşı eksik. Ama bunun için hiç taş kalmazdı.
       *[other] { $row }. deneme { $score } puan aldı, yani { $lacked } taşı eksik. Ama bunun için sadece { $pegs } kalırdı.
    }
clash-more-exact =
    { $count ->
        [1] O zaman { $row }. denemede { $slots }. yuva doğru olurdu.
       *[other] O zaman { $row }. denemede { $slots }. yuvalar doğru olurdu.
    }
clash-fewer-exact =
    { $count ->
        [0] O zaman { $row }. denemede her yuva yanlış olurdu.
        [1] O zaman { $row }. denemede sadece { $slots }. yuva doğru olabilirdi.
       *[other] O zaman { $row }. denemede sadece { $slots }. yuvalar doğru olabilirdi.
    }
clash-more-misplaced = O zaman { $row }. denemede { $pegs } yanlış yerde olurdu.
clash-fewer-misplaced = O zaman { $row }. denemede en çok { $would } olurdu.
clash-no-move =
    { $count ->
        [0] O zaman { $row }. denemede hiçbir taş başka yuvaya geçemez, ama { $clue } var.
       *[other] O zaman { $row }. denemede yalnızca { $count } taş başka yuvaya geçebilir, ama { $clue } var.
    }
clash-too-many = O zaman şifrede { $pegs } olmalıydı, ama sadece { $slots } yuva var.
clash-too-few = O zaman kalan taşlar { $slots } yuvaya yetmezdi.
clash-empty-slot = O zaman { $slot }. yuvaya hiç taş kalmazdı.
clash-no-place =
    { $count ->
        [0] O zaman { $pegs } için hiç yuva kalmazdı.
       *[other] O zaman { $pegs } için yeterince yuva kalmazdı.
    }
one-swap = { $row }. denemede { $clue } var, yani iki taşı yer değiştirince şifre çıkar.
one-off = { $row }. denemede { $clue } var, yani bir taşı değişince şifre çıkar.
changes-left =
    { $has_notes ->
        [yes] Bildiklerimizle bundan sadece { $codes } çıkabilir.
       *[no] Bundan { $codes } çıkabilir.
    }
changes-pass =
    { $has_notes ->
        [yes] Bildiklerimize uyan yollardan sadece { $codes }, { $row }. denemeye { $clue } verir.
       *[no] Bütün yollardan sadece { $codes }, { $row }. denemeye { $clue } verir.
    }
codes-left = Bildiklerimizle geriye sadece { $codes } kalıyor.
codes-of-row =
    { $has_notes ->
        [yes] Bildiklerimizle { $row }. denemedeki { $clue } ipucuna sadece { $codes } uyuyor.
       *[no] { $row }. denemedeki { $clue } ipucuna sadece { $codes } uyuyor.
    }
checked-every-code = Burada kısa bir yol yok, bu yüzden her şifre önceden denendi.
codes-of-rows =
    { $has_notes ->
        [yes] Bildiklerimizle { $tries }. denemelere sadece { $codes } uyuyor.
       *[no] { $tries }. denemelere sadece { $codes } uyuyor.
    }
then-codes =
    { $count ->
        [1] O zaman { $tries }. denemeye sadece { $codes } uyar.
       *[other] O zaman { $tries }. denemelere sadece { $codes } uyar.
    }
then-no-code =
    { $count ->
        [0] O zaman hiçbir şifre mümkün değil.
        [1] O zaman { $tries }. denemeye hiçbir şifre uymaz.
       *[other] O zaman { $tries }. denemelere birlikte uyan şifre yok.
    }
code-was-tried = { $codes } zaten { $row }. denemeydi ve kazanmadı.
codes-fail = Şifre { $codes } olsaydı { $row }. denemede { $would } olurdu, ama { $clue } var.
codes-pass = Bunlardan sadece { $codes }, { $row }. denemeye { $clue } verir.
no-code-passes = Bunların hiçbiri { $row }. denemeye { $clue } vermez.
notes-say = Notlarına göre { $facts }.
mark-says = { $row }. denemenin { $slot }. yuvasındaki işaretine göre { $facts }.
notes-on = { $pegs } ile ilgili notlarına bak.
rows-rule-out =
    { $count ->
        [0] Hiçbir şifre böyle olamaz.
        [1] Ama { $tries }. deneme buna izin vermiyor.
       *[other] Ama { $tries }. denemeler buna izin vermiyor.
    }
but-we-know = Ama biliyoruz ki { $facts }.
suppose-notes = Diyelim ki bu doğru.
so-one-is-wrong = Demek ki bu notlardan en az biri yanlış.
slot-crossed-off = { $slot }. yuvada bütün taşlar elenmiş, ama ipuçlarına göre orada hâlâ { $pegs } olabilir.
would-total = Toplam { $count }?
left-to-score = { $count } puan için geriye sadece { $pegs } kalıyor.
then-left-to-score = O zaman { $row }. denemede { $score } puan için sadece { $pegs } kalıyor, yani { $facts }.
then-scores-in-place = O zaman { $row }. denemede { $pegs } puan alırdı. Orada { $clue } var, yani yeri yanlış taş yok ve { $facts }.
then-also-wrong = O zaman { $row }. deneme { $new } yanlış. { $old } zaten yanlış, { $clue } ise şu demek: { $facts }.
others-wrong = öteki taşları yanlış yuvada
right-or-out = { $row }. denemede { $clue } var, yani her taşı ya doğru yerde ya da şifrede yok.
nothing-else-missing = O zaman şifrenin öteki taşları { $row }. denemeden geliyor.
slot-list =
    { $count ->
        [1] { $slots }. yuvada
       *[other] { $slots }. yuvalarda
    }
others-would-give = Ötekiler { $would } verirdi.
rest-in-place = orada puan alan öteki taşlar doğru yuvada
second-piece = ikinci bir { $peg }
no-piece-repeats = Hiçbir taş tekrar etmiyor.
last-left-each = Geriye sadece şu kalıyor: { $pegs }.
but-clue-says = Ama ipucu { $clue } diyor.
but-fewer-scored =
    { $score ->
        [0] Ama ipucuna göre hiçbir taş almadı.
       *[other] Ama ipucuna göre sadece { $score } taş aldı.
    }
but-more-scored = Ama ipucuna göre { $score } taş aldı.
then-made-of = Şifrede şu taşlar olurdu: { $pegs }.
clash-places-lost = Önceden { $pegs } sadece { $slots } olabilirdi, artık bu mümkün değil.
difference = { $sum } − { $less } = { $left }
