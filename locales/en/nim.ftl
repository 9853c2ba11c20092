### Nim. A pile is split into groups of 1, 2, 4, 8… coins. A group's size is written 8, or 2^40.
### Where a move may take only so many coins, $limited is yes, and the table splits each pile's
### remainder: what is left of it after whole rounds.

label-nim-title = Nim
label-nim-credit = After Bill Taylor’s note of 1995. The theory is Charles Bouton’s (1901).
label-nim-tagline = Take the last coin. The secret is in the pairs.
label-nim-view-pairing = Pairing

## Setting up

label-nim-piles = Piles
label-nim-piles-hint = coins in each pile, such as 8 6 3
label-nim-rule = Last coin
label-nim-rule-normal = Wins
label-nim-rule-misere = Loses (misère)
label-nim-max = Take at most
label-nim-max-hint = no limit
label-nim-base = Split into
label-nim-base-two = 1, 2, 4, 8…
label-nim-base-three = 1, 3, 9, 27…

label-nim-example-default = 8 6 3: one move pairs everything
label-nim-example-one-pile = One pile: take it all
label-nim-example-copy = Two equal piles: copy your opponent
label-nim-example-paired = 5 6 3: all paired, so going first loses
label-nim-example-one-coin = 9 6 4 10: a single coin wins
label-nim-example-whole-pile = 9 6 3 10: a whole pile must go
label-nim-example-three-wins = 7 11 13: three winning moves
label-nim-example-misere = Last coin loses: the same until the end
label-nim-example-misere-end = Last coin loses: leave an odd number of 1s
label-nim-example-max = Take at most 3: pair the remainders
label-nim-example-21 = The 21 game: go second
label-nim-example-threes = Why not split into threes?
label-nim-example-huge = Huge piles: the same idea

## What is wrong with piles or a move. $text is what was typed.

# These two name a number in an error: "Pile: “x” is not a whole number.".
nim-a-pile = Pile
nim-the-max = Take at most (max)
nim-too-many-piles = A figure may have at most { $most } piles, and { $text } has { $count }.
nim-not-a-move = { $text } is not a move. Write it like “3 from pile 1”, or 1:3 for short.
nim-which-pile = { $text } can mean two different piles. Name the pile by its place, as in “3 from pile 1”.
nim-no-pile-of = { $text } names a pile of { $coins }, and there is none.
nim-numbers-disagree = The numbers in { $text } do not fit that pile. It has { $coins }.
nim-no-such-pile = { $text } names no pile. The first is { $first } and the last is { $last }.
nim-takes-nothing = { $text } takes nothing. Take at least 1 coin.
nim-more-than-pile =
    { $coins ->
        [one] { $text } takes too many: that pile has { $coins } coin.
       *[other] { $text } takes too many: that pile has { $coins } coins.
    }
nim-more-than-max =
    { $most ->
        [one] { $text } takes too many: a move takes at most { $most } coin.
       *[other] { $text } takes too many: a move takes at most { $most } coins.
    }

## Words that are understood in a typed answer, in lower case, with spaces between them.

label-nim-typed-yes = yes y yeah yep true paired
label-nim-typed-no = no n nope not false unpaired
# Before the place of a pile: "pile 2".
label-nim-typed-pile = pile heap stack
# The first pile, the second pile and so on, in order.
label-nim-typed-ordinals = first second third fourth fifth sixth
# Before the number of coins that go.
label-nim-typed-take = take takes taking remove
# Before the number of coins that stay: "9 to 8".
label-nim-typed-leave = to leave leaves leaving
# Before a pile's place or size: "1 from 9".
label-nim-typed-from = from
# Before a pile's size: "1 from the pile of 9".
label-nim-typed-sized = of with the
label-nim-typed-all = all whole everything

## Items of lists

# All groups of one size: "the 8s".
nim-sizes = { $size }s
nim-move = { $coins } from pile { $pile }
# Ends a list of moves.
nim-more-moves = one of { $count } more

## The rules and the result

nim-rules = Take any number of coins from one pile.
nim-rules-max =
    { $most ->
        [one] Take { $most } coin from one pile.
       *[other] Take up to { $most } coins from one pile.
    }
nim-last-coin =
    { $misere ->
        [yes] Whoever takes the last coin *loses*.
       *[no] Whoever takes the last coin *wins*.
    }
nim-status =
    { WHO($mover) ->
        [you] Your move: choose the coins to take.
       *[other] { $mover } moves next: choose the coins to take.
    }
nim-over-empty =
    { WHO($winner) ->
        [you] There is no coin to take, so *you win*.
       *[other] There is no coin to take, so *{ $winner } wins*.
    }
