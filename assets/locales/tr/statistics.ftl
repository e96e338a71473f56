## The statistics and the list of past matches.

statistics-no-matches = Bu seviyede bir oyun bitir, istatistiklerin burada görünsün.
statistics-what-counts = Pes etmek ya da başlamış oyunu bırakıp yenisini açmak yenilgidir. Sadece normal, tek kişilik oyunlar sayılır.
statistics-tries = Deneme sayısına göre galibiyetler
statistics-oldest = eski
statistics-newest = en yeni

figure-played = Oyun
figure-won = Galibiyet
figure-unaided = Yardımsız
figure-streak = Seri
figure-best-streak = En iyi seri
figure-mean = Ort. deneme
statistics-wins = { $tries } denemede { $wins } galibiyet
statistics-no-wins = Henüz galibiyet yok.
statistics-recent =
    { $matches ->
        [one] Son oyununda
       *[other] Son { $matches } oyununda
    }
statistics-accuracy-detail =
    { $exact ->
        [yes] En iyi oyun, şans ne olursa olsun 100 alır.
       *[no] En iyi oyun, şans ne olursa olsun yaklaşık 100 alır.
    }
statistics-accuracies = En eski oyundan en yenisine: { $figures }.
ending-replaced = { $tries } denemede yenisi açıldı
ending-stopped = { $tries } denemede bırakıldı
tag-helped = yardımla
past-match = { $number }) { $ending }
