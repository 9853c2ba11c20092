### Around a lesson that is a page of its own.

site-lesson-title = { $name } · Perfect Play
site-lesson-sections = Sections
site-lesson-puzzles = Puzzles
site-lesson-list = Lessons
site-lesson-languages = Language
site-lesson-machine-translations = All but English are machine translations. No native speaker has reviewed them yet.
site-lesson-still = JavaScript is off, so each figure shows only its first step. Turn it on to watch and to play.
