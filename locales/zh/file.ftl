file-coin = 硬币
file-pile = 堆
file-count =
    { $kind ->
        [cases] 数据组数
        [piles] 堆数
       *[coins] 硬币枚数
    }

file-at-line = 第{ $line }行：{ $cause }
file-in-case = 第{ $case }组数据，第{ $line }行：{ $cause }
file-after-cases = 最后一组（第{ $cases }组）数据之后，第{ $line }行：{ $cause }

file-empty = 输入是空的。
file-workbook = 这是工作簿或压缩包，不是文本。请把工作表另存为 CSV。
file-no-number = { $text }里没有数。
file-brackets = { $text }有歧义：括号可能表示负号。请去掉括号再写。
file-rounded = { $text }可能被四舍五入过。保存工作表时，请保留每一位数字。
file-long-word = { $text }太长，不能当作一个数。
file-left-over = 多出了{ $text }。是不是哪个个数写小了？
file-ends-in-case =
    { $kind ->
        [piles] 这组数据应有{ $size }堆，但只读到{ $read }堆，输入就结束了。
       *[coins] 这组数据应有{ $size }枚硬币，但只读到{ $read }枚，输入就结束了。
    }
file-ends-before-case = 输入在这组数据之前就结束了，但数据组数写的是{ $cases }。
file-no-closing-zero = 输入的末尾缺少表示结束的0。
file-no-list = { $text }不是一串数。
file-empty-under-header = 表头{ $header }下面有一个单元格是空的。
file-total = { $header }下面的单元格像是合计。请删掉它。
file-not-one-column = { $text }不符合一行数或一列数的格式。请删掉其他列、合计、备注和千位分隔符。

file-long-list = 列表最大32 MB。请把个数写在最前面，并使用 --single。
file-fits-single = { $cause }这份输入符合 --single 的格式：只有一组数据，不含组数。
file-fits-zero = { $cause }这份输入符合 --until-zero 的格式：数据前面没有组数，以0结束。
file-fits-both = 这份输入有两种读法。如果最后的0只表示结束，请用 --until-zero。如果它以组数开头，而最后一组是空的，请用 --counted。
file-starts-with-no-count = { $cause }这种格式以个数开头，不含标题、表头和逗号。如果是电子表格的一行或一列，请用 --list。

file-too-large = 内容太长了：本页面最多能读取32 MB。
file-too-many-cases = 本页面能打开的文件最多含{ $most }组数据。
file-too-many-values = 这个列表超过了{ $most }个数，画不下。可以用“perfect-play judge”命令求解。
file-no-cases = 文件里没有数据。
file-empty-case = 这组数据是空的。
file-case-too-long =
    { $kind ->
        [piles] 这组数据有{ $count }堆，画不下。可以用“perfect-play judge nim”命令求解。
       *[coins] 这组数据有{ $count }枚硬币，而互动图最多显示{ $most }枚。可以用“perfect-play judge coins”命令求解。
    }

file-skipped-headings =
    { $lines ->
        [1] 已跳过标题{ $last }。
       *[other] 已跳过{ $lines }行标题，到{ $last }为止。
    }
file-skipped-label = 已跳过标签{ $label }。
file-skipped-remark = 已跳过备注{ $text }。
file-skipped-words = 已跳过数旁边的文字。
file-skipped-start = 已跳过这一行开头的空白。
file-skipped-end = 已跳过这一行末尾的空白。那里是不是漏了一个数？
file-skipped-rows = 已跳过空行：{ $rows }。
file-several-lines = 这些数不在同一行或同一列。可以逐行读取，当作一个列表。
file-in-doubt =
    { $kind ->
        [piles] 第一个数可能是一堆，也可能是堆数。请选出你的本意。
       *[coins] 第一个数可能是一枚硬币，也可能是枚数。请选出你的本意。
    }

file-reading-list =
    { $kind ->
        [piles] 每个数都是一堆（{ $count }堆）
       *[coins] 每个数都是一枚硬币（{ $count }枚）
    }
file-reading-single =
    { $kind ->
        [piles] 先是堆数，再是各堆（{ $count }堆）
       *[coins] 先是枚数，再是硬币（{ $count }枚）
    }
file-reading-case =
    { $kind ->
        [piles] 第{ $number }组（{ $count }堆）
       *[coins] 第{ $number }组（{ $count }枚）
    }
file-reading-zero =
    { $kind ->
        [piles] 以0结束：第{ $number }组（{ $count }堆）
       *[coins] 以0结束：第{ $number }组（{ $count }枚）
    }
