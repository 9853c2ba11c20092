site-lesson-title = { $name } · Perfect Play
site-lesson-sections = Rubriques
site-lesson-puzzles = Défis
site-lesson-list = Leçons
site-lesson-languages = Langue
site-lesson-machine-translations = Sauf l’anglais, ce sont des traductions automatiques. Aucun locuteur natif ne les a encore relues.
site-lesson-still = JavaScript est désactivé, donc chaque figure ne montre que sa première étape. Active-le pour regarder et pour jouer.
