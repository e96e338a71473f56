## The statistics and the list of past matches.

statistics-no-matches = Skończ partię na tym poziomie, a zobaczysz tu swoje wyniki.
statistics-what-counts = Poddanie lub zastąpienie zaczętej partii to przegrana. Liczą się tylko zwykłe partie jednoosobowe.
statistics-tries = Wygrane według liczby prób
statistics-oldest = dawniej
statistics-newest = ostatnio

figure-played = Partie
figure-won = Wygrane
figure-unaided = Bez pomocy
figure-streak = Passa
figure-best-streak = Rekord passy
figure-mean = Średnio prób
statistics-wins =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[other] { $wins } wygranych
    } { $tries ->
        [one] w { $tries } próbie
       *[other] w { $tries } próbach
    }
statistics-no-wins = Jeszcze bez wygranych.
statistics-recent =
    { $matches ->
        [one] Ostatnia partia
        [few] Ostatnie { $matches } partie
       *[other] Ostatnie { $matches } partii
    }
statistics-accuracy-detail =
    { $exact ->
        [yes] Najlepsza gra daje 100, bez względu na szczęście.
       *[no] Najlepsza gra daje około 100, bez względu na szczęście.
    }
statistics-accuracies = Od najstarszej partii do najnowszej: { $figures }.
ending-replaced =
    { $tries ->
        [one] Zastąpiono po { $tries } próbie
       *[other] Zastąpiono po { $tries } próbach
    }
ending-stopped =
    { $tries ->
        [one] Przerwano po { $tries } próbie
       *[other] Przerwano po { $tries } próbach
    }
tag-helped = z pomocą
past-match = { $number }. { $ending }
