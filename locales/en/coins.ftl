### Burning Coins. Positions count from 1. f(s, e) names a cell of the table, and $cell is such a name.
### $side is "left" or "right".

label-coins-title = Burning Coins
label-coins-credit = From ETH Zürich’s Algorithms Lab. The linear-time method is Tomasz Idziaszek’s.
label-coins-row = Coins
label-coins-row-hint = Values from left to right
label-coins-random = Random coins
label-coins-random-hint = How many, up to 5,000
label-coins-layout = Layout
label-coins-pyramid = Pyramid
label-coins-grid = Grid
label-coins-color = Colour by
label-coins-by-value = Value
label-coins-by-lead = Lead
label-coins-by-move = Best move
label-coins-table = Table
label-coins-memo = Memo
label-coins-tree = Call tree
label-coins-shortcut = Shortcut

label-coins-example-eight = Eight coins, cell by cell
label-coins-example-four = Four coins: the smaller end is better
label-coins-example-greed = Greedy loses, perfect play wins
label-coins-example-first-loses = Moving first can lose
label-coins-example-parity = Odd or even places is not always best
label-coins-example-negative = Zero and negative coins
label-coins-example-grid = The textbook’s grid
label-coins-example-tree = The plain recursion repeats itself
label-coins-example-memo = The memo touches half the table
label-coins-example-shortcut = Linear time: peaks fuse
label-coins-example-forty = Forty coins: follow the cell
label-coins-example-contest = Contest size: 2,500 coins
label-coins-example-moves = Best moves of 5,000 coins

label-coins-chapter-base = One or two coins
label-coins-chapter-longer = Longer runs
label-coins-chapter-game = The perfect game
label-coins-chapter-left = The left coin
label-coins-chapter-right = The right coin
label-coins-chapter-methods = Four methods
label-coins-chapter-peaks = Peaks fuse
label-coins-chapter-greed = Greedy is perfect

## Faults in what was typed

# These two name a field in an error.
coins-the-count = Number of coins
coins-a-value = Coins
coins-row-and-random = Give either row ({ $row }) or random ({ $random }), not both.
coins-no-coins = The row is empty. Type the coins’ values, such as 8 15 3 7.
coins-too-many = A row may have at most { $most } coins, and { $row } has more.
coins-not-a-move = { $text } is not a move. Take the left coin with L or the right one with R.

## The game

coins-rules = On each turn, take one coin from either end of the row. The larger total wins.
coins-to-move =
    { WHO($mover) ->
        [you] Your move: pick a coin at either end.
       *[other] { $mover } moves next: pick a coin at either end.
    }
coins-to-take-last =
    { WHO($mover) ->
        [you] Your move: take the last coin.
       *[other] { $mover } moves next: take the last coin.
    }
coins-takes =
    { WHO($mover) ->
        [you] { $side ->
            [left] { $mover } take the *{ $coin }* on the left.
           *[right] { $mover } take the *{ $coin }* on the right.
        }
       *[other] { $side ->
            [left] { $mover } takes the *{ $coin }* on the left.
           *[right] { $mover } takes the *{ $coin }* on the right.
        }
    }
coins-takes-last =
    { WHO($mover) ->
        [you] { $mover } take the last coin, the *{ $coin }*.
       *[other] { $mover } takes the last coin, the *{ $coin }*.
    }
coins-wins =
    { WHO($winner) ->
        [you] *{ $winner } win, { $most } to { $least }.*
       *[other] *{ $winner } wins, { $most } to { $least }.*
    }
coins-tie = *It is a tie, { $each } each.*
coins-would-win =
    { WHO($winner) ->
        [you] With perfect play, *you win, { $most } to { $least }*.
       *[other] With perfect play, *{ $winner } wins, { $most } to { $least }*.
    }
coins-would-tie = With perfect play *it is a tie, { $each } each*.
coins-game-over = The game is over.
coins-best-move =
    { $side ->
        [left] The best move is the { $coin } on the left.
       *[right] The best move is the { $coin } on the right.
    }
