## The home screen, and the pages that lead on from it.

today = Bugün
today-detail = Bir soygun, bir şifre
days-in-a-row =
    { $count ->
       *[other] gün üst üste
    }
figure-and-name = { $figure } { $name }
journey = Yolculuk
journey-start = Oynamayı öğren
journey-at = Kasa { $vault }, kilit{ "\u00A0" }{ $lock }
journey-done = Bütün kasalar açık
together = Birlikte
together-detail = Arkadaşla ya da bilgisayarla
two-players-detail = Bu cihazda sırayla
forgetful-detail = İpuçlarını unutur
careful-detail = Hiç unutmaz
master-detail = Affetmez
more = Diğer
print-detail = Kâğıtta bulmaca ve tahtalar
