### The page around a figure.

page-brand = Perfect Play
# The browser tab's title. $name is a game's, a puzzle's or a lesson's.
page-tab-title = { $name } · Perfect Play
page-door-title = Perfect Play: can you beat the computer?

## The header

page-games = Games
page-sections = Learn and teach
page-puzzles = Puzzles
page-daily = Today’s puzzle
page-lessons = Lessons
page-teach = Teach
page-present = Present
page-add-to-deck = Add to deck
# Sets of slides and worksheets.
page-decks = Decks
page-read-lesson = Read the lesson
# A switch. It takes every hint and explanation away, and gives the link for a class.
page-unaided = No help, for a class
page-share = Share
page-language = Language
page-machine-translations = All but English are machine translations. No native speaker has reviewed them yet.
page-dark-theme = Dark theme
page-menu = Menu

## Above a figure

page-views = Views
page-more-views = More views
page-examples = Examples
page-random = Random puzzle
page-open-file = Open a contest file or a spreadsheet…
page-paste-too-long = Nothing was pasted: this field takes at most { $most } characters.
page-rules = Rules
page-keys = The left and right arrow keys take one step. Space plays or pauses. Home and End jump, and Tab reaches the board.
page-options = Options
label-page-moves = Moves so far
label-page-moves-hint = None yet
label-page-names = Names
label-page-names-hint = With commas between
# The number from which random choices are made.
label-page-seed = Seed
label-page-help = Help
label-page-help-full = Always
label-page-help-ask = When I ask
label-page-help-none = Never
page-help-never = “Never” hides this list too. The browser’s Back button brings it back.
page-back-to-game = Back to the game

## The front door. The computer speaks as "I".

page-door-heading = Can you beat a computer that never slips?
page-door-heading-short = Can you beat me?
page-just-show-me = Just show me how it works
page-see-why = See why
page-ways-in = More to do
page-way-daily = *Today’s puzzle* is { $game }
page-way-teaching = *Teaching?* Lessons, slides and worksheets
page-way-writing = *Writing?* Put a figure in your post

## Puzzles

page-ladders = Puzzles by game
page-ladder = { $game }: puzzles
page-ladder-link = All { $game } puzzles
page-ladder-progress =
    { $is_complete ->
        [yes] You have solved all { $all }. Well done!
       *[no]
            { $won ->
                [0] There are { $all }. Each one teaches a new idea.
               *[other] You have solved { $won } of { $all }.
            }
    }
page-ladder-go =
    { $won ->
        [0] Start
       *[other] Go on
    }
page-solved = Solved
page-rung = Puzzle { $number }: { $title }
page-who-starts = The next move is yours, if you want it. *Who should move first?*
page-i-start = Me first
page-you-start = Computer first
page-computer-starts = The computer moves first.
page-won = You win!
page-won-by = You win, { $most } to { $least }!
page-lost = I win this time
page-lost-by = I win, { $most } to { $least }
page-tied = It is a tie
page-next-puzzle = Next puzzle
page-all-puzzles = All puzzles
page-challenge = Challenge a friend

## When something cannot be shown

page-bad-link = This link cannot be opened. { $cause }
page-refused = This link cannot be opened
page-no-such-page = There is no page { $name }.
page-nothing-changed = Nothing of yours has been changed.
page-fetching = Loading…
page-fetch-again = Try again