coins-best-move-either = Both ends are equally good.
coins-holdings =
    { WHO($first) ->
        [you] You hold { $first_total }, and { $second } holds { $second_total }.
       *[other] { WHO($second) ->
            [you] { $first } holds { $first_total }, and you hold { $second_total }.
           *[other] { $first } holds { $first_total }, and { $second } holds { $second_total }.
        }
    }

## Why a move was made. Each goes with the sentence that says which coin was taken.

coins-reason-best = This coin guarantees { $best } from what was left. The other end guarantees only { $other }.
coins-reason-tie = Both ends are equally good: each guarantees { $best } from what is left.
coins-reason-greedy = Greedy play takes the larger end, and looks no further.
coins-reason-random = That end was picked by chance.
coins-reason-odd-count = The odd-or-even plan needs an even number of coins. Without that, it takes the larger end.
coins-reason-parity = Every second coin from that end adds up to { $own }. The others add up to { $other }.

## Mistakes and hints

coins-mistake =
    { WHO($mover) ->
        [you] Taking the { $coin } *costs you { $cost ->
            [one] { $cost } point
           *[other] { $cost } points
        }*.
       *[other] Taking the { $coin } *costs { $mover } { $cost ->
            [one] { $cost } point
           *[other] { $cost } points
        }*.
    }
coins-mistake-reason =
    { $side ->
        [left] It guarantees only { $own } from these coins. The { $better } on the left guarantees { $best }.
       *[right] It guarantees only { $own } from these coins. The { $better } on the right guarantees { $best }.
    }
# Said to someone who has lost. $turn counts only their own moves.
coins-loss-uncovered =
    { $turn ->
        [1] Your first coin, the { $coin }, *uncovered the { $uncovered }* for { $other }.
        [2] Your second coin, the { $coin }, *uncovered the { $uncovered }* for { $other }.
        [3] Your third coin, the { $coin }, *uncovered the { $uncovered }* for { $other }.
       *[other] On your move { $turn }, the { $coin } *uncovered the { $uncovered }* for { $other }.
    }
coins-loss =
    { $turn ->
        [1] Your first coin, *the { $coin }*, left too much for { $other }.
        [2] Your second coin, *the { $coin }*, left too much for { $other }.
        [3] Your third coin, *the { $coin }*, left too much for { $other }.
       *[other] On your move { $turn }, *the { $coin }* left too much for { $other }.
    }
coins-hint-last = Only one coin is left. Take it.
coins-hint-idea = Look past the coin that you take. What does it uncover? Pick the end that *leaves less for { $other }*.
coins-hint-move =
    { $side ->
        [left] Take *the { $coin } on the left*. Then { $other } can be sure of only { $least } from the rest. After the other end, it would be { $most }.
       *[right] Take *the { $coin } on the right*. Then { $other } can be sure of only { $least } from the rest. After the other end, it would be { $most }.
    }
coins-hint-either = *Both ends are equally good.* Either way, { $other } can be sure of { $value } from the rest.

## Labels in the picture of a game

coins-take =
    { $side ->
        [left] Take the { $coin } on the left
       *[right] Take the { $coin } on the right
    }
# Names a row of the formula, or a column of the call stack. Keep it short.
coins-end =
    { $side ->
        [left] Left
        [right] Right
       *[last] Last
    }
coins-heading-over = The game is over
coins-heading-to-move =
    { WHO($mover) ->
        [you] Your move
       *[other] { $mover } moves next
    }
coins-banner-wins =
    { WHO($winner) ->
        [you] { $winner } win, { $most } to { $least }
       *[other] { $winner } wins, { $most } to { $least }
    }
coins-banner-tie = A tie, { $each } each
coins-promised = { $cell } promised { $value } to { $mover }
# Stands beside a move: what it leaves, or how the game then ends for its player.
coins-leaves =
    { $count ->
        [0] ends the game
        [1] leaves coin { $first }
       *[other] leaves coins { $first } to { $last }
    }
