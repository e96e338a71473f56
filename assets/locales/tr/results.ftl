## What is said when a round ends or changes hands.

result-ready = Göndermeye hazır
result-hand-over = Cihazı { $guesser } alsın.
result-hidden = Şifre gizlendi
result-solved = Çözüldü!
result-solved-detail =
    { $helped ->
        [yes] Her satıra uyuyor. Yardım aldın.
       *[no] Her satıra uyuyor.
    }
result-mended-detail =
    { $helped ->
        [yes] Uyuyor. Yardım aldığın için bu yine karşına çıkacak.
       *[no] Her satıra uyuyor. Bu hata düzeldi.
    }
result-computer-won = Şifreni kırdı
result-computer-won-detail = Bilgisayar { $tries } denemede buldu.
result-cracked = Şifre kırıldı!
result-cracked-detail =
    { $helped ->
        [yes] { $tries } denemede, yardımla
       *[no] { $tries } denemede
    }
result-computer-lost = Şifren dayandı!
result-computer-lost-detail = Bilgisayarın denemeleri bitti.
result-out-of-tries = Denemeler bitti
result-shifty-detail = Üst satır her ipucuna uyuyor.
result-out-of-tries-detail = Şifre en üst satırda.
result-held = Şifre dayandı
result-held-detail = En üst satıra bak.
