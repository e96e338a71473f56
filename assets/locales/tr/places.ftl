## The Journey's places, its last locks and its ending.

place =
    { $place ->
        [fair] Lunapark
        [castle] Şato
        [lighthouse] Deniz feneri
        [jungle] Orman
        [mine] Altın madeni
        [ice-palace] Buz sarayı
        [pyramids] Piramitler
        [volcano] Yanardağ
        [wreck] Batık
        [train] Gece treni
        [garden] Bahçe
        [ball] Maskeli balo
       *[moon] Ay
    }
introduction-lock = { $name }. { $place }. { $subtitle }.
mixture = Hepsi bir arada
mixture-tip = Pas, toplamlar, örtülü taşlar ve yalanlar beş yuvada buluşuyor.
last-lock = Son kilit
news-last-lock = Art arda üç kusursuz! Son kilidi dener misin?
last-lock-open = Doğrudan son kilide geçebilirsin.
ask-coach = Yıldız kalsın mı?
coach-costs-a-star = Koç açık. Bu kilitte onun yardımı bir yıldıza mal olur.
without-coach = Bu kez koçsuz oyna
step-inside = İçeri gir
see-the-ending = Finali izle
ending-title = Şifre ustası
ending-text = Hazinelerin bir kapı daha açtı. Usta anahtarı ve yıldız ışığından taşlar artık senin.
ending-stars = Yıldız
ending-locks = Kilit
use-new-pieces = Taşları kullan
third-star-par = Üçüncü yıldız: en geç { $par }. denemede kazan.
third-star-accuracy = Üçüncü yıldız: isabet { $needed }, yani her denemeden çok şey öğren.
race-won = { $name } senin gerinde kaldı!
