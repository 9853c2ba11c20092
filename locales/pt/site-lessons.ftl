site-lesson-title = { $name } · Perfect Play
site-lesson-sections = Seções
site-lesson-puzzles = Desafios
site-lesson-list = Lições
site-lesson-languages = Idioma
site-lesson-machine-translations = Todos, menos o inglês, são traduções automáticas. Nenhum falante nativo as revisou ainda.
site-lesson-still = O JavaScript está desativado, então cada figura mostra só o primeiro passo. Ative-o para assistir e jogar.
