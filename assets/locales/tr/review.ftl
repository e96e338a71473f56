## The review of a finished match.

review-try = Deneme { $row }/{ $tries }
review-first-guess = Daha ilk tahmininde kırdın. Ne şans!
review-won = { $tries } denemede kırdın.
review-gave-up = { $tries } denemeden sonra bıraktın.
review-lost = Bu kez şifre dayandı.
review-no-try = Bak, çözücü nasıl buluyor.
review-all-hinted = Her tahmini tüyo yerleştirdi.
review-all-given = Getirdiğin ipuçlarına not verilmez. Oklar her birinin neyi elediğini gösterir.
review-turning-point = Dönüm noktası
review-best-moment = En iyi an

accuracy = İsabet
accuracy-spoken = İsabet: 100 üzerinden { $accuracy }.

## A few words in gold, for the match and for one try.

rating-flawless = Kusursuz
rating-sharp = Zekice oyun
rating-solid = Sağlam oyun
rating-fair = Gelişiyorsun
rating-low = Pes etme
rating-coached = Koç eşliğinde
rating-held = Şifre dayandı
verdict-hinted = Tüyonun tahmini
verdict-given = Not verilmez
verdict-hopeless = Kazanma şansı yok
verdict-worked-out = Güzel çıkarım
verdict-knowable = İpuçların yeterliydi
verdict-best = Harika tahmin
verdict-best-probe = Harika yoklama
verdict-good = İyi tahmin
verdict-weak = Zayıf tahmin
verdict-wasted = Yeni bilgi yok

## One try.

luck-good = Şanslı ipucu
luck-bad = Şanssız ipucu
outcome-won =
    { $before ->
        [1] { $row }. deneme, kalan tek şifreydi.
       *[other] { $row }. deneme 1/{ $before } olasılıkla kazandı.
    }
outcome-nothing = { $row }. deneme hiçbir şifreyi elemedi.
outcome-cut = { $row }. denemeyle { $before } şifreden { $after } tane kaldı.
probe-pays = Kazanamazdı ama bunu telafi edecek kadar çok şey sınadı.
probe-fails = Kazanamazdı ve bunu telafi edecek kadar çok şey sınamadı.
flaw-repeats = { $row }. deneme, { $earlier }. denemenin aynısı.
flaw-repeats-why = İpucu zaten tahtadaydı.
flaw-breaks-if = Şifre { $row }. deneme olsaydı { $earlier }. denemede { $would_be } çıkardı.
flaw-breaks-but = { $earlier }. denemede { $was } çıktı, yani { $row }. deneme kazanamazdı.
flaw-ignores = Bunu { $row }. denemeden önce bilebilirdin.

whether-in = şifrede { $peg } olup olmadığını
what-in-slot = { $slot }. yuvada ne olduğunu
how-often = şifrede kaç { $peg } olduğunu
missed-known = { $row }. denemede { $clue } çıkacağı belliydi.
missed-only-code = { $row }. denemeden önce tek bir şifre uyuyordu.
missed-last-try = { $row }. deneme sonuncuydu; ancak uyan bir şifre kazanabilirdi.
missed-in-time = { $row }. deneme, { $codes } şifreden sadece { $wins } tanesini vaktinde kırar.
missed-twins = { $row }. deneme { $one } ile { $other } şifrelerini ayıramaz.
missed-open = { $row }. deneme { $question } göstermedi.
missed-no-new = { $row }. deneme hiç yeni taş sınamadı.
missed-one-new = { $row }. denemedeki tek yeni taş: { $peg }.
missed-leaves = { $row }. denemeden sonra { $most } şifre bile kalabilirdi.
missed-clues = { $row }. deneme sadece { $count } farklı ipucu alabilirdi.
missed-win = { $row }. deneme kazanma şansını boşuna harcadı.
missed-slower = { $row }. deneme, ayırması daha zor şifreler bırakır.

## A better guess, and why.

better-only-code = Şifre { $pegs } olmalıydı.
better =
    { $possible ->
        [yes] Daha iyisi
       *[no] Daha iyisi: yoklama
    }
better-spoken =
    { $possible ->
        [yes] Daha iyisi: { $pegs }.
       *[no] Daha iyisi: { $pegs }. Şifre olamayacak bir yoklama.
    }
better-in-time = Bu tahmin, { $codes } şifreden { $wins } tanesini vaktinde kırar.
better-twins = Bu tahmin her olası şifrede farklı bir ipucu alır.
better-open =
    { $is_sure ->
        [yes] Bu tahmin, ipucu ne olursa olsun { $question } gösterir.
       *[no] Bu tahmin çoğu zaman { $question } gösterir.
    }
better-new = Bu tahmin ilk kez { $pegs } sınar.
better-leaves = Bu tahmin en çok { $most } şifre bırakır.
better-clues = Bu tahmin { $count } farklı ipucu alabilir.
better-could-win = Bu tahmin hemen kazanabilirdi.
better-sooner = Bu tahmin şifreyi ortalamada daha erken kırar.

details = Ayrıntılar
split-played = { $row }. deneme
split-spoken = { $pegs } için bloklar: { $sizes }.
split-most =
    { $is_better ->
        [yes] Daha iyi: en çok { $most } kalır
       *[no] En çok { $most } kalır
    }
split-ways =
    { $is_better ->
        [yes] Daha iyi: { $count } grup
       *[no] { $count } grup
    }
split-legend = Her olası ipucu için bir blok.

## The solver's game.

review-solver = Çözücü
review-solver-took = Çözücü bu şifreyi { $tries } denemede kırdı.
review-solver-beaten = Onu geçtin!
review-solver-matched = Sen de öyle!
review-chart = Oyununda kalan şifreler
review-start = başta
review-chart-spoken = Baştan itibaren: { $counts }.
review-known-after = { $row }. denemeden sonra tek olası şifre kalmıştı.
review-found-early = Daha kesinleşmeden buldun.
review-still-possible = Hâlâ { $count } olası şifre vardı.
