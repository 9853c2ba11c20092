### The command, but for `render`. Flags, and what it prints for programs, are never translated.

command-error = error: { $error }
command-note = note: { $note }
# $cause comes from the operating system.
command-unreadable-file = Cannot read { $path }: { $cause }.
command-unreadable-input = Cannot read standard input: { $cause }.

judge-take-misere = Case { $case } has several piles. With both --take and --misere, only one pile can be solved.

command-length = Length
command-atlas-bad-length = A length must be above 0 and at most { $most } km, not { $text }.
command-atlas-bad-grid = The grid must divide 1 km into whole metres, and { $text } does not.
command-atlas-no-length = No length from { $from } to { $to } km is on the { $grid } km grid.
command-atlas-up-to-needs-two = --sides up-to needs two players, not { $players }.
command-search-stopped = A search stopped before it was done.

prove-no-range = --to must be more than { $from } km, not { $to }.
prove-not-found = No certificate was found for { $from } to { $to } km. That does not show that there is none.
prove-rejected = The certificate for { $from } to { $to } km failed its check, so nothing is proved there. This is a fault in Perfect Play.

memory-too-small = The memory must be at least { $least }MB, not { $text }.
memory-not-a-size = The memory must be a size such as 500MB or 2GB, not { $text }.
memory-reduced = The system has less memory than --memory asks for. The search will use { $megabytes } MB, and may take longer.
memory-none = The system has too little memory. The search needs { $least } MB.

## Help

command-about = Solves, judges and draws Burning Coins, Nim and the lava lease
command-solve = Say who wins a figure's position, and by which moves
command-judge = Answer every case of a contest file
command-render = Draw a step as SVG or PNG, or a range of steps as a GIF or an MP4
command-atlas = Solve lava or squares for a whole range of sizes, as CSV
solve-figure = A figure string such as 'nim?piles=8,6,3', a link to one, or - to read it from standard input
solve-json = Print the verdict as JSON
judge-coins = Print player 1's total for each row of coins
judge-nim = Print who wins each set of piles: `first` or `second`
judge-misere = Whoever takes the last coin loses
judge-max = A move takes at most K coins
judge-take = A move takes one of these counts, such as 1,3,4 or `squares`. Whoever cannot move loses
judge-file = A count of cases, then for each case n and n values [default: standard input]
judge-single = The input is one case, with no count of cases
judge-list = The input is a spreadsheet's row or column, with no counts at all
judge-until-zero = The cases have no count before them, and a 0 ends them
judge-counted = The input starts with a count of cases, even if it would also fit --until-zero
command-atlas-help-players = How many play, from 2 to 6
command-atlas-help-memory = The most memory to use, such as 500MB. Less costs time, never exactness [default: 2GB]
command-atlas-help-threads = How many rows to work on at once [default: one for each core]
command-atlas-help-lava = Print the lead in km that each player can guarantee, for each length on the grid
command-atlas-help-grid = The distance between stakes, in km. It divides 1 km into whole metres
command-atlas-help-from = The shortest length [default: one cell]
command-atlas-help-to = The longest length
command-atlas-help-squares = Print who can force a win in each rectangle, or nothing if nobody can
command-atlas-help-to-side = The longest side, in km
command-atlas-help-sides = Whether turn t places a side of exactly t, or up to t
command-prove = Find and check a proof about the game with no grid
prove-lava = Prove that player 1 leads by exactly 1 km, for every real length in a range
prove-from = The shortest length, in whole km
prove-to = The longest length, in whole km
prove-threads = How many threads to use [default: one for each core]
