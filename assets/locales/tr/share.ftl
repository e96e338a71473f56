## Texts for a chat.

share-copied = Kopyalandı. Bir mesaja yapıştır.
share-sent = Gönderildi.
share-not-copied = Kopyalanamadı. Metin burada:

share-challenge =
    { $strict ->
        [yes] Code Breaker oyununda şifremi kırabilir misin? Kural sıkı: Her tahmin ipuçlarına uymalı.
       *[no] Code Breaker oyununda şifremi kırabilir misin?
    }
share-counter =
    { $strict ->
        [yes] Code Breaker oyununda şifreni oynadım. Şimdi sen benimkini kır! Kural sıkı: Her tahmin ipuçlarına uymalı.
       *[no] Code Breaker oyununda şifreni oynadım. Şimdi sen benimkini kır!
    }
share-reply = Şifreni oynadım. Bak bakalım ne yapmışım.
share-beat = Aynı şifrede bunu geçebilir misin?
share-crack = Beni yenen şifreyi kırabilir misin?
share-try = Bu şifreyi kırabilir misin?
share-solve = Sen de çözebilir misin?
share-progress = Code Breaker kaydım. Bu bağlantıyı oynamaya devam edeceğin yerde aç.
share-paste = Oyunda sırayla “Birlikte”, “Meydan oku” ve “Yapıştır” düğmelerine bas:
ending-solved = Çözüldü
ending-cracked = { $tries } denemede kırıldı
ending-gave-up =
    { $tries ->
        [0] Pes edildi
       *[other] { $tries } denemede pes edildi
    }
share-help =
    { $helped ->
        [yes] yardımla
       *[no] yardımsız
    }
share-seen = şifreyi önceden görerek
share-title = Code Breaker: { $title }

## The page that sends them.

send = Gönder
qr-code = QR kodu
qr-code-detail = Telefonun kamerasını buna tut.
ask-name = Kimden geldiği yazsın mı?
add-your-name = Adını ekle
signed-as = Gönderen: { $name }
change-name = Adı değiştir

## Typing a name.

your-name = Adın
name-limit = En çok { $most } karakter. Boş bırakabilirsin.
name-empty = Ad yok
