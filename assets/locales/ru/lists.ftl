## Lists and numbers.

list-and = { $others } и { $last }
list-or = { $others } или { $last }
list-separator = { ", " }
decimal = { $whole },{ $fraction }
number = { $number }
