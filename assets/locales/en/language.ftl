## What the game knows about a language, besides its sentences.
##
## Glossary. Each thing has one word, in every file.
##
##   code       the hidden row of pieces
##   piece      one coloured peg
##   slot       a place in a row
##   try        one of the ten turns, and its row
##   guess      the pieces that are played in a try
##   clue       the two numbers that answer a try
##   crack      to find the code
##   score      what a piece does when it counts in a clue
##   hint       the coach's help
##   notes      the grid of pieces by slots
##   match      one game against one code
##   puzzle     given rows that exactly one code fits
##   Journey    the course of vaults, each with ten locks
##   dare       a code that is sent to a friend, with a result to beat
##   challenge  a code that is built for a friend

# In the language itself. It must stay on one line.
language-name = English
# The capitals on the page where a name is typed.
alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZ
# 1 is Monday, and 7 is Sunday.
first-weekday = 1
# Between the thousands of a number with five digits or more.
number-group = ,

## The grammar of pieces. In a sentence a piece is drawn on screen, and spoken by its name.
##
## FORM($pegs, "accusative") has each piece in $pegs spoken in that form, and draws it as usual.
## A piece that an inner FORM has given a form other than the first keeps that.
## GENDER($pegs) gives the gender of the first, to choose a variant by.

# The forms that this language uses: up to 16, with the usual one first.
piece-forms = plain
# Of circle, triangle, square, star, diamond, cross, heart, moon, bolt and flower, and last of a digit.
piece-genders = neuter neuter neuter neuter neuter neuter neuter neuter neuter neuter neuter
# $piece is as in the message piece.
piece-form =
    { $form ->
       *[plain] { piece }
    }

## Choosing a language, and hearing it.

language = Language
notice-language-not-loaded = That language could not be downloaded. Check your connection, then choose it again.
switch-read-aloud = Read aloud
switch-read-aloud-detail = Speaks hints, lessons and results.
no-voice = This device has no voice for this language, so nothing can be read aloud.
