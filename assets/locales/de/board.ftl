## What the board and the menus say about a match under way.

turn =
    { $stage ->
        [hiding] Leg einen Code
        [hidden] Code versteckt
        [solving] Finde den Code
        [solved] Fertig
        [bringing]
            { $tries ->
                [0] Kein Hinweis
                [one] { $tries } Hinweis
               *[other] { $tries } Hinweise
            }
        [guessing] Versuch { $tries } von { $allowed }
       *[over]
            { $tries ->
                [one] { $tries } Versuch
               *[other] { $tries } Versuche
            }
    }
turn-within =
    { $stage ->
        [hiding] Code legen
        [hidden] Code versteckt
        [solving] Code finden
        [solved] fertig
        [bringing]
            { $tries ->
                [one] { $tries } Hinweis erfasst
               *[other] { $tries } Hinweise erfasst
            }
        [guessing] Versuch { $tries } von { $allowed }
       *[over]
            { $tries ->
                [one] { $tries } Versuch gespielt
               *[other] { $tries } Versuche gespielt
            }
    }
header-hides = { $player } versteckt
header-guesses = { $player } rät
header-unseen = { $level } · Code heimlich legen
header-possible = { $count } möglich
header-repeats =
    { $repeats ->
        [yes] Mit Doppelten
       *[no] Ohne Doppelte
    }
tag-strict = streng
prompt-swap = Wähle das Feld zum Tauschen.
roles-hiding = { $hider } legt den Code in die Reihe mit dem Schloss. { $guesser }, schau weg!
roles-guessing = { $guesser } rät den Code von { $hider }.
round = Runde { $round }
refusal-code-full = Die Reihe ist voll. Versteck den Code oder ändere ein Feld.
refusal-row-full = Die Reihe ist voll. Prüfe sie oder ändere ein Feld.
refusal-row-not-full =
    { $count ->
        [0] Die Reihe ist nicht voll.
        [one] { $count } Figur fehlt. Fülle Feld { $slots }.
       *[other] { $count } Figuren fehlen. Fülle Feld { $slots }.
    }
refusal-no-piece = Dafür musst du erst eine Figur legen.
refusal-nothing-to-copy = Es gibt noch keinen Versuch zum Kopieren.
refusal-row-empty = Es gibt nichts zu löschen.
refusal-no-such-piece = Diese Stufe hat nur die Figuren { $keys }.
refusal-repeat-on-level = Auf „{ $level }“ darf im Code keine Figur doppelt sein.
refusal-repeat = Auf diesem Brett darf im Code keine Figur doppelt sein.
refusal-not-yet = Noch nicht.
refusal-must-fit = Es muss zu allen Hinweisen passen.
refusal-impossible-answer = Das ergibt kein Zug. Die Summe ist höchstens { $positions }, und { $all_but_one } gibt es nie mit { $one }.
refusal-not-now = Das geht gerade nicht.
keys-all = 1 bis 9 und 0
keys-up-to = 1 bis { $last }
kept-round = { $name }, Runde { $round }
kept-match = { $name }, { $turn }
giving-up-scores = Der Code wird gezeigt, und für { $guesser } zählen { $tries } Versuche, als hätte er gehalten.
giving-up-loses = Der Code wird gezeigt, und die Partie ist verloren.

the-clues = Das sagen die Hinweise
legend-exact = Richtige Figur am richtigen Platz
legend-misplaced = Richtige Figur am falschen Platz
count-caption = möglich
more-tries =
    { $count ->
        [one] Danach noch { $count } Versuch
       *[other] Danach noch { $count } Versuche
    }
