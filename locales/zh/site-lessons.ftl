site-lesson-title = { $name } · Perfect Play
site-lesson-sections = 栏目
site-lesson-puzzles = 谜题
site-lesson-list = 课程
site-lesson-languages = 语言
site-lesson-machine-translations = 除英语外都是机器翻译，尚未经母语者审校。
site-lesson-still = JavaScript 已关闭，所以每幅互动图只显示第一步。开启后才能观看和动手玩。
