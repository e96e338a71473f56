## The guided match, in short words for a child who is learning to read.

guide-pick = Okun gösterdiği taşı seç.
guide-check = Şimdi kontrol et!
guide-your-turn = Sıra sende! Şifrenin aynısını diz.
guide-stray = O değil. Şunu seç: { piece }.
guide-exact = Doğru taş, doğru yer.
guide-misplaced = Doğru taş, yanlış yer.
guide-once-title = Sadece 1
guide-once =
    Şifrede 1 kare var,
    o yüzden sadece 1 sayılır.
guide-farewell =
    Şimdi şifre gizlenecek.
    İpucu “kaç tane” der, “hangisi” demez.
guide-miss = Henüz değil. İşaretlere bak.
guide-lock-open = Bunu ipucuna bakıp buldun!
guide-done =
    Artık bir şifre kırıcısın.
    { $count } kasa seni bekliyor.
first-clue-exact =
    { $count ->
        [0] Hiçbir taş doğru yerde değil.
       *[other] { $count } taş doğru yerde.
    }
first-clue-misplaced =
    { $count ->
        [0] Başka yuvaya ait taş yok.
       *[other] { $count } taş şifrede var ama yanlış yerde.
    }
first-clue-how-many = İpucu “kaç tane” der, “hangisi” demez.
first-clue-nothing = O denemedeki hiçbir taş şifrede yok.
first-clue-lesson = Kısa bir ders için “{ $button }” düğmesini seç.
