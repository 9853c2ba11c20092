### Faults in the address of a puzzle.

puzzles-unknown-game = There are no puzzles for { $text }. Choose from: { $games }.
puzzles-unknown-number = There is no puzzle { $text }. They go from 1 to { $last }.
puzzles-bad-day = The day must be a whole number, not { $text }.
puzzles-other-game = These moves are not from this puzzle.
