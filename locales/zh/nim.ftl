label-nim-title = 尼姆
label-nim-credit = 根据 Bill Taylor 1995年的短文改编。理论由 Charles Bouton 提出（1901年）。
label-nim-tagline = 取走最后一枚硬币。秘诀在于配对。
label-nim-view-pairing = 配对

label-nim-piles = 各堆
label-nim-piles-hint = 每堆的枚数，比如8 6 3
label-nim-rule = 取最后一枚
label-nim-rule-normal = 算赢
label-nim-rule-misere = 算输（反常规则）
label-nim-max = 每次最多取
label-nim-max-hint = 不限
label-nim-base = 拆分成
label-nim-base-two = 1、2、4、8…
label-nim-base-three = 1、3、9、27…

label-nim-example-default = 8 6 3：一步就能全部配对
label-nim-example-one-pile = 只有一堆：全部取走
label-nim-example-copy = 两堆一样多：模仿对手
label-nim-example-paired = 5 6 3：全部配对，先走的输
label-nim-example-one-coin = 9 6 4 10：取一枚就能赢
label-nim-example-whole-pile = 9 6 3 10：必须取走一整堆
label-nim-example-three-wins = 7 11 13：三种必胜走法
label-nim-example-misere = 取最后一枚算输：到最后才不同
label-nim-example-misere-end = 取最后一枚算输：留下奇数个1
label-nim-example-max = 最多取3枚：给余数配对
label-nim-example-21 = 21枚游戏：要后走
label-nim-example-threes = 为什么不按三进制拆？
label-nim-example-huge = 超大的堆：道理一样

nim-a-pile = 堆
nim-the-max = 每次最多取（max）
nim-too-many-piles = 一幅互动图最多有{ $most }堆，而{ $text }有{ $count }堆。
nim-not-a-move = { $text }不是一种走法。请写成“从第1堆取3枚”这样，或简写为1:3。
nim-which-pile = { $text }可能指两个不同的堆。请说明是第几堆，比如“从第1堆取3枚”。
nim-no-pile-of = { $text }指的是有{ $coins }枚的一堆，可是没有这样的堆。
nim-numbers-disagree = { $text }里的数和那一堆对不上。那一堆有{ $coins }枚。
nim-no-such-pile = { $text }指的那一堆不存在。只有第{ $first }堆到第{ $last }堆。
nim-takes-nothing = { $text }一枚也没取。至少要取1枚。
nim-more-than-pile = { $text }取得太多了：那一堆只有{ $coins }枚。
nim-more-than-max = { $text }取得太多了：每次最多取{ $most }枚。

label-nim-typed-yes = 是 对 能 可 嗯
label-nim-typed-no = 不 否 没 无 未 错
label-nim-typed-pile = 第 堆
label-nim-typed-ordinals = 一 二 三 四 五 六
label-nim-typed-take = 取 拿
label-nim-typed-leave = 剩 留 到 至 成
label-nim-typed-from = 从
label-nim-typed-sized = 有
label-nim-typed-all = 全 整 都 光 完 所

nim-sizes = { $size }枚
nim-move = 从第{ $pile }堆取{ $coins }枚
nim-more-moves = 另外{ $count }种走法之一

nim-rules = 每次从一堆里取硬币，取几枚都行。
nim-rules-max =
    { $most ->
        [1] 每次从一堆里取{ $most }枚硬币。
       *[other] 每次从一堆里取硬币，最多取{ $most }枚。
    }
nim-last-coin =
    { $misere ->
        [yes] 谁取走最后一枚，谁就*输*。
       *[no] 谁取走最后一枚，谁就*赢*。
    }
nim-status = 轮到{ $mover }：选择要取的硬币。
nim-over-empty = 没有硬币可取，所以*{ $winner }赢了*。
nim-over = *{ $winner }赢了*，因为取到了最后一枚硬币。
nim-over-misere = { $loser }取走了最后一枚硬币，所以*{ $winner }赢了*。
nim-summary-won = *{ $mover }能赢*，走法是{ $moves }。
nim-summary-lost = 不管下一步怎么走，*{ $other }都能赢*。
nim-summary-paired = 每一组都有伙伴：尼姆和是0。
nim-summary-sum = 尼姆和是{ $sum }。
nim-odd-ones-lose =
    { $limited ->
        [yes] 余数全是0或1。谁面对奇数个1，谁就得取最后一枚。
       *[no] 每堆都只剩一枚。谁面对奇数堆，谁就得取最后一枚。
    }
