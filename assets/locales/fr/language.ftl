## What the game knows about a language, besides its sentences.
##
## Glossary. Each thing has one word, in every file.
##
##   code       code (m.)
##   piece      pion (m.)
##   slot       case (f.); it is juste or fausse
##   row        ligne (f.)
##   board      plateau (m.)
##   try        essai (m.)
##   guess      coup (m.); a probe is a coup de sonde
##   clue       indice (m.); its two numbers add up to its total
##   crack      percer; a code that holds: résister
##   score      compter
##   misplaced  mal placé
##   hint       conseil (m.); help is aide (f.), and a tip is an astuce (f.)
##   notes      notes (f. pl.); to cross off is barrer, and to rule out is éliminer
##   match      partie (f.); a round is a manche (f.)
##   puzzle     énigme (f.)
##   Journey    Aventure (f.), with coffres (m.) and serrures (f.)
##   dare       défi (m.)
##   challenge  défi (m.) too; the two buttons differ by their verb
##   review     analyse (f.)
##   Shifty     le Filou
##
## The player is « tu ». Buttons are infinitives. Nothing agrees with a player or a friend.
## A no-break space stands before ! ? : and ; and inside « ». [one] also covers 0.
## $pegs can begin with « un autre », so it never follows « de », « à » or « que » unless it is
## known to be bare pieces. Where its number is unknown, it is an object and not a subject.

language-name = Français
alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZÇÉÈËÏ
first-weekday = 1
number-group = { "\u00A0" }

## The grammar of pieces.

# bare sounds like plain. It follows « un autre », where a later FORM must add no article.
piece-forms = plain definite bare
piece-genders = masculine masculine masculine feminine masculine feminine masculine feminine masculine feminine masculine
piece-form =
    { $form ->
        [definite]
            { $piece ->
                [circle] le rond
                [triangle] le triangle
                [square] le carré
                [star] l’étoile
                [diamond] le losange
                [cross] la croix
                [heart] le cœur
                [moon] la lune
                [bolt] l’éclair
                [flower] la fleur
               *[digit] le { $piece }
            }
        [bare] { piece }
       *[plain] { piece }
    }

## Choosing a language, and hearing it.

language = Langue
notice-language-not-loaded = Impossible de télécharger cette langue. Vérifie ta connexion, puis choisis-la de nouveau.
switch-read-aloud = Lecture vocale
switch-read-aloud-detail = Lit les conseils, leçons et résultats.
no-voice = Cet appareil n’a pas de voix pour cette langue : rien ne peut être lu à voix haute.
