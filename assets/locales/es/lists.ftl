## Lists and numbers.

list-and = { $others } y { $last }
list-or = { $others } o { $last }
list-separator = { ", " }
decimal = { $whole },{ $fraction }
number = { $number }
