## What a win has earned.

spoken-stars = Yıldız: 3 üzerinden { $count }.

star-tries = { $tries } denemede
star-solved = Çözüldü
star-seen = Şifre görüldü
star-help =
    { $unaided ->
        [yes] Yardımsız
       *[no] Yardımla
    }
star-answers =
    { $clean ->
        [yes] Hatasız
       *[no] Hata var
    }
star-accuracy = İsabet { $accuracy }
star-accuracy-short = İsabet { $needed } altında
spoken-accuracy-short = İsabet { $accuracy }, yıldız için { $needed } gerekli

feat-only-code = { $codes } şifreden sadece bu uyuyor.
feat-knew = Kesinleştiği anda bildin.
feat-seen = Bu şifre daha önce görülmüştü.
feat-early = { $codes } olası şifre arasından buldun.
feat-two = İki şifre kalmıştı, doğrusunu seçtin.
feat-last-try = Şifreyi en son denemede kırdın.
feat-flawless = Her tahminin harikaydı.
feat-comeback = { $row }. denemeden sonra her tahminin harikaydı.
feat-fitting = Her tahmin önceki ipuçlarına uyuyordu.
feat-untested = { $peg } taşını hiç sınamadan buldun.
feat-leap = { $badge } varken doğrudan şifreye ulaştın.
feat-climb = Her denemede daha çok yuva doğruydu.
feat-probe = { $row }. deneme harika bir yoklamaydı.
feat-unbeaten = Çözücü bile { $row }. denemeden iyisini bilmiyordu.
feat-unlucky = { $row }. denemede şansın yoktu ama yine de kazandın.
feat-anchor = { $peg } en baştan beri doğru yuvadaydı.
feat-order = { $row }. denemede şifrenin bütün taşları vardı.
feat-blank = { $row }. deneme puan almadı ama { $codes } şifreyi eledi.

news-treasure = Ödülün: { $prize }!
news-fewest-tries = Yeni rekorun: { $level } seviyede en az deneme!
news-wins = Yeni rekorun: üst üste { $count } galibiyet!
news-days = Yeni rekorun: üst üste { $count } gün!

day-streak =
    { $count } gün
    üst üste
day-master =
    Usta
    { $tries } denemede
day-next =
    { $is_ready ->
        [yes]
            Yeni şifre
            hazır
       *[no]
            Yeni şifre
            gece yarısı
    }