nim-counts-to-leave = 赢家先留下{ $first }枚，再依次留下{ $rest }枚。
nim-counts-to-leave-many = 赢家先留下{ $first }枚，再留下{ $second }枚，这样一直到{ $last }枚。

nim-takes = { $mover }*从第{ $pile }堆取{ $coins }枚*。
nim-reason-greedy = { $mover }能取多少就取多少：*从第{ $pile }堆取{ $coins }枚*。
nim-reason-random = { $mover }随机地*从第{ $pile }堆取{ $coins }枚*。
nim-reason-lost = { $mover }没有必胜走法，只好*从第{ $pile }堆取{ $coins }枚*，盼着对手失误。
nim-reason-last = { $mover }把剩下的硬币取光：*从第{ $pile }堆取{ $coins }枚*。
nim-reason-ones = { $mover }*从第{ $pile }堆取{ $coins }枚*，留下奇数个1。
nim-reason-twos = { $mover }*从第{ $pile }堆取{ $coins }枚*。按二进制拆，各种大小的组就都配对了。
nim-reason-pairs = { $mover }*从第{ $pile }堆取{ $coins }枚*。这样每一组都有伙伴了。

nim-flaw-last-coin = 这样会取走最后一枚硬币，就输了。
nim-flaw-ones = 这样会留下*偶数*个1，{ $other }就能避开最后一枚。
nim-flaw = 这样*{ $sizes }*的组没有配对，{ $other }就能赢。
nim-flaw-twos = 按二进制拆，这样*{ $sizes }*的组没有配对，{ $other }就能赢。
nim-better-ones = { $mover }本来能赢：*从第{ $pile }堆取{ $coins }枚*，就能留下奇数个1。
nim-better-pairs = { $mover }本来能赢：*从第{ $pile }堆取{ $coins }枚*，就能全部配对。

nim-hint-hopeless = 只要对手不出错，怎么走都赢不了。少取一点，把游戏拖长，等对手失误。
nim-hint-no-win = 这里*{ $mover }没有必胜走法*。
nim-hint-paired = 每一组都已经有伙伴，怎么走都会拆散一对。
nim-hint-move-all = *从第{ $pile }堆取{ $coins }枚*。这样就取到了最后一枚。
nim-hint-move-ones = *从第{ $pile }堆取{ $coins }枚*。这样会留下奇数个1，而且没有更大的。
nim-hint-move = *从第{ $pile }堆取{ $coins }枚*。这样每一组都有伙伴了。
nim-hint-finish = 一步就能结束游戏。
nim-hint-rounds = 不管对手取几枚，你都能凑成*{ $round }*枚。从结尾往回数，每次数{ $round }枚。
nim-hint-copy = 要是两堆*一样多*，你就能模仿对手的每一步。
nim-hint-ones =
    { $limited ->
        [yes] 取最后一枚算输，所以现在别再配对了。留下*奇数*个余数1，不留更大的余数。
       *[no] 取最后一枚算输，所以现在别再配对了。让每堆只剩一枚，而且堆数是*奇数*。
    }
nim-hint-largest = 给每一组都找个伙伴。没有伙伴的组中，最大的是*{ $size }枚*的，所以要从含有它的堆里取。

nim-loss-last-coin = 你*第{ $turn }步*本来不必把硬币取光。
nim-loss-last-coin-at-once = 你*第一步*就把硬币取光了，而取最后一枚算输。
nim-loss-one-pile = 你走完*第{ $turn }步*，{ $other }就能把剩下的硬币全部取走。
nim-loss-one-coin = 你走完*第{ $turn }步*，{ $other }就能只给你留下最后一枚。
nim-loss-copy = 你走完*第{ $turn }步*，{ $other }就能留下一样多的两堆，然后模仿你。
nim-loss = 你*第{ $turn }步*留下了{ $piles }，从这个局面起{ $other }总能赢。

label-nim-chapter-split = 拆分
label-nim-chapter-pair = 配对
label-nim-chapter-threes = 检验三进制
label-nim-chapter-find = 找出走法
label-nim-chapter-lost = 怎么走都输
label-nim-chapter-play = 走完这一局

