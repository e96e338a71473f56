## The Journey's places, its last locks and its ending.

place =
    { $place ->
        [fair] Der Jahrmarkt
        [castle] Die Burg
        [lighthouse] Der Leuchtturm
        [jungle] Der Dschungel
        [mine] Die Goldmine
        [ice-palace] Der Eispalast
        [pyramids] Die Pyramiden
        [volcano] Der Vulkan
        [wreck] Das Wrack
        [train] Der Nachtzug
        [garden] Der Garten
        [ball] Der Maskenball
       *[moon] Der Mond
    }
introduction-lock = { $name }. { $place }. { $subtitle }.
mixture = Alles zusammen
mixture-tip = Rost, Summen, Verdecktes und Lügen treffen auf fünf Feldern zusammen.
last-lock = Letztes Schloss
news-last-lock = Drei perfekte in Folge! Zum letzten Schloss?
last-lock-open = Du darfst gleich zum letzten Schloss.
ask-coach = Stern behalten?
coach-costs-a-star = Der Coach ist eingeschaltet. Bei diesem Schloss kostet seine Hilfe einen Stern.
without-coach = Diesmal ohne Coach
step-inside = Eintreten
see-the-ending = Das Finale ansehen
ending-title = Meisterhaft geknackt
ending-text = Deine Schätze haben noch eine Tür geöffnet. Der Meisterschlüssel gehört dir, dazu Figuren aus Sternenlicht.
ending-stars = Sterne
ending-locks = Schlösser
use-new-pieces = Figuren nutzen
third-star-par = Dritter Stern: spätestens mit Versuch { $par } gewinnen.
third-star-accuracy = Dritter Stern: Präzision { $needed }, also hol aus jedem Versuch viel heraus.
race-won = { $name } war langsamer als du!
