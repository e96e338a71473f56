## Lists and numbers.

list-and = { $others } e { $last }
list-or = { $others } o { $last }
list-separator = { ", " }
decimal = { $whole },{ $fraction }
number = { $number }
