label-squares-title = 放方块
label-squares-size = 大小
label-squares-size-hint = 宽x高，比如7x5
label-squares-sides = 边长
label-squares-sides-exact = 等于回合数
label-squares-sides-up-to = 不超过回合数

label-squares-example-last = 放下最后一块：7×5甲能赢
label-squares-example-second = 8×8不管甲怎么走，乙都能赢
label-squares-example-watch = 看6×6的完美对弈
label-squares-example-three = 看三人对局：7×6丙获胜
label-squares-example-mirror = 先占中心，再用中心对称来应对
label-squares-example-even = 边长是偶数，就没有中心方块
label-squares-example-up-to = 对局：边长不超过回合数就行
label-squares-example-atlas = 每个长方形谁会赢？

squares-width = 宽
squares-height = 高
squares-not-a-size = 大小必须写成宽和高，比如7x5，{ $text }不符合。
squares-up-to-needs-two = 边长设为“up-to”时只能两人玩，不能是{ $players }人。请改为两人，或让边长等于回合数。
squares-not-a-square =
    { $up_to ->
        [yes] { $text }不是一个方块。请按“X:Y:边长”写出左上角和边长，比如{ $example }。
       *[no] { $text }不是一个方块。请按“X:Y”写出左上角，比如{ $example }。
    }
squares-wrong-side =
    { $up_to ->
        [yes] { $text }的边长不对：第{ $turn }回合最大能放{ $turn }×{ $turn }。
       *[no] { $text }的边长不对：第{ $turn }回合必须放{ $turn }×{ $turn }。
    }
squares-overlaps = { $text }和{ $owner }放在{ $x }:{ $y }处的{ $side }×{ $side }方块重叠了。
squares-off-the-board = { $text }超出了{ $width }×{ $height }的长方形。

squares-square = { $x }:{ $y }处的{ $side }×{ $side }方块
squares-amount = { $area } km²
squares-size = { $width }×{ $height }

squares-rules =
    { $up_to ->
        [yes] 在这块{ $size }的场地上，轮流往空格里放一个正方形的方块：先是1×1，然后最大2×2、最大3×3，依此类推。地最多的人赢。
       *[no] 在这块{ $size }的场地上，轮流往空格里放一个正方形的方块：先是1×1，然后是2×2、3×3，直到放不下为止。地最多的人赢。
    }
squares-how-to-move =
    { $up_to ->
        [yes] { $mover }*最大能放{ $turn }×{ $turn }*。请点按或拖动。
       *[no] { $mover }必须放*一个{ $turn }×{ $turn }的方块*。
    }
squares-scope = 方块的角都在整千米处。
squares-no-grid-first = 没有网格时，每个长方形都是先走的人赢。
squares-end = { $turn }×{ $turn }的方块放不下了。
squares-controls =
    { $up_to ->
        [yes] 场地。方向键移动方块，Shift 加方向键调整大小，回车键确定。
       *[no] 场地。方向键移动方块，回车键确定。
    }
squares-no-room = 这一回合的方块在那里放不下。试试更空的地方。
squares-board = 场地大小是{ $size }，还空着{ $free }平方千米。角的位置写成“列:行”，左上角是0:0。
squares-rule-of-thumb = 经验之谈：放最大的方块，并且尽量靠近中心。
squares-idea-mirror = 你能让剩下的地*倒过来看也一样*吗？那样你就能模仿对手的每个方块。
squares-idea-no-larger = 更大的方块已经放不下了。每种走法之后，*最大还能放多大的方块*？
squares-idea-break-up = 现在要多占，但也要留意剩下什么。下一回合最大能放{ $next }×{ $next }。你能*把空地切碎*，让它放不下吗？
squares-idea-last = { $next }×{ $next }已经放不下了。所以这是最后一块，而*谁放最后一块，谁就赢*。
squares-idea-block = 每个方块都比前一个大，所以*谁放最后一块，谁就赢*。你能挡住接下来的{ $next }×{ $next }，或者给自己的下一块留出地方吗？
squares-last-wins = 谁放最后一块，谁就赢。
squares-compare-places =
    { $better ->
        [0] 它不给{ $side }×{ $side }留任何位置。你的走法留了{ $played }个。
       *[other] 它给{ $side }×{ $side }留了{ $better }个位置。你的走法留了{ $played }个。
    }

squares-label-allowance =
    { $up_to ->
        [yes] 第{ $turn }回合：最大{ $turn }×{ $turn }
       *[no] 第{ $turn }回合：{ $turn }×{ $turn }
    }
squares-label-shaded = 阴影：能放下一回合方块的地方
squares-label-marks =
    { $up_to ->
        [yes] 打勾的能赢。每个角上，每种边长各有一个标记
       *[no] 打勾处是必胜方块的左上角
    }

squares-takes-middle = { $first }占下{ $x }:{ $y }处的*中心方块*，领先1平方千米。接下来的计划是保住领先。
squares-halves = *把场地旋转半圈，空格就两两配对*。一对格子之间隔着中心，没有哪个方块能同时盖住它们。所以方块不会和它的中心对称方块重叠。
squares-twin = { $second }占了{ $original }。在这之前空格都是成对的，所以和它中心对称的地方还空着。{ $first }占下*{ $plot }*。
squares-no-middle = 有一条边长是偶数，所以*没有中心方块*。
squares-offer = 改用奇数边长：{ $width }×{ $height }
squares-ask-middle = 先占*哪个方块*？
squares-how-to-answer = 点按场地，或者输入列、行和边长，比如{ $example }。
squares-not-middle = 这样{ $second }可以占{ $plot }，而和它中心对称的地方已经被占了。
squares-worksheet = 图中是{ $second }的方块。{ $first }先占了中心，然后每次都用中心对称的方块来应对。画出这些方块，再填出双方的总数。“0:3处”表示方块左上角的格子在第0列、第3行。

squares-atlas-rules =
    { $up_to ->
        [yes] { $players }名玩家轮流往空格里放一个方块：先是1×1，然后最大2×2，依此类推。地最多的人赢。
       *[no] { $players }名玩家轮流往空格里放一个方块：先是1×1，然后是2×2，依此类推，直到放不下为止。地最多的人赢。
    }
squares-atlas-width-axis = 宽/千米
squares-atlas-height-axis = 高/千米
squares-atlas-title = { $players }人对局时，谁必胜
squares-atlas-question =
    { $up_to ->
        [yes] 玩家先放1×1，然后最大2×2，依此类推。*每个长方形里谁必胜*？为了弄清楚，我们把每种走法都试一遍。
       *[no] 玩家先放1×1，然后放2×2，依此类推。*每个长方形里谁必胜*？为了弄清楚，我们把每种走法都试一遍。
    }
squares-atlas-finding = 我们解出了{ $reach }×{ $reach }以内的全部{ $count }个长方形，并数了各人赢几个：*{ $wins }*。这是精确的，但证明不了更大的长方形。
