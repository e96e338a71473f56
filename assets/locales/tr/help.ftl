## How to play.

example-intro = Diyelim ki şifre bu. İçinde iki daire var.

topic-rules = Kurallar
topic-example = Örnek
topic-levels = Seviye
topic-questions = Sorular
topic-tips = Taktik
rules-goal-title = Şifreyi kır
rules-goal = Gizli taş dizisini bul. On deneme hakkın var.
rules-guess-title = Tahmin yap
rules-guess = Parlak satırı doldur, sonra “Kontrol et” düğmesine bas.
rules-green-title = Yeşil, onay işaretli
rules-green = Kaç taşının doğru yerde olduğunu söyler.
rules-yellow-title = Sarı, iki oklu
rules-white-title = Beyaz, iki oklu
rules-yellow = Kalanlardan kaçının doğru ama yanlış yerde olduğunu söyler.
rules-catch-title = İşin zoru
rules-catch = İpucu hangi taşların puan aldığını asla söylemez.
example-1111 = İki daire doğru yerde. Şifrede başka daire yok, o yüzden diğerleri puan almaz.
example-4422 = Hiçbiri yerinde değil. Şifrede bir yıldız ve bir üçgen var, o yüzden her birinden bir tane puan alır.
example-1123 = İlk daire yerinde. İkinci daire ile üçgenin yeri başka.
levels-one =
    { $repeats ->
        [yes] { $positions } yuva ve { $pieces } taş. Şifrede bir taş tekrarlanabilir, her yuvada bile olabilir. { $codes } şifre var.
       *[no] { $positions } yuva ve { $pieces } taş. Şifrede hiçbir taş tekrarlanmaz. { $codes } şifre var.
    }
levels-all-title = Her seviyede
levels-all = On deneme hakkın var, tahmininde taşları tekrarlayabilirsin ve her şifrenin çıkma şansı eşit.
duo-hide-title = Gizle
duo-hide = Bir oyuncu başka yere bakarken diğeri kilitli satırda şifre kurar ve “Şifreyi gizle” düğmesine basar. Şifre seviyeye uymalı.
duo-hand-over-title = Cihazı ver
duo-hand-over = Öbür oyuncu cihazı alır ve tahmin eder. İpuçlarını oyun kendisi verir.
duo-score-title = Skor
duo-score = Az deneyen kazanır. Şifre dayanırsa ya da pes edersen on bir deneme sayılır.
duo-swap-title = Rol değiştir
duo-swap = Roller her turda değişir. İki tur, altı tur ya da sınırsız oynayın.
question-which-title = Hangi taşlarım puan aldı?
question-which = Oyun bunu asla söylemez. Klasik pimler de yuvaların sırasını izlemez.
question-twice-title = Bir taşı iki kez koydum. Neden bir kez puan aldı?
question-twice = Şifredeki her taş senin sadece bir taşınla eşleşir ve önce doğru yerdekiler sayılır.
question-empty-title = Şifrede boş yuva olabilir mi?
question-empty = Hayır. Şifrede de tahmininde de her yuvada bir taş olur.
question-last-try-title = Son denemede bilirsem kazanır mıyım?
question-last-try = Evet.
question-stop-title = Ya ara vermem gerekirse?
question-stop = “Oyundan çık” desen de oyunu kapatsan da kaldığın yer korunur. Her taştan sonra kaydedilir.
question-help-title = Yardım alabilir miyim?
question-help = “Tüyo” önce nereye bakacağını, sonra bundan ne çıktığını ve nedenini gösterir. Tahmin de önerebilir. “Notlar” ile taşları elersin. “Ayarlar” içinde üç yardım daha var. Oyun bitince “İncele” her tahminin ne kadar iyi olduğunu gösterir.
question-probe-title = Tüyo neden elenmiş bir taşı kullanıyor?
question-probe = O tahmin bir yoklama. Şifre olamaz ama ipucu, şifre olabilecek her tahmininkinden daha çok şey söyler.
tip-sum-title = İpucunu topla
tip-sum = Toplam, yerleri ne olursa olsun kaç taşının şifrede olduğunu söyler.
tip-open-title = İyi başla
tip-open = İki çiftle başla. Kolay seviyede dört farklı taşla başla.
tip-zero-title = Sıfır iyi haberdir
tip-zero = O taşların hiçbiri şifrede yok. Başka bir taşı tek başına sınamak için onları kullan.
tip-count-title = Bir taşı say
tip-count = Satırı aynı taşla doldur. Kaç tanesi { $badge } çıkarsa şifrede ondan o kadar var.
tip-cross-off-title = Olmayanı ele
tip-cross-off = İpucunda { $badge } varsa o satırın her taşı yanlış yuvadadır.
tip-order-title = Önce taşlar
tip-order = Satırın her taşı puan alınca geriye sadece yerlerini değiştirmek kalır.
tip-change-title = Az değiştir
tip-change = Tek bir yuvayı değiştir. { $badge } olanlar artarsa yeni taş doğrudur.
tip-check-title = Her satırı kontrol et
tip-check = Tahminini şifre gibi düşün. Bütün ipuçları yine doğru olur muydu?