nim-over =
    { WHO($winner) ->
        [you] *{ $winner } win* by taking the last coin.
       *[other] *{ $winner } wins* by taking the last coin.
    }
nim-over-misere =
    { WHO($winner) ->
        [you] { $loser } took the last coin, so *you win*.
       *[other] { $loser } took the last coin, so *{ $winner } wins*.
    }
nim-summary-won =
    { WHO($mover) ->
        [you] *{ $mover } win* by taking { $moves }.
       *[other] *{ $mover } wins* by taking { $moves }.
    }
nim-summary-lost =
    { WHO($other) ->
        [you] *{ $other } win*, whatever the next move is.
       *[other] *{ $other } wins*, whatever the next move is.
    }
nim-summary-paired = Every group has a partner: the nim-sum is 0.
nim-summary-sum = The nim-sum is { $sum }.
nim-odd-ones-lose =
    { $limited ->
        [yes] The remainders are all 0 or 1. Whoever faces an odd number of 1s must take the last coin.
       *[no] Only single coins are left. Whoever faces an odd number of them must take the last.
    }
# With one pile and a limit: "The winner leaves 17, then 13, 9, 5 and 1."
nim-counts-to-leave = The winner leaves { $first }, then { $rest }.
nim-counts-to-leave-many = The winner leaves { $first }, then { $second }, and so on down to { $last }.

## During a game

nim-takes =
    { WHO($mover) ->
        [you] { $mover } take *{ $coins } from pile { $pile }*.
       *[other] { $mover } takes *{ $coins } from pile { $pile }*.
    }
nim-reason-greedy = { $mover } takes as many as possible: *{ $coins } from pile { $pile }*.
nim-reason-random = { $mover } takes *{ $coins } from pile { $pile }*, at random.
nim-reason-lost = { $mover } has no winning move, so takes *{ $coins } from pile { $pile }* and hopes for a slip.
nim-reason-last = { $mover } takes the last of the coins: *{ $coins } from pile { $pile }*.
nim-reason-ones = { $mover } takes *{ $coins } from pile { $pile }*. That leaves an odd number of 1s.
nim-reason-twos = { $mover } takes *{ $coins } from pile { $pile }*. In twos, that pairs every size.
nim-reason-pairs = { $mover } takes *{ $coins } from pile { $pile }*. Now every group has a partner.

nim-flaw-last-coin = That takes the last coin, which loses.
nim-flaw-ones =
    { WHO($other) ->
        [you] That leaves an *even* number of 1s, so you can avoid the last coin.
       *[other] That leaves an *even* number of 1s, so { $other } can avoid the last coin.
    }
nim-flaw =
    { WHO($other) ->
        [you] That leaves the *{ $sizes }* unpaired, so you can win.
       *[other] That leaves the *{ $sizes }* unpaired, so { $other } can win.
    }
nim-flaw-twos =
    { WHO($other) ->
        [you] In twos, that leaves the *{ $sizes }* unpaired, so you can win.
       *[other] In twos, that leaves the *{ $sizes }* unpaired, so { $other } can win.
    }
nim-better-ones = { $mover } had a win: taking *{ $coins } from pile { $pile }* leaves an odd number of 1s.
nim-better-pairs = { $mover } had a win: taking *{ $coins } from pile { $pile }* pairs every size.

nim-hint-hopeless = No move wins against perfect play. Take little, keep the game long, and watch for a slip.
nim-hint-no-win =
    { WHO($mover) ->
        [you] *{ $mover } have no winning move* here.
       *[other] *{ $mover } has no winning move* here.
    }
nim-hint-paired = Every group has a partner already, and any move breaks a pair.
nim-hint-move-all = Take *{ $coins } from pile { $pile }*. That takes the last coin.
nim-hint-move-ones = Take *{ $coins } from pile { $pile }*. That leaves an odd number of 1s, and nothing larger.
nim-hint-move = Take *{ $coins } from pile { $pile }*. Now every group has a partner.
nim-hint-finish = One move can end the game.
nim-hint-rounds = Whatever your opponent takes, you can make it up to *{ $round }*. Count back from the end in steps of { $round }.
nim-hint-copy = With two *equal* piles, you could copy every move.
nim-hint-ones =
    { $limited ->
        [yes] The last coin loses, so stop pairing now. Leave an *odd* number of remainders of 1, and none larger.
       *[no] The last coin loses, so stop pairing now. Leave only single coins, and an *odd* number of them.
    }
nim-hint-largest = Give every group a partner. The largest group without a partner is the *{ $size }*, so take from a pile that has one.

## To someone who has lost. $turn counts only their own moves. None of these gives the better move.

