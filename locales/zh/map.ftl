label-map-view = 地图
label-map-chapter-fill = 倒推
label-map-chapter-pattern = 规律

map-bad-marks = 标记{ $text }和这张地图对不上。
map-bad-square = { $text }不是这张地图上的格子。
map-bad-trial = { $text }不是这张地图上正轮到你走的对局。

map-step-puzzle = 每个格子是一个局面。如果在那里轮到你走，你会赢还是会输？
map-step-end =
    { $is_lost ->
        [yes] 面对{ $piles }，没有一步可走。如果轮到你，*你就输了*。写上“败”。
       *[no] 面对{ $piles }，没有一步可走。如果轮到你，*你就赢了*。写上“胜”。
    }
map-step-won = 面对{ $piles }，你可以留下{ $left }。这就把败格留给了对手，所以*你能赢*。写上“胜”。
map-step-lost =
    { $count ->
        [1] 面对{ $piles }，只有一种走法，它会把胜格送给对手。所以*你会输*。写上“败”。
       *[other] 面对{ $piles }，有{ $count }种走法，每种都会把胜格送给对手。所以*你会输*。写上“败”。
    }
map-by-hand = 我自己来填

map-ask = 轮到你走，局面是{ $piles }。*你会赢还是会输*？
map-how = 请选择“我赢”或“我输”，也可以输入“赢”或“输”。
label-map-typed-win = 赢 胜
label-map-typed-lose = 输 败 负
map-not-win-or-lose = 请用一个字回答：“赢”或“输”，而不是{ $text }。
map-wrong-end = 这里没有一步可走，所以输赢由规则决定。
map-wrong =
    { $is_lost ->
        [yes] 要想赢，就得留下一个败格。看看带蓝边的格子。
       *[no] 带蓝边的格子里有一个是败格。
    }

map-task-squares =
    { $count ->
        [1] 每个格子是一堆硬币，数字就是枚数。
        [2] 每个格子是一个局面：a 和 b 是两堆硬币的枚数。
       *[other] 每个格子是一个局面：a、b 和 c 是三堆硬币的枚数。
    }
map-task = 轮到走的一方能赢，就写“胜”，否则写“败”。从0开始。败格有什么规律？

map-first-square = 从结尾开始：硬币一枚也不剩，正好轮到你走。
map-look = 面对{ $piles }，你可以走到任何一个带蓝边的格子。那些格子上写着什么？
map-look-end = 面对{ $piles }，你没有一步可走。你是赢了还是输了？
map-found-before =
    { $is_lost ->
        [yes] 你已经发现，面对{ $piles }你会输。换一个格子吧。
       *[no] 你已经发现，面对{ $piles }你能赢。换一个格子吧。
    }
map-all-found = *每个格子你都填出来了*。所有的败格有什么共同点？把规律写成式子，检验一下。
map-right =
    { $is_lost ->
        [yes] *对*：面对{ $piles }你会输。
       *[no] *对*：面对{ $piles }你能赢。
    }
map-doubt =
    { $is_lost ->
        [yes] *你能赢？那就来赢我吧*。
       *[no] *先走的会输？那就让我先走*。
    }
map-doubt-end = *再看一看*。
map-reply = 我留下{ $now }。
map-move-first = 你先走，局面是{ $start }。选择要取的硬币，或者一个带蓝边的格子。
map-move-on = 轮到你：选择要取的硬币，或者一个带蓝边的格子。
map-no-game =
    { $is_misere ->
        [yes] 面对{ $start }，没有一步可走。在这个游戏里，谁没法走，谁就赢了。
       *[no] 面对{ $start }，没有一步可走。谁没法走，谁就输了。
    }
map-game-over =
    { $has_won ->
        [yes] 没法再走了，*你赢了*。
       *[no] 没法再走了，*我赢了*。
    }
map-game-began =
    { $learner_starts ->
        [yes] 刚才是你从{ $start }先走的。那一格该填什么？
       *[no] 刚才是我从{ $start }先走的。那一格该填什么？
    }

map-letter-won = 胜
map-letter-lost = 败
map-card-title = 轮到你走。
map-card-question = 你会赢还是会输？
map-card-verdict =
    { $is_lost ->
        [yes] 从这里走你会输。
       *[no] 从这里走你能赢。
    }
map-card-playing = 取一些硬币。
map-i-win = 我赢
map-i-lose = 我输
map-not-sure = 拿不准？玩一局
map-play-it = 玩一局
map-stop = 不玩了
map-invitation = 发现规律了？写成式子，检验一下。
map-progress = 已填{ $found }格，共{ $all }格
map-cut =
    { $has_more_piles ->
        [yes] 只是一角：三堆，每堆最多{ $most }枚
       *[no] 只是一角：每堆最多{ $most }枚
    }

