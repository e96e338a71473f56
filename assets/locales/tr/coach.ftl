## Hints and Check my guess.

thinking = Düşünüyorum…
notes-closed = Kapandı. Taşlar satıra konur.
pick-a-code = Yerleştirmek için birini seç.

technique-nothing-scored = Hiç puan yok
technique-count-them = Taşları say
technique-right-place = Doğru mu yanlış mı
technique-only-place-left = Kalan tek yer
technique-one-change = Tek fark
technique-what-is-missing = Eksik olan ne
technique-add-them-up = Satırları topla
technique-suppose = Diyelim ki
technique-either-way = Her durumda

technique-nothing-scored-tip = Hiç puan almayan satırın bütün taşları elenir.
technique-count-them-tip = İpucunu topla. O kadar taş şifrede var.
technique-right-place-tip = Hangi taşların doğru yerde olabileceğini bul.
technique-only-place-left-tip = Bir taşa tek yer kalana kadar yuvaları ele.
technique-one-change-tip = İki satırı karşılaştır. Ne değişmiş?
technique-what-is-missing-tip = Puan almayan her taş, o satırın dışından bir taşa yer açar.
technique-add-them-up-tip = Taşları farklı iki satır, şifreyi birlikte doldurabilir.
technique-suppose-tip = Bir taşı şifrede varsay. Bu bir ipucunu bozuyor mu?
technique-either-way-tip = Birkaç duruma ayır. Hepsinde doğru olan ne?

hint-spoken = Tüyo: { $text }
hint-spoken-nudge = Tüyo: { $technique }. { $text }
hint-spoken-nothing-certain = Tüyo: Kesin olan başka bir şey yok.
hint-spoken-wrong-note = Tüyo: Bir not yanlış. { $text }
hint-keys = H devam eder, G tahmin önerir, Esc tüyoyu kapatır.
hint-nothing-certain = Kesin olan başka bir şey yok.
hint-try-again = Yeni bir deneme daha çok şey söyler.
hint-solved = Şifre { $pegs } olmalı.
hint-slot = { $slot }. yuvada { $peg } var.
hint-guess = Şunu dene: { $pegs }.
hint-only-code = Tüm ipuçlarına uyan başka şifre yok.
hint-could-win = Şifre bu olabilir.
hint-probe =
    { $most ->
        [1] Kazandırmaz ama şifreyi ortaya çıkarır.
       *[other] Kazandırmaz ama en çok { $most } şifre bırakır.
    }

remark-same-try = Bu, { $row }. denemenin aynısı.
remark-repeats = Denenebilir ama şifrede hiçbir taş tekrarlanmaz.
remark-disagrees = Şifre bu olamaz. Olsaydı { $row }. denemede { $real } değil, { $would } çıkardı.
in-the-code = Şifrede var
