label-coins-title = 燃烧的硬币
label-coins-credit = 出自苏黎世联邦理工学院的算法实验课。线性时间的解法由 Tomasz Idziaszek 提出。
label-coins-row = 硬币
label-coins-row-hint = 从左到右的面值
label-coins-random = 随机硬币
label-coins-random-hint = 枚数，最多5000
label-coins-layout = 布局
label-coins-pyramid = 金字塔
label-coins-grid = 方格
label-coins-color = 着色依据
label-coins-by-value = 数值
label-coins-by-lead = 领先
label-coins-by-move = 最佳走法
label-coins-table = 表格
label-coins-memo = 备忘录
label-coins-tree = 调用树
label-coins-shortcut = 捷径

label-coins-example-eight = 八枚硬币，一格一格算
label-coins-example-four = 四枚硬币：取小的那端更好
label-coins-example-greed = 贪心会输，完美对弈能赢
label-coins-example-first-loses = 先走也可能输
label-coins-example-parity = 奇偶策略不一定最好
label-coins-example-negative = 面值为零或负数
label-coins-example-grid = 教科书上的方格表
label-coins-example-tree = 朴素递归会重复计算
label-coins-example-memo = 备忘录只用到半张表
label-coins-example-shortcut = 线性时间：合并山峰
label-coins-example-forty = 四十枚硬币：跟着格子走
label-coins-example-contest = 竞赛规模：2,500枚硬币
label-coins-example-moves = 5,000枚硬币的最佳走法

label-coins-chapter-base = 一两枚硬币
label-coins-chapter-longer = 更长的段
label-coins-chapter-game = 完美的一局
label-coins-chapter-left = 左端的硬币
label-coins-chapter-right = 右端的硬币
label-coins-chapter-methods = 四种方法
label-coins-chapter-peaks = 合并山峰
label-coins-chapter-greed = 贪心就是最佳

coins-the-count = 硬币枚数
coins-a-value = 硬币
coins-row-and-random = row（{ $row }）和 random（{ $random }）只能给出一个。
coins-no-coins = 这一排是空的。请输入硬币的面值，比如8 15 3 7。
coins-too-many = 一排最多有{ $most }枚硬币，{ $row }太多了。
coins-not-a-move = { $text }不是一种走法。取左端的硬币用 L，取右端的用 R。

coins-rules = 两人轮流走，每次从这一排的任意一端取走一枚硬币。总分高的人赢。
coins-to-move = 轮到{ $mover }：从两端选一枚硬币。
coins-to-take-last = 轮到{ $mover }：取走最后一枚硬币。
coins-takes =
    { $side ->
        [left] { $mover }取走左端的*{ $coin }*。
       *[right] { $mover }取走右端的*{ $coin }*。
    }
coins-takes-last = { $mover }取走最后一枚硬币：*{ $coin }*。
coins-wins = *{ $winner }以{ $most }比{ $least }获胜*。
coins-tie = *平局，各得{ $each }分*。
coins-would-win = 完美对弈时，*{ $winner }以{ $most }比{ $least }获胜*。
coins-would-tie = 完美对弈时*是平局，各得{ $each }分*。
coins-game-over = 游戏结束了。
coins-best-move =
    { $side ->
        [left] 最佳走法是取左端的{ $coin }。
       *[right] 最佳走法是取右端的{ $coin }。
    }
coins-best-move-either = 两端一样好。
coins-holdings = { $first }有{ $first_total }分，{ $second }有{ $second_total }分。

coins-reason-best = 连这一枚在内，接下来能确保得到{ $best }分。取另一端只能确保{ $other }分。
coins-reason-tie = 两端一样好：不管取哪端，都能从剩下的硬币中确保得到{ $best }分。
coins-reason-greedy = 贪心的走法只取较大的一端，不考虑以后。
coins-reason-random = 这一端是随机选的。
coins-reason-odd-count = 奇偶策略要求硬币有偶数枚。不是偶数枚时，就取较大的一端。
coins-reason-parity = 从这一端起隔一枚取一枚，加起来是{ $own }。其余的加起来是{ $other }。

coins-mistake = 取{ $coin }会*让{ $mover }少得{ $cost }分*。
coins-mistake-reason =
    { $side ->
        [left] 这样只能从这些硬币中确保得到{ $own }分。取左端的{ $better }能确保{ $best }分。
       *[right] 这样只能从这些硬币中确保得到{ $own }分。取右端的{ $better }能确保{ $best }分。
    }
