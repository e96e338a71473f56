## What the game knows about a language, besides its sentences.
##
## Glossary. Each thing has one word, in every file.
##
##   code       kod (m)
##   piece      pionek (m)
##   slot       pole (n); a slot of a try is dobre or błędne
##   row        rząd (m)
##   try        próba (f); a try "got" a clue: dała
##   guess      układ (m)
##   clue       wskazówka (f), either na swoim miejscu or do przestawienia
##   crack      złamać
##   score      punktować; a try's total is its suma (f) of punkty
##   hint       porada (f)
##   notes      notatki (pl)
##   match      partia (f)
##   puzzle     zagadka (f)
##   Journey    Wyprawa (f)
##   vault      skarbiec (m); its locks are zamki, and the safe is a sejf (m)
##   dare       pojedynek (m)
##   challenge  wyzwanie (n)
##   board      plansza (f)
##   coach      trener (m)
##   probe      test (m)
##   review     analiza (f)
##   solver     automat (m)
##   Shifty     Krętacz (m)
##   strict     rygor (m)
##   streak     passa (f); a series is a seria (f)
##   save       zapis (m)
##
## The player is the informal "ty", in lower case. What is said of players and friends is in the
## present tense or impersonal, because the past tense shows gender.
##
## A list of pieces that can hold another-piece stays in the nominative, after a singular verb. One
## that can hold these-pieces or any-of-these may also be accusative, but never genitive.

language-name = Polski
alphabet = AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ
first-weekday = 1
number-group = { "\u00A0" }

piece-forms = plain accusative genitive
piece-genders = neuter masculine masculine feminine masculine masculine neuter masculine masculine masculine neuter
piece-form =
    { $form ->
        [accusative]
            { $piece ->
                [circle] koło
                [triangle] trójkąt
                [square] kwadrat
                [star] gwiazdę
                [diamond] romb
                [cross] krzyżyk
                [heart] serce
                [moon] księżyc
                [bolt] piorun
                [flower] kwiat
               *[digit] { $piece }
            }
        [genitive]
            { $piece ->
                [circle] koła
                [triangle] trójkąta
                [square] kwadratu
                [star] gwiazdy
                [diamond] rombu
                [cross] krzyżyka
                [heart] serca
                [moon] księżyca
                [bolt] pioruna
                [flower] kwiatu
               *[digit] { $piece }
            }
       *[plain] { piece }
    }

language = Język
notice-language-not-loaded = Nie udało się pobrać tego języka. Sprawdź połączenie i wybierz go ponownie.
switch-read-aloud = Czytaj na głos
switch-read-aloud-detail = Czyta porady, lekcje i wyniki.
no-voice = To urządzenie nie ma głosu dla tego języka, więc nie może czytać na głos.
