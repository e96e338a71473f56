## What the game knows about a language, besides its sentences.
##
## Glossary. Each thing has one word, in every file.
##
##   code       Code (m)
##   piece      Figur (f)
##   slot       Feld (n)
##   row        Reihe (f)
##   try        Versuch (m)
##   guess      Zug (m); to guess is raten, and a probe is a Testzug
##   clue       Hinweis (m): am richtigen Platz, am falschen Platz
##   crack      knacken
##   score      treffen; a piece that scores is a Treffer (m)
##   hint       Tipp (m); the tips in How to play are Tricks
##   notes      Notizen (pl): gestrichen, sicher
##   match      Partie (f)
##   puzzle     Rätsel (n)
##   Journey    Reise (f), of Tresor (m) and Schloss (n)
##   dare       Duell (n)
##   challenge  Aufgabe (f)
##   level      Stufe (f)
##   board      Brett (n)
##   coach      Coach (m)
##   review     Analyse (f)
##   accuracy   Präzision (f)
##   solver     Automat (m)
##   Shifty     Schlitzohr (n)
##   streak     Serie (f)
##   save       Spielstand (m)
##
## The player is "du". Quotation marks are „…“. No word has more than 16 letters.
## A list of $pegs stands in the nominative or the accusative, never the dative, so that
## these-pieces and any-of-these fit. The form "bare" keeps the article out of another-piece.

language-name = Deutsch
alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ
first-weekday = 1
number-group = .

## The grammar of pieces. In a sentence a piece is drawn on screen, and spoken by its name.

piece-forms = plain nominative accusative bare
piece-genders = masculine neuter neuter masculine feminine neuter neuter masculine masculine feminine feminine
piece-form =
    { $form ->
        [nominative]
            { $piece ->
                [circle] der Kreis
                [triangle] das Dreieck
                [square] das Quadrat
                [star] der Stern
                [diamond] die Raute
                [cross] das Kreuz
                [heart] das Herz
                [moon] der Mond
                [bolt] der Blitz
                [flower] die Blume
               *[digit] die { $piece }
            }
        [accusative]
            { $piece ->
                [circle] den Kreis
                [triangle] das Dreieck
                [square] das Quadrat
                [star] den Stern
                [diamond] die Raute
                [cross] das Kreuz
                [heart] das Herz
                [moon] den Mond
                [bolt] den Blitz
                [flower] die Blume
               *[digit] die { $piece }
            }
        [bare] { piece }
       *[plain] { piece }
    }

## Choosing a language, and hearing it.

language = Sprache
notice-language-not-loaded = Diese Sprache ließ sich nicht laden. Prüfe deine Verbindung und wähle sie dann noch einmal.
switch-read-aloud = Vorlesen
switch-read-aloud-detail = Liest Tipps, Lektionen und Ergebnisse vor.
no-voice = Dieses Gerät hat keine Stimme für diese Sprache und kann deshalb nichts vorlesen.
