label-wythoff-title = 威佐夫游戏
label-wythoff-credit = 这个游戏及其理论由 Willem Wythoff 提出（1907年）。
label-wythoff-piles-hint = 两堆的枚数，比如12 9

label-wythoff-example-default = 12 9：从角落倒推
label-wythoff-example-queen = 抢先把皇后走到角落
label-wythoff-example-lost = 7 4：先走的输
label-wythoff-example-lines = 两条黄金线
label-wythoff-example-huge = 超大的堆：还是这两条线

wythoff-two-piles = 威佐夫游戏必须正好有两堆，不能是{ $text }。
wythoff-not-a-move = { $text }不是一种走法。请写出从每堆取几枚，比如3:0、0:2或4:4。
wythoff-unequal = { $text }是两堆一起取，所以两堆取的枚数必须相同。
wythoff-too-many = { $text }取得太多了：两堆分别只有{ $a }枚和{ $b }枚。

wythoff-rules = 每次从一堆里取任意枚硬币，或者从两堆里取同样多枚。谁取走最后一枚，谁就*赢*。
wythoff-board = 棋盘上，皇后在第 a 列、第 b 行，都从0数起。所以每走一步，她就向左、向下或向左下方斜着走。
wythoff-move =
    { $from ->
        [first] 从 a 堆取{ $coins }枚
        [second] 从 b 堆取{ $coins }枚
       *[both] 从两堆各取{ $coins }枚
    }
wythoff-status = 轮到{ $mover }：把皇后向左、向下或向左下方斜着走。
wythoff-takes = { $mover }*{ $taken }*。
wythoff-leaves-lost = 这样留下{ $piles }，是败格：从那里怎么走都赢不了。
wythoff-flaw = 这样留下{ $piles }，它*不是败格*，所以{ $other }能赢。
wythoff-better = { $mover }本来能赢：*{ $taken }*，就能留下{ $piles }。
wythoff-hint-idea = 在败格上，轮到谁走谁就输。这时较小一堆的枚数等于两堆的差乘1.618…，再舍去小数部分。*走到败格上去*。
wythoff-hint-move = *{ $taken }*。这样留下{ $piles }，是败格。
wythoff-pattern = 败格是1和2、3和5、4和7……两堆的每种差都出现一次。它们排在*两条直线*附近，线上一堆是另一堆的1.618…倍，这就是*黄金比例*。

wythoff-target = { $taken }
wythoff-target-judged =
    { $wins ->
        [yes] { $taken }：能赢
       *[no] { $taken }：会输
    }
wythoff-description = { $turn }。a 堆有{ $a }枚，b 堆有{ $b }枚。皇后离左边和底边分别就是这么多格。
