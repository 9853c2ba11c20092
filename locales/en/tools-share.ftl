### The Share dialog.

share-title = Share this figure
share-tabs = What to share
share-tab-link = Link and picture
share-tab-clip = Clip
share-tab-embed = Embed
# Such as "Nim: Play".
share-figure-title = { $game }: { $view }

## The link

share-link = Link
share-copy-link = Copy link
share-copied = Copied.
share-copy-refused = The browser would not copy. Select the text and copy it yourself.
# Opens the device's own share sheet.
share-send = Send
share-sheet-refused = The device would not send it. Copy the link instead.
share-long-link = This link has { $length } characters. Mail and chat programs may cut it short, and then it will not open. A saved file is safer.
share-challenge = Challenge a friend
share-challenge-note = They get the puzzle to play, without your moves or the answer.
share-qr = QR code
share-qr-title = Scan to open
share-qr-picture = QR code of the link
share-qr-fine = This link is long, so its code is very fine. People may have to come closer.
share-qr-too-long = This link has { $length } characters, too many for a QR code. Send the link or a saved file instead.
share-offline = Save for offline
share-offline-note = One file that works with no internet. An iPad or iPhone cannot run it: there, open the hosted site once and add it to the Home Screen.

share-address = Public address
share-address-example = https://example.org/perfect-play/
share-address-file = This page is a file on this computer, which your readers cannot reach. Where is it published?
share-address-private = This page is at { $host }, which your readers cannot reach. Where is it published?
share-bad-address = { $text } is not a web address such as https://example.org/perfect-play/.

## The picture

share-drawing = Drawing…
share-previous-step = Previous step
share-next-step = Next step
share-step = Step
share-step-of = Step { $step } of { $last }
share-png = PNG
share-svg = SVG
share-download-png = Download PNG
share-download-svg = Download SVG
share-picture-options = Names, colours and size
share-theme = Theme
share-theme-light = Light
share-theme-dark = Dark
share-theme-auto = Automatic
share-names = Names
share-names-example = Such as Yellow, Teal
share-colors = Colours
share-color-player = Player { $number }
share-color-background = Background
share-color-ink = Text
share-color-accent = Highlight
share-colors-reset = Reset colours
share-caption = Caption
share-proof = Proof
share-heading = Title
share-shape = Shape
share-shape-wide = Wide
share-shape-square = Square
share-shape-upright = Upright
share-shape-fitted = Fit the figure
share-width = Width
share-pixels-automatic = Automatic, or pixels
share-bad-pixels = A size must be a number of pixels, not { $text }.

## A clip

share-seconds = Seconds
share-seconds-automatic = Time to read every step
share-bad-seconds = The length must be a number of seconds, not { $text }.
share-steps = Steps
share-steps-example = All, or such as 3..9
share-clip-play = Play the preview
share-clip-stop = Stop the preview
share-clip-facts =
    { $steps ->
        [one] It shows one picture
       *[other] It shows { $steps } steps
    } in { $seconds ->
        [one] one second.
       *[other] { $seconds } seconds.
    }
share-download-mp4 = Download MP4
share-download-webm = Download WebM
share-download-gif = Download GIF
share-only-webm = This browser cannot make an MP4, so it makes a WebM video. Some sites take only MP4.
share-no-video = This browser cannot make this video here. You can still download a GIF.
share-video-failed = The browser could not finish the video. Try a smaller width, or a GIF.
share-cannot-draw = The browser could not draw the picture. Try a smaller width.

## Making a file

share-progress = Export
share-stop = Stop
share-stopped = Stopped. Nothing was saved.
share-saved = Saved { $name } ({ $size } kB).
share-saved-webm = Saved { $name } ({ $size } kB). It is a WebM, because this browser cannot make this MP4.

## An embed

share-platform = Platform
share-snippet = What to paste
share-copy-snippet = Copy snippet
share-fallback = Open the link to see this figure.
share-html = HTML, Ghost or Jekyll
share-html-advice = Paste this wherever your page allows scripts.
share-hugo = Hugo
share-hugo-once = Once for your site, save this as { $file }.
share-hugo-advice = Then paste this into your post.
share-shortcode = Shortcode
share-copy-shortcode = Copy shortcode
share-wordpress = WordPress
share-wordpress-advice = Paste this into the block editor. If your plan or role removes scripts, use a picture.
share-react = React
share-react-advice = Save this as a .tsx or .jsx file, and use its component. It needs React 19.
share-reveal = reveal.js
share-reveal-advice = Paste this among your slides. The clicker steps through the figure, then moves on.
share-iframe = Iframe: Moodle, Canvas
share-iframe-advice = Paste this into the editor’s HTML view. An iframe cannot grow, so for readers on phones keep its height at 620 or more.
share-notion = Address: Notion
share-notion-advice = Paste this where an embed block asks for an address.
share-markdown = Markdown, with a picture
share-markdown-clip = Markdown, with a GIF
share-markdown-advice = Copying also saves the picture. Upload it, and put its address in place of its name.
share-frame = Frame
share-frameless-advice = With no frame, set Background to the colour of your own page.
share-frameless-dark = With no frame, this figure has light text and needs a dark page. For a light page, choose the Light theme.
share-spoiler = Hide the answer
share-autoplay = Autoplay
share-loop = Loop
share-quiz = Quiz
share-controls = Controls
share-controls-full = Full
share-controls-minimal = Minimal
share-controls-none = None
share-help = Help
share-help-full = Always on show
share-help-ask = When asked for
share-help-none = None
share-font = Font
share-font-example = Such as Georgia, serif
share-bad-font = { $text } is not a list of fonts such as Georgia, serif.
share-height = Height

## A figure with no help, for a class

share-unaided-title = The link for your class
share-unaided-about = Two pupils can share one screen. They get no hint, proof or example, and nothing stops their game.
share-unaided-back = The switch goes when you close this. To get help back here, use your browser’s Back button.
