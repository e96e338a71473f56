## What is only spoken.

spoken-ready = Hazır.
spoken-menu-keys = Tab ya da oklarla gezin, Enter ile bas.

spoken-label = { $label }.
spoken-pair = { $name }: { $value }.
spoken-answer = Doğru yerde { $exact }, yanlış yerde { $misplaced } taş.
spoken-row = Deneme { $row }, toplam hak { $allowed }: { $pegs }.
spoken-possible = Olası şifre sayısı: { $count }.
spoken-keys-hiding = Taş koyma tuşları: { $keys }. Enter şifreyi gizler.
spoken-keys-guessing = Taş koyma tuşları: { $keys }. Taşlar: { $pieces }. Enter kontrol eder, R tahtayı okur, H tüyo verir, N notları, Esc menüyü açar.
spoken-computer-lost = Denemeler bitti. Şifren dayandı!
spoken-ready-to-send = Meydan okuman gönderilmeye hazır.
spoken-won = Şifre { $tries } denemede kırıldı!
spoken-lost = Denemeler bitti. Şifre şuydu: { $pegs }.
spoken-gave-up = Pes ettin. Şifre şuydu: { $pegs }.
spoken-hidden = Şifre gizlendi. Cihazı diğer oyuncuya ver.
spoken-guide-play = Şunları koy: { $pegs }. Sonra kontrol et.
spoken-lifted = { $slot }. yuvadaki taş kaldırıldı. Takas edilecek yuvayı seç. Klavyede okları kullan, sonra S tuşuna bas. Vazgeçmek için Esc.
spoken-pinned =
    { $pinned ->
        [yes] { $slot }. yuva sabitlendi.
       *[no] { $slot }. yuva artık sabit değil.
    }
spoken-copied = { $row }. deneme kopyalandı.
spoken-swapped = Takas edildi.
spoken-placed = Yerleştirildi.
spoken-filled = Dolduruldu.
spoken-now = Şimdi: { $turn }.
spoken-cleared = { $slot }. yuva boşaltıldı.
spoken-picked = { $slot }. yuva seçildi.
spoken-none-picked = Seçili yuva yok.
spoken-dial = { $name } { $value }.
spoken-theme-dark = Koyu tema.
spoken-theme-light = Açık tema.
spoken-theme-high-contrast = Yüksek kontrastlı tema.
spoken-guess = Tahmin: { $pegs }.
spoken-code = Şifre: { $pegs }.
spoken-back = Tahtaya döndün: { $turn }.
