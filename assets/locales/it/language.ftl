## What the game knows about a language, besides its sentences.
##
## Glossary. Each thing has one word, in every file.
##
##   code       codice (m)
##   piece      pezzo (m)
##   slot       posto (m); right place: al posto giusto; misplaced: fuori posto
##   row        riga (f)
##   try        mossa (f)
##   guess      mossa (f) as well; to guess: indovinare
##   clue       indizio (m); a try gives (dà) its clue
##   crack      decifrare
##   score      fare punto; a try's total: punti (m)
##   fit        rispettare
##   rule out   escludere; cross off: barrare
##   hint       aiuto (m)
##   notes      note (f)
##   match      partita (f)
##   round      round (m)
##   series     torneo (m)
##   streak     serie (f)
##   board      tabellone (m)
##   puzzle     enigma (m)
##   Journey    Viaggio (m); vault: caveau (m); lock: serratura (f); safe: cassaforte (f)
##   dare       duello (m)
##   challenge  sfida (f)
##   probe      sonda (f)
##   review     analisi (f)
##   strict     rigoroso
##   Shifty     Furbetto
##   give up    rinunciare
##
## The player is "tu", and no adjective or participle agrees with a player. A list of pieces of
## unknown length is never a verb's subject.

language-name = Italiano
alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZÀÈÉÌÒÙ
first-weekday = 1
number-group = .

## The grammar of pieces.

piece-forms = plain definite bare
piece-genders = masculine masculine masculine feminine masculine feminine masculine feminine masculine masculine masculine
piece-form =
    { $form ->
        [definite]
            { $piece ->
                [circle] il cerchio
                [triangle] il triangolo
                [square] il quadrato
                [star] la stella
                [diamond] il rombo
                [cross] la croce
                [heart] il cuore
                [moon] la luna
                [bolt] il fulmine
                [flower] il fiore
               *[digit] { $piece }
            }
        [bare] { piece }
       *[plain] { piece }
    }

## Choosing a language, and hearing it.

language = Lingua
notice-language-not-loaded = Impossibile scaricare la lingua. Controlla la connessione e sceglila di nuovo.
switch-read-aloud = Lettura vocale
switch-read-aloud-detail = Legge aiuti, lezioni e risultati.
no-voice = Questo dispositivo non ha una voce per questa lingua, quindi non può leggere nulla.
