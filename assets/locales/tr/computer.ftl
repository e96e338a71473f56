## What the computer says while it guesses.

computer-conflict-title = Uyan şifre yok
computer-conflict = Yanıtlarına uyan şifre yok.
computer-type-them = İki sayıyı yazıp Enter tuşuna da basabilirsin.

dial-exact = Doğru yerde
dial-exact-less = Doğru yerdekileri azalt
dial-exact-more = Doğru yerdekileri artır
dial-misplaced = Yanlış yerde
dial-misplaced-less = Yanlış yerdekileri azalt
dial-misplaced-more = Yanlış yerdekileri artır
computer-think-of-one = Aklından bir şifre tut ve söyleme: { $rules }. Şunlardan seç: { $pegs }.
computer-plays =
    { $asks ->
        [yes] Tahminim: { $pegs }. İpucu ne?
       *[no] Tahminim: { $pegs }.
    }
computer-opens = { $count } şifreden herhangi birini seçmiş olabilirsin.
computer-forgets = Hatırladıklarıma uyuyor ama aklımda sadece { $count } ipucu kalıyor.
computer-knows = Hâlâ uyan tek şifre bu.
computer-fits = Bu, hâlâ uyan { $count } şifreden biri.
computer-probes = Bu bir yoklama: Kazandırmaz ama hâlâ uyan { $count } şifreyi ayıklar.
computer-doubts =
    { $count ->
        [1] { $tries }. denemenin ipucu bu seviyede doğru olamaz.
       *[other] { $tries }. denemelerden birinin ipucu yanlış olmalı.
    }
computer-change = { $row }. denemeyi düzelt
computer-rescore = { $pegs } için ipucu ne?
