### Decks, Present and worksheets. A deck is a list of slides; each slide shows one figure.

## The shelf

deck-shelf = Your decks
deck-all = All decks
deck-shelf-about = Your decks are kept in this browser only, and a browser can erase them. Safari does so after a week with no visit. Save each deck as a file to be safe.
deck-new = New deck
deck-open-file = Open a file
deck-no-decks = No decks yet
deck-no-figures = No figures yet
deck-first-steps = Start from the ready deck of a lesson. Or open a game, go to the step that you want, and choose “Add to deck” under Teach.
deck-see-lessons = See the lessons
deck-open-game = Open a game
deck-count =
    { $count ->
        [one] { $count } figure
       *[other] { $count } figures
    }
deck-in-this-file = Saved in this file.
deck-bin = Deleted decks
deck-restore = Bring back
deck-erase = Delete for good
deck-erase-question = Delete it for good?
deck-erase-about = You cannot bring it back, except from a file or a link that you saved.
deck-keep = Keep it

## Where a deck is kept

deck-file-none = No copy in a file yet.
deck-file-outdated = Changed since you saved it as a file.
deck-file-current = Saved as a file.
deck-storage-unavailable = This browser’s storage is unavailable to this page.
deck-storage-full = This browser’s storage is full.
# $cause is a whole sentence, such as one of the two above.
deck-unkept = { $cause } Your changes last only until this page is closed or reloaded. Save the deck as a file to keep them.
deck-save-now = Save the file now
deck-unreadable = One deck in this browser is damaged, or from a newer Perfect Play. It is left untouched.
deck-unreadable-download = Download it as it is
deck-refused = This link cannot be opened
deck-refused-about = Nothing of yours has been changed.
deck-not-here = This deck is not on the shelf in this browser. To take a deck elsewhere, save it as a file, or choose “Send to a teacher”.
# $name is a file's name, in quotation marks.
deck-file-empty = { $name } holds no deck. Choose a file made with “Save as a file”.
deck-file-unreadable = The browser could not read { $name }.

## Editing a deck

deck-title = Deck title
deck-present = Present
deck-print = Print worksheet
deck-print-advice = To print this deck, choose “Print worksheet” on its page.
deck-save = Save as a file
deck-saving = Making the file…
deck-saved = Saved as { $name }.
deck-more = More
deck-shelve = Put a copy on my shelf
deck-shelved = A copy of this deck is now on your shelf.
deck-duplicate = Make a copy
deck-copy-title = { $name } (copy)
deck-delete = Delete the deck
deck-delete-question = Delete this deck?
deck-delete-about = “{ $name }” moves to the deleted decks, under your shelf. You can bring it back from there.
deck-in-bin = You deleted this deck. You can bring it back from your shelf.
deck-linked = Change anything you like: your first change puts a copy on your shelf.
deck-holds-answers = This is the teacher’s copy. It holds the answers.
deck-is-copy = You have changed this deck before. This is your copy.
deck-open-original = Open the original
deck-has-copy = You also have a changed copy of this deck.
deck-open-copy = Open your copy
deck-figure = Figure { $number }
deck-open-figure = Open figure { $number } in the page
deck-present-from = Present from here
deck-move-up = Move up
deck-move-down = Move down
deck-remove = Remove
deck-add-link = Add a figure by its link
deck-appended = Added figure { $number }.
deck-moved = Moved figure { $number } to place { $place }.
deck-removed = Removed figure { $number }.
deck-undo = Undo
deck-undid = The figure is back in place { $place }.
deck-undid-adding = The added figure is gone again.

## A slide's fields

deck-slide-title = Title
deck-slide-note = Note
deck-slide-answer = Answer, not for students
deck-slide-show-answer = Show the answer
deck-slide-from = From step
deck-slide-to = To step
# Follows the two fields above: the figure's last step.
deck-slide-steps = of { $count }

## Adding figures

deck-add-title = Add to deck
deck-add = Add
deck-add-to = Add it to
deck-add-to-new = A new deck
deck-add-to-copy = My own copy of “{ $name }”
deck-added =
    { $count ->
        [one] Added. “{ $name }” now has { $count } figure.
       *[other] Added. “{ $name }” now has { $count } figures.
    }
deck-see = See the deck
deck-done = Done
deck-add-elsewhere = Add to another deck
deck-add-elsewhere-about =
    { $count ->
        [one] This deck’s figure goes to the end of the other deck. This deck stays as it is.
       *[other] This deck’s { $count } figures go to the end of the other deck. This deck stays as it is.
    }

## Handing a deck on

deck-give = Give to students
deck-give-about = Students get the slides, to read and play at their own pace. Their link and their file hold none of your answers.
deck-give-file = Save the students’ file
deck-give-qr = QR code
deck-give-try = See what they see
# Becomes a file's name.
deck-class-file = { $name } for students
deck-file-about = The file needs no network. An iPad or iPhone cannot run it: there, open the link once and add it to the Home Screen.
deck-send = Send to a teacher
deck-send-about =
    { $answers ->
        [yes] This link holds the whole deck as it is now, with your answers. For a class, choose “Give to students”.
       *[no] This link holds the whole deck as it is now. Whoever opens it can edit their own copy.
    }
deck-link = Link
deck-copy-link = Copy link

## The students' view

# Which slide is on show.
deck-place = { $number } of { $count }
class-slides = Slides
class-previous = Previous slide
class-next = Next slide
class-listed = { $number }. { $name }

## Present

present-name = Presentation
present-place-at-end = { $number } of { $count } · The end
present-end = The end
present-back = Back
present-next = Next
present-quiz = Quiz
present-proof = Proof
present-dark = Dark
present-keys = Keys
present-leave = Leave
present-full-screen = Full screen
present-blank = The screen is blank. Bring it back
present-key-page-down = Page Down
present-key-page-up = Page Up
present-key-space = Space
present-key-home = Home
present-key-end = End
present-key-escape = Esc
present-does-next = Next step, or show the answer
present-does-previous = Previous step
present-does-first = First step of this figure
present-does-last = Last step of this figure
present-does-blank = Blank the screen, and bring it back
present-does-quiz = Quiz: ask the room before each key step
present-does-proof = Why: show or hide the proof beside a game
present-does-theme = Dark or light
present-does-note = The title and note, in large type
present-does-help = This list
present-does-leave = Leave full screen, and then the presentation

## Worksheets

worksheet-name = Worksheet
worksheet-back = Back to the deck
worksheet-pages = Pages
worksheet-both = Worksheet and answer key
worksheet-only = Worksheet only
worksheet-key-only = Answer key only
# How many versions of the worksheet to print, each with its own numbers.
worksheet-variants = Variants
worksheet-variants-note = Each variant has its own numbers and its own key. Your notes and answers are left out, because they fit only your numbers.
worksheet-variant-title = { $title } · variant { $number }
worksheet-print = Print
worksheet-preparing = Solving the problems for the answer key…
worksheet-stop = Stop
worksheet-warnings = Before you print
# $warning is a whole sentence.
worksheet-warning = Problem { $number }: { $warning }
# Each of these three stands over a line to write on.
worksheet-pupil = Name
worksheet-date = Date
worksheet-answer = Answer
worksheet-key = Answer key
worksheet-key-title = Answer key: { $title }
