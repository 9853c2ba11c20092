### Squares in a rectangle. A corner is written column:row, from 0:0 at the top left.

label-squares-title = Squares
label-squares-size = Size
label-squares-size-hint = width x height, such as 7x5
label-squares-sides = Sides
label-squares-sides-exact = Exactly the turn
label-squares-sides-up-to = Up to the turn

label-squares-example-last = Place the last square: First can win 7×5
label-squares-example-second = Second can win 8×8, whatever First does
label-squares-example-watch = Watch perfect play on 6×6
label-squares-example-three = Watch three players: Third wins 7×6
label-squares-example-mirror = Take the centre, then answer with half-turns
label-squares-example-even = Even sides leave no centre square
label-squares-example-up-to = Play with any side up to the turn
label-squares-example-atlas = Who wins each rectangle?

## Refusals. $text is what someone typed.

# These two name a side in an error.
squares-width = Width
squares-height = Height
squares-not-a-size = The size must be a width and a height, such as 7x5, and { $text } is not.
squares-up-to-needs-two = Sides “up-to” need two players, not { $players }. Choose two players or exact sides.
squares-not-a-square =
    { $up_to ->
        [yes] { $text } is not a square. Write its top left corner and its side as X:Y:SIDE, such as { $example }.
       *[no] { $text } is not a square. Write its top left corner as X:Y, such as { $example }.
    }
squares-wrong-side =
    { $up_to ->
        [yes] { $text } has the wrong side: turn { $turn } may place up to { $turn }×{ $turn }.
       *[no] { $text } has the wrong side: turn { $turn } must place { $turn }×{ $turn }.
    }
squares-overlaps =
    { WHO($owner) ->
        [you] { $text } overlaps the { $side }×{ $side } at { $x }:{ $y }, which you hold.
       *[other] { $text } overlaps the { $side }×{ $side } at { $x }:{ $y }, which { $owner } holds.
    }
squares-off-the-board = { $text } does not fit in the { $width }×{ $height } rectangle.

## Land

squares-square = the { $side }×{ $side } at { $x }:{ $y }
squares-amount = { $area } km²
squares-size = { $width }×{ $height }

## Playing

squares-rules =
    { $up_to ->
        [yes] Take turns to place a square on free cells of this { $size } field: 1×1, then up to 2×2, up to 3×3 and so on. The most land wins.
       *[no] Take turns to place a square on free cells of this { $size } field: 1×1, then 2×2, then 3×3, until one does not fit. The most land wins.
    }
squares-how-to-move =
    { $up_to ->
        [yes] { $mover } may place *up to { $turn }×{ $turn }*. Tap or drag.
       *[no] { $mover } must place *a { $turn }×{ $turn } square*.
    }
squares-scope = Corners stand on whole km.
squares-no-grid-first = With no grid, the first player wins every rectangle.
squares-end = No { $turn }×{ $turn } fits.
squares-controls =
    { $up_to ->
        [yes] The field. Arrows move your square, Shift and arrows resize it, and Enter takes it.
       *[no] The field. Arrows move your square, and Enter takes it.
    }
squares-no-room = This turn’s square does not fit there. Try where more is free.
squares-board = The field is { $size }, with { $free } km² free. Corners are column:row, from 0:0 at the top left.
squares-rule-of-thumb = Rule of thumb: take the largest square, as near the centre as it fits.
squares-idea-mirror = Can you leave land that *looks the same upside down*? Then you can copy every square.
squares-idea-no-larger = No larger square fits any more. *What is the largest square* that each move leaves room for?
squares-idea-break-up = Take a lot now, but mind what you leave. The next turn may place up to { $next }×{ $next }. Can you *break up the room* for it?
squares-idea-last = No { $next }×{ $next } fits any more. So this square is the last, and *whoever places last wins*.
squares-idea-block =
    Each square is larger than the one before, so *whoever places last wins*. Can you block the next
    { $next }×{ $next }, or keep room for your own next square?
squares-last-wins = Whoever places last wins.
squares-compare-places =
    { $better ->
        [0] It leaves no place for a { $side }×{ $side }. Yours leaves { $played }.
        [one] It leaves one place for a { $side }×{ $side }. Yours leaves { $played }.
       *[other] It leaves { $better } places for a { $side }×{ $side }. Yours leaves { $played }.
    }

## Labels on the board

squares-label-allowance =
    { $up_to ->
        [yes] Turn { $turn }: up to { $turn }×{ $turn }
       *[no] Turn { $turn }: a { $turn }×{ $turn }
    }
squares-label-shaded = Shaded: room for the next turn’s square
squares-label-marks =
    { $up_to ->
        [yes] A tick wins. Each corner has a mark for each side
       *[no] A tick is the top left corner of a winning square
    }

## The mirror view

squares-takes-middle = { $first } takes *the centre square*, at { $x }:{ $y }, and leads by 1 km². The plan is to keep that lead.
squares-halves = *Turn the field upside down, and the free cells pair up.* No square can hold both cells of a
    pair, because the centre lies between them. So no square overlaps its own half-turn.
squares-twin =
    { $second } took { $original }. The free cells were in pairs before that, so its half-turn is free.
    { $first } takes *{ $plot }*.
squares-no-middle = A side is even, so *there is no centre square*.
squares-offer = Use odd sides: { $width }×{ $height }
squares-ask-middle = *Which square* comes first?
squares-how-to-answer = Tap the field, or type the column, the row and the side, such as { $example }.
squares-not-middle = Then { $second } could take { $plot }, and its half-turn would be taken already.
squares-worksheet =
    You can see the squares of { $second }. { $first } took the centre, and answered each one with its
    half-turn. Draw those squares, and fill in both totals. “At 0:3” means that the top left cell is in
    column 0, row 3.

## The atlas

squares-atlas-rules =
    { $up_to ->
        [yes] { $players } players take turns to place a square on free cells: 1×1, then up to 2×2 and so on. The most land wins.
       *[no] { $players } players take turns to place a square on free cells: 1×1, then 2×2 and so on, until one does not fit. The most land wins.
    }
squares-atlas-width-axis = width, km
squares-atlas-height-axis = height, km
squares-atlas-title = Who can force a win, with { $players } players
squares-atlas-question =
    { $up_to ->
        [yes] Players place a 1×1, then up to 2×2, and so on. *Who can force a win in each rectangle?* To find out, we try every move.
       *[no] Players place a 1×1, then a 2×2, and so on. *Who can force a win in each rectangle?* To find out, we try every move.
    }
squares-atlas-finding =
    We solved all { $count } rectangles up to { $reach }×{ $reach }, and counted who wins: *{ $wins }*.
    That is exact, but it proves nothing for larger ones.
