deck-untitled = 未命名课件
deck-slide-name = { $game }：{ $view }
deck-slide-unopened = 打不开的互动图

deck-cut-off = 这份课件不完整：链接缺了结尾。请向对方要完整的链接或文件。
deck-damaged = 这份课件已损坏：它的链接或文件被改动过。请向对方重新要一份。
deck-newer = 这份课件来自更新版本的 Perfect Play：它的格式版本是{ $version }，而本页面读取的是版本{ $known }。请到制作它的网站上打开。
deck-bad-version = 这份课件已损坏：{ $version }不是格式版本号。
deck-stored-unreadable = 保存在此浏览器中的课件已损坏，或来自更新版本的 Perfect Play。我们没有改动它。

deck-problem-unopened = 这幅互动图画不出来。{ $cause }
deck-problem-no-data = 没能下载它已存的结果，所以图表不完整。
deck-problem-stopped = 你停止了搜索，所以参考答案里可能没有它的答案。
deck-problem-repeated = 这种难度的题目我们找到的太少，所以有几套的数是一样的。
