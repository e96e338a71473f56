## The review of a finished match.

review-try = Versuch { $row } von { $tries }
review-first-guess = Gleich mit dem ersten Zug geknackt. Was für ein Glück!
review-won = Du hast ihn in { $tries } Versuchen geknackt.
review-gave-up =
    { $tries ->
        [one] Du hast nach einem Versuch aufgehört.
       *[other] Du hast nach { $tries } Versuchen aufgehört.
    }
review-lost = Diesmal hat der Code gehalten.
review-no-try = Schau, wie der Automat ihn findet.
review-all-hinted = Jeder Zug kam vom Tipp.
review-turning-point = Wendepunkt
review-best-moment = Bester Moment

accuracy = Präzision
accuracy-spoken = Präzision: { $accuracy } von 100.

## A few words in gold, for the match and for one try.

rating-flawless = Makellos
rating-sharp = Scharfsinnig
rating-solid = Gut gespielt
rating-fair = Das wird schon
rating-low = Bleib dran
rating-coached = Mit Coach
rating-held = Der Code hielt
verdict-hinted = Zug aus dem Tipp
verdict-hopeless = Keine Siegchance
verdict-worked-out = Gut kombiniert
verdict-knowable = Die Hinweise reichten
verdict-best = Ein starker Zug
verdict-best-probe = Starker Testzug
verdict-good = Ein guter Zug
verdict-weak = Ein Umweg
verdict-wasted = Nichts Neues

## One try.

luck-good = Glück gehabt
luck-bad = Pech gehabt
outcome-won =
    { $before ->
        [1] Versuch { $row } war der letzte mögliche Code.
       *[other] Versuch { $row } gewann, bei einer Chance von 1 zu { $before }.
    }
outcome-nothing = Versuch { $row } schloss keinen Code aus.
outcome-cut = Versuch { $row } ließ { $after } von { $before } Codes übrig.
flaw-repeats = Versuch { $row } wiederholt Versuch { $earlier }.
flaw-repeats-why = Sein Hinweis stand schon auf dem Brett.
flaw-breaks = Versuch { $row } konnte nicht der Code sein.
flaw-breaks-why = Versuch { $earlier } hätte dann { $would_be } statt{ "\u00A0" }{ $was }.
flaw-ignores = Das stand schon vor Versuch { $row } fest.

## A better guess, and why.

better-only-code = Es musste { $pegs } sein.
better-in-time = Ein besserer Zug knackt { $wins } statt { $own } von { $codes } Codes rechtzeitig.
better-fewer =
    { $most ->
        [one] Ein besserer Zug lässt nur { $most } Code übrig statt bis zu { $own }.
       *[other] Ein besserer Zug lässt höchstens { $most } Codes übrig statt { $own }.
    }
better-finer = Ein besserer Zug teilt die Codes in { $groups } Gruppen statt { $own }.
better-could-win = Ein besserer Zug hätte sofort gewinnen können.
better-easier = Nach einem besseren Zug sind die übrigen Codes leichter zu trennen.
split-most =
    { $is_better ->
        [yes] Besser: bis zu { $most } übrig
       *[no] Bis zu { $most } übrig
    }
split-ways =
    { $is_better ->
        [yes] Besser: { $count } Gruppen
       *[no]
            { $count ->
                [one] { $count } Gruppe
               *[other] { $count } Gruppen
            }
    }
split-legend = Ein Block für jeden möglichen Hinweis.
split-played-spoken =
    { $most ->
        [one] Der gespielte Zug lässt höchstens einen Code übrig.
       *[other] Der gespielte Zug lässt höchstens { $most } Codes übrig.
    }
split-better-spoken =
    { $possible ->
        [yes] Besser: { $pegs }.
       *[no] Besser: { $pegs }, ein Testzug, der nicht der Code sein kann.
    }

## The solver's game.

review-solver = Der Automat
review-solver-took =
    { $tries ->
        [one] Der Automat brauchte für diesen Code einen Versuch.
       *[other] Der Automat brauchte für diesen Code { $tries } Versuche.
    }
review-solver-beaten = Du warst besser!
review-solver-matched = Genau wie du!
review-chart = Übrige Codes in deiner Partie
review-start = Start
review-chart-spoken = Von Anfang an: { $counts }.
review-known-after = Nach Versuch { $row } war nur noch ein Code möglich.
review-found-early = Du hast ihn gefunden, bevor er feststand.
review-still-possible = { $count } Codes waren noch möglich.