coins-loss-uncovered = 你第{ $turn }步取了{ $coin }，*把{ $uncovered }露给了*{ $other }。
coins-loss = 你第{ $turn }步*取了{ $coin }*，给{ $other }留下的太多了。
coins-hint-last = 只剩一枚硬币了，取走它吧。
coins-hint-idea = 别只看你要取的那一枚。取走它会露出什么？选*给{ $other }留得少*的那一端。
coins-hint-move =
    { $side ->
        [left] 取*左端的{ $coin }*。这样{ $other }从剩下的硬币中只能确保得到{ $least }分。要是取另一端，就是{ $most }分。
       *[right] 取*右端的{ $coin }*。这样{ $other }从剩下的硬币中只能确保得到{ $least }分。要是取另一端，就是{ $most }分。
    }
coins-hint-either = *两端一样好*。不管取哪端，{ $other }都能从剩下的硬币中确保得到{ $value }分。

coins-take =
    { $side ->
        [left] 取左端的{ $coin }
       *[right] 取右端的{ $coin }
    }
coins-end =
    { $side ->
        [left] 左
        [right] 右
       *[last] 最后
    }
coins-heading-over = 游戏结束
coins-heading-to-move = 轮到{ $mover }
coins-banner-wins = { $winner }以{ $most }比{ $least }获胜
coins-banner-tie = 平局，各{ $each }分
coins-promised = { $cell } 保证{ $mover }得{ $value }分
coins-leaves =
    { $count ->
        [0] 游戏结束
        [1] 剩下第{ $first }枚
       *[other] 剩下第{ $first }至{ $last }枚
    }
coins-outcome =
    { $outcome ->
        [win] { $own }比{ $other }获胜
        [loss] { $own }比{ $other }落败
       *[tie] 平局，各{ $own }分
    }
coins-option = { $action }：{ $outcome }。
coins-emblem = 一排四枚硬币，上面是格子搭成的金字塔。
coins-row-reading =
    { $count ->
        [0] 没有硬币了。
       *[other] 这一排从位置{ $first }起依次是：{ $values }。
    }

coins-table-plan = 谁会赢？我们从单独一枚硬币算起，一层层往上搭。
coins-large-table-plan = 这一排需要{ $count }个格子。每填好一格，它就变成一个彩色小点。放大任何地方都能看到数字。
coins-still-filling = 正在填表。
coins-cell = f({ $first }, { $last })
coins-cell-named =
    { $count ->
        [1] 这一格只对应第{ $first }枚硬币。
       *[other] 这一格对应第{ $first }至{ $last }枚硬币。
    }
coins-cell-one = 只剩一枚硬币，直接取走就行。
coins-cell-two = 剩下两枚硬币，就取{ $left }和{ $right }中较大的那枚。
coins-cell-ends = 取{ $left }能确保{ $left_total }分。取{ $right }能确保{ $right_total }分。
coins-cell-equal-ends = 取左端的{ $coin }能确保{ $left_total }分。取右端的{ $coin }能确保{ $right_total }分。
coins-cell-is = 所以 { $cell } 是*{ $value }*。
coins-cell-filled = 所以把*{ $value }*填进表格。
coins-last-cell = 最后一格对应整排硬币。
coins-sure-of = { $mover }能从这些硬币中确保得到*{ $value }*分。
coins-cell-heading =
    { $count ->
        [1] 只有第{ $first }枚
       *[other] 第{ $first }至{ $last }枚：取哪端更好？
    }
coins-table-heading = 你能确保得到多少分？
coins-table-meaning = 每一格代表从位置 s 到位置 e 的一段硬币。格子里要填 f(s, e)：如果你先走，从这一段最多能确保得到多少分。
coins-plus-smaller = + 两者中较小的
coins-plus-min = + min
coins-sum = { $coin } + min({ $one }, { $other })
coins-long-sum = { $coin } + min({ $one }; { $other })
coins-row-length = { $count }枚
coins-row-start = s = { $position }
coins-column-end = e = { $position }
coins-legend-value = 数值：
coins-legend-lead = { $player }领先：
coins-legend-move = 取哪端：
coins-legend-end =
    { $side ->
        [left] 左
        [right] 右
       *[either] 都行
    }

coins-map = 表格。用方向键在格子间移动，用加号、减号和回车键缩放。
coins-table-caption = f(s, e)：先走的一方从位置 s 到 e 最多能确保得到的分数
coins-corner-start = 起始位置
coins-corner-length = 长度
coins-empty-cell = 空
coins-cell-label =
    { $count ->
        [1] 第{ $first }枚硬币的格子：{ $value }
       *[other] 第{ $first }至{ $last }枚硬币的格子：{ $value }
    }
