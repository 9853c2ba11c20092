typed-no-number = { $what }: Das Feld ist leer. Gib eine ganze Zahl ein.
typed-not-whole = { $what }: { $text } ist keine ganze Zahl.
typed-out-of-range = { $what }: { $text } ist nicht erlaubt. Möglich ist { $least } bis { $most }.
typed-thousands = { $text } ist mehrdeutig: Es könnte eine einzige Zahl mit Trennzeichen sein. Schreib jede ganze Zahl ohne Trennzeichen.
typed-not-a-choice = { $what }: { $text } ist nicht erlaubt. Zur Wahl stehen: { $choices }.

typed-no-length = { $what }: Das Feld ist leer. Gib eine Länge in km ein, zum Beispiel 5 oder 2,5.
typed-not-a-length = { $what }: { $text } ist keine Länge in km wie zum Beispiel 2,5.
typed-too-fine = { $what }: { $text } ist zu fein. Es müssen ganze Meter sein.
typed-length-thousands = { $text } ist mehrdeutig: Das Komma könnte auch Tausender trennen. Schreib für eine Kommazahl hier einen Punkt, sonst gar kein Trennzeichen.

typed-and = und
typed-empty-list = Die Liste ist leer. Gib ein paar Zahlen ein, zum Beispiel 8 6 3.
typed-empty-item = Die Liste hat nach { $after } einen leeren Eintrag.
typed-empty-first-item = Die Liste { $text } beginnt mit einem leeren Eintrag.
typed-several-lists = Die Klammern in { $text } trennen einige Zahlen ab. Behalte nur die Zahlen einer Liste.
typed-call = { $text } ist mehrdeutig: Es könnte eine Funktion sein, die eine Liste erzeugt. Gib nur die Zahlen ein.
typed-range = { $text } ist mehrdeutig: Es könnte ein Bereich sein. Setze zwischen zwei Zahlen ein Leerzeichen.
typed-decimal-comma = { $text } ist mehrdeutig: Es könnte eine Kommazahl sein. Nimm ganze Zahlen und nur eine Art von Trennzeichen.
