render-help-figure = 互动图字符串（比如 'nim?piles=8,6,3'）或它的链接；用 - 表示从标准输入读取
render-help-output = 要写入的文件：.svg 或 .png 保存互动图的当前步骤，.gif 或 .mp4 保存短片
render-help-steps = 短片的步骤范围，包含首尾 [默认：全部]
render-help-width = 宽度，300到4000像素 [默认：800，视频为1280]
render-help-height = 高度，150到4000像素 [默认：按需要而定；未给 --width 的视频为720]
render-help-duration = 短片的时长。较短时只保留关键步骤 [默认：够读完每一步]
render-help-title = 图片上方的标题
render-help-theme = 配色
render-help-color = 自定义一种颜色，比如 player-1=#ffd23f。可用的名称有 player-1 到 player-6、background、ink 和 accent
render-help-no-caption = 不显示图片下方的说明文字
render-help-no-font = 不在 SVG 中嵌入字体，适用于已有该字体的网页
render-help-blank = 隐藏答案：只显示题目和空表格

render-solving = 正在求解（按 Ctrl-C 停止）
render-drawing = 正在绘制（按 Ctrl-C 停止）

render-bad-ending = 文件名必须以 .mp4、.svg、.png 或 .gif 结尾，{ $name }不符合。
render-steps-need-clip = --steps 只用于 .gif 或 .mp4。如果只要一步，请在互动图字符串中写 step=N。
render-duration-needs-clip = --duration 只用于 .gif 或 .mp4。
render-bad-color = { $text }不是像 player-1=#ffd23f 这样的名称加颜色。可用的名称有 { $names }。
render-no-area = 图片的面积为零。
render-not-a-file = 无法写入 { $path }：它不是普通文件。
render-read-only = 无法写入 { $path }：它是只读的。
render-cannot-write = 无法写入 { $path }：{ $cause }。
render-no-ffmpeg = 生成 .mp4 需要 ffmpeg 程序，但没有找到它。在 Debian 或 Ubuntu 上用“sudo apt install ffmpeg”安装，在 macOS 上用“brew install ffmpeg”，在 Windows 上用“winget install ffmpeg”。生成 .gif 不需要安装别的程序。
render-ffmpeg-failed = ffmpeg 程序没能生成视频：{ $cause }
render-no-font = 这台电脑上的字体都没有“{ $letter }”这个字符。要显示中文，请安装 Noto Sans CJK：在 Debian 或 Ubuntu 上是 fonts-noto-cjk 软件包。生成 SVG 文件不需要本机有这种字体。