coins-table-size = 表格共有{ $count }格。
coins-in-play = 当前局面：{ $cell }。

coins-table-code-loop = 对每一段 s..e，从短到长：
coins-table-code-if = 如果只有一两枚硬币：
coins-table-code-base = f[s,e] = max(v[s], v[e])
coins-table-code-else = 否则：
coins-table-code-left = 左 = v[s] + min(f[s+1,e-1], f[s+2,e])
coins-table-code-right = 右 = v[e] + min(f[s,e-2], f[s+1,e-1])
coins-table-code-max = f[s,e] = max(左, 右)
coins-memo-code-call = f(s, e):
coins-memo-code-base = 如果不足3枚：返回最大的一枚
coins-memo-code-hit = 如果备忘录里有：返回 memo[s,e]
coins-memo-code-left = 左 = v[s] + min(f(s+2,e), f(s+1,e-1))
coins-memo-code-right = 右 = v[e] + min(f(s+1,e-1), f(s,e-2))
coins-memo-code-max = 返回 memo[s,e] = max(左, 右)

coins-tree-plan = 朴素递归把每一端和对手的每种应对都试一遍。
coins-memo-plan = 这个递归从整排硬币开始，把每个答案都记进备忘录。
coins-first-call = 第一次调用求的是整排硬币。
coins-suppose = 假设{ $mover }取{ $coin }，{ $other }取{ $reply }。
coins-reply = 取走{ $coin }之后，两种应对分别给{ $mover }留下{ $left }分或{ $right }分。{ $other }会选较小的*{ $value }*。
coins-returns = 所以 { $cell } 返回*{ $value }*。
coins-returns-to-memo = 所以 { $cell } 返回*{ $value }*，并把它记进备忘录。
coins-memo-hit = 剩下的是 { $cell }，*备忘录里已经有了*。它是{ $value }，不用再算。
coins-base-case =
    { $count ->
        [1] 只剩一枚硬币，所以 { $cell } 是*{ $value }*。
       *[other] 只剩两枚硬币，所以 { $cell } 是较大的*{ $value }*。
    }
coins-memo-miss = 备忘录里还没有 *{ $cell }*。它要等自己发出的四次调用返回。
coins-new-call = 现在 *{ $cell }* 要把两端和两种应对都试一遍。
coins-repeated-call = 剩下的*又是* { $cell }。之前什么也没记下，只好全部重算。
coins-tree-summary =
    { $repeats ->
        [0] 这一排很短，调用一次就够了。
        [1] { $calls }次调用中，*有1次是重复的*。相同的那两次调用颜色一样。
       *[other] { $calls }次调用中，*有{ $repeats }次是重复的*。相同的调用颜色一样。
    }
coins-memo-summary =
    { $calls ->
        [1] 调用一次就够了。
       *[other] { $calls }次调用中，备忘录回答了{ $hits }次。每次调用都跳过一行，所以{ $cells }格中有{ $untouched }格*从没用到*。
    }
coins-tree-tally = 调用：{ $calls } · 重复：{ $repeats }
coins-memo-tally = 调用：{ $calls } · 备忘录命中：{ $hits }
coins-level-max = max
coins-level-min = min
coins-stack = 调用栈
coins-stack-hidden = 前面还有{ $count }个
coins-stack-empty = 还没有调用
coins-from-memo = 查备忘录：{ $value }
coins-from-base = 边界情况：{ $value }
coins-folded = { $count }次调用
coins-node = f({ $first },{ $last }){ $value }
coins-stack-reading = { $tally }。调用栈从第一次调用起依次是：{ $calls }。
coins-no-stack-reading = { $tally }。调用栈是空的。
coins-calls-caption = 当前显示的调用，逐层列出
coins-column-call = 调用
coins-column-value = 数值
coins-column-calls = 所用调用次数
coins-not-known = 还不知道

coins-method =
    { $method ->
        [tree] 朴素递归
        [memo] 加备忘录
        [table] 填表
       *[shortcut] 捷径
    }
coins-method-unit =
    { $method ->
        [table] 格
        [shortcut] 步
       *[other] 次调用
    }
coins-method-growth =
    { $method ->
        [tree] 按 2ⁿ 增长
        [shortcut] 按 n 增长
       *[other] 按 n² 增长
    }
