## The notes.

notes-card-slot = { $slot }. yuvanın notları. Taşı elemek için bir kez, kesinse iki kez bas.
notes-card = Tüm şifrenin notları. Taşı elemek için bir kez, kesinse iki kez bas.
mark-in-slot =
    { $mark ->
        [crossed] { $slot }. yuva için elendi
       *[certain] { $slot }. yuva için kesin
    }
mark =
    { $mark ->
        [crossed] elendi
       *[certain] kesin
    }
noted =
    { $mark ->
        [crossed] Not edildi: { $peg } elendi.
        [certain] Not edildi: { $peg } kesin.
       *[none] Not edildi: { $peg } işaretsiz.
    }
noted-in-slot =
    { $mark ->
        [crossed] Not edildi: { $slot }. yuva için { $peg } elendi.
        [certain] Not edildi: { $slot }. yuva için { $peg } kesin.
       *[none] Not edildi: { $slot }. yuva için { $peg } işaretsiz.
    }
proven =
    { $mark ->
        [crossed] İpuçları kanıtlıyor: { $peg } elendi.
       *[certain] İpuçları kanıtlıyor: { $peg } kesin.
    }
proven-in-slot =
    { $mark ->
        [crossed] İpuçları kanıtlıyor: { $slot }. yuva için { $peg } elendi.
       *[certain] İpuçları kanıtlıyor: { $slot }. yuva için { $peg } kesin.
    }
notes-list-in-slot =
    { $mark ->
        [crossed] Notlarda { $slot }. yuva için elenenler: { $pegs }.
       *[certain] Notlarda { $slot }. yuva için kesin olanlar: { $pegs }.
    }
notes-list =
    { $mark ->
        [crossed] Notlarda elenenler: { $pegs }.
       *[certain] Notlarda kesin olanlar: { $pegs }.
    }
notes-for-slot = { $slot }. yuvanın notları
done = Tamam
notes-keys = Sol ve Sağ yuvayı değiştirir, Aşağı tüm şifreyi açar.
notes-ask-slot = { $slot }. yuvaya ne gelebilir?
notes-ask-code = Şifrede ne var?
notes-key = 1 kez: hayır · 2 kez: evet
whole-code = Tüm şifre
note-follows = Bu, başka bir işaretinden çıkıyor.
drum-can-hold = Hâlâ mümkün
drum-is-empty = hiçbiri kalmadı
slot-has-nothing-left = İşaretlerin { $slot }. yuvaya taş bırakmıyor.
played-piece = Deneme { $row }, yuva { $slot }: { $peg }, { $mark }
row-mark-none = işaretsiz
row-mark-not-here = burada değil
row-mark-missed = sayılmadı
row-mark-misplaced = yanlış yerde
row-mark-exact = doğru yerde
row-adds-up = { $row }. denemedeki işaretler ipucunu tutuyor.
row-exceeded = { $marked } taş “{ $mark }”, ama { $row }. denemede en çok { $most } olabilir.
your-marks = Oynanan taşı işaretle
marks-tip = İşaretlemek için oynanmış bir taşa bas.
marks-keys = Yukarı ok onlara götürür, Boşluk işaretler.
undo = Geri al
undone = Geri alındı.
nothing-to-undo = Geri alınacak bir şey yok.
suppose = Varsay
supposing = Varsayıyorsun
supposing-how = Sen karar verene dek yeni işaretler geçici.
supposing-keys = K yeni işaretleri tutar, T onları siler.
keep-it = Kalsın
take-it-back = Vazgeç
supposition-kept = İşaretlerin kaldı.
supposition-taken-back = Vazgeçildi.
