## The review of a finished match.

review-try = Deneme { $row }/{ $tries }
review-first-guess = Daha ilk tahmininde kırdın. Ne şans!
review-won = { $tries } denemede kırdın.
review-gave-up = { $tries } denemeden sonra bıraktın.
review-lost = Bu kez şifre dayandı.
review-no-try = Bak, çözücü nasıl buluyor.
review-all-hinted = Her tahmini tüyo yerleştirdi.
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
flaw-repeats = { $row }. deneme, { $earlier }. denemenin aynısı.
flaw-repeats-why = İpucu zaten tahtadaydı.
flaw-breaks = { $row }. deneme şifre olamazdı.
flaw-breaks-why = { $earlier }. denemede { $was }{ "\u00A0" }değil, { $would_be } çıkardı.
flaw-ignores = Bunu { $row }. denemeden önce bilebilirdin.

## A better guess, and why.

better-only-code = Şifre { $pegs } olmalıydı.
better-in-time = Daha iyi tahmin, { $codes } şifreden { $own } değil, { $wins } tanesini vaktinde kırar.
better-fewer =
    { $most ->
        [one] Daha iyi tahmin, en çok { $own } yerine sadece { $most } şifre bırakır.
       *[other] Daha iyi tahmin, { $own } yerine en çok { $most } şifre bırakır.
    }
better-finer = Daha iyi tahmin, şifreleri { $own } yerine { $groups } gruba ayırır.
better-could-win = Daha iyi tahmin hemen kazandırabilirdi.
better-easier = Daha iyi tahmin, daha kolay ayırt edilen şifreler bırakır.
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
split-played-spoken = Oynanan tahmin en çok { $most } şifre bırakır.
split-better-spoken =
    { $possible ->
        [yes] Daha iyisi: { $pegs }.
       *[no] Daha iyisi: { $pegs }. Şifre olamayacak bir yoklama.
    }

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
