## Lists and numbers.

list-and = { $others } et { $last }
list-or = { $others } ou { $last }
list-separator = { ", " }
decimal = { $whole },{ $fraction }
number = { $number }
