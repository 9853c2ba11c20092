### The map of a game on piles. Each square is a position, and is won or lost for the player to move,
### who is "you". The computer is "I". $piles, $left, $start, $now and $corner are lists of counts: "3 and 5".

label-map-view = Map
label-map-chapter-fill = Work backwards
label-map-chapter-pattern = The pattern

## A link that cannot be read

map-bad-marks = The marks { $text } do not fit this map.
map-bad-square = { $text } is not a square of this map.
map-bad-trial = { $text } is not a game on this map that waits for your move.

## Watching

map-step-puzzle = Each square is a position. If it is your move there, do you win or lose?
map-step-end =
    { $is_lost ->
        [yes] With { $piles } there is no move. If it is your turn, *you have lost*. Write L.
       *[no] With { $piles } there is no move. If it is your turn, *you have won*. Write W.
    }
map-step-won = From { $piles } you can leave { $left }. That is an L for the other player, so *you win*. Write W.
map-step-lost =
    { $count ->
        [one] From { $piles } there is one move, and it gives the other player a W. So *you lose*. Write L.
       *[other] From { $piles } there are { $count } moves, and each gives the other player a W. So *you lose*. Write L.
    }
# Opens the map to be filled in by hand.
map-by-hand = Fill it in myself

map-ask = It is your move, with { $piles }. *Do you win or lose?*
map-how = Choose “I win” or “I lose”, or type win or lose.
# Words that are understood in a typed answer, in lower case, with spaces between them.
label-map-typed-win = win w wins won winning
label-map-typed-lose = lose l loses lost losing loss
map-not-win-or-lose = Answer win or lose, not { $text }.
map-wrong-end = There is no move here, so the rules decide.
map-wrong =
    { $is_lost ->
        [yes] To win, you must leave an L. Look at the squares with a blue edge.
       *[no] One of the squares with a blue edge is an L.
    }

# On a worksheet. $count is the number of piles.
map-task-squares =
    { $count ->
        [1] Each square is one pile, with that many coins.
        [2] Each square is a position: a and b are the coins in the two piles.
       *[other] Each square is a position: a, b and c are the coins in three piles.
    }
map-task = Write W if the player to move can win, and L if not. Start at 0. What pattern do the Ls make?

## By hand. Nothing here may give the pattern away.

map-first-square = Start at the end: no coin is left, and it is your move.
map-look = With { $piles }, you can move to any square with a blue edge. What is written on them?
map-look-end = With { $piles } you have no move. Have you won or lost?
map-found-before =
    { $is_lost ->
        [yes] You have found that you lose with { $piles }. Choose another square.
       *[no] You have found that you win with { $piles }. Choose another square.
    }
map-all-found = *You have found every square.* What do all the Ls have in common? Write it as a rule, and test it.
map-right =
    { $is_lost ->
        [yes] *Yes:* with { $piles } you lose.
       *[no] *Yes:* with { $piles } you win.
    }
# After a wrong mark. $is_lost is the truth about the square.
map-doubt =
    { $is_lost ->
        [yes] *Do you win? Then beat me.*
       *[no] *Does the player to move lose? Then I will start.*
    }
map-doubt-end = *Look again.*
map-reply = I leave { $now }.
map-move-first = You start, with { $start }. Choose the coins to take, or a square with a blue edge.
map-move-on = Your move: choose the coins to take, or a square with a blue edge.
map-no-game =
    { $is_misere ->
        [yes] With { $start } there is no move. In this game, a player who cannot move has won.
       *[no] With { $start } there is no move. A player who cannot move has lost.
    }
map-game-over =
    { $has_won ->
        [yes] No move is left, and *you win*.
       *[no] No move is left, and *I win*.
    }
map-game-began =
    { $learner_starts ->
        [yes] You moved first, with { $start }. What belongs on that square?
       *[no] I moved first, with { $start }. What belongs on that square?
    }

## In the picture

# One letter each: a square that is won, and one that is lost. The sentences above name them too.
map-letter-won = W
map-letter-lost = L
map-card-title = It is your move.
map-card-question = Do you win or lose?
map-card-verdict =
    { $is_lost ->
        [yes] You lose from here.
       *[no] You can win from here.
    }
