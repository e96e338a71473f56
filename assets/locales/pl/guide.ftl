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
