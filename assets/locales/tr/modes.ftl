## What each way to play is called.

name-level = { $level }
name-replay = { $level }, yeniden
name-daily = Günlük, { $level }
name-practice = { $level } alıştırma
name-puzzle = Bulmaca { $number }
name-graded = { $grade } bulmaca
name-lock = Kasa { $vault }, kilit { $number }
name-lock-replay = Kasa { $vault }, kilit { $number }, yeniden
name-little-lock = Minik kilit { $number }/3
my-mistakes = Hatalarım
name-invite = Meydan okuman
name-challenge = Arkadaşın şifresi
name-computer = { $strength } bilgisayar
two-players = İki oyuncu
learn-to-play = Oynamayı öğren
take-turns = Sırayla oyna
shifty-codemaker = Kurnaz şifreci
custom-board = Özel tahta

subtitle-rules = { $rules }
subtitle-level = { $level }: { $rules }
subtitle-date = { $date }: { $rules }
subtitle-open-code = Bu kez şifreyi görebilirsin.

introduction = { $name }. { $subtitle }.
introduction-short = { $name }: { $subtitle }.
introduction-unnamed = { $subtitle }.
introduction-guide = { $subtitle }

shared-daily = Günün şifresi { $day }, { $level }
shared-practice = Günün şifresi { $day }, { $level }, alıştırma olarak
shared-two-players = { $level }, iki oyuncu
shared-computer = { $level }, bilgisayar tahmin ediyor
shared-challenge = Bir arkadaşın şifresi, { $level }
shared-shifty = Kurnaz şifreci, { $level }
shared-custom = Özel tahta, { $codes } olası şifre

loses-match =
    { $tries ->
        [0] Oyunun ({ $name }), içine koyduklarınla birlikte silinecek.
       *[other] { $tries } deneme yaptığın oyun ({ $name }) silinecek.
    }
loses-counted =
    { $tries ->
        [0] { $level } seviyedeki oyunun ve notların silinecek.
       *[other] { $level } seviyede { $tries } deneme yaptığın oyun yenilgi sayılacak.
    }
loses-daily =
    { $tries ->
        [0] { $date } gününün şifresi için tuttuğun notlar silinecek.
       *[other] { $date } gününün şifresinde { $tries } deneme yaptın. Bu oyun yenilgi sayılacak.
    }
loses-notes = Yarım oyundaki notların silinecek. Denemelerin sen dönene kadar saklanır.
loses-rounds = İki kişilik oyunun ve skoru silinecek.
loses-puzzle = Yarım kalan bulmacan ve notların silinecek.
loses-invite = Son meydan okumanı bir daha gönderemeyeceksin. Almış olanlar yine oynayabilir.

prompt-first-puzzle = Her satıra uyan tek şifre var. Onu kur!
prompt-technique = { $tip }
prompt-little-lock =
    { $number ->
        [1] Bunların hiçbiri puan almadı. Geriye ne kaldı?
        [2] Taşlar doğru ama hepsi yanlış yerde. Yerlerini değiştir!
       *[3] İki kez yanlış yer. Her biri nereye gelebilir?
    }
prompt-strict = Bu kilit sıkı: Her deneme ipuçlarına uymalı.
prompt-few-tries = Bu kilit { $allowed } denemeden sonra sıkışır.
prompt-shifty = Kurnaz, şifreyi değiştirip duruyor. Kaçacak yer bırakma!
prompt-race = Yarış! { $strength } kendi şifresini kırmadan sen seninkini kır.
prompt-mistake = { $number }. denemen bu ipuçlarına uymuyordu. Hepsine uyan bir satır kur.

player-two = Oyuncu 2
player-computer = Bilgisayar

tag-two-players = iki oyuncu
tag-daily = günlük
tag-challenge = meydan okuma
tag-shifty = kurnaz

play = Oyna
play-again = Tekrar oyna
next-round = Sonraki tur
next-puzzle = Yeni bulmaca
next-lock = Sonraki kilit
try-again = Tekrar dene
to-the-map = Haritaya dön
start-journey = Yolculuğa başla
new-game = Yeni oyun
calendar = Takvim
new-challenge = Yine meydan oku
challenge-back = Sen de meydan oku
