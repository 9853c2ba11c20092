### `check` and `arena`, which run other people's programs.

# $cause and $status come from the operating system.
program-not-started = Cannot start { $name }: { $cause }.
program-crashed = The program crashed ({ $status }).
program-ended = The program ended without an answer. It must go on reading lines until its input ends.
program-slow = The program gave no answer in { $seconds } s. It is too slow, or it does not flush its output.
program-flood = The program printed more than { $bytes } bytes.
program-last-words = The end of its standard error:
program-bad-time = The time must be from 0.1 to 3600 seconds, not { $text }.

## What `check` found

# $longest is a count of coins or piles.
check-trying = Trying cases of up to { $longest } numbers
check-shrinking = It failed. Looking for a smaller case
check-passed-coins = Right on all { $count } cases, of up to { $longest } coins.
check-passed-nim = Right on all { $count } cases, of up to { $longest } piles.
check-wrong = The program gave a wrong answer.
check-no-answer = The program printed no answer.
check-input = The smallest failing input that was found:
check-which-case = It fails on case { $number }.
check-expected = Expected: { $answer }
check-got = Got: { $answer }
check-got-nothing = Got nothing.
check-figure = The figure that explains it: { $figure }
check-cause-greedy = Its answers are those of greedy play. The larger end can uncover a still larger coin, so try both ends.
check-cause-greedy-opponent = Its answers count on an opponent who takes the larger end. A good opponent tries both.
check-cause-max-for-min = Its answers are those of max in place of min. Your opponent picks the reply, so count on the smaller.
check-cause-lead = It prints the first player’s lead. The total is (sum + lead) / 2.
check-cause-parity = It prints the sum of the odd or of the even positions. That is safe, but not always the most.
check-cause-first-case = It fails on a single coin. Does it start at all? If so, check its base case, and whether it expects a count of cases: --single sends none.
check-cause-base-case = It fails on two coins. A base case may be missing: two moves from two coins leave none.
check-cause-sign = A coin here is 0 or negative. Does the program take 0 or -1 to mean “nothing yet”? --contest sends only positive coins.
check-cause-overflow = The sums here may pass 32 bits. Use 64-bit integers, or keep to small numbers with --contest.
check-cause-slow = It is too slow on { $count } coins. Without a memo, two more coins make four times the work. --largest keeps to shorter rows.
check-cause-size = It stops on { $count } coins. An array may be too short, or the recursion too deep for its language.
check-cause-leftovers = Each case passes alone. Something, such as a memo, may be left over from the case before.

## The arena

arena-not-a-bot = { $text } is no bot. Write NAME=COMMAND, or one of perfect, greedy and random.
arena-bad-name = A bot’s name has 1 to { $most } characters, with no comma or backtick, unlike { $name }.
arena-bad-command = The command { $text } is empty, or has a quote that is not closed.
arena-too-few = A tournament needs at least two bots.
arena-name-twice = Two bots are called { $name }.
arena-many-lines = The program printed more than one line for a move.
arena-not-an-end = The program printed { $text }, which is not L or R.
arena-not-a-take = The program printed { $text }, which is not a pile and a count.
# $cause is a whole sentence.
arena-illegal = The program made an illegal move. { $cause }
# $first, $second, $winner and $loser are the names of bots. $played is a move, such as L or 2:3.
arena-win = { $first } against { $second }: { $winner } wins.
arena-draw = { $first } against { $second }: a draw.
arena-forfeit = { $first } against { $second }: { $loser } forfeits.
arena-blunder = The first blunder of { $loser } was move { $number } of the game, { $played }.
arena-no-blunder = { $loser } made no blunder: that side loses against perfect play.
arena-column-place = Place
arena-column-bot = Bot
arena-column-wins = Wins
arena-column-draws = Draws
arena-column-losses = Losses
arena-deck-title = The final
arena-slide-game = Game { $number }: { $first } against { $second }
arena-slide-blunder = The move that was missed
arena-slide-standings = The standings
arena-deck-file = This file holds a deck. In Perfect Play, choose Teach, Decks, and Open a file. Or add this to the site’s address:
arena-deck-unwritten = Cannot write { $path }: { $cause }.

## Help

command-check = Test a program that reads the contest format, and find its smallest failing case
check-game = The game that the program solves
check-single = The program reads one case, with no count of cases
check-contest = Keep to the contest’s limits: 30 cases a run, and coins from 1 to 1,000 or piles from 1 to 10^9
check-largest = The most coins or piles in a case [default: 2,500 coins or 64 piles]
check-time = The time for one run of the program
check-json = Print the result as JSON
check-program = The program and its arguments. It is started with no shell, and runs with your rights
command-arena = Play a round robin between programs
arena-game = The game to play
arena-bot = A player: a name and the command that starts it, or perfect, greedy or random. It runs with your rights
arena-games = The games between each two bots. Each position is played from both sides, so an odd number is rounded up
arena-seed = The seed of the positions, and of the bot random
arena-time = The time for one move. A program’s first move has 3 s more
arena-deck = Also write the final and the standings as a deck, which the page can open
arena-json = Print the results as JSON
