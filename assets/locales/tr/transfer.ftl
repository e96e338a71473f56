## Exporting and importing the save.

transfer-about = Kaydının tamamı tek bir dosyada.
export-detail = Yedek al
import-detail = Bir kayıt getir
progress-link = Kayıt bağlantısı
progress-link-detail = Yeni telefon için, dosyasız
paste-a-link = Bağlantı yapıştır
transfer-keep-own = Bu cihazdaki
transfer-take-theirs = Dosyadaki

transfer-found =
    { $count ->
        [0] Henüz yedek yok
       *[other] Bir yedek seç
    }
transfer-folder = Yedekler “{ $folder }” klasöründe.
transfer-drop = Buraya bir dosya da bırakabilirsin.
transfer-dated = { $date } kaydı
import-counter-matches = Biten oyunlar
import-counter-days = Günlük sonuçlar
import-counter-puzzles = Çözülen bulmacalar
import-counter-unfinished = Yarım oyunlar
import-finished = { $count } bitmiş oyun
import-days = { $count } günlük sonuç
import-puzzles = { $count } çözülmüş bulmaca
import-unfinished = { $count } yarım oyun
import-adds = Bu dosya { $added } ekliyor.
import-link-adds = Bu bağlantı { $added } ekliyor.
import-updates = { $count } yarım oyunu güncelliyor.
import-closes = Başka bir cihazda biten { $count } yarım oyunu kapatıyor.
import-dares = { $count } düellodan haber getiriyor.
import-stars = { $count } yıldız ekliyor.
import-betters = { $count } oyun için daha iyi bir sonuç getiriyor.
import-shortens = Şu anki serini kısaltıyor. En iyi serin kalır.
import-damaged = Dosyanın bir bölümü bozuk ve atlanıyor. İçinde şunlar vardı: { $lost }.
lost-dares = { $count } düello adımı
lost-games = { $count } kayıtlı oyun
lost-settings = ayarların
lost-details = { $count } küçük ayrıntı
lost-unknown = geçmişinin bilinmeyen bir bölümü
import-nothing = Bu dosyada sende olmayan bir oyun yok.
import-link-nothing = Bu bağlantıda sende olmayan bir oyun yok.
import-link-yours = Yalnızca kendi kaydınsa içe aktar.
import-conflict = { $name }: İkisinde de yarım bir oyun var. Hangisi kalsın?
import-conflict-plain = İkisinde de yarım bir oyun var. Hangisi kalsın?
import-notes = { $count } not

keep-title = Kaydını koru
keep-week = Bu tarayıcı, bir hafta uğramazsan kaydını siler. Bu sekmeyi açık bırakırsan kaydın geri gelir.
keep-visit = Burada tarayıcı kapanınca kaydın silinir.
keep-home-screen = Daha güvenlisi: tarayıcının Paylaş menüsünde “Ana Ekrana Ekle”yi seç. Kaydın da gelir.
keep-link = Kayıt bağlantısı yıldızlarını ve serilerini geri getirir. Kendine bir tane gönder.
