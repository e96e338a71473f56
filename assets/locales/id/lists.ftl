## Lists and numbers.

list-and = { $others } dan { $last }
list-or = { $others } atau { $last }
list-separator = { ", " }
decimal = { $whole },{ $fraction }
number = { $number }
