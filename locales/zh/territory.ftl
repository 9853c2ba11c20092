label-territory-credit = 出自 Dennis Shasha 的专栏文章“Fighting for Lava”（《ACM通讯》，2019年4月）。
label-territory-players = 人数

territory-label-tied = 持平
territory-label-leads = { $player }领先{ $amount }
territory-label-share-lead = { $players }并列领先
territory-label-wins = { $player }获胜，领先{ $amount }
territory-label-tie = { $players }打平
territory-label-sum = { $held } + { $gain }

territory-tied = 目前不分上下。
territory-leads = { $player }领先{ $amount }。
territory-share-lead = { $players }并列领先。
territory-wins = *{ $player }获胜，领先{ $amount }*。
territory-tie = *{ $players }打平*，各有{ $amount }。
territory-score = 比分是{ $most }比{ $least }。
territory-player-amount = { $player } { $amount }
territory-totals = 各人的总数是：{ $totals }。
territory-game-over = 游戏结束了。

territory-label-forces-lead = { $player }必胜，能领先{ $amount }
territory-label-forces-win = { $player }必胜
territory-label-perfect-tie = 完美对弈是平局
territory-label-nobody-forces = 没有人必胜
territory-label-mirror-wins = { $player }走镜像能赢{ $amount }
territory-label-mirror-ties = { $player }走镜像能打平
territory-label-on-grid = 在此网格上，{ $label }
territory-label-unsolved = 未精确求解
territory-label-searching = 正在搜索…
territory-label-sure-lead = 能确保{ $lead }
territory-label-read-out = { $label }。

territory-unsolved = 这个局面没有精确求解：它太大了，搜索不完。
territory-sure-leads = 其他人都联合起来时，各人能确保的领先量（千米）是：{ $leads }。
territory-mirror-proved =
    { $outcome ->
        [win-by] 已经证明，走镜像能确保{ $player }赢{ $amount }。
        [tie] 已经证明，走镜像能确保{ $player }打平。
       *[loss-by] 已经证明，{ $player }走镜像最多输{ $amount }。
    }
territory-best = { $mover }的最佳走法是占{ $plots }。
territory-many-best = { $mover }有{ $count }种一样好的最佳走法，比如占{ $plots }。
territory-many-win = { $mover }有{ $count }种必胜走法，比如占{ $plots }。
territory-no-winning-move = { $mover }没有必胜走法。

territory-takes = { $mover }占下*{ $plot }*。
territory-take = 占下*{ $plot }*。
territory-guarantees =
    { $outcome ->
        [win-by] 这样能确保赢{ $amount }。
        [win] 这样能确保获胜。
        [tie] 这样能确保打平。
        [loss-by] 这样最多只输{ $amount }。
       *[no-win] 没有必胜走法，但这一步不好应对。
    }
territory-mirror-guarantees =
    { $outcome ->
        [tie] 这里没有精确求解，但走镜像能确保打平。
       *[win-by] 这里没有精确求解，但走镜像能确保赢{ $amount }。
    }
territory-guessing = 这里没有精确求解。
territory-no-mirror-move = 没有镜像走法。
territory-mirror-move = 这就是镜像走法。
territory-greedy-move = 这一回合最多只能占这么多。
territory-random-move = 这是随机选的。

territory-mistake-costs = 占{ $plot }会让领先量*减少{ $amount }*。
territory-mistake-gives-up-win = 占{ $plot }会*错过获胜的机会*。
territory-mistake-gives-up-tie = 占{ $plot }会*错过打平的机会*。
territory-better =
    { $outcome ->
        [win-by] 占*{ $plot }*能赢{ $amount }。
        [win] 占*{ $plot }*能赢。
        [tie] 占*{ $plot }*能打平。
        [loss-by] 占*{ $plot }*只输{ $amount }。
       *[no-win] 占*{ $plot }*更好。
    }
territory-better-mirrors = 走完这一步，两边一模一样，你就能模仿对手的每一步。
territory-better-takes-more = 它现在就能多占{ $amount }。
territory-lost-by = 你输在了自己的*第{ $turn }步*：占{ $plot }。
territory-lost-to-reply = 你输在了自己的*第{ $turn }步*：它让{ $rival }占到了{ $reply }。

territory-label-hint = 提示
territory-label-mirror = 镜像
territory-label-some-marked = { $count }种走法只标得下{ $shown }种，好的优先
territory-label-only-best = 只标出了最佳走法
territory-label-moves-unsolved = 这些走法未精确求解
territory-cursor = 按回车键占下*{ $plot }*。
territory-cursor-stuck = 已经到头了。
territory-label-outcome =
    { $outcome ->
        [win-by] 赢{ $amount }
        [win] 能赢
        [tie] 打平
        [loss-by] 最多输{ $amount }
       *[no-win] 赢不了
    }
