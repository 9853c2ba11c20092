### The player, and the controls that it shares with the page.

control-close = Close

# The name of a figure, for a screen reader: "Nim: Pairing".
player-name = { $game }: { $view }
player-board = Board

## Watching

player-previous = Previous step
player-next = Next step
# Starts the animation. It does not mean playing the game.
player-play = Play
player-pause = Pause
# The name of the slider.
player-step = Step
player-step-of = Step { $step } of { $last }
player-step-in = Step { $step } of { $last }: { $chapter }
player-speed = Speed
player-half-speed = ½×
player-times-speed = { $times }×
player-quiz = Quiz me
# Leads from an animation to playing its position.
player-your-turn = Your turn
player-show-answer = Show the answer
player-answer = Your answer
player-check = Check
player-reveal = Reveal
# A quiz's score counts the answers that were right at the first try.
player-score = Score: { $right } of { $asked }
player-score-heard = The quiz is over. Your score is { $right } of { $asked }.
# Asks the missed questions again, on new numbers.
player-retry-missed =
    { $missed ->
        [one] Retry the one I missed
       *[other] Retry the { $missed } I missed
    }
player-searching = Searching
player-stop = Stop

## Playing

player-undo = Undo
player-hint = Hint
player-show-move = Show the move
player-hide-hint = Hide the hint
player-take-back = Take it back
player-go-on = Go on
player-try-again = Try again
player-play-again = Play again
player-show-why = Show me why

## The menu of a game

player-more = More
player-show-proof = Show the proof
player-hide-proof = Hide the proof
player-show-all = Show all moves
player-hide-all = Hide all moves
player-explain = Explain this position
player-see-mistake = See the mistake at move { $step }
player-redo = Redo
player-new-game = New game
player-side = Your side
# A choice of side: computers play each other.
player-watch = Watch
player-opponent = Opponent
player-your-move = Your move
player-type-move = Type a move
# The button that makes a typed move.
player-move = Move
