puzzles-unknown-game = Il n’y a pas de défis pour { $text }. Choisis parmi : { $games }.
puzzles-unknown-number = Il n’y a pas de défi { $text }. Ils vont de 1 à { $last }.
puzzles-bad-day = Le jour doit être un nombre entier, pas { $text }.
puzzles-other-game = Ces coups ne viennent pas de ce défi.
