## The rated puzzles, and their page.

name-rated = Teka-teki
