### Nim under other rules: its map's pattern, take-away sets, and Grundy numbers.
### $counts, $numbers, $piles, $reach and $seen are lists of numbers.

label-nim-other-rules = Other rules
label-nim-example-discover = Find the rule for two piles
label-nim-example-take = Take 1, 3 or 4: a number for each pile
label-nim-example-take-piles = Take 1, 3 or 4 from three piles
label-nim-example-squares = Take a square number
label-nim-example-wythoff = Wythoff’s game: take from both piles

## The pattern of the map. An L is a position in which the player to move loses.

nim-pattern-one =
    { $misere ->
        [yes] *The only L is 1.* From any larger pile, leave just the last coin.
       *[no] *The only L is 0.* From any other pile, take it all.
    }
nim-pattern-rounds =
    { $misere ->
        [yes] *Each L is 1 more than a multiple of { $round }.* Two moves can always add up to { $round }.
       *[no] *The Ls are the multiples of { $round }.* Two moves can always add up to { $round }.
    }
# $count is the number of piles.
nim-pattern =
    { $count ->
        [2] *The Ls are where the two piles are equal:* a = b.
       *[other] Split the piles into groups of 1, 2, 4 and 8. *On an L, every group has a partner:* a xor b xor c = 0.
    }
nim-pattern-remainders =
    { $count ->
        [2] Divide each pile by { $round }. *On an L, the two remainders are equal.*
       *[other] Divide each pile by { $round }. *On an L, the remainders’ groups of 1, 2, 4… pair up.*
    }
nim-pattern-misere =
    { $limited ->
        [yes] But where no remainder is above 1, the Ls have an odd number of 1s.
       *[no] But where no pile is above 1, the Ls have an odd number of 1s.
    }
nim-pattern-grundy =
    { $count ->
        [2] Each pile has a Grundy number, which the Grundy view finds. *On an L, the two piles have the same number.*
       *[other] Each pile has a Grundy number, which the Grundy view finds. *On an L, their groups of 1, 2, 4… pair up.*
    }
nim-pattern-list = *The Ls start { $first }…*
nim-pattern-none = *There is no L* up to { $most }.
nim-pattern-period =
    { $start ->
        [0] The pattern repeats every { $length } squares, for ever.
       *[other] From { $start } on, the pattern repeats every { $length } squares, for ever.
    }
nim-pattern-no-period = Every other square has a move to one of them.

## Setting up a take-away set

label-take-field = Take only
label-take-field-hint = such as 1 3 4, or squares
# The word that stands for 1, 4, 9, 16… in that field, in lower case.
label-take-typed-squares = squares
# Names the field in an error.
take-the-counts = Take only (take)
take-too-many = { $what } needs 1 to { $most } counts, and { $text } has { $count }.
take-with-max = Use either a list of counts (take) or a limit (max), not both.
take-with-misere = With a list of counts (take), the last move can lose (misere) only if there is one pile. Grundy numbers do not solve more.
take-too-tall = With a list of counts (take), a pile may have at most { $most } coins, not { $coins }.
take-not-allowed = { $text } takes { $coins }, which these rules do not allow. From that pile you can take { $counts }.
take-pile-stuck = { $text } cannot be played: that pile is too small for any move.

## Playing with one

take-rules = Take { $counts } from one pile.
take-rules-squares = Take a square number of coins from one pile: 1, 4, 9, 16 and so on.
take-no-move =
    { $misere ->
        [yes] Whoever cannot move *wins*.
       *[no] Whoever cannot move *loses*.
    }
take-over =
    { WHO($winner) ->
        [you]
            { $misere ->
                [yes] You cannot move, so *you win*.
               *[no] No move is left, so *you win*.
            }
       *[other]
            { $misere ->
                [yes] { $winner } cannot move, and so *wins*.
               *[no] No move is left, so *{ $winner } wins*.
            }
    }
take-grounds-end = Now no move is left.
take-grounds-map =
    { $is_won ->
        [yes] From { $coins }, the player to move can win.
       *[no] From { $coins }, every move loses.
    }
take-grounds-one =
    { $is_won ->
        [yes] A pile of { $coins } has Grundy number { $number }. That is not 0, so the player to move can win.
       *[no] A pile of { $coins } has Grundy number { $number }, so every move from it loses.
    }
take-grounds-paired = The Grundy numbers are { $numbers }, and they pair up.
take-grounds-unpaired = The Grundy numbers are { $numbers }, and the *{ $sizes }* are unpaired.
take-better = { $mover } had a win: taking *{ $coins } from pile { $pile }*.
take-hint-move = Take *{ $coins } from pile { $pile }*.
take-hint-back = Work back from the end. A pile is lost if no move from it leaves a lost pile. *Leave a lost pile.*
take-hint-largest = The Grundy numbers are { $numbers }. Pair them as in Nim: the largest group without a partner is the *{ $size }*.