coins-outcome =
    { $outcome ->
        [win] wins { $own } to { $other }
        [loss] loses { $own } to { $other }
       *[tie] ties, { $own } each
    }
# For a screen reader: one of coins-take, with one of the two messages above.
coins-option = { $action }: { $outcome }.
coins-emblem = A pyramid of cells stands on a row of four coins.
coins-row-reading =
    { $count ->
        [0] No coin is left.
       *[other] The row, from position { $first }: { $values }.
    }

## The table

coins-table-plan = Who wins? We start with one coin at a time, and build up.
coins-large-table-plan = This row needs { $count } cells. As they fill in, each becomes a dot of colour. Zoom in anywhere to read them.
coins-still-filling = We are filling in the table.
coins-cell = f({ $first }, { $last })
coins-cell-named =
    { $count ->
        [1] This cell is for coin { $first } alone.
       *[other] This cell is for coins { $first } to { $last }.
    }
coins-cell-one = With one coin left, you just take it.
coins-cell-two = With two coins left, you take the larger of { $left } and { $right }.
coins-cell-ends = Taking the { $left } guarantees { $left_total }. Taking the { $right } guarantees { $right_total }.
coins-cell-equal-ends = Taking the left { $coin } guarantees { $left_total }. Taking the right { $coin } guarantees { $right_total }.
coins-cell-is = So { $cell } is *{ $value }*.
coins-cell-filled = So *{ $value }* goes into the table.
coins-last-cell = The last cell is the whole row.
coins-sure-of = { $mover } can be sure of *{ $value }* from these coins.
coins-cell-heading =
    { $count ->
        [1] Coin { $first } alone
       *[other] Coins { $first } to { $last }: which end is better?
    }
coins-table-heading = How much can you be sure of?
coins-table-meaning = Each cell stands for a run of coins, from position s to position e. It will hold f(s, e): the most that you can be sure of from that run, if you move first.
# In the formula, between a coin and two cells. The short form is for phones.
coins-plus-smaller = + the smaller of
coins-plus-min = + min
coins-sum = { $coin } + min({ $one }, { $other })
# The same, where commas mark thousands.
coins-long-sum = { $coin } + min({ $one }; { $other })
coins-row-length =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
coins-row-start = s = { $position }
coins-column-end = e = { $position }
coins-legend-value = Value:
coins-legend-lead = { $player } leads by:
coins-legend-move = Best end:
coins-legend-end =
    { $side ->
        [left] left
        [right] right
       *[either] either
    }

## The table, for a screen reader

coins-map = The table. Arrow keys move from cell to cell. Plus, minus and Enter zoom.
coins-table-caption = f(s, e): the most that the player to move can be sure of from positions s to e
coins-corner-start = First position
coins-corner-length = Length
coins-empty-cell = empty
coins-cell-label =
    { $count ->
        [1] The cell of coin { $first }: { $value }
       *[other] The cell of coins { $first } to { $last }: { $value }
    }
coins-table-size = Cells in the table: { $count }.
coins-in-play = In play: { $cell }.

## Pseudo-code, a line each. v[s] is the coin at position s.

coins-table-code-loop = for each run s..e, shortest first:
coins-table-code-if = if it has one or two coins:
coins-table-code-base = f[s,e] = max(v[s], v[e])
coins-table-code-else = else:
coins-table-code-left = left = v[s] + min(f[s+1,e-1], f[s+2,e])
coins-table-code-right = right = v[e] + min(f[s,e-2], f[s+1,e-1])
coins-table-code-max = f[s,e] = max(left, right)
coins-memo-code-call = f(s, e):
coins-memo-code-base = if under 3 coins: return the largest
coins-memo-code-hit = if in the memo: return memo[s,e]
coins-memo-code-left = left = v[s] + min(f(s+2,e), f(s+1,e-1))
coins-memo-code-right = right = v[e] + min(f(s+1,e-1), f(s,e-2))
coins-memo-code-max = return memo[s,e] = max(left, right)

