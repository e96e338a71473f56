## The Journey's places, its last locks and its ending.

place =
    { $place ->
        [fair] Lunapark
        [castle] Twierdza
        [lighthouse] Latarnia morska
        [jungle] Dżungla
        [mine] Kopalnia złota
        [ice-palace] Lodowy pałac
        [pyramids] Piramidy
        [volcano] Wulkan
        [wreck] Wrak
        [train] Nocny pociąg
        [garden] Ogród
        [ball] Bal maskowy
       *[moon] Księżyc
    }
introduction-lock = { $name }. { $place }. { $subtitle }.
mixture = Wszystko naraz
mixture-tip = Rdza, sumy, zakryte pionki i kłamstwa na pięciu polach.
last-lock = Ostatni zamek
news-last-lock = Trzy bezbłędne z rzędu! Czas na ostatni zamek?
last-lock-open = Możesz od razu przejść do ostatniego zamka.
ask-coach = Zachować gwiazdkę?
coach-costs-a-star = Trener jest włączony. Przy tym zamku jego pomoc kosztuje gwiazdkę.
without-coach = Tym razem bez trenera
step-inside = Wejdź do środka
see-the-ending = Zobacz finał
ending-title = As łamania kodów
ending-text = Twoje skarby otworzyły jeszcze jedne drzwi. Klucz mistrza jest twój, a z nim gwiezdne pionki.
ending-stars = Gwiazdki
ending-locks = Zamki
use-new-pieces = Użyj pionków
third-star-par = Trzecia gwiazdka: wygraj najpóźniej w próbie { $par }.
third-star-accuracy = Trzecia gwiazdka: precyzja { $needed }, więc dobrze wykorzystaj każdą próbę.
race-won = { $name } przegrywa wyścig!