nim-loss-last-coin = You did not have to take every coin in your *move { $turn }*.
nim-loss-last-coin-at-once = Your *first move* took every coin, and the last coin loses.
nim-loss-one-pile =
    { $turn ->
        [1] After your *first move*, { $other } could take all the coins that were left.
       *[other] After your *move { $turn }*, { $other } could take all the coins that were left.
    }
nim-loss-one-coin =
    { $turn ->
        [1] Your *first move* let { $other } leave you just the last coin.
       *[other] Your *move { $turn }* let { $other } leave you just the last coin.
    }
nim-loss-copy =
    { $turn ->
        [1] Your *first move* let { $other } leave two equal piles, and then copy you.
       *[other] Your *move { $turn }* let { $other } leave two equal piles, and then copy you.
    }
# $piles is a list of numbers.
nim-loss =
    { $turn ->
        [1] Your *first move* left { $piles }, and from there { $other } can always win.
       *[other] Your *move { $turn }* left { $piles }, and from there { $other } can always win.
    }

## The chapters and steps of the pairing view

label-nim-chapter-split = Split
label-nim-chapter-pair = Pair up
label-nim-chapter-threes = Test the threes
label-nim-chapter-find = Find the move
label-nim-chapter-lost = No way out
label-nim-chapter-play = Play it out

nim-step-puzzle = { $mover } moves next. Who wins?
nim-step-rounds = Whatever one player takes, the other can make it up to { $round }. So whole rounds of { $round } change nothing. Only each pile’s *remainder* counts.
nim-step-no-rounds = No pile is over this limit, so each pile is its own *remainder*.
nim-step-split-twos =
    { $limited ->
        [yes] Split each remainder into groups of 1, 2, 4, 8…, largest first.
       *[no] Split each pile into groups of 1, 2, 4, 8…, largest first.
    }
nim-step-split-threes =
    { $limited ->
        [yes] Split each remainder into groups of 1, 3, 9, 27…, largest first.
       *[no] Split each pile into groups of 1, 3, 9, 27…, largest first.
    }
nim-step-split-none = Pile { $pile } has nothing to split, so its column is all 0s.
nim-step-split-one = Pile { $pile } makes one group of *{ $coins }*, so its column gets one 1.
nim-step-split = Pile { $pile } splits as *{ $coins } = { $sum }*. Its column counts its groups of each size.
nim-step-split-rest = The other piles split in the same way. Now the table is full.

nim-step-pair-none = There are no { $size }s, so none is left over. That counts as *paired*.
nim-step-pair-alone = Only pile { $piles } has a group of { $size }. It has *no partner*.
nim-step-pair-within = Pile { $piles } has two { $size }s. They make *a pair* inside one pile.
nim-step-pair-two = Piles { $piles } each have a group of { $size }: *a pair*. A move in one can be copied in the other.
nim-step-pair-even = There are { $count } groups of { $size }. That is even, so they *all pair up*.
nim-step-pair-odd = There are { $count } groups of { $size }. That is odd, so one has *no partner*.
nim-step-pair-rest = The smaller sizes go the same way. An even number of groups pairs up. An odd number leaves one over.

nim-threes-paired = In threes every size pairs up, as if { $mover } must lose.
nim-threes-unpaired = In threes the { $sizes } are unpaired, as if { $mover } could win.
nim-threes-agree = Twos say the same here, but can we trust threes?
nim-threes-miss-win = *That is wrong:* { $mover } wins by taking { $coins } from pile { $pile }.
nim-threes-miss-loss = *That is wrong:* { $mover } loses with every move.
nim-step-other-piles = Now try these piles.
nim-step-in-twos = Here they are in twos, which are never wrong. A pile has at most one group of each size. So partners are always in different piles, and one move cannot take both.
nim-step-back-to-twos = Back to our piles, in twos.
nim-open-piles = Open these piles

nim-verdict-ones = Here there are { $count }, so *{ $winner } wins*.
nim-verdict-one-one = Here there is one, so *{ $winner } wins*.
nim-verdict-counts-won = { $winner } can get there first, so *{ $winner } wins*.
nim-verdict-counts-lost = { $mover } cannot reach { $first } in one move, so *{ $winner } wins*.
nim-verdict-paired = Every group has a partner: the nim-sum is 0. { $mover } must break a pair, so *{ $other } wins*.
nim-verdict-unpaired = The groups without a partner add up to { $sum }, the *nim-sum*. It is not 0, so *{ $mover } wins* with the right move.
nim-verdict-misere-same = The last coin loses, but that matters only near the end.

