## The heist of a day. A miss is a wrong answer, and the third ends the run.

heist = Soygun
heist-detail = Beş kilit, yaklaşık { $minutes } dk
heist-lock = Kilit { $number } / 5
heist-heading = Soygun: kilit { $number } / 5
introduction-heist = { heist-heading }.
heist-misses = Hata: { $misses } / 3
heist-miss-count = { $misses } hata
heist-score = 5 kilitten { $solved } tanesi, { heist-miss-count }
heist-over = Soygun bitti: { $score }.
heist-hints = { $hints } kilitte tüyo
heist-hinted = tüyo ile
heist-seen = bir şifreyi önceden görerek
heist-clean = Tertemiz kaçış!
heist-got-away = Kaçmayı başardın!
heist-alarm = Alarm çaldı!
heist-plain = Düz
heist-lock-state =
    { $solved ->
        [yes] açıldı
       *[no] açılmadı
    }
heist-medal = { $number }. kilitle alıştırma, { $name }: { $marks }
heist-practise = Kalanlarla alıştırma
name-heist-practice = Soygun alıştırması
shared-heist = { heist } { $day }
shared-heist-practice = { name-heist-practice } { $day }
loses-heist-notes = Bu kilitteki notların silinecek. { $date } soygunu seni bekleyecek.
back-to-heist = Soyguna dön
get-away = Kaç
more-puzzles = Başka bulmaca
heist-week = Bu hafta
heist-week-spoken = Bu hafta açılan kilit: { $total }. Seri: { $streak }.
heist-locks-left = Kalan kilit: { $left }.
heist-last-chance = Bir hata daha soygunu bitirir.