nim-step-puzzle = 轮到{ $mover }。谁会赢？
nim-step-rounds = 不管一方取几枚，另一方都能凑成{ $round }枚。所以每{ $round }枚一整轮，不影响输赢。只需看每堆的*余数*。
nim-step-no-rounds = 没有哪一堆超过这个上限，所以每堆的枚数就是它的*余数*。
nim-step-split-twos =
    { $limited ->
        [yes] 把每个余数拆成1、2、4、8……枚的组，先拆大的。
       *[no] 把每一堆拆成1、2、4、8……枚的组，先拆大的。
    }
nim-step-split-threes =
    { $limited ->
        [yes] 把每个余数拆成1、3、9、27……枚的组，先拆大的。
       *[no] 把每一堆拆成1、3、9、27……枚的组，先拆大的。
    }
nim-step-split-none = 第{ $pile }堆没什么可拆的，所以它那一列全是0。
nim-step-split-one = 第{ $pile }堆正好是一个*{ $coins }枚*的组，所以它那一列只有一个1。
nim-step-split = 第{ $pile }堆拆成*{ $coins } = { $sum }*。它那一列记下每种大小的组各有几个。
nim-step-split-rest = 其他各堆也这样拆。现在表格填满了。

nim-step-pair-none = 没有{ $size }枚的组，也就没有落单的。这也算*配对*。
nim-step-pair-alone = 只有第{ $piles }堆有{ $size }枚的组。它*没有伙伴*。
nim-step-pair-within = 第{ $piles }堆有两个{ $size }枚的组。它们在同一堆里配成*一对*。
nim-step-pair-two = 第{ $piles }堆各有一个{ $size }枚的组，正好*一对*。在一边怎么走，就能在另一边照着走。
nim-step-pair-even = { $size }枚的组有{ $count }个。这是偶数，所以*全都能配对*。
nim-step-pair-odd = { $size }枚的组有{ $count }个。这是奇数，所以有一个*没有伙伴*。
nim-step-pair-rest = 更小的组也一样。有偶数个就能配对，有奇数个就会有一个落单。

nim-threes-paired = 按三进制拆，各种大小的组都配对了，好像{ $mover }一定会输。
nim-threes-unpaired = 按三进制拆，{ $sizes }的组没有配对，好像{ $mover }能赢。
nim-threes-agree = 这里二进制的结论也一样，可是三进制靠得住吗？
nim-threes-miss-win = *这不对*：{ $mover }从第{ $pile }堆取{ $coins }枚就能赢。
nim-threes-miss-loss = *这不对*：{ $mover }怎么走都会输。
nim-step-other-piles = 再试试这几堆。
nim-step-in-twos = 现在按二进制拆，这样永远不会错。一堆里每种大小的组最多只有一个。所以伙伴总在不同的堆里，一步不可能把两个都取走。
nim-step-back-to-twos = 回到我们原来的几堆，按二进制拆。
nim-open-piles = 打开这几堆

nim-verdict-ones = 这里有{ $count }个1，所以*{ $winner }能赢*。
nim-verdict-one-one = 这里只有一个1，所以*{ $winner }能赢*。
nim-verdict-counts-won = { $winner }能抢先做到，所以*{ $winner }能赢*。
nim-verdict-counts-lost = { $mover }没法一步取到只剩{ $first }枚，所以*{ $winner }能赢*。
nim-verdict-paired = 每一组都有伙伴：尼姆和是0。{ $mover }只能拆散一对，所以*{ $other }能赢*。
nim-verdict-unpaired = 没有伙伴的组加起来是{ $sum }，这就是*尼姆和*。它不是0，所以只要走对，*{ $mover }就能赢*。
nim-verdict-misere-same = 取最后一枚算输，不过这要到快结束时才有影响。

nim-lost-only-coin = { $mover }别无选择：仅有的一枚就是最后一枚。
nim-lost-ones = 怎么走都不能只留下奇数个1。比如{ $mover }从第{ $pile }堆取{ $coins }枚，接着{ $other }就正好能做到。
nim-lost = 一步只改变一列，所以*总会拆散一对*。比如{ $mover }从第{ $pile }堆取{ $coins }枚，{ $sizes }的组就配不成对了。