coins-work-heading = 这一排的计算量（n = { $count }）
coins-work-about = ≈{ $leading } × 10^{ $exponent }
coins-column-method = 方法
coins-column-work = 计算量
coins-column-unit = 单位
coins-comparison = 四种方法答案相同，计算量却不同：朴素递归是*{ $plain }*，加备忘录是*{ $memo }*，填表是*{ $table }*，捷径是*{ $shortcut }*。
coins-too-long =
    { $method ->
        [memo] 备忘录*最多显示{ $most }枚硬币*，而这一排有{ $count }枚。
       *[tree] 调用树*最多显示{ $most }枚硬币*，而这一排有{ $count }枚。
    }
coins-show-table = 显示表格

coins-shortcut-plan = 不用表格，把这一排扫一遍就能解出来。
coins-peak-rule = 如果硬币 y 不小于两旁的 x 和 z，它就是一座山峰。你取 x，对手就取 y，然后你得到 z。所以算你领先多少时，这三枚可以看成一枚：x − y + z。
coins-fuse = { $peak }是一座山峰。取走它旁边的一枚，你就丢了山峰，但能得到另一边的那枚。所以这三枚可以看成一枚：{ $sum } = *{ $value }*。
coins-valley =
    { $count ->
        [1] 只剩*一枚硬币*，不用再合并，也不用选了。
       *[other] 这{ $count }枚硬币中没有山峰。最大的总在一端，所以现在*贪心就是最佳走法*。
    }
coins-equal-pieces = 两端一样大，取哪端都行。
coins-lead-so-far = 到现在为止，{ $player }的领先量是*{ $lead }*。
coins-sum-and-lead = 原来的硬币加起来是{ $sum }，{ $player }的领先量是{ $lead }。
coins-half = 两数相加再除以2：{ $player }得*{ $total }*分。
coins-heading-peaks = 寻找山峰
coins-heading-fuse = 三枚变一枚
coins-heading-valley = 没有山峰了
coins-heading-total = 由领先量求总分
coins-pieces-reading =
    { $count ->
        [0] { $heading }。没有硬币了。
       *[other] { $heading }。现在这一排是：{ $values }。
    }

coins-ask-sources = *它要用到哪三格*？
coins-ask-value = *这一格该填几*？
coins-ask-end = *{ $mover }该取哪一枚*？
coins-ask-return = *{ $cell } 返回多少*？
coins-before-reply =
    { $side ->
        [left] { $mover }取了左端的硬币，两种应对都算好了。
       *[right] { $mover }取了右端的硬币，两种应对都算好了。
    }
coins-ask-reply = *{ $other }会留下哪个值*？
coins-before-fuse = { $peak }是夹在{ $left }和{ $right }之间的山峰。
coins-ask-fuse = *这三枚合成一枚，面值是多少*？
coins-ask-total = *{ $mover }能从这些硬币中得到多少分*？
coins-how-cells = 点选格子，或者输入每格第一枚和最后一枚硬币的位置。比如带问号的那格写作{ $example }。
coins-how-number = 选一个数，或者用阿拉伯数字输入。
coins-how-end = 点选一枚硬币，或者输入“左”“右”或硬币的面值。
coins-typed-left = 左
coins-typed-right = 右
coins-typed-either = 都 两 任 均 皆 随 样

coins-not-a-number = { $text }不是整数。
coins-not-an-end = { $text }没有说明是哪一端。左端的硬币是{ $left }，右端的是{ $right }。
coins-not-either = 有一端比另一端好。请回答“左”或“右”。
coins-not-cells = { $text }不是一个格子。请输入它第一枚和最后一枚硬币的位置，中间加短横线。
coins-not-two-shorter = 不是 { $cell }。再轮到你时，两人各取了一枚，所以这一段少了两枚。
coins-not-inside = 不是 { $cell }。它含有第{ $first }至{ $last }枚以外的硬币。
coins-more-sources = 对，3格中已经找到{ $found }格。两人各走一步后，还可能剩下什么？
coins-not-base-value = 不是{ $given }。这里你只能得到一枚硬币，所以要取最好的那枚。
coins-not-better-end = 有一端能确保{ $given }分，但另一端更好。
coins-not-sure = 只有对手帮忙，你才能得到{ $given }分。对手会把两格中较小的留给你。
coins-not-value = 不是{ $given }。把每一端的硬币加上它那两格中较小的数，再留下较大的和。
coins-not-best = 取{ $coin }只能确保{ $total }分，而这一格保证的是{ $best }分。
coins-not-smaller = 不是{ $given }。这个分数归刚走完的一方，所以对手会选较小的那个。
coins-not-fused = 不是{ $given }。你得到两旁的硬币，丢掉山峰。所以要把两旁的相加，再减去山峰。
coins-not-greedy = { $given }是较小的一端。没有山峰时，取较大的一端总是最好的。
coins-not-total = 不是{ $given }。把领先量加上硬币的总和，再除以2。

