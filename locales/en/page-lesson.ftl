### Around a lesson. The lessons' own text is in the folder lessons.

lesson-present = Present this lesson
lesson-open-deck = Open its deck
lesson-deck-note = For teachers: slides to show, change or print.
lesson-not-opened = This lesson cannot be opened
# $lessons lists their names in an address, which are never translated.
lesson-unknown = There is no lesson { $name }. The lessons are { $lessons }.
