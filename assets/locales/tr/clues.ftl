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
clues-clears-notes = Değiştirirsen notlar silinir.
take-back = Geri al
spoken-taken-back = { $row }. deneme geri alındı.
refusal-no-row-left = { $most } ipucuna yer var. Yenisini eklemek için birini geri al.

cause-clues-unreadable = { $row }. ipucu, 682=1,0 gibi bir satır ve iki sayıdan oluşmalı
cause-clues-length = { $row }. ipucunda { $found } taş var ama tahta { $positions } yuvalı; doğru seviyeyi ya da tahtayı belirt
cause-clues-piece = { $row }. ipucundaki { $digit } taşı bu tahtada yok; doğru seviyeyi ya da tahtayı belirt
cause-clues-answer = hiçbir satır { $row }. ipucundaki sayıları alamaz
cause-clues-after = { $row }. ipucu şifreyi kırıyor, bu yüzden sonuncu olmalı
cause-clues-many = en çok { $most } ipucuna yer var
cause-digits = digits sadece clues ile kullanılır