coins-moves-next = 轮到{ $mover }。
coins-task-winner = 完美对弈时谁会赢？应该先取哪一枚？
coins-task-over = 谁赢了？
coins-task-pyramid = 每一格对应它下方的那段硬币。从短的段开始，填出先走的一方从这一段最多能确保得到的分数。
coins-task-grid = 第 s 行第 e 列的格子对应第 s 至 e 枚硬币。从短的段开始，填出先走的一方从这一段最多能确保得到的分数。
coins-task-recursion = f(s, e) 是先走的一方从第 s 至 e 枚硬币中最多能确保得到的分数。只有一两枚时，它就是最大的那枚的面值。硬币更多时，它要调用四次：每一端的每种应对各一次。
coins-task-tree = 从右往左填这棵树。在 min 框里，把它的硬币加上两次调用中较小的值。在 max 框里，写下较大的和。在最后几列，同一个 min 的两次调用并排放着。
coins-task-tree-counts = 一共有几次调用？其中几次是重复的？谁会赢？
coins-task-memo = 备忘录会记下每个不少于三枚的段的答案。从 f({ $first }, { $last }) 开始，只填调用会用到的格子。
coins-task-memo-no-table = 备忘录会记下每个不少于三枚的段的答案。从 f({ $first }, { $last }) 开始。
coins-task-memo-counts = 一共有几次调用？备忘录回答了几次？谁会赢？
coins-task-shortcut = 不断合并山峰，直到没有山峰为止。然后让双方都取较大的一端。领先量是多少？由此算出的总分是多少？谁会赢？
coins-task-work = 一排有{ $count }枚硬币，估计每种方法的计算量。为什么朴素递归比别的方法多那么多？
coins-answer-work = 它反复计算同样的段。备忘录和填表对每一段只算一次，而捷径根本不用一段段地算。
coins-key-fusings =
    { $count ->
        [0] 没有可合并的山峰。
       *[other] 山峰按这个顺序合并：{ $sums }。
    }
coins-key-pieces = 这时这一排是：{ $values }。

coins-print-no-row = 一页纸放不下这{ $count }枚硬币。只会打印这一排的两端，所以这道题没法在纸上做。
coins-print-no-table = 一页纸放不下这{ $count }枚硬币的表格。只会打印硬币，参考答案也只给出结果。
coins-print-no-tree = 一页纸放不下这{ $count }枚硬币的调用树。只会打印硬币，参考答案也只给出次数和结果。
coins-print-only-work = 一排{ $count }枚硬币对这个视图来说太长了。练习单只比较四种方法的计算量。

label-coins-tab = 硬币
label-coins-tagline = 贪心会输。看表格怎样找出最佳走法。
label-coins-rung-1 = 三枚硬币
label-coins-idea-1 = 这里取较大的一端能赢。但这招不是每次都管用。
label-coins-rung-2 = 大家伙
label-coins-idea-2 = 别让大硬币露出来，对手就只好替你把它露出来。
label-coins-rung-3 = 二还是四？
label-coins-idea-3 = 较大的一端未必是对的。看看取走它会露出哪一枚。
label-coins-rung-4 = 势均力敌
label-coins-idea-4 = 一步好不好，既要看取走的硬币，也要看留下的那一排。
label-coins-rung-5 = 六枚一排
label-coins-idea-5 = 提前想好你的下一步。要按对你最不利的应对来打算。
label-coins-rung-6 = 殊途同归
label-coins-idea-6 = 先左后右和先右后左，剩下的硬币一样。每一段只算一次，然后记住它。
label-coins-rung-7 = 你来选
label-coins-idea-7 = 先解短的段，再往上搭。算到整排，就知道该不该先走。
label-coins-rung-8 = 再选一次
label-coins-idea-8 = 先走也可能输。如果两端都不好，就让对手先走。
label-coins-rung-9 = 八枚硬币
label-coins-idea-9 = 硬币有偶数枚时，你能取到所有奇数位的，或所有偶数位的。选总分高的那一批。
label-coins-rung-10 = 不相上下
label-coins-idea-10 = 这里奇数位和偶数位打平。奇偶策略很稳，但中途换一换可能更好。
label-coins-rung-11 = 高低起伏
label-coins-idea-11 = 山峰和它两旁的硬币可以看成一枚：两旁的相加，再减去山峰。
label-coins-rung-12 = 长长一排
label-coins-idea-12 = 简单的规则赢不了这一排。表格能赢，而且对每一排都管用。
