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
review-all-given = Mitgebrachte Hinweise werden nicht bewertet. Die Pfeile zeigen, was jeder ausschloss.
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
verdict-given = Ohne Wertung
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
probe-pays = Er konnte nicht gewinnen, hat dafür aber genug getestet.
probe-fails = Er konnte nicht gewinnen und hat dafür zu wenig getestet.
flaw-repeats = Versuch { $row } wiederholt Versuch { $earlier }.
flaw-repeats-why = Sein Hinweis stand schon auf dem Brett.
flaw-breaks-if = Wäre Versuch { $row } der Code, hätte Versuch { $earlier } { $would_be } ergeben.
flaw-breaks-but = Versuch { $earlier } ergab { $was }, also konnte Versuch { $row } nicht gewinnen.
flaw-ignores = Das stand schon vor Versuch { $row } fest.

whether-in = ob der Code { FORM($peg, "accusative") } enthält
what-in-slot = was in Feld { $slot } gehört
how-often = wie oft { FORM($peg, "nominative") } im Code vorkommt
missed-known = Versuch { $row } musste { $clue } ergeben.
missed-only-code = Vor Versuch { $row } passte nur noch ein Code.
missed-last-try = Versuch { $row } war der letzte: Nur ein passender Code konnte gewinnen.
missed-in-time = Versuch { $row } knackt nur { $wins } von { $codes } Codes rechtzeitig.
missed-twins = Versuch { $row } kann { $one } nicht von { $other } unterscheiden.
missed-open = Versuch { $row } zeigte nicht, { $question }.
missed-no-new = Versuch { $row } testete keine neue Figur.
missed-one-new = Neu war in Versuch { $row } nur { FORM($peg, "nominative") }.
missed-leaves = Versuch { $row } hätte bis zu { $most } Codes übrig lassen können.
missed-clues = Versuch { $row } konnte nur { $count } verschiedene Hinweise ergeben.
missed-win = Versuch { $row } gab die Chance auf den Sieg umsonst her.
missed-slower = Versuch { $row } lässt Codes übrig, die schwerer zu trennen sind.

## A better guess, and why.

better-only-code = Es musste { $pegs } sein.
better =
    { $possible ->
        [yes] Besser
       *[no] Besser: ein Testzug
    }
better-spoken =
    { $possible ->
        [yes] Besser: { $pegs }.
       *[no] Besser: { $pegs }, ein Testzug, der nicht der Code sein kann.
    }
better-in-time = Dieser Zug knackt { $wins } von { $codes } Codes rechtzeitig.
better-twins = Dieser Zug ergibt für jeden möglichen Code einen anderen Hinweis.
better-open =
    { $is_sure ->
        [yes] Dieser Zug zeigt bei jedem Hinweis, { $question }.
       *[no] Dieser Zug zeigt meistens, { $question }.
    }
better-new = Dieser Zug testet { FORM($pegs, "accusative") } zum ersten Mal.
better-leaves = Dieser Zug lässt höchstens { $most } Codes übrig.
better-clues = Dieser Zug kann { $count } verschiedene Hinweise ergeben.
better-could-win = Dieser Zug hätte sofort gewinnen können.
better-sooner = Dieser Zug knackt den Code im Schnitt früher.

details = Details
split-played = Versuch { $row }
split-spoken = Blöcke für { $pegs }: { $sizes }.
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
