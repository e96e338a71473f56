## Two players who take turns.

round-of = Tur { $round }/{ $rounds }
fewest-tries-wins = Az deneyen kazanır
score-rule = Az deneyen kazanır.
score-part = { $player }: { $tries }
score-totals = Şimdiye kadarki denemeler: { $score }.
score-round = { $round }: { $guesser } şifreyi { $tries } denemede kırdı.
score-round-held = { $round }: Şifre dayandı, { $guesser } için { $tries } deneme yazıldı.
score-next = Şimdi { $player } tahmin edecek. Az deneyen kazanır.
score-mid-pair = Şimdilik { $score }. Az deneyen kazanır.
score-lead =
    { $over ->
        [yes] { $player } kazandı: { $other_tries } denemeye karşı { $tries } deneme.
       *[no] { $player } önde: { $other_tries } denemeye karşı { $tries } deneme.
    }
score-tie = Berabere: İki taraf da { $tries } deneme yaptı.

## Before the first round.

series-rules = Biri şifre gizler, öbürü kırar, sonra roller değişir. Az deneyen kazanır.
hides-first = Önce gizler
guesses-first = Önce tahmin eder
length-rounds = { $rounds } tur
length-no-end = Sınırsız
start-series = Başla

## After the last.

who-wins = Kim kazandı?
winner-title = Sonuç
winner-is = { $player } kazandı!
winner-tie = Berabere!
rematch = Rövanş
play-on = Devam et
