## Lists and numbers.

list-and = { $others } i { $last }
list-or = { $others } lub { $last }
list-separator = { ", " }
decimal = { $whole },{ $fraction }
number = { $number }
