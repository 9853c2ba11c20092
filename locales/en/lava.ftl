### The lava lease. A stake is a post at the end of a lease. Lengths are numbers of km.

label-lava-title = Lava lease
label-lava-length = Length
label-lava-length-hint = in km, such as 13
label-lava-grid = Grid
label-lava-grid-hint = km between stakes, such as 0.5
label-lava-unit = km

label-lava-example-mirror = Take the middle, then mirror
label-lava-example-end = Starting at the end loses
label-lava-example-middle = Starting in the middle wins
label-lava-example-safe = The mirror is safe, but not always best
label-lava-example-no-middle = A strip with no middle km
label-lava-example-long = 1,000 km: the mirror needs no search
label-lava-example-play = Play: try to beat the computer
label-lava-example-three = Three players: Second can force a win
label-lava-example-watch = Watch three perfect players
label-lava-example-crumbs = With no grid, crumbs stop a later player
label-lava-example-leads = Can First win by more than 1 km?
label-lava-example-upsets = Can a later player win?

## Refusals. $text is what someone typed.

lava-bad-length = The length must be more than 0 and at most 1,000 km, and { $text } is not.
lava-bad-grid = The grid must divide 1 km evenly, as 1, 0.5 or 0.1 do, and { $text } does not.
lava-length-off-grid = The length { $text } is not on the { $grid } km grid. Change or clear the grid.
lava-not-a-lease = { $text } is not a lease. Write its two ends in km, such as { $example }.
lava-stake-off-grid = { $text } has an end that is not on the { $grid } km grid.
lava-backwards = { $text } must end to the right of its start.
lava-too-long = { $text } is too long: turn { $turn } may take up to { $turn } km.
lava-overlaps =
    { WHO($owner) ->
        [you] { $text } overlaps km { $from } to { $to }, which you hold.
       *[other] { $text } overlaps km { $from } to { $to }, which { $owner } holds.
    }
lava-off-the-strip = { $text } is not on free land between km 0 and { $length }.

## Land

lava-section = km { $from } to { $to }
lava-amount = { $length } km

## Playing

lava-rules =
    Take turns to claim one free piece of this { $length } km strip. The limit is 1 km, and grows
    by 1 after anyone’s move. Cut only at every { $grid } km. The most land wins.
lava-how-to-move = { $mover } may take *up to { $turn } km*. Drag along the free land.
lava-scope = Stakes stand on the { $grid } km grid.
lava-no-grid-first-by-km = With no grid, the first player can win by at least 1 km.
lava-no-grid-first = With no grid, the first player can force a win.
lava-no-grid-no-later = With no grid, no later player can force a win.
lava-controls = The strip. Left and right move your lease, up and down resize it, and Enter takes it.
lava-no-room = That land is taken. Start on a free piece.
lava-board = The strip is { $length } km long, with stakes every { $grid } km.
lava-board-free = Still free: { $gaps }.
lava-board-full = No land is free.
lava-rule-of-thumb = Rule of thumb: take all you may, from the middle of the longest gap.
lava-idea-mirror = Can you leave *two sides that match*? Then you can copy every move.
lava-idea-endgame = Every gap now fits in one turn. So it is best to take *the longest gap whole*.
lava-idea-gaps =
    Look at *the gaps that you leave*. The next turn may take { $next } km. Can you take a lot, and
    leave only short gaps, or equal ones?
lava-compare-gaps = Its longest gaps are { $better } km. Yours are { $played } km.

## Labels on the board

lava-label-allowance = Turn { $turn }: up to { $turn } km
lava-label-turn = turn { $turn }
lava-label-free = { $length } km free
lava-label-mirror-line = mirror
lava-label-leads = Final lead after each lease. Higher is longer
lava-label-ticks = Green leases win. Higher is longer

## The mirror view

lava-takes-all = Turn 1 may take up to 1 km, so { $first } takes *the whole strip*.
lava-takes-middle = { $first } takes *the middle km*, from { $from } to { $to }, and leads by 1 km. The plan is to keep that lead.
lava-halves = *The two sides match*, with { $length } km each. No lease can cross the middle. So whatever
    { $second } takes on one side is still free on the other.
lava-twin =
    { $second } took { $original }. Both sides matched before that, so its mirror image is free.
    { $first } takes *{ $plot }*.
lava-no-middle = Here *the middle km is off the grid*, so { $first } cannot mirror.
lava-offer-grid = Use the { $grid } km grid
lava-offer-length = Use { $length } km
lava-ask-middle = *Which km* comes first?
lava-how-to-answer = Drag along the land, or type the two ends, such as { $example }.
lava-not-middle = That leaves { $left } km on the left and { $right } km on the right. To copy moves, the two sides must match.
lava-worksheet =
    You can see the leases of { $second }. { $first } took the middle km, and then mirrored each one. Draw
    those leases, number their turns, and fill in both totals.

## The crumbs view. A crumb is a tiny lease.

