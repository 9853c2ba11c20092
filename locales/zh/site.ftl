site-name = Perfect Play
site-title = Perfect Play：你能战胜电脑吗？
site-summary = 三个小游戏，懂了诀窍就总能赢。玩一玩，输一回，再看看为什么。

site-loading = 正在加载 Perfect Play…

site-needs-scripts = Perfect Play 需要 JavaScript。请为本页面启用它，然后刷新。
site-needs-wasm = Perfect Play 需要 WebAssembly。此浏览器不支持它，或已把它关闭。
site-old-browser = Perfect Play 需要更新的浏览器，比如 Safari 16.4 或 Chrome 111。
site-not-downloaded = 没能下载 Perfect Play。请检查网络，然后刷新。
site-file-is-cut = 这个文件缺了结尾。请重新要一份，或者再保存一次。
site-fault-at-start = Perfect Play 启动时出错了。请刷新页面再试。
site-fault = 出错了，Perfect Play 已停止运行。请刷新页面：你的互动图还保存在网址里。
site-frame-not-downloaded = 没能加载这幅互动图。请检查网络，然后刷新。

site-part-not-downloaded = 没能下载 Perfect Play 的这一部分。请检查网络，然后重试。
site-part-unknown = 这份 Perfect Play 里没有“{ $name }”。
site-copy-is-cut = 文件只收到了一部分，所以没有保存。请检查网络，然后重试。
