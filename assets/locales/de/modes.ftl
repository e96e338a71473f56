## What each way to play is called. A mode's description picks from these.

name-level = { $level }
name-replay = Nachspielen: { $level }
name-daily = Tagescode: { $level }
name-practice = Übung: { $level }
name-puzzle = Rätsel { $number }
name-graded = Rätsel: { $grade }
name-lock = Tresor { $vault }, Schloss { $number }
name-lock-replay = Nachspielen: Tresor { $vault }, Schloss { $number }
name-little-lock = Minischloss { $number }/3
my-mistakes = Meine Fehler
name-invite = Deine Aufgabe
name-challenge = Code von Freunden
name-computer = Computer: { $strength }
two-players = Zu zweit
learn-to-play = Spielen lernen
take-turns = Abwechselnd
shifty-codemaker = Das Schlitzohr
custom-board = Eigenes Brett

subtitle-rules = { $rules }
subtitle-level = { $level }: { $rules }
subtitle-date = { $date }: { $rules }
subtitle-open-code = Diesmal siehst du den Code.

introduction = { $name }. { $subtitle }.
introduction-short = { $name }: { $subtitle }.
introduction-unnamed = { $subtitle }.
introduction-guide = { $subtitle }

shared-daily = Tagescode { $day }, { $level }
shared-practice = Tagescode { $day }, { $level }, als Übung
shared-two-players = { $level }, zu zweit
shared-computer = { $level }, der Computer rät
shared-challenge = Code von Freunden, { $level }
shared-shifty = Das Schlitzohr, { $level }
shared-custom = Eigenes Brett, { $codes } mögliche Codes

loses-match =
    { $tries ->
        [0] Deine Partie „{ $name }“ geht mit allen Eingaben verloren.
        [one] Deine Partie „{ $name }“ mit 1 Versuch wird gelöscht.
       *[other] Deine Partie „{ $name }“ mit { $tries } Versuchen wird gelöscht.
    }
loses-counted =
    { $tries ->
        [0] Deine Partie auf „{ $level }“ wird samt Notizen gelöscht.
        [one] Deine Partie auf „{ $level }“ mit 1 Versuch zählt als Niederlage.
       *[other] Deine Partie auf „{ $level }“ mit { $tries } Versuchen zählt als Niederlage.
    }
loses-daily =
    { $tries ->
        [0] Deine Notizen zum Tagescode vom { $date } gehen verloren.
        [one] Der Tagescode vom { $date } mit 1 Versuch zählt als Niederlage.
       *[other] Der Tagescode vom { $date } mit { $tries } Versuchen zählt als Niederlage.
    }
loses-notes = Deine Notizen zur offenen Partie gehen verloren. Die Versuche bleiben, bis du weiterspielst.
loses-rounds = Euer Spiel zu zweit wird samt Punktestand gelöscht.
loses-puzzle = Dein offenes Rätsel wird samt Notizen gelöscht.
loses-invite = Deine letzte Aufgabe lässt sich dann nicht mehr senden. Wer sie hat, kann sie weiter spielen.

prompt-first-puzzle = Ein Code passt zu allen Reihen. Leg ihn!
prompt-technique = { $tip }
prompt-little-lock =
    { $number ->
        [1] Keine davon hat getroffen. Was bleibt?
        [2] Richtige Figuren, alle am falschen Platz. Stell sie um!
       *[3] Zweimal falsche Plätze. Wo kann jede Figur hin?
    }
prompt-strict = Dieses Schloss ist streng: Jeder Versuch muss zu den Hinweisen passen.
prompt-few-tries = Dieses Schloss klemmt nach { $allowed } Versuchen.
prompt-shifty = Das Schlitzohr ändert ständig den Code. Lass ihm keinen Ausweg!
prompt-race = Wettlauf! Knack deinen Code, bevor { $strength } seinen knackt.
prompt-mistake = Dein Versuch { $number } widersprach diesen Hinweisen. Leg einen, der passt.

player-two = Spieler 2
player-computer = Computer

tag-two-players = zu zweit
tag-daily = Tagescode
tag-challenge = Aufgabe
tag-shifty = Schlitzohr

play = Spielen
play-again = Noch einmal
next-round = Nächste Runde
next-puzzle = Neues Rätsel
next-lock = Nächstes Schloss
try-again = Neuer Anlauf
to-the-map = Zur Karte
start-journey = Reise beginnen
new-game = Neue Partie
calendar = Kalender
new-challenge = Neue Aufgabe
challenge-back = Gegenaufgabe