territory-label-option = { $plot }：{ $worth }

territory-moves-made = 最近几步
territory-column-turn = 回合
territory-column-took = 占下
territory-row-turn = { $turn }，{ $player }
territory-legal-moves = 各种走法及其结果
territory-column-move = 走法
territory-column-result = 完美对弈的结果

label-territory-mirror = 镜像
label-territory-moves-so-far = 已走的几步
label-territory-take-middle = 占下正中
label-territory-first-move = 第一步
label-territory-mirror-every-move = 每步都走镜像
label-territory-play-out = 走完这一局
label-territory-result = 结果

territory-can-first-win = { $first }能确保获胜吗？
territory-not-the-mirror-move = 镜像走法本该是占{ $plot }。
territory-not-a-mirror-move = 这不是镜像走法。
territory-unjudged = 正在检查它是不是最佳走法。
territory-is-best = 它是*一种最佳走法*。
territory-is-not-best = 它*不是最佳走法*。
territory-none-wins = 这里没有必胜走法。
territory-best-unknown = 它是不是最佳走法，还没有精确求解。
territory-image-is-free = 这一步的镜像还空着。
territory-skipped = 游戏进行到第{ $turn }回合，{ $second }每次都能占多少就占多少。
territory-middle-decides = { $second }的每一步都有伙伴。只有正中没有，所以它决定了输赢。
territory-ask-twin = *镜像走法该占哪里*？
territory-wants-to-copy = { $first }想模仿{ $second }的每一步。
territory-took = { $player }占了{ $plot }。
territory-words-for-middle = 中间, 中心, 正中, 中央, 当中, 中点, 中部
territory-wrong-size = 那是{ $amount }。镜像策略在这里要占{ $right }。
territory-wrong-twin = 那是{ $plot }的镜像。要到另一边去，离正中和{ $second }一样远。
territory-middle-is-taken = 正中已经被占了。
territory-who-wins = 轮到{ $mover }。谁会赢？怎样赢？
territory-printed-move = 第{ $turn }回合，{ $player }：{ $plot }
territory-too-many-to-print = 这一局有{ $count }步，练习单只列出前{ $most }步。
territory-key = { $first }占下{ $plots }。

label-territory-atlas = 胜负图
label-territory-question = 问题
label-territory-finding = 我们的发现

territory-atlas-nobody = 没有人
territory-atlas-answer = 答案
territory-atlas-hidden = 还没有显示结果。
territory-atlas-source = 每个结果都是精确的。空白处还没有算。
territory-atlas-select = 选中它就能玩。
territory-atlas-result-only = 这里只有结果：这一局太大，没法精确对弈。
territory-atlas-pale = 每个结果都是精确的。浅色的对局太大，不能玩。
territory-atlas-pale-and-blank = 每个结果都是精确的。浅色的对局太大，不能玩。空白处还没有算。
territory-atlas-file-missing = 有些保存的结果没能加载。
territory-atlas-reload = 请刷新页面再试。
territory-atlas-controls = 图表。用方向键选择对局，按回车键打开来玩。
territory-atlas-column-game = 对局
territory-atlas-not-computed = 还没有算
territory-atlas-with-leads = { $outcome }（能确保的领先量：{ $leads }）
territory-atlas-caption = { $game }：{ $outcome }。
territory-atlas-enter = 按回车键打开。
territory-atlas-try-one = 先试一局：{ $game }。
territory-atlas-ask = 不管别人怎么走，*谁一定能赢*？
territory-atlas-how-to-answer = 选一个，或者输入{ $answers }。
territory-atlas-can-be-stopped = 别人有办法挡住{ $player }。
territory-atlas-somebody-can = 有人必胜。把第一步的各种走法都试试。
territory-atlas-description = 图表：{ $title }。
territory-atlas-task-leads = 每种长度都玩一玩，替双方都尽量走好。标出{ $first }能确保的领先量。
territory-atlas-task-winners = 每一局都玩一玩，替各方都尽量走好。写出谁必胜，哪怕其他人都联合起来也能赢。没有人必胜就画一条横线。
territory-atlas-key-leads = 从左到右，{ $first }能确保的领先量依次是{ $leads }。
territory-atlas-key-winners = 这{ $count }局里谁必胜？{ $wins }。
territory-atlas-key-wins = { $name }有{ $amount }局必胜
territory-atlas-key-unfinished = 其中有些对局还没有算。
territory-atlas-smallest-printed = 打印出来的图表只有最小的几局。
territory-atlas-play = 开玩
territory-atlas-buttons = 用来另选一局并开始玩的按钮。
territory-atlas-equal-leads = { $count }种长度的领先量是{ $amount }
territory-atlas-lead-axis = 领先/千米
territory-atlas-never-above = 图中各局的领先量都不超过{ $amount }
