## What the board and the menus say about a match under way.

turn =
    { $stage ->
        [hiding] Şifre kur
        [hidden] Şifre gizlendi
        [solving] Şifreyi bul
        [solved] Bitti
        [bringing]
            { $tries ->
                [0] İpucu yok
               *[other] { $tries } ipucu
            }
        [guessing] Deneme { $tries }/{ $allowed }
       *[over] { $tries } deneme yapıldı
    }
turn-within =
    { $stage ->
        [hiding] şifre kur
        [hidden] şifre gizlendi
        [solving] şifreyi bul
        [solved] bitti
        [bringing] { $tries } ipucu girildi
        [guessing] deneme { $tries }/{ $allowed }
       *[over] { $tries } deneme yapıldı
    }
header-hides = { $player } gizliyor
header-guesses = Tahmin: { $player }
header-unseen = { $level } · gizlice şifre kur
header-possible = { $count } olasılık
header-repeats =
    { $repeats ->
        [yes] Tekrar olabilir
       *[no] Tekrar yok
    }
tag-strict = sıkı
prompt-swap = Takas edilecek yuvayı seç.
roles-hiding = { $hider }, kilitli satırda şifreyi kuruyor. { $guesser }, sakın bakma!
roles-guessing = Şifreyi { $hider } kurdu, { $guesser } tahmin ediyor.
round = { $round }. tur
refusal-code-full = Satır dolu. Şifreyi gizle ya da değiştirmek için bir yuva seç.
refusal-row-full = Satır dolu. Kontrol et ya da değiştirmek için bir yuva seç.
refusal-row-not-full =
    { $count ->
        [0] Satır dolu değil.
        [one] { $count } taş eksik. { $slots }. yuvayı doldur.
       *[other] { $count } taş eksik. { $slots }. yuvaları doldur.
    }
refusal-no-piece = Bunun için önce bir taş koy.
refusal-nothing-to-copy = Henüz kopyalanacak bir deneme yok.
refusal-row-empty = Silinecek bir şey yok.
refusal-no-such-piece = Bu seviyede sadece şu taşlar var: { $keys }.
refusal-repeat-on-level = { $level } seviyede bir taş şifrede iki kez olamaz.
refusal-repeat = Bu tahtada bir taş şifrede iki kez olamaz.
refusal-not-yet = Henüz değil.
refusal-must-fit = Her ipucuna uymalı.
refusal-impossible-answer = Hiçbir tahmin bu ipucunu alamaz. Toplam en çok { $positions } olur; { $all_but_one } ile { $one } bir arada olmaz.
refusal-not-now = Şu an bu yapılamaz.
keys-all = 1 ile 9 arası ve 0
keys-up-to = 1 ile { $last } arası
kept-round = { $name }, { $round }. tur
kept-match = { $name }, { $turn }
giving-up-scores = Şifre gösterilir ve şifre dayanmış gibi { $guesser } için { $tries } deneme yazılır.
giving-up-loses = Şifre gösterilir ve oyunu kaybedersin.

the-clues = İpuçlarının anlamı
legend-exact = Doğru taş, doğru yerde
legend-misplaced = Doğru taş, yanlış yerde
count-caption = olasılık
more-tries = Bundan sonra { $count } deneme daha