nim-lost-only-coin = { $mover } has no choice: the only coin is the last one.
nim-lost-ones = No move leaves an odd number of 1s and nothing larger. Say { $mover } takes { $coins } from pile { $pile }. Then { $other } can leave just that.
nim-lost = A move changes just one column, so it *always breaks a pair*. Say { $mover } takes { $coins } from pile { $pile }. Then the { $sizes } are unpaired.

nim-pick = The largest group without a partner is the *{ $size }*.
nim-pick-only = It is in *pile { $pile }*, so take from there.
nim-pick-any = Piles { $piles } each have one, and any of them will do. We use *pile { $pile }*.
nim-drop-first = *Drop the { $size }:* pick that group up from pile { $pile }. Now no { $size } is without a partner.
nim-drop = The { $size }s are unpaired too, and pile { $pile } has one. *Drop the { $size }* as well.
nim-put-back = The { $size }s are unpaired, and pile { $pile } has none. *Put back { $coins }* from your hand, to be the missing partner.
nim-digits-rest = Do the same for each smaller unpaired size. Drop it if the pile has it, and put it back if not. That leaves *{ $coins }* in your hand.
nim-xor = We flipped pile { $pile }’s digit in each unpaired row. That is *XOR* with the nim-sum: { $from } XOR { $sum } = { $to }. So *take { $coins }*.
nim-depart-ones = Take *{ $coins } from pile { $pile }*. That hands { $other } an odd number of 1s.
nim-depart =
    { $limited ->
        [yes] *Now it matters that the last coin loses.* Only one remainder is above 1, so do not pair the 1s. Leave an *odd* number instead: take *{ $coins } from pile { $pile }*.
       *[no] *Now it matters that the last coin loses.* Only one pile has more than 1, so do not pair the 1s. Leave an *odd* number instead: take *{ $coins } from pile { $pile }*.
    }
nim-only-win = Taking { $moves } is *the only winning move*. After any other, { $other } can win.
nim-wins = There are *{ $count } winning moves*: take { $moves }.
nim-wins-raising = Breaking into a round raises a remainder, and that can win too.
nim-wins-each-pile = There are *{ $count } winning moves*, one for each pile with the largest unpaired size: take { $moves }.

# Each of these follows "First takes 3 from pile 1."
nim-played-won = No coin is left, so *{ $mover } wins*.
nim-played-lost = That was the last coin, so *{ $other } wins*.
nim-played-round = The two moves make a whole round of { $round }, so every remainder is as it was.
nim-played-odd = That leaves { $other } an odd number of 1s.
nim-played-departs = *Now it matters that the last coin loses:* that leaves an odd number of 1s, not pairs.
nim-played-paired = Every group has a partner, and { $other } has to break a pair.
nim-played-even = That leaves an even number of 1s, as { $other } wants.
nim-played-raises = That breaks into a round, and raises a remainder above 1.
nim-played-breaks = That breaks the pairing: the { $sizes } are unpaired.
nim-step-summary = After { $moves } moves we stop watching. { $winner } has an answer to every move, and the coins must run out, so *{ $winner } wins*.

## Questions

nim-ask-pairs = Do the *{ $size }s* pair up, with none left over?
nim-ask-winner = With perfect play, *who wins*?
nim-ask-move = *Which move wins* for { $mover }?
nim-ask-broken = The pairing is broken.
nim-ask-mend = How can { $mover } *pair every size again*?
nim-ask-misere = The last coin loses.
nim-ask-keep = *Which move keeps the win* for { $mover }?
nim-how-pairs = Answer yes or no.
nim-how-winner = Answer { $first } or { $second }.
nim-how-move = Choose the coins, or type a move such as “2 from pile 1”.
nim-not-yes-or-no = Answer yes or no, not { $text }.
nim-not-a-player = Answer { $first } or { $second }, not { $text }.
nim-wrong-even = The row of { $size }s adds up to { $count }. That is even, so none is left over.
nim-wrong-odd = The row of { $size }s adds up to { $count }. That is odd, so one is left over.
nim-wrong-paired = Every group has a partner, so { $mover } must break a pair, and { $other } can mend it.
nim-wrong-unpaired = The { $sizes } are unpaired, so { $mover } can choose what to leave { $other }.

## On a worksheet

nim-task-over = No coin is left. Who has won?
nim-task-rounds = First set aside whole rounds of { $round } from each pile.
nim-task-twos = Split the piles into groups of 1, 2, 4, 8… and pair them up. Who wins? Give every winning move.
nim-task-threes = Split the piles into groups of 1, 3, 9, 27… and pair them up. Does that tell you who wins?
nim-print-warning = These piles are too many or too tall to draw on paper. The sheet lists them, with no picture and no table.

