label-lava-title = 熔岩租地
label-lava-length = 长度
label-lava-length-hint = 千米数，比如13
label-lava-grid = 网格
label-lava-grid-hint = 界桩间距（千米），比如0.5
label-lava-unit = 千米

label-lava-example-mirror = 先占正中，再走镜像
label-lava-example-end = 从一端开始会输
label-lava-example-middle = 从正中开始能赢
label-lava-example-safe = 镜像很稳，但不一定最好
label-lava-example-no-middle = 占不到正中1千米的长条地
label-lava-example-long = 1,000千米：镜像不用搜索
label-lava-example-play = 对局：试着战胜电脑
label-lava-example-three = 三名玩家：乙必胜
label-lava-example-watch = 看三名玩家完美对弈
label-lava-example-crumbs = 没有网格时，碎屑能挡住后走的人
label-lava-example-leads = 甲的领先能超过1千米吗？
label-lava-example-upsets = 后走的人能赢吗？

lava-bad-length = 长度必须大于0，且不超过1,000千米，{ $text }不符合。
lava-bad-grid = 网格必须能等分1千米，比如1、0.5或0.1，{ $text }不行。
lava-length-off-grid = 长度{ $text }不在{ $grid }千米的网格上。请修改或清空网格。
lava-not-a-lease = { $text }不是一段租地。请写出两端的千米数，比如{ $example }。
lava-stake-off-grid = { $text }有一端不在{ $grid }千米的网格上。
lava-backwards = { $text }的终点必须在起点右边。
lava-too-long = { $text }太长了：第{ $turn }回合最多能占{ $turn }千米。
lava-overlaps = { $text }和{ $owner }已占的{ $from }至{ $to }千米段重叠了。
lava-off-the-strip = { $text }不在0至{ $length }千米之间的空地上。

lava-section = { $from }至{ $to }千米段
lava-amount = { $length }千米

lava-rules = 在这块{ $length }千米的长条地上，轮流占下一段空地。限额起初是1千米，不管谁走一步，都增加1千米。界桩每隔{ $grid }千米一根，只能在界桩处分界。地最多的人赢。
lava-how-to-move = { $mover }*最多能占{ $turn }千米*。请沿着空地拖动。
lava-scope = 界桩立在{ $grid }千米的网格上。
lava-no-grid-first-by-km = 没有网格时，先走的人至少能赢1千米。
lava-no-grid-first = 没有网格时，先走的人必胜。
lava-no-grid-no-later = 没有网格时，后走的人都无法确保获胜。
lava-controls = 长条地。左右方向键移动租地，上下方向键调整长度，回车键确定。
lava-no-room = 那块地已经被占了。请从空地开始。
lava-board = 这块长条地长{ $length }千米，每隔{ $grid }千米有一根界桩。
lava-board-free = 还空着的：{ $gaps }。
lava-board-full = 没有空地了。
lava-rule-of-thumb = 经验之谈：在最长空地的正中，能占多少就占多少。
lava-idea-mirror = 你能让*两边一模一样*吗？那样你就能模仿对手的每一步。
lava-idea-endgame = 现在每段空地都能一次占完。所以最好*把最长的空地整段占下*。
lava-idea-gaps = 看看*你留下的空地*。下一回合最多能占{ $next }千米。你能不能多占一些，只留下短的或一样长的空地？
lava-compare-gaps = 它留下的最长几段空地是{ $better }千米，你留下的是{ $played }千米。

lava-label-allowance = 第{ $turn }回合：最多{ $turn }千米
lava-label-turn = 回合{ $turn }
lava-label-free = 空地{ $length }千米
lava-label-mirror-line = 对称轴
lava-label-leads = 各租地的最终领先量。越靠上，租地越长
lava-label-ticks = 绿色的租地能赢。越靠上，租地越长

lava-takes-all = 第1回合最多能占1千米，所以{ $first }占下*整块长条地*。
lava-takes-middle = { $first }占下*正中的1千米*，从{ $from }到{ $to }，领先1千米。接下来的计划是保住领先。
lava-halves = *两边一模一样*，各有{ $length }千米。租地不能跨过正中。所以不管{ $second }在一边占了哪里，另一边对应的地方都还空着。
lava-twin = { $second }占了{ $original }。在这之前两边一模一样，所以它的镜像还空着。{ $first }占下*{ $plot }*。
lava-no-middle = 这里*正中的1千米不在网格上*，所以{ $first }没法走镜像。
lava-offer-grid = 改用{ $grid }千米网格
lava-offer-length = 改为{ $length }千米
lava-ask-middle = 先占*哪1千米*？
lava-how-to-answer = 沿着土地拖动，或者输入两端的位置，比如{ $example }。
lava-not-middle = 这样左边剩{ $left }千米，右边剩{ $right }千米。要想模仿对手，两边必须一模一样。
lava-worksheet = 图中是{ $second }的租地。{ $first }先占了正中的1千米，然后每次都占{ $second }那段租地的镜像。画出这些租地，标上回合数，再填出双方的总数。

