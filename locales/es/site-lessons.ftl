site-lesson-title = { $name } · Perfect Play
site-lesson-sections = Secciones
site-lesson-puzzles = Retos
site-lesson-list = Lecciones
site-lesson-languages = Idioma
site-lesson-machine-translations = Salvo el inglés, todos son traducciones automáticas. Ningún hablante nativo las ha revisado aún.
site-lesson-still = JavaScript está desactivado, así que cada figura muestra solo su primer paso. Actívalo para mirar y jugar.
