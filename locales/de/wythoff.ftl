label-wythoff-title = Wythoffs Spiel
label-wythoff-credit = Das Spiel und seine Theorie stammen von Willem Wythoff (1907).
label-wythoff-piles-hint = Münzen in zwei Stapeln, z. B. 12 9

label-wythoff-example-default = 12 9: Von der Ecke aus rückwärts
label-wythoff-example-queen = Wer bringt die Dame in die Ecke?
label-wythoff-example-lost = 7 4: Wer anfängt, verliert
label-wythoff-example-lines = Die zwei goldenen Linien
label-wythoff-example-huge = Riesige Stapel: dieselben Linien

wythoff-two-piles = Wythoffs Spiel hat genau zwei Stapel, nicht { $text }.
wythoff-not-a-move = { $text } ist kein Zug. Schreib, wie viele Münzen du von jedem Stapel nimmst, zum Beispiel 3:0, 0:2 oder 4:4.
wythoff-unequal = { $text } nimmt von beiden Stapeln. Dann müssen es von jedem gleich viele sein.
wythoff-too-many = { $text } nimmt zu viel: Die Stapel haben { $a } und { $b }.

wythoff-rules = Nimm beliebig viele Münzen von einem Stapel oder gleich viele von beiden. Wer die letzte Münze nimmt, *gewinnt*.
wythoff-board = Auf dem Brett steht die Dame in Spalte a und Zeile b, gezählt ab 0. Ein Zug führt sie also nach links, nach unten oder diagonal zur Ecke hin.
wythoff-move =
    { $from ->
        [first] { $coins } von Stapel a
        [second] { $coins } von Stapel b
       *[both] { $coins } von beiden Stapeln
    }
wythoff-status =
    { WHO($mover) ->
        [you] Du bist dran: Zieh die Dame nach links, nach unten oder diagonal.
       *[other] { $mover } zieht die Dame: nach links, nach unten oder diagonal.
    }
wythoff-takes =
    { WHO($mover) ->
        [you] Du nimmst *{ $taken }*.
       *[other] { $mover } nimmt *{ $taken }*.
    }
wythoff-leaves-lost = So bleiben { $piles }, ein V: Von dort gewinnt kein Zug.
wythoff-flaw =
    { WHO($other) ->
        [you] So bleiben { $piles }. Das ist *kein V*, also kannst du gewinnen.
       *[other] So bleiben { $piles }. Das ist *kein V*, also kann { $other } gewinnen.
    }
wythoff-better =
    { WHO($mover) ->
        [you] Du hattest einen Gewinnzug: *{ $taken }* lässt { $piles } übrig.
       *[other] { $mover } hatte einen Gewinnzug: *{ $taken }* lässt { $piles } übrig.
    }
wythoff-hint-idea = Wer von einem V aus ziehen muss, verliert. Bei einem V gilt: Die Differenz der Stapel mal 1,618… ergibt abgerundet den kleineren Stapel. *Zieh auf ein V.*
wythoff-hint-move = Nimm *{ $taken }*. So bleiben { $piles }, ein V.
wythoff-pattern = Die V-Felder sind 1 und 2, 3 und 5, 4 und 7 … Jede Differenz der Stapel kommt einmal vor. Die Felder liegen entlang *zweier Linien*, auf denen ein Stapel 1,618… mal so groß ist wie der andere: *der Goldene Schnitt*.

wythoff-target = Nimm { $taken }
wythoff-target-judged =
    { $wins ->
        [yes] Nimm { $taken }: gewinnt
       *[no] Nimm { $taken }: verliert
    }
wythoff-description = { $turn }. Stapel a hat { $a }, und Stapel b hat { $b }. So viele Felder steht die Dame vom linken und vom unteren Rand entfernt.
