## The rated puzzles, and their page.

name-rated = Puzzle
