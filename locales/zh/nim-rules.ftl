label-nim-other-rules = 其他规则
label-nim-example-discover = 找出两堆的规律
label-nim-example-take = 取1、3或4枚：每堆一个值
label-nim-example-take-piles = 从三堆里取1、3或4枚
label-nim-example-squares = 只能取平方数
label-nim-example-wythoff = 威佐夫游戏：两堆一起取

nim-pattern-one =
    { $misere ->
        [yes] *唯一的败格是1*。只要这一堆更多，就取到只剩最后一枚。
       *[no] *唯一的败格是0*。只要还有硬币，就全部取走。
    }
nim-pattern-rounds =
    { $misere ->
        [yes] *每个败格都比{ $round }的倍数多1*。两步总能凑成{ $round }枚。
       *[no] *败格就是{ $round }的倍数*。两步总能凑成{ $round }枚。
    }
nim-pattern =
    { $count ->
        [2] *败格就是两堆一样多的格子*：a = b。
       *[other] 把各堆拆成1、2、4、8枚的组。*在败格上，每一组都有伙伴*：a xor b xor c = 0。
    }
nim-pattern-remainders =
    { $count ->
        [2] 把每堆的枚数除以{ $round }。*在败格上，两个余数相等*。
       *[other] 把每堆的枚数除以{ $round }。*在败格上，余数拆成的1、2、4……枚的组全都能配对*。
    }
nim-pattern-misere =
    { $limited ->
        [yes] 不过，余数都不超过1时，有奇数个1的才是败格。
       *[no] 不过，每堆都不超过1枚时，有奇数个1的才是败格。
    }
nim-pattern-grundy =
    { $count ->
        [2] 每堆都有一个 SG 值，可以在“SG 值”视图里求出。*在败格上，两堆的 SG 值相同*。
       *[other] 每堆都有一个 SG 值，可以在“SG 值”视图里求出。*在败格上，这些值拆成的1、2、4……的组全都能配对*。
    }
nim-pattern-list = *败格依次是{ $first }*……
nim-pattern-none = 一直到{ $most }，都*没有败格*。
nim-pattern-period =
    { $start ->
        [0] 这个规律每{ $length }格重复一次，永远如此。
       *[other] 从{ $start }起，这个规律每{ $length }格重复一次，永远如此。
    }
nim-pattern-no-period = 其余的格子都能一步走到某个败格。

label-take-field = 只能取
label-take-field-hint = 比如1 3 4，或“平方数”
label-take-typed-squares = 平方数
take-the-counts = 只能取（take）
take-too-many = { $what }：需要1到{ $most }个数，而{ $text }有{ $count }个。
take-with-max = 可取枚数的列表（take）和上限（max）只能用一个，不能同时用。
take-with-misere = 使用可取枚数的列表（take）时，只有一堆才能设为走最后一步算输（misere）。堆再多，SG 值就解不了了。
take-too-tall = 使用可取枚数的列表（take）时，每堆最多{ $most }枚，不能是{ $coins }枚。
take-not-allowed = { $text }要取{ $coins }枚，这不合规则。从那一堆你可以取{ $counts }枚。
take-pile-stuck = { $text }走不了：那一堆太少，怎么取都不够。

take-rules = 每次从一堆里取{ $counts }枚。
take-rules-squares = 每次从一堆里取硬币，枚数必须是平方数：1、4、9、16等等。
take-no-move =
    { $misere ->
        [yes] 谁没法走，谁就*赢*。
       *[no] 谁没法走，谁就*输*。
    }
take-over =
    { $misere ->
        [yes] { $winner }没法走了，所以*{ $winner }赢了*。
       *[no] 没法再走了，所以*{ $winner }赢了*。
    }
take-grounds-end = 现在没法再走了。
take-grounds-map =
    { $is_won ->
        [yes] 剩{ $coins }枚时，轮到走的一方能赢。
       *[no] 剩{ $coins }枚时，怎么走都会输。
    }
take-grounds-one =
    { $is_won ->
        [yes] { $coins }枚的一堆，SG 值是{ $number }。它不是0，所以轮到走的一方能赢。
       *[no] { $coins }枚的一堆，SG 值是{ $number }，所以怎么走都会输。
    }
take-grounds-paired = 各堆的 SG 值是{ $numbers }，正好全部配对。
take-grounds-unpaired = 各堆的 SG 值是{ $numbers }，其中*{ $sizes }*的组没有配对。
take-better = { $mover }本来能赢：*从第{ $pile }堆取{ $coins }枚*。
take-hint-move = *从第{ $pile }堆取{ $coins }枚*。
take-hint-back = 从结尾倒推。如果一堆怎么取都留不下必败的一堆，它自己就是必败的。*把必败的一堆留给对手*。
take-hint-largest = 各堆的 SG 值是{ $numbers }。像尼姆游戏那样给它们配对：没有伙伴的组中，最大的是*{ $size }枚*的。

