## What the game knows about a language, besides its sentences.
##
## Glossary. Each thing has one word, in every file.
##
##   code       код (m)
##   piece      фишка (f)
##   slot       ячейка (f)
##   row        ряд (m)
##   try        ход (m)
##   guess      догадка (f); to guess is отгадывать (искать where room is short), and to hide
##              a code is загадать or спрятать
##   probe      разведка (f)
##   clue       ответ (m); a try "gets" it with дать
##   badges     на своём месте, на чужом месте
##   crack      взломать; a code that holds устоял
##   score      засчитать; a try's total is its счёт (m), which it gets with набрать
##   lack       упустить
##   hint       совет (m)
##   coach      тренер (m)
##   notes      заметки (pl)
##   technique  приём (m)
##   match      партия (f)
##   board      поле (n)
##   review     разбор (m)
##   solver     робот (m)
##   puzzle     задача (f)
##   Journey    Поход (m)
##   vault      сейф (m)
##   lock       замок (m)
##   dare       вызов (m)
##   challenge  загадка (f)
##   streak     серия (f)
##   Shifty     Хитрец (m)
##
## The player is ты. Nothing about a player or a friend is in the past tense, which has gender.
## ё is always written. A list of pieces that may hold another-piece, these-pieces or any-of-these
## stands only in the nominative or the accusative, where those three do not change.

language-name = Русский
alphabet = АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ
first-weekday = 1
number-group = { "\u00A0" }

piece-forms = plain accusative genitive
piece-genders = masculine masculine masculine feminine masculine masculine neuter feminine feminine masculine neuter
piece-form =
    { $form ->
        [accusative]
            { $piece ->
                [circle] круг
                [triangle] треугольник
                [square] квадрат
                [star] звезду
                [diamond] ромб
                [cross] крест
                [heart] сердце
                [moon] луну
                [bolt] молнию
                [flower] цветок
               *[digit] { $piece }
            }
        [genitive]
            { $piece ->
                [circle] круга
                [triangle] треугольника
                [square] квадрата
                [star] звезды
                [diamond] ромба
                [cross] креста
                [heart] сердца
                [moon] луны
                [bolt] молнии
                [flower] цветка
               *[digit] { $piece }
            }
       *[plain] { piece }
    }

language = Язык
notice-language-not-loaded = Не удалось загрузить язык. Проверь связь и выбери его снова.
switch-read-aloud = Читать вслух
switch-read-aloud-detail = Озвучивает советы, уроки и итоги.
no-voice = На устройстве нет голоса для этого языка, поэтому читать вслух не получится.