label-lava-crumbs = Crumbs
label-lava-crumbs-plan = The plan
label-lava-crumbs-rounds = Nibble and mirror
lava-crumbs-question = With no grid, a lease can be as small as you like. *Can { $second } be sure to win*, if all the others work together?
lava-crumbs-grab = { $mover } takes as much as possible: *{ $plot }*.
lava-crumbs-nibble = { $mover } must move, and nibbles *a crumb of 1 m* from the end of a gap. That cuts no gap in two.
lava-crumbs-mirror = { $mover } takes the mirror image of that long lease, and misses only crumbs: *{ $plot }*.
lava-crumbs-moral = This game is one example of a proof. Whatever { $second } does, { $first } stays ahead by the middle km, less tiny crumbs. That plan stops the others too, so *no later player can force a win*.
lava-crumbs-label = 1 m, drawn larger
lava-crumbs-board = The strip is { $length } km long, with no grid.
lava-crumbs-problem =
    { $players } players take turns to claim one free piece of this { $length } km strip. The limit is
    1 km, and grows by 1 after anyone’s move. A piece can start anywhere, and be as small as you
    like. The most land wins. How can the others, working together, stop { $second } from winning?
lava-crumbs-answer = { $first } takes the middle km, and mirrors each lease of { $second }. Everyone else takes only crumbs from the ends of gaps.

## The atlas

label-lava-more-players = More players
lava-atlas-rules =
    Take turns to lease one free piece of a strip. The limit is 1 km, and grows by 1 after anyone’s
    move. Stakes go every { $grid } km. The most land wins.
lava-atlas-length-axis = length, km
lava-atlas-players-axis = players
lava-atlas-title-winners = Who can force a win, on the { $grid } km grid
lava-atlas-title-lead = The lead that { $first } can force, on the { $grid } km grid
lava-atlas-title-leads = The lead that each can force, on the { $grid } km grid
lava-atlas-game = { $length } km with { $players } players
lava-atlas-question-two = The mirror wins by 1 km. *Can { $first } ever force more?*
lava-atlas-question-more = *What lead can each of { $players } players force*, against all the others together?
lava-atlas-method = To find out, we try every move on one length after another.
lava-atlas-leads =
    With { $players } players, up to { $reach } km, the largest lead that anyone can force is *{ $most } km*.
lava-atlas-no-grid-two = With no grid, “never over 1 km” is proved up to 11 km, checked by machine up to 69 km, and conjectured beyond.
lava-atlas-no-grid-more = With no grid, it is proved that only { $first } can force a win, and only below 3 km.
lava-atlas-no-grid-upsets = With no grid, it is proved that no later player can force a win.
lava-atlas-question-upsets = Can anyone but { $first } force a win?
lava-atlas-no-upset = *Not in any game shown*, on the { $grid } km grid.
lava-atlas-upsets =
    { $count ->
        [one] *Yes*, on the { $grid } km grid: { $winner } can, on { $game }. It is the only such game here.
       *[other] *Yes*, on the { $grid } km grid: { $winner } can, on { $game }. There are { $count } such games here.
    }

## The card, and the menu of open questions

label-lava-tab = Lava
label-lava-tagline = Claim more land than your rival. One trick wins at any length.
label-lava-open-questions = Open questions
label-lava-open-squares = Play with squares
label-lava-open-half-turns = Does the mirror work for squares?

## Puzzles: each one's name, which keeps its secret, and the idea that it teaches

label-lava-rung-cut = A short strip
label-lava-idea-cut = Each piece must be in one stretch. Split the land, and the next player gets less.
label-lava-rung-five = Five kilometres
label-lava-idea-five = Get ahead, and leave two equal pieces. Then you get one each.
label-lava-rung-second = Going second
label-lava-idea-second = The same trick works for the second player, if the first one starts at the end.
label-lava-rung-reply = Find the answer
label-lava-idea-reply = Take the mirror image of the last lease, and the two sides match again.
label-lava-rung-whole = From start to end
label-lava-idea-whole = Take the middle km, then mirror every move. Only the middle has no twin.
label-lava-rung-wait = Who goes next?
label-lava-idea-wait = When the two sides match, the player who is ahead can just copy.
label-lava-rung-better = A careless rival
label-lava-idea-better = Here the mirror only ties. It is safe, but it does not punish a mistake.
label-lava-rung-halves = Six kilometres
label-lava-idea-halves = On an even length, the middle km starts and ends at a half.
label-lava-rung-copycat = The copycat
label-lava-idea-copycat = Copying fails while the middle is free. Whoever takes it gets land with no twin.
label-lava-rung-go = Choose your side
label-lava-idea-go = Look at what is free. If you can get ahead and leave equal pieces, go first.
label-lava-rung-pairs = A scrap left over
label-lava-idea-pairs = Equal pieces cancel out. Then count your lead against what has no twin.
label-lava-rung-long = The long strip
label-lava-idea-long = You cannot look this far ahead, and you need not. The mirror wins at any length.
