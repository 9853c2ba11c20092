typed-no-number = { $what }：还没有填。请输入一个整数。
typed-not-whole = { $what }：{ $text }不是整数。
typed-out-of-range = { $what }：不能是{ $text }，必须在{ $least }到{ $most }之间。
typed-thousands = { $text }有歧义：它可能是一个带分隔符的数。写整数时请不要加分隔符。
typed-not-a-choice = { $what }：不能是{ $text }。可选的有：{ $choices }。

typed-no-length = { $what }：还没有填。请输入千米数，比如5或2.5。
typed-not-a-length = { $what }：{ $text }不是像2.5这样的千米数。
typed-too-fine = { $what }：{ $text }分得太细了，必须是整米数。
typed-length-thousands = { $text }有歧义：其中的逗号可能是千位分隔符。请用小数点，或者不加分隔符。

typed-and = 和
typed-empty-list = 列表是空的。请输入几个数，比如8 6 3。
typed-empty-item = 列表在{ $after }后面有一项是空的。
typed-empty-first-item = 列表{ $text }的第一项是空的。
typed-several-lists = { $text }中的括号把一些数隔开了。请只保留一个列表里的数。
typed-call = { $text }有歧义：它可能是一个生成列表的函数。请只输入数。
typed-range = { $text }有歧义：它可能表示一个范围。请用空格隔开两个数。
typed-decimal-comma = { $text }有歧义：其中的逗号可能是小数点。请用整数，并且只用一种分隔符。
