## Making up a missed day, and the calendar.

make-up =
    { $is_yesterday ->
        [yes] Make up yesterday
       *[no] Make up the day before yesterday
    }
make-up-detail =
    { $count ->
        [one] A win counts for that day
       *[other] A win makes { $count } days in a row
    }
day-won = day won
day-made-up = made up
day-can-be-made-up = can be made up
calendar-key = Gold days were won. A missed day with a green edge can still be made up.
shared-late = { $level } daily { $day }, played late
statistics-daily = Daily codes
