### The dialog that opens a file or pasted lines.

tools-file-title = Pick the numbers to show
tools-file-choose = A contest file or a spreadsheet
tools-file-pasted = What you pasted
tools-file-reading = Reading the file…
tools-file-unreadable = This file cannot be read. Choose it again.
tools-file-cannot-show = Cannot be shown
