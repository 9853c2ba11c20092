page-brand = Perfect Play
page-tab-title = { $name } · Perfect Play
page-door-title = Perfect Play：你能战胜电脑吗？

page-games = 游戏
page-sections = 学与教
page-puzzles = 谜题
page-daily = 今日谜题
page-lessons = 课程
page-teach = 教学
page-present = 放映
page-add-to-deck = 加入课件
page-decks = 课件
page-read-lesson = 阅读课程
page-unaided = 课堂模式（无帮助）
page-share = 分享
page-language = 语言
page-machine-translations = 除英语外都是机器翻译，尚未经母语者审校。
page-dark-theme = 深色主题
page-menu = 菜单

page-views = 视图
page-more-views = 更多视图
page-examples = 示例
page-random = 随机谜题
page-open-file = 打开竞赛数据或电子表格…
page-paste-too-long = 没有粘贴任何内容：这里最多只能填{ $most }个字符。
page-rules = 规则
page-keys = 左右方向键后退或前进一步。空格键播放或暂停。Home 和 End 键跳到开头和结尾，Tab 键进入棋盘。
page-options = 选项
label-page-moves = 已走的步
label-page-moves-hint = 还没有
label-page-names = 名字
label-page-names-hint = 用逗号隔开
label-page-seed = 种子
label-page-help = 帮助
label-page-help-full = 总是显示
label-page-help-ask = 需要时显示
label-page-help-none = 不显示
page-help-never = 选“不显示”后，这个列表也会隐藏。按浏览器的后退按钮可以恢复。
page-back-to-game = 返回游戏

page-door-heading = 你能战胜从不失误的电脑吗？
page-door-heading-short = 你能赢我吗？
page-just-show-me = 直接看讲解
page-see-why = 看看原因
page-ways-in = 更多玩法
page-way-daily = *今日谜题*：{ $game }
page-way-teaching = *要上课*？这里有课程、幻灯片和练习单
page-way-writing = *写文章*？把互动图放进去

page-ladders = 各游戏的谜题
page-ladder = { $game }：谜题
page-ladder-link = “{ $game }”的全部谜题
page-ladder-progress =
    { $is_complete ->
        [yes] { $all }道题你全解出来了，真棒！
       *[no]
            { $won ->
                [0] 一共{ $all }道，每道教你一个新思路。
               *[other] 一共{ $all }道，你已解出{ $won }道。
            }
    }
page-ladder-go =
    { $won ->
        [0] 开始
       *[other] 继续
    }
page-solved = 已解出
page-rung = 第{ $number }题：{ $title }
page-who-starts = 如果你愿意，下一步可以由你走。*该让谁先走*？
page-i-start = 我先走
page-you-start = 电脑先走
page-computer-starts = 电脑先走。
page-won = 你赢了！
page-won-by = 你赢了，{ $most }比{ $least }！
page-lost = 这次我赢了
page-lost-by = 我赢了，{ $most }比{ $least }
page-tied = 平局
page-next-puzzle = 下一题
page-all-puzzles = 全部谜题
page-challenge = 向朋友挑战

page-bad-link = 这个链接打不开。{ $cause }
page-refused = 这个链接打不开
page-no-such-page = 没有{ $name }这个页面。
page-nothing-changed = 你的内容没有任何改动。
page-fetching = 正在加载…
page-fetch-again = 重试
