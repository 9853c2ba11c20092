label-map-view = Karte
label-map-chapter-fill = Rückwärts arbeiten
label-map-chapter-pattern = Das Muster

map-bad-marks = Die Markierungen { $text } passen nicht zu dieser Karte.
map-bad-square = { $text } ist kein Feld dieser Karte.
map-bad-trial = { $text } ist kein Spiel auf dieser Karte, bei dem du dran bist.

map-step-puzzle = Jedes Feld ist eine Stellung. Gewinnst oder verlierst du, wenn du dort dran bist?
map-step-end =
    { $is_lost ->
        [yes] Bei { $piles } gibt es keinen Zug. Bist du dran, *hast du verloren*. Schreib V.
       *[no] Bei { $piles } gibt es keinen Zug. Bist du dran, *hast du gewonnen*. Schreib G.
    }
map-step-won = Bei { $piles } kannst du { $left } übrig lassen. Das ist ein V für deinen Gegner, also *gewinnst du*. Schreib G.
map-step-lost =
    { $count ->
        [one] Bei { $piles } gibt es einen Zug, und der gibt deinem Gegner ein G. Also *verlierst du*. Schreib V.
       *[other] Bei { $piles } gibt es { $count } Züge, und jeder gibt deinem Gegner ein G. Also *verlierst du*. Schreib V.
    }
map-by-hand = Selbst ausfüllen

map-ask = Du bist dran, bei { $piles }. *Gewinnst oder verlierst du?*
map-how = Wähle „Gewonnen“ oder „Verloren“, oder gib G oder V ein.
label-map-typed-win = gewinne g gewinnen gewinnt gewinnst gewonnen gewinn sieg siege siegen
label-map-typed-lose = verliere v verlieren verliert verlierst verlier verloren verlust niederlage
map-not-win-or-lose = Antworte mit „gewonnen“ oder „verloren“, nicht mit { $text }.
map-wrong-end = Hier gibt es keinen Zug, also entscheiden die Regeln.
map-wrong =
    { $is_lost ->
        [yes] Um zu gewinnen, musst du auf ein V ziehen. Schau dir die Felder mit blauem Rand an.
       *[no] Eines der Felder mit blauem Rand ist ein V.
    }

map-task-squares =
    { $count ->
        [1] Jedes Feld ist ein Stapel mit so vielen Münzen.
        [2] Jedes Feld ist eine Stellung: a und b sind die Münzen in den beiden Stapeln.
       *[other] Jedes Feld ist eine Stellung: a, b und c sind die Münzen in drei Stapeln.
    }
map-task = Schreib G, wenn der Spieler am Zug gewinnen kann, und V, wenn er verliert. Beginne bei 0. Welches Muster bilden die V-Felder?

map-first-square = Beginne am Ende: Es ist keine Münze mehr da, und du bist dran.
map-look = Bei { $piles } kannst du auf jedes Feld mit blauem Rand ziehen. Was steht auf diesen Feldern?
map-look-end = Bei { $piles } hast du keinen Zug. Hast du gewonnen oder verloren?
map-found-before =
    { $is_lost ->
        [yes] Du weißt schon, dass du bei { $piles } verlierst. Wähle ein anderes Feld.
       *[no] Du weißt schon, dass du bei { $piles } gewinnst. Wähle ein anderes Feld.
    }
map-all-found = *Du hast alle Felder gelöst.* Was haben alle V-Felder gemeinsam? Schreib es als Regel auf und teste sie.
map-right =
    { $is_lost ->
        [yes] *Ja:* Bei { $piles } verlierst du.
       *[no] *Ja:* Bei { $piles } gewinnst du.
    }
map-doubt =
    { $is_lost ->
        [yes] *Du gewinnst? Dann schlag mich.*
       *[no] *Wer dran ist, verliert? Dann fange ich an.*
    }
map-doubt-end = *Schau noch einmal hin.*
map-reply = Ich lasse { $now } übrig.
map-move-first = Du fängst an, bei { $start }. Wähle die Münzen, die du nimmst, oder ein Feld mit blauem Rand.
map-move-on = Du bist dran: Wähle die Münzen, die du nimmst, oder ein Feld mit blauem Rand.
map-no-game =
    { $is_misere ->
        [yes] Bei { $start } gibt es keinen Zug. In diesem Spiel hat gewonnen, wer nicht ziehen kann.
       *[no] Bei { $start } gibt es keinen Zug. Wer nicht ziehen kann, hat verloren.
    }
map-game-over =
    { $has_won ->
        [yes] Es gibt keinen Zug mehr, und *du gewinnst*.
       *[no] Es gibt keinen Zug mehr, und *ich gewinne*.
    }
map-game-began =
    { $learner_starts ->
        [yes] Du hast bei { $start } angefangen. Was gehört auf dieses Feld?
       *[no] Ich habe bei { $start } angefangen. Was gehört auf dieses Feld?
    }

map-letter-won = G
map-letter-lost = V
map-card-title = Du bist dran.
map-card-question = Gewinnst oder verlierst du?
map-card-verdict =
    { $is_lost ->
        [yes] Hier verlierst du.
       *[no] Hier kannst du gewinnen.
    }
map-card-playing = Nimm Münzen.
map-i-win = Gewonnen
map-i-lose = Verloren
map-not-sure = Unsicher? Spiel es
map-play-it = Spiel es
map-stop = Spiel beenden
map-invitation = Siehst du ein Muster? Schreib eine Regel und teste sie.
map-progress = { $found } von { $all } Feldern gelöst
map-cut =
    { $has_more_piles ->
        [yes] Nur ein Ausschnitt: drei Stapel bis { $most }
       *[no] Nur ein Ausschnitt: Stapel bis { $most }
    }

