## What the game knows about a language, besides its sentences.
##
## Glossary. Each thing has one word, in every file.
##
##   code       şifre            piece      taş
##   slot       yuva             row        satır
##   try        deneme           guess      tahmin
##   clue       ipucu            hint       tüyo
##   crack      kırmak           solve      çözmek
##   score      puan almak       lack       eksik olmak
##   notes      notlar           cross off  elemek
##   match      oyun             round      tur
##   puzzle     bulmaca          practice   alıştırma
##   Journey    Yolculuk         Together   Birlikte
##   vault      kasa             lock       kilit
##   dare       düello           challenge  meydan okuma
##   reply      cevap            answer     yanıt
##   board      tahta            level      seviye
##   coach      koç              review     inceleme
##   accuracy   isabet           probe      yoklama
##   strict     sıkı             streak     seri
##   save       kayıt            solver     çözücü
##   shifty codemaker     Kurnaz şifreci
##   the code held        şifre dayandı
##   in the right place   doğru yerde
##   in another position  yanlış yerde
##
## The player is "sen". A variable never takes a suffix, since its vowel harmony is unknown: the
## noun after it does, as in "3. denemede". Pieces therefore always stand in the plain form.
## A noun stays singular after a number.

language-name = Türkçe
alphabet = ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ
first-weekday = 1
number-group = .

## The grammar of pieces.

piece-forms = plain
piece-genders = neuter neuter neuter neuter neuter neuter neuter neuter neuter neuter neuter
piece-form =
    { $form ->
       *[plain] { piece }
    }

## Choosing a language, and hearing it.

language = Dil
notice-language-not-loaded = Bu dil indirilemedi. Bağlantını kontrol edip yeniden seç.
switch-read-aloud = Sesli oku
switch-read-aloud-detail = Tüyoları, dersleri ve sonuçları okur.
no-voice = Bu cihazda bu dil için ses yok, bu yüzden sesli okuma yapılamıyor.