map-card-playing = Take some coins.
map-i-win = I win
map-i-lose = I lose
map-not-sure = Not sure? Play it
map-play-it = Play it
map-stop = Stop playing
map-invitation = Seen a pattern? Write it as a rule, and test it.
map-progress = { $found } of { $all } squares found
map-cut =
    { $has_more_piles ->
        [yes] Only a corner: three piles, of up to { $most }
       *[no] Only a corner: piles of up to { $most }
    }

## For screen readers

map-surface = The map. The arrow keys choose a square
map-target-move = Leave { $piles }
map-target-take = Take { $coins } from pile { $pile }
map-description = A map of every position up to { $corner }.
map-description-at = A map of every position up to { $corner }. The position in hand is { $piles }.
map-table = Who wins
map-table-layer = Who wins where pile c has { $coins }
map-cell =
    { $is_lost ->
        [yes]
            { $is_guessed ->
                [yes] lose, and your rule says lose
               *[no] lose
            }
       *[no]
            { $is_guessed ->
                [yes] win, but your rule says lose
               *[no] win
            }
    }
map-cell-guessed = your rule says lose

## Guessing the rule. The piles are a, b and c in every language, and a single pile is n.

# Stands before the field for a rule, and names it: "I lose when a + b is even".
guess-field = I lose when
guess-test = Test
# Opens the buttons from which a rule can be built.
guess-buttons = Buttons
guess-delete = Delete
# Empties the whole rule. It stands beside guess-delete, which takes back one word, so the two must differ.
guess-clear = Clear
map-watch = Watch it
map-start-again = Start again
guess-example = such as { $rule }
guess-holds =
    { $piles ->
        [one] *Your rule fits* every pile of up to { $most }. We checked no further. Can you say why it works?
       *[other] *Your rule fits* all positions with piles of up to { $most }. We checked no further. Can you say why it works?
    }
guess-fails =
    { $is_lost ->
        [yes] *Not always:* with { $piles } you lose, but your rule leaves it out. Dots show where it says you lose.
       *[no] *Not always:* with { $piles } you can win. Dots show where your rule says you lose.
    }
# The rule is right on every square on show. $piles is a position that the map does not reach.
guess-fails-beyond =
    { $is_lost ->
        [yes] Your rule fits this whole map, but *it fails further out:* with { $piles } you lose, and your rule leaves it out.
       *[no] Your rule fits this whole map, but *it fails further out:* with { $piles } you can win.
    }
guess-undefined = Your rule cannot be worked out with { $piles }. Does it divide by 0, make a huge number, or use a fraction where a whole number must be?

# The words of a rule, in lower case, with commas between them. The first is the one on its button.
# English is understood in every language, so do not give an English word another meaning.
label-guess-is = is, equals
label-guess-even = even, an even number
label-guess-odd = odd, an odd number
label-guess-multiple = a multiple of, multiple of, divisible by
label-guess-not = not, never
label-guess-and = and, but
label-guess-or = or, or else
label-guess-mod = mod, modulo
label-guess-xor = xor, nimsum
label-guess-min = min, smaller, smallest
label-guess-max = max, larger, largest
# The size of a number, without its sign.
label-guess-abs = abs, absolute
# Rounds down.
label-guess-floor = floor, int

# $place counts characters from 1. $text is what was typed there.
guess-too-long = This rule is too long. It may have { $most } numbers, words and signs.
guess-too-deep = Character { $place }: at most { $most } brackets may be open at once.
guess-unknown =
    { $piles ->
        [one] Character { $place }: we do not know { $text }. The pile is called { $names }. The buttons have all the words and signs.
       *[other] Character { $place }: we do not know { $text }. The piles are called { $names }. The buttons have all the words and signs.
    }
guess-bad-number = Character { $place }: { $text } is not a number of up to { $most } digits.
guess-needs-number = Character { $place }: a number or a pile should come here, not { $text }.
guess-ends-early = The rule stops too soon. A number or a pile should come at its end.
guess-out-of-place = Character { $place }: { $text } does not fit here. Is a sign or a bracket missing before it?
guess-unclosed = Character { $place }: this bracket is never closed.
guess-needs-list = Character { $place }: { $text } needs brackets after it, with its numbers inside.
guess-needs-brackets = Character { $place }: is { $text } for the whole sum, or only for its last part? Use brackets to show which.
guess-wants-statements = Character { $place }: { $text } works on things that are true or false, such as a > 5, and not on numbers.
guess-wants-numbers = Character { $place }: { $text } works on numbers, and not on things that are true or false.
guess-only-a-number = This is only a number. Say something about it, with a sign such as = or >.