map-surface = 地图。用方向键选择格子
map-target-move = 留下{ $piles }
map-target-take = 从第{ $pile }堆取{ $coins }枚
map-description = 一张地图，包含不超过{ $corner }的所有局面。
map-description-at = 一张地图，包含不超过{ $corner }的所有局面。当前的局面是{ $piles }。
map-table = 谁会赢
map-table-layer = c 堆有{ $coins }枚时谁会赢
map-cell =
    { $is_lost ->
        [yes]
            { $is_guessed ->
                [yes] 会输，你的规律也说会输
               *[no] 会输
            }
       *[no]
            { $is_guessed ->
                [yes] 能赢，但你的规律说会输
               *[no] 能赢
            }
    }
map-cell-guessed = 你的规律说会输

guess-field = 我输的条件
guess-test = 检验
guess-buttons = 小键盘
guess-clear = 清空
guess-delete = 删除
map-watch = 看演示
map-start-again = 重新开始
guess-example = 比如 { $rule }
guess-holds =
    { $piles ->
        [1] 只要这一堆不超过{ $most }枚，*你的规律都成立*。更大的我们没有检验。你能说出它为什么成立吗？
       *[other] 只要每堆不超过{ $most }枚，*你的规律都成立*。更大的我们没有检验。你能说出它为什么成立吗？
    }
guess-fails =
    { $is_lost ->
        [yes] *不总是这样*：面对{ $piles }你会输，你的规律却漏掉了它。圆点标出了按你的规律会输的格子。
       *[no] *不总是这样*：面对{ $piles }你能赢。圆点标出了按你的规律会输的格子。
    }
guess-fails-beyond =
    { $is_lost ->
        [yes] 你的规律符合这整张地图，但*在更远处不成立*：面对{ $piles }你会输，你的规律却漏掉了它。
       *[no] 你的规律符合这整张地图，但*在更远处不成立*：面对{ $piles }你能赢。
    }
guess-undefined = 局面是{ $piles }时，你的式子算不出来。是不是除以了0，算出了太大的数，或者在该用整数的地方用了分数？

label-guess-is = 是, 为, 等于, 能被, 可以被
label-guess-even = 偶数, 双数
label-guess-odd = 奇数, 单数
label-guess-multiple = 的倍数, 的整数倍, 倍数, 整除
label-guess-not = 不, 非, 并非
label-guess-and = 且, 并且, 而且, 但, 但是
label-guess-or = 或, 或者, 或是
label-guess-mod = mod, 模, 取模, 取余
label-guess-xor = xor, 异或
label-guess-min = min, 最小值, 较小值, 最小, 较小
label-guess-max = max, 最大值, 较大值, 最大, 较大
label-guess-abs = 绝对值
label-guess-floor = 取整, 向下取整, 下取整

guess-too-long = 这个式子太长了。数、词和符号加起来最多{ $most }个。
guess-too-deep = 第{ $place }个字符：括号最多只能套{ $most }层。
guess-unknown =
    { $piles ->
        [1] 第{ $place }个字符：我们不认识{ $text }。这一堆叫作 { $names }。能用的词和符号都在小键盘上。
       *[other] 第{ $place }个字符：我们不认识{ $text }。各堆叫作 { $names }。能用的词和符号都在小键盘上。
    }
guess-bad-number = 第{ $place }个字符：{ $text }不是一个不超过{ $most }位的数。
guess-needs-number = 第{ $place }个字符：这里应该是一个数或一堆的字母，而不是{ $text }。
guess-ends-early = 式子还没写完。结尾应该是一个数或一堆的字母。
guess-out-of-place = 第{ $place }个字符：{ $text }不能放在这里。它前面是不是少了符号或括号？
guess-unclosed = 第{ $place }个字符：这个括号缺少右括号。
guess-needs-list = 第{ $place }个字符：{ $text }后面要加括号，把数写在里面。
guess-needs-brackets = 第{ $place }个字符：{ $text }是对整个和来算，还是只对最后一项？请用括号标明。
guess-wants-statements = 第{ $place }个字符：{ $text }要用在能判断对错的式子上，比如 a > 5，不能用在数上。
guess-wants-numbers = 第{ $place }个字符：{ $text }要用在数上，不能用在判断对错的式子上。
guess-only-a-number = 这只是一个数。请用 = 或 > 这样的符号，说说它满足什么条件。
