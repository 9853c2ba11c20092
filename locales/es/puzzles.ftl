puzzles-unknown-game = No hay retos de { $text }. Las opciones son: { $games }.
puzzles-unknown-number = No existe el reto { $text }. Van del 1 al { $last }.
puzzles-bad-day = El día debe ser un número entero, no { $text }.
puzzles-other-game = Estas jugadas no son de este reto.