nim-pick = 没有伙伴的组中，最大的是*{ $size }枚*的。
nim-pick-only = 它在*第{ $pile }堆*，所以从这一堆取。
nim-pick-any = 第{ $piles }堆都有这样的组，选哪堆都行。我们选*第{ $pile }堆*。
nim-drop-first = *去掉{ $size }枚的组*：把它从第{ $pile }堆拿起来。现在{ $size }枚的组没有落单的了。
nim-drop = { $size }枚的组也没有配对，而第{ $pile }堆正好有一个。*把这{ $size }枚也拿起来*。
nim-put-back = { $size }枚的组没有配对，而第{ $pile }堆没有这种组。从手里*放回{ $coins }枚*，补上缺少的伙伴。
nim-digits-rest = 更小的组只要没配对，都这样处理：这一堆有就拿起来，没有就放回一组。最后你手里剩下*{ $coins }枚*。
nim-xor = 在每个没配对的行里，我们都把第{ $pile }堆的0和1互换了。这就是与尼姆和做*异或*：{ $from } XOR { $sum } = { $to }。所以*取{ $coins }枚*。
nim-depart-ones = *从第{ $pile }堆取{ $coins }枚*。这样就把奇数个1留给了{ $other }。
nim-depart =
    { $limited ->
        [yes] *现在“取最后一枚算输”有影响了*。只有一个余数大于1，所以别给1配对，而要留下*奇数*个1：*从第{ $pile }堆取{ $coins }枚*。
       *[no] *现在“取最后一枚算输”有影响了*。只有一堆多于1枚，所以别给1配对，而要留下*奇数*个1：*从第{ $pile }堆取{ $coins }枚*。
    }
nim-only-win = { $moves }是*唯一的必胜走法*。换成别的走法，{ $other }就能赢。
nim-wins = 有*{ $count }种必胜走法*：{ $moves }。
nim-wins-raising = 拆开一整轮会让余数变大，这样也可能赢。
nim-wins-each-pile = 有*{ $count }种必胜走法*，每个含有最大未配对组的堆各对应一种：{ $moves }。

nim-played-won = 硬币取光了，所以*{ $mover }赢了*。
nim-played-lost = 那是最后一枚硬币，所以*{ $other }赢了*。
nim-played-round = 这两步正好凑成{ $round }枚一整轮，所以每个余数都没变。
nim-played-odd = 这样就给{ $other }留下了奇数个1。
nim-played-departs = *现在“取最后一枚算输”有影响了*：这一步不再配对，而是留下奇数个1。
nim-played-paired = 每一组都有伙伴，{ $other }只能拆散一对。
nim-played-even = 这样留下了偶数个1，正合{ $other }的心意。
nim-played-raises = 这样拆开了一整轮，让一个余数变得大于1。
nim-played-breaks = 这样就破坏了配对：{ $sizes }的组配不成对了。
nim-step-summary = 走了{ $moves }步，我们就不往下看了。{ $winner }对每一步都有应对，而硬币总会取完，所以*{ $winner }能赢*。

nim-ask-pairs = *{ $size }枚的组*是否全都能配对，没有落单的？
nim-ask-winner = 完美对弈时，*谁会赢*？
nim-ask-move = { $mover }*怎么走才能赢*？
nim-ask-broken = 配对被破坏了。
nim-ask-mend = { $mover }怎样才能*重新全部配对*？
nim-ask-misere = 取最后一枚算输。
nim-ask-keep = { $mover }*怎么走才能保住胜局*？
nim-how-pairs = 请回答“是”或“否”。
nim-how-winner = 请回答“{ $first }”或“{ $second }”。
nim-how-move = 点选硬币，或者输入走法，比如“从第1堆取2枚”。
nim-not-yes-or-no = 请回答“是”或“否”，而不是{ $text }。
nim-not-a-player = 请回答“{ $first }”或“{ $second }”，而不是{ $text }。
nim-wrong-even = “{ $size }枚”这一行加起来是{ $count }。这是偶数，所以没有落单的。
nim-wrong-odd = “{ $size }枚”这一行加起来是{ $count }。这是奇数，所以有一个落单。
nim-wrong-paired = 每一组都有伙伴，所以{ $mover }只能拆散一对，而{ $other }能把它补好。
nim-wrong-unpaired = { $sizes }的组没有配对，所以{ $mover }可以决定给{ $other }留下什么。

nim-task-over = 硬币取光了。谁赢了？
nim-task-rounds = 先按每轮{ $round }枚，从每堆里去掉所有整轮。
nim-task-twos = 把各堆拆成1、2、4、8……枚的组，再配对。谁会赢？写出所有必胜走法。
nim-task-threes = 把各堆拆成1、3、9、27……枚的组，再配对。这样能看出谁会赢吗？
nim-print-warning = 这些堆太多或太高，纸上画不下。练习单只列出各堆的枚数，没有图和表格。

