### Write your own. A $cell is a call such as f(2, 5), and code is never translated.

write-title = Write your own
write-games = Game to write for
write-coins = Coins
write-piles = Piles
write-code = Your JavaScript
write-result = Result
write-log = What your code printed
write-run = Run
write-running = Running your code…
write-duel = Play against it
write-start-from = Start from
write-starter-stub = A stub
write-starter-greedy = A mistake: greedy
write-starter-max = A mistake: max for min
write-starter-base = A mistake: a missing base case
write-starter-largest = A mistake: always the largest pile
write-reset = Start again
write-undo = Bring my code back
write-not-kept = This browser does not keep your code. Copy it before you leave the page.
write-invite-coins = Write f(s, e) in JavaScript, and press Run. The table fills with your values, and we mark the first one that is wrong.
write-invite-nim = Write move(piles) in JavaScript. Run lets it meet three computers, and finds its first blunder. Or play against it yourself.
write-no-such-game = You can write your own for Burning Coins and for Nim.
write-other-game = That is a link to another game.
write-too-many-coins = Here a row has at most { $most } coins, so that you can read its table.
write-bad-piles = Here a game needs a coin, and has at most { $most } piles of at most { $largest } coins.

## Comments above a student's code.

write-comment-coins = v holds the coins. f(s, e) is the most that the player to move can be sure of from v[s] to v[e].
write-comment-coins-stub = v holds the coins. f(s, e) is the most that the player to move can be sure of from v[s] to v[e]. Start with one or two coins. With more, try each end against each reply.
write-comment-nim = Return [pile, take]: a pile, counted from 0, and how many coins to take. The last coin wins.

## What stopped the code. $text is an exception or a value, as JavaScript writes it.

# $fault is one of the messages below.
write-at-line = Line { $line }: { $fault }
write-thrown = Your code stopped with an error. { $text }
write-brackets = A bracket or a comment is never closed, or is closed twice.
write-deep = The recursion goes too deep. Some call never reaches a base case.
write-endless = Your code did not finish in { $seconds } seconds, so we stopped it. Look for a loop that never ends.
# $head is code: the first line of a function.
write-missing = Your code needs a function that starts like this: { $head }
write-not-a-number = Your function returned { $text }. It must return a whole number.
write-not-a-move = Your function returned { $text }. It must return two whole numbers in a list: the pile, and how many to take.
# $call is code, such as move([8, 6, 3]).
write-illegal = { $call } returned { $text }, which is not a legal move. Piles count from 0. Take at least one coin, and no more than the pile has.
write-forbidden = This site or browser does not allow the sandbox that your code runs in. Try the offline file, from Share.

## Coins

write-table = Your table
write-cell =
    { $is_wrong ->
        [yes] { $cell } = { $value }, wrong
       *[no] { $cell } = { $value }
    }
write-first-wrong = The first wrong cell is { $cell }. Your code gives *{ $value }*, and the right value is *{ $right }*.
write-stopped-at = Your code gave no value for { $cell }. The right value is *{ $right }*.
write-right = *Every cell is right,* here and on all { $count } rows that we tried.
write-right-only-here = Every cell is right on this row, *but not on every row.*
write-is-smallest = This is the smallest failing row that we found.
write-smallest = Try the smallest failing row: { $row }
write-see-cell = See this cell worked out
write-your-reads = Your code read
write-right-reads = The recurrence reads
write-no-cells = No other cell
write-no-run = { $cell }: no such coins
write-classic-base = This is a classic: *a missing base case.* One or two coins need an answer with no further call.
write-classic-greedy = This is a classic: *greedy play.* The larger end can uncover a still larger coin, so try both ends.
write-classic-greedy-opponent = This is a classic: *a greedy opponent.* A good opponent tries both replies.
write-classic-max = This is a classic: *max for min.* Your opponent picks the reply, so count on the smaller.
write-classic-lead = This is a classic: *the lead for the total.* Add the sum of the coins, and halve.
write-classic-parity = This is a classic: *odd or even positions.* That plan is safe, but not always best.

## Nim

# The two players’ names, of up to 24 characters and with no comma.
write-name-program = Program
write-name-person = Human
# $before and $after are piles, such as 8 6 3.
write-blunder = Its first blunder: it could have won from *{ $before }*, but left *{ $after }*. The picture shows a winning move, and counts piles from 1.
write-no-blunder = *No blunder in these games.* It won each one that it could. Against perfect play, that is half.
# $opponent is the name of a computer player, such as Greedy.
write-score = Won *{ $wins } of { $games }* against { $opponent }
write-watch = Watch it meet { $opponent }
write-show-blunder = Show the pairing table
write-you-start = New game: you start
write-it-starts = New game: it starts
