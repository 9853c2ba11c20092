puzzles-unknown-game = { $text }没有谜题。可选的有：{ $games }。
puzzles-unknown-number = 没有谜题{ $text }。编号是从1到{ $last }。
puzzles-bad-day = 日期编号必须是整数，不能是{ $text }。
puzzles-other-game = 这些走法不属于这道谜题。
