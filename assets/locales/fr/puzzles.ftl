## The rated puzzles, and their page.

name-rated = Énigme
