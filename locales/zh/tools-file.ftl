tools-file-title = 选择要显示的数
tools-file-choose = 竞赛数据文件或电子表格
tools-file-pasted = 你粘贴的内容
tools-file-reading = 正在读取文件…
tools-file-unreadable = 无法读取这个文件。请重新选择。
tools-file-cannot-show = 无法显示
