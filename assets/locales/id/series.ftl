## Two players who take turns.

round-of = Ronde { $round } dari { $rounds }
fewest-tries-wins = Langkah tersedikit menang
score-rule = Langkah tersedikit menang.
score-part = { $player }: { $tries }
score-totals = Langkah sejauh ini: { $score }.
score-round = { $round }: { $guesser } perlu { $tries } langkah.
score-round-held = { $round }: kode bertahan, jadi langkah { $guesser } dihitung { $tries }.
score-next = Giliran { $player } menebak. Langkah tersedikit menang.
score-mid-pair = Sejauh ini { $score }. Langkah tersedikit menang.
score-lead =
    { $over ->
        [yes] { $player } menang, { $tries } langkah lawan { $other_tries }.
       *[no] { $player } memimpin, { $tries } langkah lawan { $other_tries }.
    }
score-tie = Imbang, sama-sama { $tries } langkah.

## Before the first round.

series-rules = Satu pemain menyusun kode, lawannya menebak, lalu tukar peran. Langkah tersedikit menang.
hides-first = Menyusun dulu
guesses-first = Menebak dulu
length-rounds = { $rounds } ronde
length-no-end = Nonstop
start-series = Mulai

## After the last.

who-wins = Siapa menang?
winner-title = Hasil
winner-is = { $player } menang!
winner-tie = Imbang!
rematch = Adu lagi
play-on = Terus main
