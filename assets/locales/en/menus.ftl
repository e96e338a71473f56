## The pages of the other ways to play, and dates.

challenge-detail = Send a code, or open one
shifty-detail = Changes its code
custom-detail = Choose your own rules
bulls-and-cows = Bulls and Cows
bulls-detail = The classic, with digits
bulls-rules = Find four different digits. A bull is in the right place, and a cow belongs elsewhere.
daily-rules = Win the heist or a code at the first attempt to keep your streak. One missed day in seven can be made up within two days.
puzzle-rules = The tries are already played, and exactly one code fits them all.
practise = Practise
no-mistakes = No mistakes to mend. Any that you make in a match will wait here.
mistakes-waiting = { $count } to mend
challenge-rules = Build a code, and send it as a short text that keeps it hidden.
got-one = Got one from a friend?
shifty-rules = It has no fixed code. It always gives the clue that leaves the most codes, and gives in only when one is left. It never lies: at the end it shows a code that fits every clue.
shifty-says = I keep changing my code, but I never lie. Can you corner me?
watch-detail = Hide a code, and watch it reason
in-head-detail = You give the clues
versus-detail = Two players, and it is the second
sheet-detail = Six, with worked solutions
boards-detail = For two players with pencils

weekday =
    { $day ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }
month-and-year = { month } { $year }
# $month is a number, so a language can name the month in another case here.
date = { $day } { month } { $year }
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
figure-days-won = Days won
grade =
    { $grade ->
        [1] Gentle
        [2] Tricky
        [3] Tough
       *[4] Fiendish
    }
grade-detail =
    { $grade ->
        [1] Read one row
        [2] Read one row closely
        [3] Compare two rows
       *[4] Suppose, and test it
    }
strength-forgetful = Forgetful
strength-careful = Careful
strength-best = Master
strength-forgetful-detail = Remembers only the last { $count } clues
strength-careful-detail = Always plays a code that fits every clue
strength-best-detail = Plays the strongest strategy that we know
paper-a4 = A4
paper-letter = Letter
code-count =
    { $count ->
        [one] { $count } possible code
       *[other] { $count } possible codes
    }
keypad-progress = { $count } of { $length } typed.
