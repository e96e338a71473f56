## The rated puzzles, and their page.

name-rated = Enigma