label-lava-crumbs = 碎屑
label-lava-crumbs-plan = 计划
label-lava-crumbs-rounds = 啃碎屑，走镜像
lava-crumbs-question = 没有网格时，租地想多小就能多小。如果其他人都联合起来，*{ $second }还能确保获胜吗*？
lava-crumbs-grab = { $mover }能占多少就占多少：*{ $plot }*。
lava-crumbs-nibble = { $mover }不能不走，就从一段空地的一端啃下*1米的碎屑*。这不会把空地切成两段。
lava-crumbs-mirror = { $mover }占下那段长租地的镜像，只少了一点碎屑：*{ $plot }*。
lava-crumbs-moral = 这一局只是证明的一个例子。不管{ $second }怎么走，{ $first }都一直领先正中的那1千米，只差一点点碎屑。这个策略也能挡住其他人，所以*后走的人都无法确保获胜*。
lava-crumbs-label = 1米（已放大）
lava-crumbs-board = 这块长条地长{ $length }千米，没有网格。
lava-crumbs-problem = { $players }名玩家在这块{ $length }千米的长条地上，轮流占下一段空地。限额起初是1千米，不管谁走一步，都增加1千米。每段可以从任何地方开始，想多小就能多小。地最多的人赢。其他人联合起来，怎样才能不让{ $second }获胜？
lava-crumbs-answer = { $first }占下正中的1千米，然后每次都占{ $second }那段租地的镜像。其余的人只从空地的两端啃碎屑。

label-lava-more-players = 更多玩家
lava-atlas-rules = 在一块长条地上，轮流租下一段空地。限额起初是1千米，不管谁走一步，都增加1千米。每隔{ $grid }千米有一根界桩。地最多的人赢。
lava-atlas-length-axis = 长度/千米
lava-atlas-players-axis = 人数
lava-atlas-title-winners = 在{ $grid }千米网格上，谁必胜
lava-atlas-title-lead = 在{ $grid }千米网格上，{ $first }能确保的领先量
lava-atlas-title-leads = 在{ $grid }千米网格上，各人能确保的领先量
lava-atlas-game = { $length }千米、{ $players }人对局
lava-atlas-question-two = 镜像策略能赢1千米。*{ $first }有没有可能确保赢得更多*？
lava-atlas-question-more = 如果其他人都联合起来，*{ $players }名玩家各能确保领先多少*？
lava-atlas-method = 为了弄清楚，我们逐个长度去算，把每种走法都试一遍。
lava-atlas-leads = { $players }名玩家、长度不超过{ $reach }千米时，任何人能确保的领先量最多是*{ $most }千米*。
lava-atlas-no-grid-two = 没有网格时，“从不超过1千米”在11千米以内已证明，在69千米以内机器已验证，再长就只是猜想。
lava-atlas-no-grid-more = 没有网格时，已经证明只有{ $first }可能必胜，而且长度必须小于3千米。
lava-atlas-no-grid-upsets = 没有网格时，已经证明后走的人都无法确保获胜。
lava-atlas-question-upsets = 除了{ $first }，还有谁能确保获胜吗？
lava-atlas-no-upset = 在{ $grid }千米网格上，*图中的对局里都没有*。
lava-atlas-upsets =
    { $count ->
        [1] 在{ $grid }千米网格上*有*：{ $winner }在{ $game }中必胜。图中只有这一局是这样。
       *[other] 在{ $grid }千米网格上*有*：{ $winner }在{ $game }中必胜。图中这样的对局有{ $count }个。
    }

label-lava-tab = 熔岩
label-lava-tagline = 比对手占更多的地。一个妙招，多长都能赢。
label-lava-open-questions = 未解之题
label-lava-open-squares = 玩放方块
label-lava-open-half-turns = 镜像对方块管用吗？

label-lava-rung-cut = 短短一条
label-lava-idea-cut = 每次占的地必须连成一段。把地切开，下一个人能占的就少了。
label-lava-rung-five = 五千米
label-lava-idea-five = 先取得领先，再留下一样长的两段。这样你们就各得一段。
label-lava-rung-second = 后走一步
label-lava-idea-second = 如果先走的人从一端开始，后走的人也能用这一招。
label-lava-rung-reply = 找出应对
label-lava-idea-reply = 占下上一段租地的镜像，两边就又一模一样了。
label-lava-rung-whole = 从头到尾
label-lava-idea-whole = 先占正中的1千米，再每一步都走镜像。只有正中那段没有伙伴。
label-lava-rung-wait = 接下来谁走？
label-lava-idea-wait = 两边一模一样时，领先的一方只要模仿就行。
label-lava-rung-better = 粗心的对手
label-lava-idea-better = 这里走镜像只能打平。镜像很稳，但抓不住对手的失误。
label-lava-rung-halves = 六千米
label-lava-idea-halves = 长度是偶数时，正中1千米的两端都落在半千米处。
label-lava-rung-copycat = 模仿大王
label-lava-idea-copycat = 正中还空着时，模仿不管用。谁占了正中，谁就得到一段没有伙伴的地。
label-lava-rung-go = 选哪一方
label-lava-idea-go = 看看哪里还空着。如果你能取得领先，又留下一样长的几段，就先走。
label-lava-rung-pairs = 多出一小段
label-lava-idea-pairs = 一样长的两段互相抵消。再拿你的领先量和没有伙伴的地比一比。
label-lava-rung-long = 长长一条
label-lava-idea-long = 你想不了那么远，也不必想。不管多长，镜像都能赢。