take-step-numbers =
    { $count ->
        [1] 这一堆玩起来就像尼姆游戏里的一堆，枚数是它的 *SG 值*，也就是{ $numbers }。原因见“SG 值”视图。
       *[other] 每一堆玩起来都像尼姆游戏里的一堆，枚数是它的 *SG 值*。这里分别是{ $numbers }。其余的硬币不影响输赢。
    }
take-step-split = 把每个 SG 值拆成1、2、4、8……的组，先拆大的。
take-step-reach = 要全部配对，第{ $pile }堆的值得变成{ $from } XOR { $sum } = { $to }。一堆总能走到任何比它现在小的值。这里要*取{ $coins }枚*。
take-wins-raising = 让 SG 值变大的走法也可能赢。
take-played-won = 没法再走了，所以*{ $mover }赢了*。
take-task-numbers = 先把每堆换成它的 SG 值：列出走一步能留下的各堆的 SG 值，取0、1、2……中没出现的最小的数。
take-task-over = 没法再走了。谁赢了？

take-variant = 取{ $counts }枚
take-variant-squares = 只能取平方数
take-variant-misere = { $rule } · 走最后一步算输
take-heading = SG 值
take-heading-short = SG
take-total-over = 没法再走了
take-column = 第{ $pile }堆，SG 值{ $coins }

label-grundy-view = SG 值
label-grundy-chapter-fill = 填满这一行
grundy-step-puzzle = 我们给每一堆定一个值，表示它玩起来是什么样的。这就是它的 *SG 值*。
grundy-step-end = 一堆有{ $coins }枚时没法走，所以哪个值都走不到。它走不到的最小的值是*0*。
grundy-step = 一堆有{ $coins }枚时，可以取到剩{ $reach }枚，能走到的值是{ $seen }。没出现的最小的值叫作 *mex*，这里是*{ $number }*。
grundy-period =
    { $start ->
        [0] *这一行每{ $length }格重复一次*，永远如此。每个值只取决于它前面的几个，所以那几个一重复，后面就全都重复。
       *[other] 从{ $start }枚起，*这一行每{ $length }格重复一次*，永远如此。每个值只取决于它前面的几个，所以那几个一重复，后面就全都重复。
    }
grundy-period-squares = 只能取平方数时，*这一行永远不会循环*。假如它每 p 格重复一次，那么从一堆里取走 p × p 枚，值就不会变。可是每走一步，值一定会变。
grundy-period-unknown = 可取的枚数只有几种时，这一行最终一定会循环。不过在{ $searched }枚以内，*我们没有发现循环*。
grundy-step-piles =
    { $count ->
        [1] 我们这一堆有{ $piles }枚，值是*{ $numbers }*。轮到走的一方，遇到0就会输，遇到别的值就能赢。
       *[other] 我们这几堆分别有{ $piles }枚，值分别是*{ $numbers }*。它们玩起来，就像尼姆游戏里有这么多枚的几堆。
    }
grundy-pair-them = 给它们配对
grundy-ask = { $coins }枚的一堆可以变成任何带蓝边的一堆。*它走不到的最小的值是几*？
grundy-how = 点选这个值，或者输入它。
grundy-the-number = SG 值
grundy-wrong-reached = 那几堆里，有一堆的值就是{ $number }。
grundy-wrong-large = 还有一个比{ $number }小的值也没出现。
grundy-task = 从0开始填这一行。对每一堆，看看它能变成的各堆的值，填上其中没出现的最小的自然数。这一行会循环吗？

grundy-card = 它走不到的第一个值
grundy-card-pile = { $coins }枚的一堆
grundy-target = 值{ $number }
grundy-table = 一行 SG 值
grundy-table-pile = 这一堆的枚数
grundy-description = 一行格子，从0枚到{ $last }枚，每种枚数一格。

label-nim-rung-take = 一、三或四
label-nim-idea-take = 从结尾倒推。只能取1、3或4枚时，要留下14、9、7、2或0枚。
label-nim-rung-stuck = 剩下的硬币
label-nim-idea-stuck = 不必取到最后一枚，只要走到最后一步。
label-nim-rung-grundy = 不像的双胞胎
label-nim-idea-grundy = SG 值相同的两堆就是双胞胎，哪怕枚数不一样。
label-nim-rung-numbers = 乔装的三堆
label-nim-idea-numbers = 把每一堆换成它的 SG 值，再当作尼姆游戏来玩。
label-nim-rung-squares = 平方数
label-nim-idea-squares = 只能取平方数时，要留下12、10、7、5、2或0枚。
label-nim-rung-more-squares = 又是平方数
label-nim-idea-more-squares = 必败的枚数接下来是15、17、20和22，然后一下跳到34。
label-nim-rung-queen = 皇后进角落
label-nim-idea-queen = 面对1和2，不管怎么走，对手都能一步取完。
label-nim-rung-diagonal = 长长的斜线
label-nim-idea-diagonal = 两堆一起取，它们的差不变。每个差都对应一个败格。
label-nim-rung-golden = 黄金线
label-nim-idea-golden = 要留下1和2、3和5、4和7、6和10，或者8和13。
