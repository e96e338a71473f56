## The statistics and the list of past matches.

statistics-no-matches = Beende eine Partie auf dieser Stufe, dann stehen hier deine Werte.
statistics-what-counts = Eine begonnene Partie aufzugeben oder zu ersetzen ist eine Niederlage. Nur normale Einzelpartien zählen.
statistics-tries = Siege nach Zahl der Versuche
statistics-oldest = früher
statistics-newest = zuletzt

figure-played = Gespielt
figure-won = Siege
figure-unaided = Ohne Hilfe
figure-streak = Serie
figure-best-streak = Beste Serie
figure-mean = Versuche je Sieg
statistics-wins =
    { $wins ->
        [one]
            { $tries ->
                [one] { $wins } Sieg in { $tries } Versuch
               *[other] { $wins } Sieg in { $tries } Versuchen
            }
       *[other]
            { $tries ->
                [one] { $wins } Siege in { $tries } Versuch
               *[other] { $wins } Siege in { $tries } Versuchen
            }
    }
statistics-no-wins = Noch kein Sieg.
statistics-recent =
    { $matches ->
        [one] Deine letzte Partie
       *[other] Deine letzten { $matches } Partien
    }
statistics-accuracy-detail =
    { $exact ->
        [yes] Das beste Spiel ergibt 100, egal ob Glück oder Pech.
       *[no] Das beste Spiel ergibt etwa 100, egal ob Glück oder Pech.
    }
statistics-accuracies = Von der ältesten zur neuesten Partie: { $figures }.
ending-replaced =
    { $tries ->
        [one] Nach { $tries } Versuch ersetzt
       *[other] Nach { $tries } Versuchen ersetzt
    }
ending-stopped =
    { $tries ->
        [one] Nach { $tries } Versuch beendet
       *[other] Nach { $tries } Versuchen beendet
    }
tag-helped = mit Hilfe
past-match = { $number }. { $ending }
