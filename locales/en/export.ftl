### Pictures and clips that cannot be made as asked.

export-bad-width = The width must be from { $least } to { $most } pixels, not { $width }.
export-bad-height = The height must be from { $least } to { $most } pixels, not { $height }.
export-odd-side = A video’s width and height must be even numbers, and { $side } is odd.
export-bad-duration = A clip must last from { $least } to { $most } seconds.
export-long-title = A title may have at most { $most } characters, and this one has { $length }.
export-too-many-steps = Steps { $first } to { $last } are { $count } steps, and a clip holds at most { $most }. Choose fewer steps, or give the clip a length.