## The call tree and the memo

coins-tree-plan = The plain recursion tries each end against each reply.
coins-memo-plan = This recursion starts from the whole row. It writes each answer in a memo.
coins-first-call = The first call is for the whole row.
coins-suppose = Suppose { $mover } takes the { $coin }, and { $other } takes the { $reply }.
coins-reply = After the { $coin }, the two replies leave { $left } or { $right } for { $mover }. { $other } picks the smaller, *{ $value }*.
coins-returns = So { $cell } returns *{ $value }*.
coins-returns-to-memo = So { $cell } returns *{ $value }*, and the memo keeps it.
coins-memo-hit = That leaves { $cell }, which is *in the memo*. It is { $value }, with no more work.
coins-base-case =
    { $count ->
        [1] Only one coin is left, so { $cell } is *{ $value }*.
       *[other] Only two coins are left, so { $cell } is the larger, *{ $value }*.
    }
coins-memo-miss = *{ $cell }* is not in the memo yet. It waits for four calls of its own.
coins-new-call = Now *{ $cell }* must try both ends against both replies.
coins-repeated-call = That leaves { $cell } *again*. Nothing was written down, so all its work is repeated.
coins-tree-summary =
    { $repeats ->
        [0] On so short a row, one call is enough.
        [one] Of the { $calls } calls, *one repeats* an earlier call. The two have the same colour.
       *[other] Of the { $calls } calls, *{ $repeats } repeat* an earlier one. Equal calls have the same colour.
    }
coins-memo-summary =
    { $calls ->
        [one] One call was enough.
       *[other] The memo answered { $hits } of the { $calls } calls. Each call skips a row, so { $untouched } of the { $cells } cells are *never touched*.
    }
coins-tree-tally = Calls: { $calls } · Repeats: { $repeats }
coins-memo-tally = Calls: { $calls } · Memo hits: { $hits }
# The levels of the tree: the player who picks the larger value, and the one who picks the smaller.
coins-level-max = max
coins-level-min = min
coins-stack = Call stack
coins-stack-hidden = { $count } earlier
coins-stack-empty = No call yet
coins-from-memo = from the memo: { $value }
coins-from-base = base case: { $value }
coins-folded = { $count } calls
# A node of the tree, where every letter counts. $value is empty or starts with its own sign.
coins-node = f({ $first },{ $last }){ $value }
coins-stack-reading = { $tally }. The call stack, from the first call on: { $calls }.
coins-no-stack-reading = { $tally }. The call stack is empty.
coins-calls-caption = The calls in view, level by level
coins-column-call = Call
coins-column-value = Value
coins-column-calls = Calls that it took
coins-not-known = not yet known

## The four methods. $method is tree, memo, table or shortcut.

coins-method =
    { $method ->
        [tree] Plain recursion
        [memo] With a memo
        [table] The table
       *[shortcut] The shortcut
    }
coins-method-unit =
    { $method ->
        [table] cells
        [shortcut] steps
       *[other] calls
    }
coins-method-growth =
    { $method ->
        [tree] Grows with 2ⁿ
        [shortcut] Grows with n
       *[other] Grows with n²
    }
coins-work-heading = The work on this row (n = { $count })
coins-work-about = ≈{ $leading } × 10^{ $exponent }
coins-column-method = Method
coins-column-work = Work
coins-column-unit = Counted in
coins-comparison = All four methods give the same answer, but the work differs. It is *{ $plain }* for the plain recursion, *{ $memo }* with a memo, *{ $table }* for the table and *{ $shortcut }* for the shortcut.
coins-too-long =
    { $method ->
        [memo] The memo is shown for *up to { $most } coins*, and this row has { $count }.
       *[tree] The call tree is shown for *up to { $most } coins*, and this row has { $count }.
    }
coins-show-table = Show the table

## The shortcut

