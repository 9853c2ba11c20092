label-player-1 = Jogador 1
label-player-2 = Jogador 2
label-player-3 = Jogador 3
label-player-4 = Jogador 4
label-player-5 = Jogador 5
label-player-6 = Jogador 6
label-player-you = Você
label-player-computer = Computador
player-one-computer = Computador { $number }

quoted = “{ $text }”

list-item = { $item }
list-more = mais { $count }

number-short =
    { $zeros ->
        [3] { $digits }k
        [6] { $digits }M
        [9] { $digits }B
        [12] { $digits }T
       *[other] { $digits }e{ $zeros }
    }
