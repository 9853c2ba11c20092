### Wythoff's game. Its two piles are a and b. It shares some of Nim's messages, and those of the map.
### $piles is a list of two counts, and $taken is a wythoff-move.

label-wythoff-title = Wythoff’s game
label-wythoff-credit = The game and its theory are Willem Wythoff’s (1907).
label-wythoff-piles-hint = coins in two piles, such as 12 9

label-wythoff-example-default = 12 9: work back from the corner
label-wythoff-example-queen = Race the queen to the corner
label-wythoff-example-lost = 7 4: going first loses
label-wythoff-example-lines = The two golden lines
label-wythoff-example-huge = Huge piles: the same lines

## What is wrong with piles or a move. $text is what was typed.

wythoff-two-piles = Wythoff’s game has exactly two piles, not { $text }.
wythoff-not-a-move = { $text } is not a move. Write the coins taken from each pile, such as 3:0, 0:2 or 4:4.
wythoff-unequal = { $text } takes from both piles, so it must take the same number from each.
wythoff-too-many = { $text } takes too many: the piles have { $a } and { $b }.

## The game

wythoff-rules = Take any number of coins from one pile, or the same number from both. Whoever takes the last coin *wins*.
# On a worksheet, after the rules.
wythoff-board = On the board, the queen stands in column a and row b, counted from 0. So a move sends her left, down or diagonally towards the corner.
wythoff-move =
    { $from ->
        [first] { $coins } from pile a
        [second] { $coins } from pile b
       *[both] { $coins } from both piles
    }
wythoff-status =
    { WHO($mover) ->
        [you] Your move: send the queen left, down or diagonally.
       *[other] { $mover } moves the queen: left, down or diagonally.
    }
wythoff-takes =
    { WHO($mover) ->
        [you] { $mover } take *{ $taken }*.
       *[other] { $mover } takes *{ $taken }*.
    }
wythoff-leaves-lost = That leaves { $piles }, an L: no move from there wins.
wythoff-flaw =
    { WHO($other) ->
        [you] That leaves { $piles }, which is *not an L*, so you can win.
       *[other] That leaves { $piles }, which is *not an L*, so { $other } can win.
    }
wythoff-better = { $mover } had a win: taking *{ $taken }* leaves { $piles }.
wythoff-hint-idea = Whoever must move from an L loses. On an L, the smaller pile is 1.618… times the gap between the piles, rounded down. *Move to an L.*
wythoff-hint-move = Take *{ $taken }*. That leaves { $piles }, an L.
wythoff-pattern = The Ls are 1 and 2, 3 and 5, 4 and 7… Each gap between the piles comes once. They lie along *two lines*, where one pile is 1.618… times the other: *the golden ratio*.

## For screen readers

wythoff-target = Take { $taken }
wythoff-target-judged =
    { $wins ->
        [yes] Take { $taken }: wins
       *[no] Take { $taken }: loses
    }
wythoff-description = { $turn }. Pile a has { $a }, and pile b has { $b }. The queen is that many squares from the left and from the bottom.
