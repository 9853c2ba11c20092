label-player-1 = Jugador 1
label-player-2 = Jugador 2
label-player-3 = Jugador 3
label-player-4 = Jugador 4
label-player-5 = Jugador 5
label-player-6 = Jugador 6
label-player-you = Tú
label-player-computer = Máquina
player-one-computer = Máquina { $number }

quoted = «{ $text }»

list-item = { $item }
list-more = { $count } más

number-short =
    { $zeros ->
        [3] { $digits }k
        [6] { $digits }M
        [9] { $digits }G
        [12] { $digits }T
       *[other] { $digits }e{ $zeros }
    }
