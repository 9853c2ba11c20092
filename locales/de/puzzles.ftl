puzzles-unknown-game = Für { $text } gibt es keine Rätsel. Zur Wahl stehen: { $games }.
puzzles-unknown-number = Es gibt kein Rätsel { $text }. Die Nummern gehen von 1 bis { $last }.
puzzles-bad-day = Der Tag muss eine ganze Zahl sein, nicht { $text }.
puzzles-other-game = Diese Züge gehören nicht zu diesem Rätsel.
