## The rated puzzles, and their page.

name-rated = { $wish }
rated-puzzle = Rated puzzle
rated-easier = Easier puzzle
rated-harder = Harder puzzle
rated-new-twist = New twist: { $twist }
rated-difficulty = Difficulty { $difficulty }
introduction-rated = { $name }. Difficulty { $number }. { $subtitle }.
shared-rated = Puzzle of difficulty { $number }
prompt-rated = One code fits every row. A hint or a wrong answer lowers your rating.
rated-missed = This one counts as a miss. You can still solve it.
rated-seen = You have seen this code, so your rating stays.
loses-rated = Your notes will be lost. The puzzle will wait for you.
puzzles = Puzzles
choose-puzzles = Choose puzzles
rating = Your rating
rating-spoken = Rating: { $rating }.
rating-change =
    { $is_up ->
        [yes] Up by { $count }.
       *[no] Down by { $count }.
    }
rating-none-yet = It moves with each puzzle
rating-tally = { $solved } of the last { $count } solved
rating-course = From the oldest: { $list }.
rated-rules = A hint or a wrong answer counts as a miss.
wish-easier = Easier
wish-my-level = My level
wish-harder = Harder
twist-joins = Joins at { $rating }
twist-has-joined = In the mix
import-rating = Your rating goes from { $before } to { $after }.
home-puzzles-new = Find your level
home-rating = your rating
home-rating-spoken = rating { $rating }
rating-short = Rating