map-surface = Die Karte. Die Pfeiltasten wählen ein Feld
map-target-move = Lass { $piles } übrig
map-target-take = Nimm { $coins } von Stapel { $pile }
map-description = Eine Karte aller Stellungen bis { $corner }.
map-description-at = Eine Karte aller Stellungen bis { $corner }. Gerade geht es um die Stellung { $piles }.
map-table = Wer gewinnt
map-table-layer = Wer gewinnt, wenn Stapel c die Größe { $coins } hat
map-cell =
    { $is_lost ->
        [yes]
            { $is_guessed ->
                [yes] verloren, und deine Regel sagt verloren
               *[no] verloren
            }
       *[no]
            { $is_guessed ->
                [yes] gewonnen, aber deine Regel sagt verloren
               *[no] gewonnen
            }
    }
map-cell-guessed = deine Regel sagt verloren

guess-field = Verloren bei:
guess-test = Testen
guess-buttons = Tasten
guess-clear = Leeren
guess-delete = Löschen
map-watch = Zuschauen
map-start-again = Neu anfangen
guess-example = z. B. { $rule }
guess-holds =
    { $piles ->
        [one] *Deine Regel passt* für jeden Stapel bis { $most }. Weiter haben wir nicht geprüft. Kannst du erklären, warum sie stimmt?
       *[other] *Deine Regel passt* für alle Stellungen mit Stapeln bis { $most }. Weiter haben wir nicht geprüft. Kannst du erklären, warum sie stimmt?
    }
guess-fails =
    { $is_lost ->
        [yes] *Nicht immer:* Bei { $piles } verlierst du, aber deine Regel lässt das aus. Punkte zeigen, wo du laut deiner Regel verlierst.
       *[no] *Nicht immer:* Bei { $piles } kannst du gewinnen. Punkte zeigen, wo du laut deiner Regel verlierst.
    }
guess-fails-beyond =
    { $is_lost ->
        [yes] Deine Regel passt zu dieser ganzen Karte, aber *weiter draußen stimmt sie nicht:* Bei { $piles } verlierst du, und deine Regel lässt das aus.
       *[no] Deine Regel passt zu dieser ganzen Karte, aber *weiter draußen stimmt sie nicht:* Bei { $piles } kannst du gewinnen.
    }
guess-undefined = Bei { $piles } lässt sich deine Regel nicht ausrechnen. Teilt sie durch 0, ergibt sie eine riesige Zahl, oder steht ein Bruch, wo eine ganze Zahl stehen muss?

label-guess-is = ist, gleich, ist gleich, ergibt, ist durch
label-guess-even = gerade, eine gerade zahl, gerade zahl
label-guess-odd = ungerade, eine ungerade zahl, ungerade zahl
label-guess-multiple = teilbar durch, ein vielfaches von, vielfaches von, teilbar
label-guess-not = nicht, nie, niemals, kein, keine, nicht gleich, ungleich, nicht durch
label-guess-and = und, aber
label-guess-or = oder, oder aber
label-guess-mod = mod, modulo
label-guess-xor = xor, nimsumme, nim-summe
label-guess-min = min, minimum, kleinere, kleinste
label-guess-max = max, maximum, größere, groessere, grössere, grossere, größte, groesste, grösste, grosste
label-guess-abs = betrag, abs, absolutbetrag
label-guess-floor = abrunden, abgerundet

guess-too-long = Diese Regel ist zu lang. Sie darf höchstens { $most } Zahlen, Wörter und Zeichen haben.
guess-too-deep = Stelle { $place }: Es dürfen höchstens { $most } Klammern gleichzeitig offen sein.
guess-unknown =
    { $piles ->
        [one] Stelle { $place }: { $text } kennen wir nicht. Der Stapel heißt { $names }. Auf den Tasten findest du alle Wörter und Zeichen.
       *[other] Stelle { $place }: { $text } kennen wir nicht. Die Stapel heißen { $names }. Auf den Tasten findest du alle Wörter und Zeichen.
    }
guess-bad-number = Stelle { $place }: { $text } ist keine Zahl mit höchstens { $most } Ziffern.
guess-needs-number = Stelle { $place }: Hierher gehört eine Zahl oder ein Stapel, nicht { $text }.
guess-ends-early = Die Regel hört zu früh auf. An ihr Ende gehört eine Zahl oder ein Stapel.
guess-out-of-place = Stelle { $place }: { $text } passt hier nicht. Fehlt davor ein Zeichen oder eine Klammer?
guess-unclosed = Stelle { $place }: Diese Klammer wird nie geschlossen.
guess-needs-list = Stelle { $place }: Hinter { $text } gehören Klammern, in denen die Zahlen stehen.
guess-needs-brackets = Stelle { $place }: Gilt { $text } für die ganze Summe oder nur für ihren letzten Teil? Zeig es mit Klammern.
guess-wants-statements = Stelle { $place }: { $text } braucht Aussagen, die wahr oder falsch sind, wie a > 5. Mit Zahlen geht es nicht.
guess-wants-numbers = Stelle { $place }: { $text } braucht Zahlen. Mit Aussagen, die wahr oder falsch sind, geht es nicht.
guess-only-a-number = Das ist nur eine Zahl. Sag etwas über sie, mit einem Zeichen wie = oder >.
