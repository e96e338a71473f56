## Lists and numbers.

list-and = { $others } and { $last }
list-or = { $others } or { $last }
list-separator = { ", " }
decimal = { $whole }.{ $fraction }
number = { $number }
