### Faults in what someone typed. $what is the field's name, and $text is what they typed, in quotes.

typed-no-number = { $what }: this is empty. Type a whole number.
typed-not-whole = { $what }: { $text } is not a whole number.
typed-out-of-range = { $what }: { $text } is not allowed. It must be from { $least } to { $most }.
typed-thousands = { $text } is ambiguous: it may be one number with a separator in it. Write each whole number without one.
typed-not-a-choice = { $what }: { $text } is not allowed. Choose from: { $choices }.

typed-no-length = { $what }: this is empty. Type a number of km, such as 5 or 2.5.
typed-not-a-length = { $what }: { $text } is not a number of km, such as 2.5.
typed-too-fine = { $what }: { $text } is too fine. It must be whole metres.
typed-length-thousands = { $text } is ambiguous: its comma may mark thousands. Use a decimal point, or no separator.

# The word that may be typed before a list's last number, in lower case.
typed-and = and
typed-empty-list = The list is empty. Type some numbers, such as 8 6 3.
typed-empty-item = The list has an empty item after { $after }.
typed-empty-first-item = The list { $text } starts with an empty item.
typed-several-lists = The brackets in { $text } set some numbers apart. Keep only the numbers of one list.
typed-call = { $text } is ambiguous: it may be a function that makes a list. Type the numbers alone.
typed-range = { $text } is ambiguous: it may be a range. Put a space between two numbers.
typed-decimal-comma = { $text } is ambiguous: its comma may be a decimal point. Use whole numbers, with one kind of separator.