coins-shortcut-plan = One pass along the row can solve it, with no table.
coins-peak-rule = A peak is a coin y that is at least as large as its neighbours, x and z. If you take x, your opponent takes y, and you get z. So for your lead, the three count as one coin: x − y + z.
# $sum is a calculation such as 3 − 9 + 7.
coins-fuse = The { $peak } is a peak. Take one neighbour, and you lose the peak but get the other neighbour. So the three count as one coin: { $sum } = *{ $value }*.
coins-valley =
    { $count ->
        [1] Only *one coin* is left, so there is nothing more to fuse or to choose.
       *[other] These { $count } coins have no peak. The largest is always at an end, so now *greedy play is perfect*.
    }
coins-equal-pieces = Both ends are equal, so either will do.
coins-lead-so-far = So far the lead for { $player } is *{ $lead }*.
coins-sum-and-lead = The real coins add up to { $sum }, and the lead for { $player } is { $lead }.
coins-half = Add those and halve: { $player } gets *{ $total }*.
coins-heading-peaks = Look for peaks
coins-heading-fuse = Three coins become one
coins-heading-valley = No peak is left
coins-heading-total = From the lead to the total
coins-pieces-reading =
    { $count ->
        [0] { $heading }. No coin is left.
       *[other] { $heading }. The row is now: { $values }.
    }

## Questions

coins-ask-sources = *Which three cells does it read?*
coins-ask-value = *What number goes in the cell?*
coins-ask-end = *Which coin should { $mover } take?*
coins-ask-return = *What does { $cell } return?*
coins-before-reply =
    { $side ->
        [left] { $mover } has taken the left coin, and both replies are worked out.
       *[right] { $mover } has taken the right coin, and both replies are worked out.
    }
coins-ask-reply = *Which value will { $other } leave?*
coins-before-fuse = The { $peak } is a peak between the { $left } and the { $right }.
coins-ask-fuse = *What one coin do the three become?*
coins-ask-total = *How much does { $mover } get from these coins?*
coins-how-cells = Pick the cells, or type each one’s first and last coin. The cell with the question mark would be { $example }.
coins-how-number = Pick a number, or type it in digits.
coins-how-end = Pick a coin, or type left, right or the coin’s value.
# Words that count as an answer, with spaces between.
coins-typed-left = left leftmost
coins-typed-right = right rightmost
coins-typed-either = either both any

## Replies to a wrong answer

coins-not-a-number = { $text } is not a whole number.
coins-not-an-end = { $text } does not name an end. The left coin is the { $left }, and the right coin is the { $right }.
coins-not-either = One end is better than the other. Say left or right.
coins-not-cells = { $text } names no cell. Type its first and its last coin, with a dash between.
coins-not-two-shorter = Not { $cell }. By your next turn each player has taken a coin, so the run is two coins shorter.
coins-not-inside = Not { $cell }. It has a coin from outside coins { $first } to { $last }.
coins-more-sources = Yes, that is { $found } of 3. What else can be left after one move each?
coins-not-base-value = Not { $given }. You get just one coin here, so take the best one.
coins-not-better-end = One end guarantees { $given }, but the other does better.
coins-not-sure = You get { $given } only if your opponent helps. They will leave you the smaller of the two cells.
coins-not-value = Not { $given }. Add each end coin to the smaller of its two cells. Then keep the larger sum.
coins-not-best = Taking the { $coin } guarantees only { $total }, and the cell promises { $best }.
coins-not-smaller = Not { $given }. That number goes to the player who has just moved. So their opponent picks the smaller one.
coins-not-fused = Not { $given }. You get both neighbours and lose the peak. So add the neighbours, and subtract the peak.
coins-not-greedy = The { $given } is the smaller end. With no peak left, the larger end is always best.
coins-not-total = Not { $given }. Add the lead to the sum of the coins, and halve.

## On a worksheet. Each task follows the rules and whose move it is.

