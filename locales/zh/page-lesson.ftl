lesson-present = 放映这一课
lesson-open-deck = 打开课件
lesson-deck-note = 给老师：可以放映、修改或打印的幻灯片。
lesson-not-opened = 这一课打不开
lesson-unknown = 没有{ $name }这一课。现有的课程是 { $lessons }。
