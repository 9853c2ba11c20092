command-error = 错误：{ $error }
command-note = 注意：{ $note }
command-unreadable-file = 无法读取 { $path }：{ $cause }。
command-unreadable-input = 无法读取标准输入：{ $cause }。
judge-take-misere = 第{ $case }组数据有好几堆。同时使用 --take 和 --misere 时，只能求解一堆。

command-length = 长度
command-atlas-bad-length = 长度必须大于0，且不超过{ $most }千米，不能是{ $text }。
command-atlas-bad-grid = 网格必须把1千米等分成整米数，{ $text }不行。
command-atlas-no-length = { $from }到{ $to }千米之间，没有一个长度在{ $grid }千米的网格上。
command-atlas-up-to-needs-two = --sides up-to 只能两人玩，不能是{ $players }人。
command-search-stopped = 有一次搜索没做完就停止了。

prove-no-range = --to 必须大于{ $from }千米，不能是{ $to }。
prove-not-found = 没有找到{ $from }到{ $to }千米的证明证书。这并不说明它不存在。
prove-rejected = { $from }到{ $to }千米的证明证书没有通过检验，所以这个范围没有得到证明。这是 Perfect Play 自身的故障。

memory-too-small = 内存至少要有{ $least }MB，不能是{ $text }。
memory-not-a-size = 内存必须写成500MB或2GB这样的大小，不能是{ $text }。
memory-reduced = 系统内存少于 --memory 的要求。搜索将使用{ $megabytes } MB，可能会慢一些。
memory-none = 系统内存不足。搜索需要{ $least } MB。

command-about = 求解、评测并绘制“燃烧的硬币”“尼姆”和“熔岩租地”
command-solve = 给出互动图的局面谁会赢，以及怎么走
command-judge = 解答竞赛数据文件中的每组数据
command-render = 把一步画成 SVG 或 PNG，或把连续几步做成 GIF 或 MP4
command-atlas = 求解一定范围内各种大小的“熔岩租地”或“放方块”，输出 CSV
solve-figure = 互动图字符串（比如 'nim?piles=8,6,3'）或它的链接；用 - 表示从标准输入读取
solve-json = 以 JSON 格式输出结论
judge-coins = 对每排硬币，输出玩家1的总分
judge-nim = 对每组数据中的各堆，输出谁会赢：`first` 或 `second`
judge-misere = 谁取走最后一枚，谁就输
judge-max = 每次最多取 K 枚
judge-take = 每次取的枚数必须是其中之一，比如1,3,4或 `squares`。谁没法走，谁就输
judge-file = 先是数据组数，然后每组给出 n 和 n 个数 [默认：标准输入]
judge-single = 输入只有一组数据，不含组数
judge-list = 输入是电子表格的一行或一列，不含组数和个数
judge-until-zero = 数据前面没有组数，以0结束
judge-counted = 输入以组数开头，即使它也符合 --until-zero 的格式
command-atlas-help-players = 玩家人数，2到6
command-atlas-help-memory = 内存上限，比如500MB。内存少只会变慢，不影响精确性 [默认：2GB]
command-atlas-help-threads = 同时计算多少行 [默认：每个核心一行]
command-atlas-help-lava = 对网格上的每个长度，输出每名玩家能确保的领先量（千米）
command-atlas-help-grid = 界桩的间距（千米）。它要把1千米等分成整米数
command-atlas-help-from = 最短长度 [默认：一格]
command-atlas-help-to = 最长长度
command-atlas-help-squares = 输出每个长方形里谁必胜；没有人必胜则留空
command-atlas-help-to-side = 最大边长（千米）
command-atlas-help-sides = 第 t 回合的边长是恰好为 t，还是不超过 t
command-prove = 为没有网格的游戏寻找证明，并加以检验
prove-lava = 证明对某个范围内的每个实数长度，玩家1都恰好领先1千米
prove-from = 最短长度（整千米数）
prove-to = 最长长度（整千米数）
prove-threads = 使用多少个线程 [默认：每个核心一个]
