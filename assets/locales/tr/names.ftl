## What things are called, and the settings.

dot-exact = yeşil
dot-misplaced = sarı
dot-blank = boş
badge-exact = doğru yerde
badge-misplaced = yanlış yerde
badge-exact-count = doğru yerde { $count } taş
badge-misplaced-count = yanlış yerde { $count } taş
piece =
    { $piece ->
        [circle] daire
        [triangle] üçgen
        [square] kare
        [star] yıldız
        [diamond] elmas
        [cross] artı
        [heart] kalp
        [moon] hilal
        [bolt] şimşek
        [flower] çiçek
       *[digit] { $piece }
    }
level =
    { $level ->
        [easy] Kolay
        [medium] Orta
       *[hard] Zor
    }
level-custom = Özel
rules =
    { $repeats ->
        [yes] { $positions } yuva, { $pieces } taş, tekrarlı
       *[no] { $positions } yuva, { $pieces } taş, tekrarsız
    }
player-one = Oyuncu 1
slot = { $slot }. yuva
slot-empty = { $slot }. yuva, boş.
slot-filled = { $slot }. yuva, dolu.
slot-holds = { $slot }. yuva, { piece }.
slot-is-pinned = Sabit.
control-chosen = seçili
switch-count = Olası şifreleri say
switch-count-detail = Tüm ipuçlarına uyan kaç şifre kaldığını gösterir.
switch-check = Tahminimi denetle
switch-check-detail = Tahmininle çelişen önceki bir denemeyi gösterir.
switch-notes = Otomatik notlar
switch-notes-detail = İpuçlarının kanıtladığını not eder.
switch-coach = Koçla oyna
switch-coach-detail = Şifreleri sayar, tahminleri denetler, not tutar.
coach-offer = Sayar, denetler, not tutar
coach-is-on = Açık. Kapatmak için tekrar bas
again-with-coach = Koçla oyna
switch-classic = Klasik pimler
switch-classic-detail = Doğru yer için ışıklı, yanlış yer için beyaz.
switch-repeats = Tekrarlı
switch-repeats-detail = Bir taş şifrede birden çok kez olabilir.
switch-strict = Sıkı
switch-strict-detail = Her tahmin önceki ipuçlarına uymalı.
switch-mute = Sessiz
switch-music = Müzik
switch-fullscreen = Tam ekran
switch-motion = Hareketi azalt
switch-rumble = Titreşim
switch-state =
    { $on ->
        [yes] { $name }, açık.
       *[no] { $name }, kapalı.
    }
theme-dark = Koyu
theme-light = Açık
theme-high-contrast = Yüksek kontrast
dial-volume = Ses
dial-volume-less = Sesi kıs
dial-volume-more = Sesi aç
dial-positions = Yuva
dial-positions-less = Daha az yuva
dial-positions-more = Daha çok yuva
dial-pieces = Taş
dial-pieces-less = Daha az taş
dial-pieces-more = Daha çok taş
dial-tries = Deneme
dial-tries-less = Daha az deneme
dial-tries-more = Daha çok deneme
dial-text = Yazı boyutu
dial-text-less = Yazıyı küçült
dial-text-more = Yazıyı büyüt
dial-percent = %{ $value }
dial-share = { $value }/{ $most }
