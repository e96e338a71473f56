## The PDF sheets.

print-board = { $positions } yuva, { $pieces } taş
print-graded = { $board }, { $grade }
print-file-title = Code Breaker: { $heading }
print-page = Sayfa { $page }/{ $pages }
print-exact = doğru yerde
print-misplaced = yanlış yerde
print-notes = Notlar

print-puzzle-rows = Her satır, gizli şifre için bir denemedir. İki sayı ne kadar yaklaştığını söyler ama hangi taşların puan aldığını söylemez.
print-puzzle-goal = Hepsine uyan tek şifreyi bul. Önce doğru yerdekiler sayılır ve şifrenin hiçbir taşı iki kez sayılmaz.
print-puzzle-title = Bulmaca { $number } (seed { $seed })
print-repeats =
    { $repeats ->
        [yes] Şifrede taşlar tekrarlanabilir
       *[no] Şifrede hiçbir taş tekrarlanmaz
    }
print-solution = Çözüm
print-cross-off = Elediklerinin üstünü çiz
print-continued = Aynı bulmacanın diğer satırları
print-solutions = Çözümler
print-worked = Açıklamalı çözümler
print-name = Ad
print-date = Tarih
print-scan = Ekranda oyna

print-how-to-play = İki kişi nasıl oynar
print-hide-step =
    { $repeats ->
        [yes] Gizleyen, kesik çizginin altına gizlice { $positions } taşı rakamla yazar ve kâğıdı arkaya katlar. Şifrede taşlar tekrarlanabilir.
       *[no] Gizleyen, kesik çizginin altına gizlice { $positions } taşı rakamla yazar ve kâğıdı arkaya katlar. Şifrede hiçbir taş tekrarlanmaz.
    }
print-guess-step = Tahmin eden, sıradaki satırı doldurur. Bir rakamı birden çok kez kullanabilir.
print-answer-step = Gizleyen, şifreye bakar ve şu taşların sadece sayısını yazar:
print-score-step = Şifre kırılana kadar oynayın. Gizleyen, kullanılan her satır için bir puan, şifre hiç kırılmazsa bir puan daha alır. Rolleri değiştirin. Toplamı yüksek olan kazanır.
print-example = Örnek
print-example-reason =
    { $spare_ones ->
        [yes] Üçüncü taş doğru yerde. İlk ikisinin yeri başka. Şifrede tek bir 1 var, o yüzden sadece bir tane 1 puan alır.
       *[no] Üçüncü taş doğru yerde. İlk ikisinin yeri başka.
    }
print-code = Şifre
print-guess = Tahmin
print-score = Puan
print-total = Toplam
print-first-player = A
print-second-player = B
print-roles = { $hider } gizler, { $guesser } tahmin eder
print-hidden-by = Şifreyi gizleyen: { $hider }
print-fold = Şifreyi gizlemek için bu çizgiden arkaya katla
print-twist-rule =
    { $twist ->
        [rusted] Pas, ipucunun ikinci sayısını gizler.
        [total] Yalnızca iki sayının toplamı verilir.
        [covered] Örtülü taş da diğerleri gibi sayıldı.
       *[liar] Maske varsa tam bir ipucu yalandır.
    }
print-true-rows = Satırların gerçek hâli
print-mixed = Karışık
