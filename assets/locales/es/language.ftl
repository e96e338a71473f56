## What the game knows about a language, besides its sentences.
##
## Glossary. Each thing has one word, in every file.
##
##   code       código (m)
##   piece      ficha (f)
##   slot       casilla (f); a try "acierta" or "falla" a slot
##   row        fila (f)
##   try        intento (m)
##   guess      jugada (f); to guess is adivinar
##   check      comprobar
##   clue       pista (f); its marks are "en su sitio" and "en otro sitio"
##   crack      descifrar; a code that holds "resiste"
##   score      puntuar
##   hint       consejo (m); help is ayuda (f), and a tip is truco (m)
##   coach      tutor (m)
##   notes      notas (f); to cross off is tachar, and certain is seguro
##   match      partida (f); round is ronda (f)
##   puzzle     enigma (m); a riddle is acertijo (m)
##   Journey    Aventura (f)
##   vault      bóveda (f); safe is caja fuerte (f)
##   lock       cerrojo (m); padlock is candado (m)
##   dare       reto (m), retar
##   challenge  desafío (m), desafiar
##   friend     alguien, or "tu rival" in a dare, since neither has a gender
##   computer   la máquina: Despistada, Prudente or Maestra
##   Shifty     Don Zorro, since he is drawn as a fox
##   solver     el experto
##   probe      sondeo (m)
##   review     análisis (m)
##   save       datos (m, plural)
##
## The player is "tú", with no gendered forms. The words suit both Spain and Latin America.
## A piece in the definite form never follows "a" or "de", which would have to become "al" or "del".
## The bare form keeps the article off a piece that follows "otro" or "otra".

language-name = Español
alphabet = ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚ
first-weekday = 1
number-group = { "\u00A0" }

piece-forms = plain definite bare
piece-genders = masculine masculine masculine feminine masculine feminine masculine feminine masculine feminine masculine
piece-form =
    { $form ->
        [definite]
            { $piece ->
                [circle] el círculo
                [triangle] el triángulo
                [square] el cuadrado
                [star] la estrella
                [diamond] el rombo
                [cross] la cruz
                [heart] el corazón
                [moon] la luna
                [bolt] el rayo
                [flower] la flor
               *[digit] el { $piece }
            }
        [bare] { piece }
       *[plain] { piece }
    }

language = Idioma
notice-language-not-loaded = No se pudo descargar ese idioma. Revisa tu conexión y elígelo de nuevo.
switch-read-aloud = Leer en voz alta
switch-read-aloud-detail = Lee consejos, lecciones y resultados.
no-voice = Este dispositivo no tiene voz para este idioma, así que no puede leer en voz alta.
