## Lists and numbers.

list-and = { $others } ve { $last }
list-or = { $others } veya { $last }
list-separator = { ", " }
decimal = { $whole },{ $fraction }
number = { $number }
