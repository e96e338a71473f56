## The heist of a day. A miss is a wrong answer, and the third ends the run.

heist = Skok
heist-detail = Pięć zamków, około { $minutes } min
heist-lock = Zamek { $number } z 5
heist-heading = Skok: zamek { $number } z 5
introduction-heist = { heist-heading }.
heist-misses = Pomyłki: { $misses } z 3
heist-miss-count =
    { $misses ->
        [one] 1 pomyłka
        [few] { $misses } pomyłki
       *[other] { $misses } pomyłek
    }
heist-score = { $solved } z 5 zamków, { heist-miss-count }
heist-over = Koniec skoku: { $score }.
heist-hints =
    { $hints ->
        [one] porady przy 1 zamku
       *[other] porady przy { $hints } zamkach
    }
heist-hinted = z poradą
heist-seen = ze znanym już kodem
heist-clean = Czysta robota!
heist-got-away = Ucieczka udana!
heist-alarm = Włączył się alarm!
heist-plain = Zwykły
heist-lock-state =
    { $solved ->
        [yes] otwarty
       *[no] nieotwarty
    }
heist-medal = Ćwicz zamek { $number }, { $name }: { $marks }
heist-practise = Poćwicz na reszcie
name-heist-practice = Skok, trening
shared-heist = { heist } { $day }
shared-heist-practice = { name-heist-practice } { $day }
loses-heist-notes = Notatki do tego zamka przepadną. Skok z { $date } zaczeka na ciebie.
back-to-heist = Do skoku
get-away = Uciekaj
more-puzzles = Więcej zagadek
heist-week = Ten tydzień
heist-week-spoken = Zamki otwarte w tym tygodniu: { $total }. Passa: { $streak }.
heist-locks-left = Pozostałe zamki: { $left }.
heist-last-chance = Następna zakończy skok.