coins-moves-next = { $mover } moves next.
coins-task-winner = Who wins with perfect play, and which coin should be taken first?
coins-task-over = Who has won?
coins-task-pyramid = Each cell is for the run of coins under it. Fill in the most that the player to move can be sure of from that run, short runs first.
coins-task-grid = The cell in row s and column e is for coins s to e. Fill in the most that the player to move can be sure of from that run, short runs first.
coins-task-recursion = f(s, e) is the most that the player to move can be sure of from coins s to e. With one or two coins, it is the larger. With more, it makes four calls: one for each end and each reply.
coins-task-tree = Fill in the tree from right to left. In a min box, add the smaller of its two calls to its coin. In a max box, write the larger sum. In the last columns, the two calls of a min stand side by side.
coins-task-tree-counts = How many calls are there, and how many repeat an earlier one? Who wins?
coins-task-memo = A memo keeps the answer for each run of three or more coins. Start at f({ $first }, { $last }), and fill in only the cells that the calls reach.
coins-task-memo-no-table = A memo keeps the answer for each run of three or more coins. Start at f({ $first }, { $last }).
coins-task-memo-counts = How many calls are there, and how many does the memo answer? Who wins?
coins-task-shortcut = Fuse peaks until none is left. Then let both players take the larger end. What is the lead, and what total does it give? Who wins?
coins-task-work = Estimate the work of each method on a row of { $count } coins. Why does the plain recursion do so much more than the others?
coins-answer-work = It solves the same runs again and again. The memo and the table solve each run once, and the shortcut needs no runs at all.
coins-key-fusings =
    { $count ->
        [0] There is no peak to fuse.
       *[other] The peaks fuse in this order: { $sums }.
    }
coins-key-pieces = The row is then: { $values }.

## Said before printing

coins-print-no-row = These { $count } coins do not fit on a sheet. Only the ends of the row are printed, so the problem cannot be solved on paper.
coins-print-no-table = The table of these { $count } coins does not fit on a sheet. Only the coins are printed, and the key gives only the result.
coins-print-no-tree = The call tree of these { $count } coins does not fit on a sheet. Only the coins are printed, and the key gives only the counts and the result.
coins-print-only-work = A row of { $count } coins is too long for this view. The sheet only compares the work of the four methods.

## The card and the puzzles. A puzzle's name gives nothing away. Its idea is said once it is won.

label-coins-tab = Coins
label-coins-tagline = Greed loses. Watch a table find the best move.
label-coins-rung-1 = Three coins
label-coins-idea-1 = Here, taking the larger end wins. That will not always work.
label-coins-rung-2 = The big one
label-coins-idea-2 = Keep a big coin covered, and your opponent has to uncover it for you.
label-coins-rung-3 = Two or four?
label-coins-idea-3 = The larger end can be the wrong one. Look at the coin that it uncovers.
label-coins-rung-4 = A close game
label-coins-idea-4 = A move is worth the coin that you take, and also the row that you leave.
label-coins-rung-5 = Six in a row
label-coins-idea-5 = Look ahead to your own next turn. Count on the reply that is worst for you.
label-coins-rung-6 = Many roads
label-coins-idea-6 = Left then right leaves the same coins as right then left. Work each run out once, and remember it.
label-coins-rung-7 = You choose
label-coins-idea-7 = Solve the short runs first, and build up. The whole row then tells you whether to start.
label-coins-rung-8 = Choose again
label-coins-idea-8 = Moving first can lose. If both ends do badly, let your opponent start.
label-coins-rung-9 = Eight coins
label-coins-idea-9 = With an even number of coins, you can take all the odd places or all the even ones. Pick the richer set.
label-coins-rung-10 = Neck and neck
label-coins-idea-10 = Here odd and even places tie. That plan is safe, but changing it in mid-game can do better.
label-coins-rung-11 = Up and down
label-coins-idea-11 = A peak and its two neighbours count as one coin: add the neighbours, and subtract the peak.
label-coins-rung-12 = The long row
label-coins-idea-12 = No simple rule wins this row. The table does, and it works for every row.
