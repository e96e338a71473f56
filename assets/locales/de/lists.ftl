## Lists and numbers.

list-and = { $others } und { $last }
list-or = { $others } oder { $last }
list-separator = { ", " }
decimal = { $whole },{ $fraction }
number = { $number }
