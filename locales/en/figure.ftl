### Figure strings, and what playing says in every game.

label-view-play = Play
label-opponent-perfect = Perfect
# In place of "Perfect", where the game is too large to solve.
label-opponent-strongest = Strongest
label-opponent-greedy = Greedy
label-opponent-random = Random
label-opponent-human = Another person
label-opponent-parity = Odd or even places
label-opponent-mirror = Mirror

## Faults in a figure string. The names of games and keys are never translated.

figure-no-game = The game’s name is empty. Start with: { $games }.
figure-unknown-game = The game cannot be { $text }. Choose from: { $games }.
figure-unknown-key = { $key } is not a key of { $game }. It has: { $keys }.
figure-bad-move = Move { $number }: { $cause }
figure-move-after-end = { $text } comes after the end of the game.
figure-too-many-names = There are { $names } names for { $players } players. A comma separates two names.
figure-long-name = A name may have at most { $most } characters, and { $name } has more.
# Names the key `step` in an error.
figure-step = Step
# Names the key `seed` in an error.
figure-seed = Seed
keys-twice = The key { $key } is given twice.
keys-too-many = There are too many keys, from { $key } on.
keys-too-long = A figure may have at most { $most } characters, and { $text } has more.
keys-cut-off = This link is cut off: its end is missing. Ask for the whole link, or for a file.
steps-backwards = The steps { $text } end before they start.
steps-not-a-range = The steps must be a range such as 3..9, not { $text }.

## During a game

play-to-move =
    { WHO($mover) ->
        [you] It is your move.
       *[other] { $mover } moves next.
    }
play-not-your-turn = It is not your turn. Undo, or wait for the computer’s move.
play-mistake = That is *a mistake*. Take it back and try again.
quiz-right = *Correct.*

## After a game. Each follows the result.

label-play-turning-point = The game turned
play-reviewing = We are checking the moves.
play-perfect-win = Every move of yours was perfect.
# $turn counts only the person's own moves.
play-lost-at-turn =
    { $turn ->
        [1] Your *first move* lost the game.
       *[other] Your *move { $turn }* lost the game.
    }
play-could-have-won = You could have won.
play-could-have-tied = You could have tied.
play-never-winnable = No move could have saved you. Next time, swap who goes first.
play-turned = The game turned at *move { $step }*.
play-turned-as-far-as-checked = We could not check every move. In the rest, the game turned at *move { $step }*.
play-not-all-checked = We could not check every move. None of the rest changed who wins.
play-no-mistake = Every move was perfect.
play-small-mistakes = Some moves cost points, but none changed who wins.

## On a worksheet

play-exercise =
    { WHO($mover) ->
        [you] It is your move. Who wins, and how?
       *[other] { $mover } moves next. Who wins, and how?
    }
play-exercise-over = The game is over. Who has won?
