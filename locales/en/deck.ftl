### Decks, as far as they need no browser.

deck-untitled = Untitled deck
deck-slide-name = { $game }: { $view }
deck-slide-unopened = A figure that cannot be opened

## A deck that cannot be read

deck-cut-off = This deck is cut off: the end of its link is missing. Ask for the whole link, or for a file.
deck-damaged = This deck is damaged: its link or file has been changed. Ask for a fresh copy.
deck-newer = This deck is from a newer Perfect Play: its format is { $version }, and this page reads format { $known }. Open it on the site that made it.
deck-bad-version = This deck is damaged: { $version } is not a format’s number.
deck-stored-unreadable = The deck kept in this browser is damaged, or from a newer Perfect Play, and is left untouched.

## What a worksheet's problem lacks

deck-problem-unopened = This figure cannot be drawn. { $cause }
deck-problem-no-data = Its stored results could not be downloaded, so its chart is incomplete.
deck-problem-stopped = You stopped the search, so the key may not give its answer.
deck-problem-repeated = We found too few puzzles of this difficulty, so some variants have the same numbers.
