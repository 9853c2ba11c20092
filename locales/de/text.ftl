label-player-1 = Spieler 1
label-player-2 = Spieler 2
label-player-3 = Spieler 3
label-player-4 = Spieler 4
label-player-5 = Spieler 5
label-player-6 = Spieler 6
label-player-you = Du
label-player-computer = Computer
player-one-computer = Computer { $number }

quoted = „{ $text }“

list-item = { $item }
list-more = { $count } weitere

number-short =
    { $zeros ->
        [3] { $digits }k
        [6] { $digits }Mio
        [9] { $digits }Mrd
        [12] { $digits }Bio
       *[other] { $digits }e{ $zeros }
    }
