### What the lava lease and squares say alike.
###
### $plot names a piece of land, such as "km 2 to 3". $amount is an amount of land with its unit.
### $outcome picks what a move is worth: win-by or loss-by $amount in lava, win or no-win in
### squares, and tie in both.

label-territory-credit = From Dennis Shasha’s column “Fighting for Lava” (Communications of the ACM, April 2019).
label-territory-players = Players

## Who is ahead: labels beside the board

territory-label-tied = Tied
territory-label-leads =
    { WHO($player) ->
        [you] You lead by { $amount }
       *[other] { $player } leads by { $amount }
    }
territory-label-share-lead = { $players } share the lead
territory-label-wins =
    { WHO($player) ->
        [you] You win by { $amount }
       *[other] { $player } wins by { $amount }
    }
territory-label-tie = { $players } tie
# A total just after a move: "1 + 2 km".
territory-label-sum = { $held } + { $gain }

## The same, as sentences

territory-tied = The game is tied.
territory-leads =
    { WHO($player) ->
        [you] You lead by { $amount }.
       *[other] { $player } leads by { $amount }.
    }
territory-share-lead = { $players } share the lead.
territory-wins =
    { WHO($player) ->
        [you] *You win by { $amount }.*
       *[other] *{ $player } wins by { $amount }.*
    }
territory-tie = *{ $players } tie*, with { $amount } each.
territory-score = The score is { $most } to { $least }.
# One item of a list of players and their numbers: "First 7 km".
territory-player-amount =
    { WHO($player) ->
        [you] you { $amount }
       *[other] { $player } { $amount }
    }
territory-totals = The totals are: { $totals }.
territory-game-over = The game is over.

## What is proved: labels beside the board, and in the atlas

territory-label-forces-lead = { $player } can force a win by { $amount }
territory-label-forces-win = { $player } can force a win
territory-label-perfect-tie = Perfect play ends in a tie
territory-label-nobody-forces = Nobody can force a win
territory-label-mirror-wins = { $player } can mirror, and win by { $amount }
territory-label-mirror-ties = { $player } can mirror, and tie
# $label says who can force what. With no grid, the answer would be another.
territory-label-on-grid = { $label }, on this grid
territory-label-unsolved = Not solved exactly
territory-label-searching = Searching…
# Beside a player's total. $lead has a sign: "+1".
territory-label-sure-lead = can force { $lead }
# One of these labels, read out.
territory-label-read-out = { $label }.

## The verdict on a position

territory-unsolved = This position is not solved exactly: it is too big to search.
territory-sure-leads = Against all the others, each can force this lead in km: { $leads }.
territory-mirror-proved =
    { WHO($player) ->
        [you] { $outcome ->
            [win-by] It is proved that mirroring guarantees you a win by { $amount }.
            [tie] It is proved that mirroring guarantees you a tie.
           *[loss-by] It is proved that by mirroring, you lose by at most { $amount }.
        }
       *[other] { $outcome ->
            [win-by] It is proved that mirroring guarantees { $player } a win by { $amount }.
            [tie] It is proved that mirroring guarantees { $player } a tie.
           *[loss-by] It is proved that by mirroring, { $player } loses by at most { $amount }.
        }
    }
territory-best =
    { WHO($mover) ->
        [you] Your best move is { $plots }.
       *[other] The best move for { $mover } is { $plots }.
    }
# $count is over 6, and $plots names three of those moves.
territory-many-best =
    { WHO($mover) ->
        [you] You have { $count } equally good best moves, such as { $plots }.
       *[other] { $mover } has { $count } equally good best moves, such as { $plots }.
    }
territory-many-win =
    { WHO($mover) ->
        [you] You have { $count } winning moves, such as { $plots }.
       *[other] { $mover } has { $count } winning moves, such as { $plots }.
    }
territory-no-winning-move =
    { WHO($mover) ->
        [you] You have no winning move.
       *[other] { $mover } has no winning move.
    }

## A move, and why it is made

territory-takes =
    { WHO($mover) ->
        [you] { $mover } take *{ $plot }*.
       *[other] { $mover } takes *{ $plot }*.
    }
territory-take = Take *{ $plot }*.
territory-guarantees =
    { $outcome ->
        [win-by] That guarantees a win by { $amount }.
        [win] That guarantees a win.
        [tie] That guarantees a tie.
        [loss-by] That keeps the loss down to { $amount }.
       *[no-win] No move forces a win, but this one is hard to answer.
    }
territory-mirror-guarantees =
    { $outcome ->
        [tie] This is not solved exactly, but mirroring guarantees a tie.
       *[win-by] This is not solved exactly, but mirroring guarantees a win by { $amount }.
    }
territory-guessing = This is not solved exactly.
territory-no-mirror-move = There is no mirror move.
territory-mirror-move = That is the mirror move.
territory-greedy-move = That is the most that this turn allows.
territory-random-move = It was picked at random.

## Mistakes

territory-mistake-costs = Taking { $plot } *costs { $amount }* of lead.
territory-mistake-gives-up-win = Taking { $plot } *lets the win go*.
territory-mistake-gives-up-tie = Taking { $plot } *lets the tie go*.
territory-better =
    { $outcome ->
        [win-by] Taking *{ $plot }* wins by { $amount }.
        [win] Taking *{ $plot }* wins.
        [tie] Taking *{ $plot }* ties.
        [loss-by] Taking *{ $plot }* loses by only { $amount }.
       *[no-win] Taking *{ $plot }* is better.
    }
