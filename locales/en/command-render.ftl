### `perfect-play render`. Flags, file endings and the commands to type are never translated.

render-help-figure = A figure string such as 'nim?piles=8,6,3', a link to one, or - to read it from standard input
render-help-output = The file to write: .svg or .png for the figure’s step, .gif or .mp4 for a clip
render-help-steps = The steps of a clip, both ends included [default: all]
render-help-width = The width in pixels, from 300 to 4000 [default: 800, or 1280 for a video]
render-help-height = The height in pixels, from 150 to 4000 [default: what it needs, or 720 for a video with no --width]
render-help-duration = The length of a clip. A short one keeps the key steps [default: time to read every step]
render-help-title = A heading above the picture
render-help-theme = The colours
render-help-color = One of your own colours, such as player-1=#ffd23f. The names are player-1 to player-6, background, ink and accent
render-help-no-caption = Leave out the sentence under the picture
render-help-no-font = Leave the font out of an SVG, for a page that has it already
render-help-blank = Hide the answers: the puzzle and empty tables

render-solving = Solving (Ctrl-C stops)
render-drawing = Drawing (Ctrl-C stops)

render-bad-ending = The file’s name must end in .mp4, .svg, .png or .gif, unlike { $name }.
render-steps-need-clip = --steps is for a .gif or an .mp4. For one step, put step=N in the figure.
render-duration-needs-clip = --duration is for a .gif or an .mp4.
render-bad-color = { $text } is not a name and a colour, such as player-1=#ffd23f. The names are { $names }.
render-no-area = The picture has no area.
render-not-a-file = Cannot write { $path }: it is not a plain file.
render-read-only = Cannot write { $path }: it is read-only.
# $cause comes from the operating system.
render-cannot-write = Cannot write { $path }: { $cause }.
render-no-ffmpeg =
    An .mp4 needs the program ffmpeg, which was not found. Install it with “sudo apt install ffmpeg”
    on Debian or Ubuntu, “brew install ffmpeg” on macOS, or “winget install ffmpeg” on Windows.
    A .gif needs nothing more.
# $cause is in ffmpeg's own words.
render-ffmpeg-failed = The program ffmpeg could not make the video: { $cause }
render-no-font = No font on this computer has “{ $letter }”. For Chinese, install Noto Sans CJK: on Debian or Ubuntu, the package fonts-noto-cjk. An SVG file needs no font here.
