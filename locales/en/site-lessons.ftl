### Around a lesson that is a page of its own.

site-lesson-title = { $name } · Perfect Play
site-lesson-sections = Sections
site-lesson-puzzles = Puzzles
site-lesson-list = Lessons