nim-to-move = 轮到{ $player }
nim-has-won = { $player }赢了
nim-variant-misere = 取最后一枚算输
nim-variant-max = 最多取{ $most }枚
nim-variant-both = 最多{ $most }枚 · 取最后一枚算输
nim-tag-take = 取{ $coins }枚
nim-tag-held = 手里{ $coins }枚
nim-tag-took = { $player }取{ $coins }枚
nim-button-all = 全取
nim-button-max = 最多
nim-pile = 第{ $pile }堆
nim-remainder = 余数
nim-remainder-short = 余
nim-paired = 配对？
nim-yes = 是
nim-no = 否
nim-answer-yes = 是
nim-answer-no = 否
nim-rest = 其余
nim-window = 第{ $first }–{ $last }堆，共{ $count }堆
nim-smaller-sizes = 未显示：{ $smaller }种更小的组
nim-larger-sizes = 未显示：{ $larger }种更大的组
nim-other-sizes = 未显示：{ $larger }种更大的，{ $smaller }种更小的

nim-total-over = 硬币取光了
nim-total-threes-wrong = 三进制在这里给出了错误答案
nim-total-threes-right = 三进制在这里碰巧对了
nim-total-even-ones = 偶数个1
nim-total-odd-ones = 奇数个1
nim-total-paired = 每一组都有伙伴
nim-total-unpaired = 没有伙伴的组：{ $sizes }
nim-total-sum = 尼姆和：{ $sum }
nim-preview-even-ones = 取{ $coins }枚，留下偶数个1
nim-preview-odd-ones = 取{ $coins }枚，留下奇数个1
nim-preview-paired = 取{ $coins }枚，全部配对
nim-preview-unpaired = 取{ $coins }枚，还有没配对的组
nim-column-now = 这一列现在是{ $coins }
nim-xor-line = { $from } XOR { $sum } = { $to }，所以取{ $from } − { $to } = { $coins }

nim-target = 从第{ $pile }堆取{ $coins }枚
nim-target-wins = 从第{ $pile }堆取{ $coins }枚：能赢
nim-target-loses = 从第{ $pile }堆取{ $coins }枚：会输
nim-overview = 所有的堆。用左右方向键查看其他堆
nim-table-twos = 配对表：每堆里1枚、2枚、4枚等大小的组
nim-table-threes = 配对表：每堆里1枚、3枚、9枚等大小的组
nim-column-size = 大小
nim-column-others = 其余各堆
nim-column = 第{ $pile }堆
nim-column-coins = 第{ $pile }堆，{ $coins }枚
nim-column-remainder = 第{ $pile }堆，余数{ $coins }
nim-read-label = { $label }。
nim-read-pile = 第{ $pile }堆有{ $coins }枚硬币。

label-nim-rung-one = 只有一堆
label-nim-idea-one = 只有一堆，就全部取走。
label-nim-rung-twins = 双胞胎
label-nim-idea-twins = 两堆一样多时，要后走，模仿对手的每一步。
label-nim-rung-two = 一高一矮
label-nim-idea-two = 把两堆变得一样多。接下来就由你来模仿。
label-nim-rung-three = 三堆硬币
label-nim-idea-three = 有两堆已经是双胞胎。把落单的那堆取走。
label-nim-rung-small = 小台阶
label-nim-idea-small = 留下1、2和3。3就是一个1加一个2，所以每一组都有伙伴。
label-nim-rung-hidden = 先走还是后走？
label-nim-idea-hidden = 把各堆拆成1、2、4、8枚的组。如果每一组都有伙伴，就后走。
label-nim-rung-lone = 一段楼梯
label-nim-idea-lone = 找出没有伙伴的那一组，把它取走。
label-nim-rung-back = 高塔
label-nim-idea-back = 拿起没有伙伴的最大一组，再把缺少的伙伴放回去。
label-nim-rung-four = 四堆硬币
label-nim-idea-four = 堆再多，道理也一样。每种大小的组都必须有偶数个。
label-nim-rung-misere = 取最后一枚算输
label-nim-idea-misere = 取最后一枚算输时，收尾要留下奇数堆，每堆只有一枚。
label-nim-rung-max = 最多三枚
label-nim-idea-max = 让每两步合起来取4枚。先留下21枚，再依次留下17、13、9、5和1枚。
label-nim-rung-last = 总决赛
label-nim-idea-last = 每走一步，都让各种大小的组全部配对。现在，凡是能赢的尼姆游戏你都会赢了。
