### Contest files and spreadsheets. $kind is "coins" or "piles". Flags such as --list are never translated.

## The names of numbers, before an error about one

file-coin = Coin
file-pile = Pile
file-count =
    { $kind ->
        [cases] Count of cases
        [piles] Count of piles
       *[coins] Count of coins
    }

## Where a fault is. $cause is a whole sentence.

file-at-line = Line { $line }: { $cause }
file-in-case = Case { $case }, line { $line }: { $cause }
file-after-cases = After case { $cases }, the last, line { $line }: { $cause }

## Faults

file-empty = The input is empty.
file-workbook = This is a workbook or an archive, not text. Save the sheet as CSV.
file-no-number = { $text } has no number in it.
file-brackets = { $text } is ambiguous: its brackets may mean a minus sign. Write it without them.
file-rounded = { $text } may have been rounded. Save the sheet with every digit of its numbers.
file-long-word = { $text } is too long to be a number.
file-left-over = { $text } is left over. Is a count too small?
file-ends-in-case =
    { $kind ->
        [piles] The input ends after { $read } of this case's { $size } piles.
       *[coins] The input ends after { $read } of this case's { $size } coins.
    }
file-ends-before-case = The input ends before this case, but its count of cases is { $cases }.
file-no-closing-zero = The input ends without its closing 0.
file-no-list = { $text } is no list of numbers.
file-empty-under-header = A cell under the header { $header } is empty.
file-total = The cell under { $header } looks like a total. Remove it.
file-not-one-column = { $text } does not fit one row or one column of numbers. Remove other columns, totals, notes and thousands separators.

## Faults in the command

file-long-list = A list has at most 32 MB. Put its count first and use --single.
file-fits-single = { $cause } The input would fit --single: one case, with no count of cases.
file-fits-zero = { $cause } The input would fit --until-zero: cases with no count before them, ended by a 0.
file-fits-both = The input can be read in two ways. If its last 0 only ends it, use --until-zero. If it starts with a count of cases, and the last is empty, use --counted.
file-starts-with-no-count = { $cause } This format starts with a count, and has no title, header or commas. For a spreadsheet's row or column, use --list.

## Faults in the page

file-too-large = This is too long: the page reads at most 32 MB.
file-too-many-cases = The page opens files of at most { $most } cases.
file-too-many-values = This list has over { $most } numbers, too many to draw. The command “perfect-play judge” can solve it.
file-no-cases = The file has no cases.
file-empty-case = This case is empty.
file-case-too-long =
    { $kind ->
        [piles] This case has { $count } piles, too many to draw. The command “perfect-play judge nim” can solve it.
       *[coins] This case has { $count } coins, and a figure shows at most { $most }. The command “perfect-play judge coins” can solve it.
    }

## Notes

file-skipped-headings =
    { $lines ->
        [one] Skipped the heading { $last }.
       *[other] Skipped { $lines } lines of headings, down to { $last }.
    }
file-skipped-label = Skipped the label { $label }.
file-skipped-remark = Skipped the remark { $text }.
file-skipped-words = Skipped the words beside the numbers.
file-skipped-start = Skipped the row's empty start.
file-skipped-end = Skipped the row's empty end. Is a number missing there?
file-skipped-rows = Skipped empty rows: { $rows }.
file-several-lines = These numbers are not in one row or one column. They can be read line by line, as one list.
file-in-doubt =
    { $kind ->
        [piles] The first number may be a pile or a count. Pick what you meant.
       *[coins] The first number may be a coin or a count. Pick what you meant.
    }

## The ways to read a file, in a menu

file-reading-list =
    { $kind ->
        [piles]
            { $count ->
                [one] Every number is a pile (1 pile)
               *[other] Every number is a pile ({ $count } piles)
            }
       *[coins]
            { $count ->
                [one] Every number is a coin (1 coin)
               *[other] Every number is a coin ({ $count } coins)
            }
    }
file-reading-single =
    { $kind ->
        [piles]
            { $count ->
                [one] A count, then piles (1 pile)
               *[other] A count, then piles ({ $count } piles)
            }
       *[coins]
            { $count ->
                [one] A count, then coins (1 coin)
               *[other] A count, then coins ({ $count } coins)
            }
    }
file-reading-case =
    { $kind ->
        [piles]
            { $count ->
                [one] Case { $number } (1 pile)
               *[other] Case { $number } ({ $count } piles)
            }
       *[coins]
            { $count ->
                [one] Case { $number } (1 coin)
               *[other] Case { $number } ({ $count } coins)
            }
    }
file-reading-zero =
    { $kind ->
        [piles]
            { $count ->
                [one] Ended by a 0: case { $number } (1 pile)
               *[other] Ended by a 0: case { $number } ({ $count } piles)
            }
       *[coins]
            { $count ->
                [one] Ended by a 0: case { $number } (1 coin)
               *[other] Ended by a 0: case { $number } ({ $count } coins)
            }
    }
