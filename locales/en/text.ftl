### Players, lists and numbers, wherever they appear.

label-player-1 = First
label-player-2 = Second
label-player-3 = Third
label-player-4 = Fourth
label-player-5 = Fifth
label-player-6 = Sixth
label-player-you = You
label-player-computer = Computer
# One of several computers in a game.
player-one-computer = Computer { $number }

# What someone typed, inside an error.
quoted = “{ $text }”

list-item = { $item }
# The last item of a list that is too long to give whole: "1, 2, 3, 4, 5 and 7 more".
list-more = { $count } more

# A large number in a small box: up to three digits, and how many zeros follow them.
number-short =
    { $zeros ->
        [3] { $digits }k
        [6] { $digits }M
        [9] { $digits }B
        [12] { $digits }T
       *[other] { $digits }e{ $zeros }
    }
