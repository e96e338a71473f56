## Bring your own clues.

name-clues = İpuçların
introduction-clues = { $name }. { $subtitle }. Gizli şifre yok. Bir satır kur, Enter tuşuna bas ve ipucunun iki sayısını yaz.
shared-clues = Kendi ipuçlarım, { $rules }
loses-clues =
    { $tries ->
        [0] İpuçların için tuttuğun notlar silinecek.
        [one] Girdiğin ipucu silinecek.
       *[other] Girdiğin { $tries } ipucu silinecek.
    }
prompt-first-clue = İlk satırını kur, sonra ipucunu ekle.
new-clues = Yeni ipuçları

bring-clues = Kendi ipuçlarını gir
bring-clues-detail = Oyundan ya da bilmeceden
clues-introduction = Bir oyunda ya da bilmecede takıldın mı? Satırlarını gir, koç yardım etsin.
enter-clues = İpuçlarını gir
riddle = 682 bilmecesi
riddle-detail = Beş ipucu, bir kilit
show-pieces-as = Taş görünümü
style-symbols = Şekiller
style-digits = Rakamlar

add-clue = İpucu ekle
change-clues = Değiştir
change-clues-in-full = İpucu değiştir
clue-for = { $row }. deneme
clues-type-them = İki sayıyı yazarak da girebilirsin.
clues-which-try = Hangi deneme yanlış?
clues-conflict = Bu ipuçlarına uyan şifre yok.
clues-doubts =
    { $count ->
        [1] { $tries }. denemenin ipucu bu tahtada doğru olamaz.
        [2] { $tries }. denemelerin ikisi birden doğru olamaz.
       *[other] { $tries }. denemelerin hepsi birden doğru olamaz.
    }
clues-fit-with-repeats = Tekrara izin verilirse uyan bir şifre var.
allow-repeats = Tekrara izin ver
clues-clears-notes = Değiştirirsen notlar silinir.
take-back = Geri al
spoken-taken-back = { $row }. deneme geri alındı.
refusal-no-row-left = { $most } ipucuna yer var. Yenisini eklemek için birini geri al.

cause-clues-unreadable = { $row }. ipucu, 682=1,0 gibi bir satır ve iki sayıdan oluşmalı
cause-clues-ambiguous = { $row }. ipucu birden çok anlama geliyor; 682=1,0 gibi iki sayıyı da yaz
cause-clues-length = { $row }. ipucunda { $found } taş var ama tahta { $positions } yuvalı; doğru seviyeyi ya da tahtayı belirt
cause-clues-piece = { $row }. ipucundaki { $digit } taşı bu tahtada yok; doğru seviyeyi ya da tahtayı belirt
cause-clues-answer = hiçbir satır { $row }. ipucundaki sayıları alamaz
cause-clues-after = { $row }. ipucu şifreyi kırıyor, bu yüzden sonuncu olmalı
cause-clues-many = en çok { $most } ipucuna yer var
cause-digits = digits sadece clues ile kullanılır

paste-riddle = Bilmece yapıştır
paste-title = Okunanlar
paste-left-out = Atlananlar
paste-line = Satır { $line }: “{ $text }”
paste-more-lines = Atlanan diğer satırlar: { $count }.
paste-one-without-repeats = Tekrarsız yalnızca biri uyuyor.
paste-no-clues = Hiç ipucu yapıştırılmadı. Önce bir bilmeceyi ya da bağlantısını kopyala.
paste-too-long = Metin { $most } karakterden uzun. Yalnızca bilmeceyi kopyala.
paste-unreadable = Bu satır okunamıyor. Düzeltip yeniden yapıştır.
paste-ambiguous = Bu satır birden çok anlama geliyor. İki sayısını yazıp yeniden yapıştır.
paste-other-length = Bu satırdaki rakam sayısı ilkinden farklı.
paste-refused = Bu ipuçlarıyla oynanamaz: { $cause }.
paste-forms = İpucu 3 ile 6 arası rakamdan, ardından iki sayıdan ya da basit İngilizce sözcüklerden oluşur.
