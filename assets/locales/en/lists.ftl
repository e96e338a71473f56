## Lists and numbers.

list-and = { $others } and { $last }
list-separator = { ", " }
decimal = { $whole }.{ $fraction }
