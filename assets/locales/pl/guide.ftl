## The guided match, in short words for a child who is learning to read.

guide-pick = Wybierz pionek ze strzałką.
guide-check = Teraz sprawdź!
guide-your-turn = Teraz ty! Ułóż taki sam rząd jak kod.
guide-stray =
    { $piece ->
        [star] Nie ten. Wybierz gwiazdę.
       *[other] Nie ten. Wybierz { piece }.
    }
guide-exact = Dobry pionek, dobre miejsce.
guide-misplaced = Dobry pionek, złe miejsce.
guide-once-title = Tylko 1
guide-once =
    Kod ma 1 kwadrat,
    więc liczy się tylko 1.
guide-farewell =
    Teraz kod się schowa.
    Wskazówka mówi ile, a nie które.
guide-miss = Jeszcze nie. Spójrz na znaczki.
guide-lock-open = Brawo! Wystarczyła ci wskazówka!
guide-done =
    Już umiesz łamać kody.
    { $count ->
        [one] Czeka { $count } skarbiec.
        [few] Czekają { $count } skarbce.
       *[other] Czeka { $count } skarbców.
    }
first-clue-exact =
    { $count ->
        [0] Żaden pionek nie jest na swoim miejscu.
        [one] { $count } pionek jest na swoim miejscu.
        [few] { $count } pionki są na swoim miejscu.
       *[other] { $count } pionków jest na swoim miejscu.
    }
first-clue-misplaced =
    { $count ->
        [0] Żaden nie jest do przestawienia.
        [one] { $count } pionek jest w kodzie, ale na innym polu.
        [few] { $count } pionki są w kodzie, ale na innych polach.
       *[other] { $count } pionków jest w kodzie, ale na innych polach.
    }
first-clue-how-many = Wskazówka mówi ile, a nie które.
first-clue-nothing = Żadnego pionka z tej próby nie ma w kodzie.
first-clue-lesson = Krótką lekcję znajdziesz pod „{ $button }”.
