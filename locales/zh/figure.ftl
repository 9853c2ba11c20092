label-view-play = 对局
label-opponent-perfect = 完美
label-opponent-strongest = 最强
label-opponent-greedy = 贪心
label-opponent-random = 随机
label-opponent-human = 另一个人
label-opponent-parity = 奇偶策略
label-opponent-mirror = 镜像

figure-no-game = 游戏名是空的。请用其中一个开头：{ $games }。
figure-unknown-game = 没有{ $text }这个游戏。可选的有：{ $games }。
figure-unknown-key = { $key }不是 { $game } 的参数。它的参数有：{ $keys }。
figure-bad-move = 第{ $number }步：{ $cause }
figure-move-after-end = 走到{ $text }之前，游戏已经结束了。
figure-too-many-names = 只有{ $players }名玩家，却有{ $names }个名字。逗号是用来分隔名字的。
figure-long-name = 名字最多{ $most }个字符，{ $name }太长了。
figure-step = 步骤
figure-seed = 随机种子
keys-twice = 参数{ $key }出现了两次。
keys-too-many = 参数太多，从{ $key }起都超出了上限。
keys-too-long = 互动图的描述最多{ $most }个字符，{ $text }太长了。
keys-cut-off = 这个链接不完整，缺了结尾。请向对方要完整的链接或文件。
steps-backwards = 步骤范围{ $text }的终点在起点之前。
steps-not-a-range = 步骤必须是像3..9这样的范围，不能是{ $text }。

play-to-move = 轮到{ $mover }。
play-not-your-turn = 还没轮到你。可以悔棋，或者等电脑走完。
play-mistake = 这一步*走错了*。收回来再试试。
quiz-right = *答对了*。

label-play-turning-point = 转折点
play-reviewing = 正在检查每一步。
play-perfect-win = 你的每一步都很完美。
play-lost-at-turn = 你输在了自己的*第{ $turn }步*。
play-could-have-won = 你本来能赢。
play-could-have-tied = 你本来能打平。
play-never-winnable = 怎么走都救不了这一局。下次交换一下先后吧。
play-turned = 转折点在*第{ $step }步*。
play-turned-as-far-as-checked = 我们没能检查每一步。在检查过的步中，转折点在*第{ $step }步*。
play-not-all-checked = 我们没能检查每一步。检查过的都没有改变输赢。
play-no-mistake = 每一步都很完美。
play-small-mistakes = 有几步丢了分，但都没有改变输赢。

play-exercise = 轮到{ $mover }。谁会赢？怎样赢？
play-exercise-over = 游戏结束了。谁赢了？