## In the picture. There is little room, so a label may give way to a shorter one.

nim-to-move =
    { WHO($player) ->
        [you] Your move
       *[other] { $player } to move
    }
nim-has-won =
    { WHO($player) ->
        [you] You win
       *[other] { $player } wins
    }
nim-variant-misere = last coin loses
nim-variant-max = take up to { $most }
nim-variant-both = up to { $most } · last coin loses
nim-tag-take = Take { $coins }
nim-tag-held = { $coins } in hand
nim-tag-took = { $player } took { $coins }
# Buttons that take a whole pile, and the most that the rules allow.
nim-button-all = all
nim-button-max = max
nim-pile = pile { $pile }
nim-remainder = remainder
nim-remainder-short = rem.
nim-paired = paired?
nim-yes = yes
nim-no = no
nim-answer-yes = Yes
nim-answer-no = No
# Heads the column for the piles that are not shown.
nim-rest = rest
nim-window = piles { $first }–{ $last } of { $count }
nim-smaller-sizes = smaller sizes not shown: { $smaller }
nim-larger-sizes = larger sizes not shown: { $larger }
nim-other-sizes = sizes not shown: { $larger } larger, { $smaller } smaller

# The line under the table.
nim-total-over = No coin is left
nim-total-threes-wrong = Threes give the wrong answer here
nim-total-threes-right = Threes happen to agree here
nim-total-even-ones = An even number of 1s
nim-total-odd-ones = An odd number of 1s
nim-total-paired = Every group has a partner
nim-total-unpaired = Without a partner: { $sizes }
nim-total-sum = Nim-sum { $sum }
nim-preview-even-ones = Taking { $coins } leaves an even number of 1s
nim-preview-odd-ones = Taking { $coins } leaves an odd number of 1s
nim-preview-paired = Taking { $coins } pairs every size
nim-preview-unpaired = Taking { $coins } leaves sizes unpaired
nim-column-now = The column is now { $coins }
nim-xor-line = { $from } XOR { $sum } = { $to }, so take { $from } − { $to } = { $coins }

## For screen readers

nim-target = Take { $coins } from pile { $pile }
nim-target-wins = Take { $coins } from pile { $pile }: wins
nim-target-loses = Take { $coins } from pile { $pile }: loses
nim-overview = All piles. Left and right arrows show others
nim-table-twos = Pairing table: each pile’s groups of 1, 2, 4 and so on
nim-table-threes = Pairing table: each pile’s groups of 1, 3, 9 and so on
nim-column-size = Size
nim-column-others = All other piles
nim-column = Pile { $pile }
nim-column-coins =
    { $coins ->
        [one] Pile { $pile }, { $coins } coin
       *[other] Pile { $pile }, { $coins } coins
    }
nim-column-remainder = Pile { $pile }, remainder { $coins }
# A label of the picture, read out as a sentence.
nim-read-label = { $label }.
nim-read-pile =
    { $coins ->
        [one] Pile { $pile } has { $coins } coin.
       *[other] Pile { $pile } has { $coins } coins.
    }

## The puzzles: each one's name, and the idea that is said once it is won.

label-nim-rung-one = One pile
label-nim-idea-one = With one pile, take it all.
label-nim-rung-twins = Twin piles
label-nim-idea-twins = With two equal piles, go second and copy every move.
label-nim-rung-two = Tall and short
label-nim-idea-two = Make the two piles equal. Then you are the one who copies.
label-nim-rung-three = Three piles
label-nim-idea-three = Two piles were twins already. Take away the one that has no twin.
label-nim-rung-small = Small steps
label-nim-idea-small = Leave 1, 2 and 3. The 3 is a 1 and a 2, so everything has a partner.
label-nim-rung-hidden = First or second?
label-nim-idea-hidden = Split piles into groups of 1, 2, 4 and 8. If every group has a partner, go second.
label-nim-rung-lone = A staircase
label-nim-idea-lone = Find the group without a partner, and take it away.
label-nim-rung-back = The tall tower
label-nim-idea-back = Pick up the largest group without a partner. Then put back the partners that are missing.
label-nim-rung-four = Four piles
label-nim-idea-four = More piles change nothing. Each size must appear an even number of times.
label-nim-rung-misere = Last coin loses
label-nim-idea-misere = When the last coin loses, end by leaving an odd number of single coins.
label-nim-rung-max = Three at most
label-nim-idea-max = Make each two moves add up to 4. Leave 21, then 17, 13, 9, 5 and 1.
label-nim-rung-last = The grand final
label-nim-idea-last = Pair every size, after every move. Now you can win any game of Nim that can be won.
