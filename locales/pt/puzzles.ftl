puzzles-unknown-game = Não há desafios de { $text }. As opções são: { $games }.
puzzles-unknown-number = Não existe o desafio { $text }. Eles vão de 1 a { $last }.
puzzles-bad-day = O dia deve ser um número inteiro, e não { $text }.
puzzles-other-game = Estas jogadas não são deste desafio.
