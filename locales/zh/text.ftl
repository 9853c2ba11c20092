label-player-1 = 甲
label-player-2 = 乙
label-player-3 = 丙
label-player-4 = 丁
label-player-5 = 戊
label-player-6 = 己
label-player-you = 你
label-player-computer = 电脑
player-one-computer = { $number }号电脑

quoted = “{ $text }”

list-item = { $item }
list-more = 另外{ $count }个

number-short =
    { $zeros ->
        [3] { $digits }k
        [6] { $digits }M
        [9] { $digits }B
        [12] { $digits }T
       *[other] { $digits }e{ $zeros }
    }