territory-better-mirrors = After it, the two sides match, so you can copy every move.
territory-better-takes-more = It takes { $amount } more now.
# $turn counts only the person's own moves.
territory-lost-by =
    { $turn ->
        [1] Your *first move*, { $plot }, lost the game.
       *[other] Your *move { $turn }*, { $plot }, lost the game.
    }
territory-lost-to-reply =
    { $turn ->
        [1] Your *first move* lost the game: it let { $rival } take { $reply }.
       *[other] Your *move { $turn }* lost the game: it let { $rival } take { $reply }.
    }

## The board

territory-label-hint = hint
territory-label-mirror = mirror
territory-label-some-marked = Only { $shown } of { $count } moves fit, the best first
territory-label-only-best = Only the best moves are marked
territory-label-moves-unsolved = The moves are not solved exactly
territory-cursor = Enter takes *{ $plot }*.
territory-cursor-stuck = It can go no further.
# What a move is worth.
territory-label-outcome =
    { $outcome ->
        [win-by] wins by { $amount }
        [win] wins
        [tie] ties
        [loss-by] loses by at most { $amount }
       *[no-win] does not win
    }
territory-label-option = { $plot }: { $worth }

## Tables for screen readers

territory-moves-made = The latest moves
territory-column-turn = Turn
territory-column-took = Took
territory-row-turn = { $turn }, { $player }
territory-legal-moves = Moves and where they lead
territory-column-move = Move
territory-column-result = With perfect play

## The mirror view

label-territory-mirror = Mirror
label-territory-moves-so-far = The moves so far
label-territory-take-middle = Take the middle
label-territory-first-move = The first move
label-territory-mirror-every-move = Mirror every move
label-territory-play-out = Play it out
label-territory-result = Result

territory-can-first-win = Can { $first } be sure to win?
territory-not-the-mirror-move = The mirror move was { $plot }.
territory-not-a-mirror-move = That is not a mirror move.
territory-unjudged = We are checking whether it is best.
territory-is-best = It is *a best move*.
territory-is-not-best = It is *not the best*.
territory-none-wins = No move here forces a win.
territory-best-unknown = Whether it is best is not solved exactly.
territory-image-is-free = The mirror image of that move is still free.
territory-skipped = The game goes on to turn { $turn }, and { $second } takes all that is allowed.
territory-middle-decides = Every move by { $second } has a twin. Only the middle has none, so it decides the game.
territory-ask-twin = *Where does the mirror move go?*
territory-wants-to-copy = { $first } wants to copy every move that { $second } makes.
territory-took = { $player } took { $plot }.
# Words that are right as an answer to "which comes first?", with commas between them.
territory-words-for-middle = middle, centre, center
territory-wrong-size = That is { $amount }. The mirror strategy takes { $right } here.
territory-wrong-twin = That would mirror { $plot }. Go just as far from the middle as { $second } did, on the other side.
territory-middle-is-taken = The middle is taken already.
territory-who-wins = { $mover } moves next. Who wins, and how?
territory-printed-move = Turn { $turn }, { $player }: { $plot }
territory-too-many-to-print = This game has { $count } moves, and the sheet lists only the first { $most }.
territory-key = { $first } takes { $plots }.

## The atlas

label-territory-atlas = Atlas
label-territory-question = The question
label-territory-finding = What we found

territory-atlas-nobody = Nobody
# Names a quiz's answer in an error.
territory-atlas-answer = Answer
territory-atlas-hidden = No result is shown yet.
territory-atlas-source = Every result is exact. A blank has not been worked out.
territory-atlas-select = Select it to play.
territory-atlas-result-only = This is a result only: the game is too big to play exactly.
territory-atlas-pale = Every result is exact. Pale games are too big to play.
territory-atlas-pale-and-blank = Every result is exact. Pale games are too big to play. A blank has not been worked out.
territory-atlas-file-missing = Some saved results did not load.
territory-atlas-reload = Reload the page to try again.
territory-atlas-controls = The chart. Arrows go from game to game, and Enter opens one to play.
territory-atlas-column-game = Game
territory-atlas-not-computed = Not worked out
# $outcome says who can force a win, and $leads lists what each player can force.
territory-atlas-with-leads = { $outcome } (sure leads: { $leads })
territory-atlas-caption = { $game }: { $outcome }.
territory-atlas-enter = Enter opens it.
territory-atlas-try-one = Try one game first: { $game }.
territory-atlas-ask = *Who can force a win*, whatever the others do?
territory-atlas-how-to-answer = Pick one, or type { $answers }.
territory-atlas-can-be-stopped = { $player } can be stopped.
territory-atlas-somebody-can = Somebody can. Try each first move.
territory-atlas-description = A chart: { $title }.
territory-atlas-task-leads = Play each length, as well as you can for both sides. Mark the lead that { $first } can force.
territory-atlas-task-winners = Play each game, as well as you can for every side. Write who can force a win, even against all the others together. Write a dash for nobody.
# The key to a printed chart. $leads is a list such as "0.5 km, 1 km and 0.5 km".
territory-atlas-key-leads = From left to right, { $first } can force a lead of { $leads }.
# $wins is a list of the next message: "First in 11 and Second in 5".
territory-atlas-key-winners = Who can force a win in these { $count } games? { $wins }.
territory-atlas-key-wins = { $name } in { $amount }
territory-atlas-key-unfinished = Some of these games have not been worked out.
territory-atlas-smallest-printed = On paper, the chart has only the smallest games.
territory-atlas-play = Play
territory-atlas-buttons = Buttons that select another game, and play it.
territory-atlas-equal-leads = { $count } lengths give a lead of { $amount }
territory-atlas-lead-axis = lead, km
territory-atlas-never-above = No game shown has a lead over { $amount }
