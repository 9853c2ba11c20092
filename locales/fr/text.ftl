label-player-1 = Premier
label-player-2 = Second
label-player-3 = Troisième
label-player-4 = Quatrième
label-player-5 = Cinquième
label-player-6 = Sixième
label-player-you = Toi
label-player-computer = Ordi
player-one-computer = Ordi { $number }

quoted = « { $text } »

list-item = { $item }
list-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

number-short =
    { $zeros ->
        [3] { $digits }k
        [6] { $digits }M
        [9] { $digits }Md
        [12] { $digits }T
       *[other] { $digits }e{ $zeros }
    }
