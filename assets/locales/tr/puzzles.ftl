name-rated = { $wish }
rated-puzzle = Puanlı bulmaca
rated-easier = Daha kolay bulmaca
rated-harder = Daha zor bulmaca
rated-new-twist = Yeni tuzak: { $twist }
rated-difficulty = Zorluk { $difficulty }
introduction-rated = { $name }. Zorluk { $number }. { $subtitle }.
shared-rated = { $number } zorluğunda bulmaca
prompt-rated = Her satıra uyan tek şifre var. Tüyo ya da yanlış cevap puanını düşürür.
rated-missed = Bu, ıska sayılır. Yine de çözebilirsin.
rated-seen = Bu şifreyi gördün, o yüzden puanın değişmez.
loses-rated = Notların silinecek. Bulmaca seni bekleyecek.
puzzles = Bulmacalar
choose-puzzles = Bulmaca seç
rating = Puanın
rating-spoken = Puan: { $rating }.
rating-change =
    { $is_up ->
        [yes] { $count } arttı.
       *[no] { $count } azaldı.
    }
rating-none-yet = Her bulmacayla değişir
rating-tally = Son { $count } içinde { $solved } çözüm
rating-course = En eskisinden başlayarak: { $list }.
rated-rules = Tüyo ya da yanlış cevap ıska sayılır.
wish-easier = Daha kolay
wish-my-level = Seviyem
wish-harder = Daha zor
twist-joins = { $rating } puanda
twist-has-joined = Oyunda
import-rating = Puanın { $before } iken { $after } olur.
home-puzzles-new = Seviyeni bul
home-rating = puanın
home-rating-spoken = puan { $rating }
rating-short = Puan