## Pairing Grundy numbers

take-step-numbers =
    { $count ->
        [one] The pile plays like a Nim pile the size of its *Grundy number*, which is { $numbers }. The Grundy view shows why.
       *[other] Each pile plays like a Nim pile the size of its *Grundy number*. Here those are { $numbers }. The other coins change nothing.
    }
take-step-split = Split each Grundy number into groups of 1, 2, 4, 8…, largest first.
take-step-reach = To pair every size, pile { $pile } needs the number { $from } XOR { $sum } = { $to }. A pile can reach every number below its own. Here, *take { $coins }*.
take-wins-raising = A move that raises a Grundy number can win too.
take-played-won = No move is left, so *{ $mover } wins*.
take-task-numbers = First replace each pile by its Grundy number. To find it, list the Grundy numbers of the piles that one move can leave, and take the smallest of 0, 1, 2… that is missing.
take-task-over = No move is left. Who has won?

# In the picture.
take-variant = take { $counts }
take-variant-squares = take a square number
take-variant-misere = { $rule } · last move loses
take-heading = Grundy
take-heading-short = G
take-total-over = No move is left
take-column = Pile { $pile }, Grundy number { $coins }

## The row of Grundy numbers

label-grundy-view = Grundy
label-grundy-chapter-fill = Fill the row
grundy-step-puzzle = We give each pile a number that says how it plays: its *Grundy number*.
grundy-step-end = A pile of { $coins } has no move, so it can reach no number. The smallest number that it cannot reach is *0*.
grundy-step =
    { $count ->
        [one] A pile of { $coins } can become { $reach }. That reaches the number { $seen }. The smallest that is missing, the *mex*, is *{ $number }*.
       *[other] A pile of { $coins } can become { $reach }. That reaches the numbers { $seen }. The smallest that is missing, the *mex*, is *{ $number }*.
    }
grundy-period =
    { $start ->
        [0] *The row repeats every { $length }*, for ever. Each number depends only on the few before it, so once those repeat, all do.
       *[other] From a pile of { $start } on, *the row repeats every { $length }*, for ever. Each number depends only on the few before it, so once those repeat, all do.
    }
grundy-period-squares = With square numbers *the row never repeats*. If it repeated every p, a pile could lose p × p coins and keep its number. No move does that.
grundy-period-unknown = With a list of counts, the row must repeat in the end. *We found no repeat* in piles of up to { $searched }.
grundy-step-piles =
    { $count ->
        [one] Our pile of { $piles } has the number *{ $numbers }*. The player to move loses exactly when the number is 0.
       *[other] Our piles of { $piles } have the numbers *{ $numbers }*. They play like Nim piles of those sizes.
    }
# Opens the pairing view.
grundy-pair-them = Pair them up
grundy-ask = A pile of { $coins } can become any pile with a blue edge. *What is the smallest number that it cannot reach?*
grundy-how = Choose the number, or type it.
grundy-the-number = Grundy number
grundy-wrong-reached = One of those piles has the number { $number }.
grundy-wrong-large = A smaller number than { $number } is missing too.
grundy-task = Fill in the row from 0. Each pile gets the smallest number that none of the piles it can become has. Does the row repeat?

grundy-card = The first number it cannot reach
grundy-card-pile = Pile of { $coins }
grundy-target = Number { $number }
grundy-table = The row of Grundy numbers
grundy-table-pile = Coins in the pile
grundy-description = A row with a square for each pile from 0 to { $last }.

## The puzzles: each one's name, and the idea that is said once it is won.

label-nim-rung-take = One, three or four
label-nim-idea-take = Work back from the end. With 1, 3 or 4, leave 14, 9, 7, 2 or 0.
label-nim-rung-stuck = Coins left over
label-nim-idea-stuck = You do not need the last coin. You only need the last move.
label-nim-rung-grundy = Unlike twins
label-nim-idea-grundy = Two piles with the same Grundy number are twins, even if they differ in size.
label-nim-rung-numbers = Three in disguise
label-nim-idea-numbers = Turn each pile into its Grundy number, and then play Nim.
label-nim-rung-squares = Square numbers
label-nim-idea-squares = With square numbers, leave 12, 10, 7, 5, 2 or 0.
label-nim-rung-more-squares = Squares again
label-nim-idea-more-squares = The lost piles go on 15, 17, 20 and 22, and then jump to 34.
label-nim-rung-queen = Corner the queen
label-nim-idea-queen = From 1 and 2, every move lets the other player finish.
label-nim-rung-diagonal = The long diagonal
label-nim-idea-diagonal = Taking from both piles keeps the gap between them. Each gap has one lost square.
label-nim-rung-golden = The golden line
label-nim-idea-golden = Leave 1 and 2, 3 and 5, 4 and 7, 6 and 10, or 8 and 13.
