## The notes.

notes-card-slot = { $slot }. yuvanın notları. Taşı elemek için bir kez, kesinse iki kez bas. Tüm şifre için yuvayı tekrar seç.
notes-card = Tüm şifrenin notları. Taşı elemek için bir kez, kesinse iki kez bas. Tek bir yuvayı işaretlemek için onu seç.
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
        [certain] İpuçları kanıtlıyor: { $peg } kesin.
       *[none] İpuçları kanıtlıyor: { $peg } işaretsiz.
    }
proven-in-slot =
    { $mark ->
        [crossed] İpuçları kanıtlıyor: { $slot }. yuva için { $peg } elendi.
        [certain] İpuçları kanıtlıyor: { $slot }. yuva için { $peg } kesin.
       *[none] İpuçları kanıtlıyor: { $slot }. yuva için { $peg } işaretsiz.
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
notes-cell = { $slot }. yuvada { $piece }
notes-key-crossed =
    1 kez bas:
    orada yok
notes-key-certain =
    2 kez bas:
    kesin
done = Tamam
