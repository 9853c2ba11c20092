label-coins-title = Brennende Münzen
label-coins-credit = Aus dem Algorithms Lab der ETH Zürich. Das Verfahren in linearer Zeit stammt von Tomasz Idziaszek.
label-coins-row = Münzen
label-coins-row-hint = Werte von links nach rechts
label-coins-random = Zufallsmünzen
label-coins-random-hint = Anzahl, bis zu 5000
label-coins-layout = Anordnung
label-coins-pyramid = Pyramide
label-coins-grid = Gitter
label-coins-color = Farbe zeigt
label-coins-by-value = Wert
label-coins-by-lead = Vorsprung
label-coins-by-move = Bester Zug
label-coins-table = Tabelle
label-coins-memo = Memo
label-coins-tree = Aufrufbaum
label-coins-shortcut = Abkürzung

label-coins-example-eight = Acht Münzen, Zelle für Zelle
label-coins-example-four = Vier Münzen: Das kleinere Ende ist besser
label-coins-example-greed = Gier verliert, perfektes Spiel gewinnt
label-coins-example-first-loses = Wer anfängt, kann verlieren
label-coins-example-parity = Gerade oder ungerade ist nicht immer am besten
label-coins-example-negative = Münzen mit Wert 0 oder darunter
label-coins-example-grid = Das Gitter aus dem Lehrbuch
label-coins-example-tree = Die einfache Rekursion wiederholt sich
label-coins-example-memo = Das Memo braucht nur die halbe Tabelle
label-coins-example-shortcut = Lineare Zeit: Gipfel verschmelzen
label-coins-example-forty = Vierzig Münzen: Folge der Zelle
label-coins-example-contest = Wie im Wettbewerb: 2500 Münzen
label-coins-example-moves = Die besten Züge bei 5000 Münzen

label-coins-chapter-base = Eine oder zwei Münzen
label-coins-chapter-longer = Längere Abschnitte
label-coins-chapter-game = Das perfekte Spiel
label-coins-chapter-left = Die linke Münze
label-coins-chapter-right = Die rechte Münze
label-coins-chapter-methods = Vier Verfahren
label-coins-chapter-peaks = Gipfel verschmelzen
label-coins-chapter-greed = Gierig ist perfekt

coins-the-count = Anzahl der Münzen
coins-a-value = Münzen
coins-row-and-random = Gib entweder row ({ $row }) oder random ({ $random }) an, nicht beides.
coins-no-coins = Die Reihe ist leer. Gib die Werte der Münzen ein, zum Beispiel 8 15 3 7.
coins-too-many = Eine Reihe darf höchstens { $most } Münzen haben, und { $row } hat mehr.
coins-not-a-move = { $text } ist kein Zug. Nimm die linke Münze mit L oder die rechte mit R.

coins-rules = Nimm in jedem Zug eine Münze vom linken oder rechten Ende der Reihe. Die größere Summe gewinnt.
coins-to-move =
    { WHO($mover) ->
        [you] Du bist dran: Wähle eine Münze an einem Ende.
       *[other] { $mover } ist dran: Wähle eine Münze an einem Ende.
    }
coins-to-take-last =
    { WHO($mover) ->
        [you] Du bist dran: Nimm die letzte Münze.
       *[other] { $mover } ist dran: Nimm die letzte Münze.
    }
coins-takes =
    { WHO($mover) ->
        [you] { $side ->
            [left] Du nimmst links die *{ $coin }*.
           *[right] Du nimmst rechts die *{ $coin }*.
        }
       *[other] { $side ->
            [left] { $mover } nimmt links die *{ $coin }*.
           *[right] { $mover } nimmt rechts die *{ $coin }*.
        }
    }
coins-takes-last =
    { WHO($mover) ->
        [you] Du nimmst die letzte Münze, die *{ $coin }*.
       *[other] { $mover } nimmt die letzte Münze, die *{ $coin }*.
    }
coins-wins =
    { WHO($winner) ->
        [you] *Du gewinnst { $most } zu { $least }.*
       *[other] *{ $winner } gewinnt { $most } zu { $least }.*
    }
coins-tie = *Unentschieden: Beide haben { $each }.*
coins-would-win =
    { WHO($winner) ->
        [you] Bei perfektem Spiel *gewinnst du mit { $most } zu { $least }*.
       *[other] Bei perfektem Spiel *gewinnt { $winner } mit { $most } zu { $least }*.
    }
coins-would-tie = Bei perfektem Spiel *endet es unentschieden, mit je { $each }*.
coins-game-over = Das Spiel ist aus.
coins-best-move =
    { $side ->
        [left] Der beste Zug ist die { $coin } links.
       *[right] Der beste Zug ist die { $coin } rechts.
    }
coins-best-move-either = Beide Enden sind gleich gut.
coins-holdings =
    { WHO($first) ->
        [you] Du hast { $first_total }, und { $second } hat { $second_total }.
       *[other] { WHO($second) ->
            [you] { $first } hat { $first_total }, und du hast { $second_total }.
           *[other] { $first } hat { $first_total }, und { $second } hat { $second_total }.
        }
    }

coins-reason-best = Diese Münze sichert { $best } von dem, was noch da war. Das andere Ende sichert nur { $other }.
coins-reason-tie = Beide Enden sind gleich gut: Jedes sichert { $best } von dem, was noch da ist.
coins-reason-greedy = Wer gierig spielt, nimmt das größere Ende und denkt nicht weiter.
coins-reason-random = Dieses Ende wurde zufällig gewählt.
coins-reason-odd-count = Der Gerade-ungerade-Plan braucht eine gerade Anzahl Münzen. Sonst nimmt er das größere Ende.
coins-reason-parity = Jede zweite Münze von diesem Ende aus: Das macht zusammen { $own }. Die anderen ergeben { $other }.

coins-mistake =
    { WHO($mover) ->
        [you] Die { $coin } *kostet dich { $cost ->
            [one] { $cost } Punkt
           *[other] { $cost } Punkte
        }*.
       *[other] Mit der { $coin } *verschenkt { $mover } genau { $cost ->
            [one] { $cost } Punkt
           *[other] { $cost } Punkte
        }*.
    }
coins-mistake-reason =
    { $side ->
        [left] Sie sichert von diesen Münzen nur { $own }. Die { $better } links sichert { $best }.
       *[right] Sie sichert von diesen Münzen nur { $own }. Die { $better } rechts sichert { $best }.
    }
coins-loss-uncovered =
    { $turn ->
        [1] Deine erste Münze, die { $coin }, hat für { $other } *die { $uncovered } freigelegt*.
        [2] Deine zweite Münze, die { $coin }, hat für { $other } *die { $uncovered } freigelegt*.
        [3] Deine dritte Münze, die { $coin }, hat für { $other } *die { $uncovered } freigelegt*.
       *[other] Deine { $turn }. Münze, die { $coin }, hat für { $other } *die { $uncovered } freigelegt*.
    }
coins-loss =
    { $turn ->
        [1] Deine erste Münze, *die { $coin }*, hat zu viel für { $other } übrig gelassen.
        [2] Deine zweite Münze, *die { $coin }*, hat zu viel für { $other } übrig gelassen.
        [3] Deine dritte Münze, *die { $coin }*, hat zu viel für { $other } übrig gelassen.
       *[other] Deine { $turn }. Münze, *die { $coin }*, hat zu viel für { $other } übrig gelassen.
    }
coins-hint-last = Es ist nur noch eine Münze da. Nimm sie.
coins-hint-idea = Schau hinter die Münze, die du nimmst. Was legt sie frei? Wähle das Ende, das *weniger für { $other } übrig lässt*.
coins-hint-move =
    { $side ->
        [left] Nimm *links die { $coin }*. Dann hat { $other } vom Rest nur { $least } sicher. Nach dem anderen Ende wären es { $most }.
       *[right] Nimm *rechts die { $coin }*. Dann hat { $other } vom Rest nur { $least } sicher. Nach dem anderen Ende wären es { $most }.
    }
coins-hint-either = *Beide Enden sind gleich gut.* So oder so hat { $other } vom Rest { $value } sicher.

coins-take =
    { $side ->
        [left] Nimm links die { $coin }
       *[right] Nimm rechts die { $coin }
    }
coins-end =
    { $side ->
        [left] Links
        [right] Rechts
       *[last] Letzte
    }
coins-heading-over = Das Spiel ist aus
coins-heading-to-move =
    { WHO($mover) ->
        [you] Du bist dran
       *[other] { $mover } ist dran
    }
coins-banner-wins =
    { WHO($winner) ->
        [you] Du gewinnst { $most } zu { $least }
       *[other] { $winner } gewinnt { $most } zu { $least }
    }
coins-banner-tie = Unentschieden, je { $each }
coins-promised =
    { WHO($mover) ->
        [you] { $cell } versprach dir { $value }
       *[other] { $cell } versprach { $value } für { $mover }
    }
coins-leaves =
    { $count ->
        [0] beendet das Spiel
        [1] Rest: Münze { $first }
       *[other] Rest: Münzen { $first } bis { $last }
    }
coins-outcome =
    { $outcome ->
        [win] gewinnt { $own } zu { $other }
        [loss] verliert { $own } zu { $other }
       *[tie] endet { $own } zu { $own }
    }
coins-option = { $action }: { $outcome }.
coins-emblem = Eine Pyramide aus Zellen steht auf einer Reihe von vier Münzen.
coins-row-reading =
    { $count ->
        [0] Es ist keine Münze mehr da.
       *[other] Die Reihe ab Position { $first }: { $values }.
    }

coins-table-plan = Wer gewinnt? Wir beginnen mit einzelnen Münzen und bauen darauf auf.
coins-large-table-plan = Diese Reihe braucht { $count } Zellen. Jede gefüllte Zelle wird zu einem Farbpunkt. Zoome irgendwo hinein, um sie zu lesen.
coins-still-filling = Wir füllen die Tabelle aus.
coins-cell = f({ $first }, { $last })
coins-cell-named =
    { $count ->
        [1] Diese Zelle steht für Münze { $first } allein.
       *[other] Diese Zelle steht für die Münzen { $first } bis { $last }.
    }
coins-cell-one = Ist nur eine Münze übrig, nimmst du sie einfach.
coins-cell-two = Von den zwei Münzen { $left } und { $right } nimmst du die größere.
coins-cell-ends = Die { $left } sichert dir { $left_total }. Die { $right } sichert dir { $right_total }.
coins-cell-equal-ends = Die linke { $coin } sichert dir { $left_total }. Die rechte { $coin } sichert dir { $right_total }.
coins-cell-is = Also ist { $cell } gleich *{ $value }*.
coins-cell-filled = Also kommt *{ $value }* in die Tabelle.
coins-last-cell = Die letzte Zelle ist die ganze Reihe.
coins-sure-of =
    { WHO($mover) ->
        [you] Du hast von diesen Münzen *{ $value }* sicher.
       *[other] { $mover } hat von diesen Münzen *{ $value }* sicher.
    }
coins-cell-heading =
    { $count ->
        [1] Münze { $first } allein
       *[other] Münzen { $first } bis { $last }: Welches Ende ist besser?
    }
coins-table-heading = Wie viel ist dir sicher?
coins-table-meaning = Jede Zelle steht für die Münzen von Position s bis e. Hinein kommt f(s, e): die größte Summe, die dir davon sicher ist, wenn du anfängst.
coins-plus-smaller = + das Kleinere von
coins-plus-min = + min
coins-sum = { $coin } + min({ $one }, { $other })
coins-long-sum = { $coin } + min({ $one }; { $other })
coins-row-length =
    { $count ->
        [one] { $count } Münze
       *[other] { $count } Münzen
    }
coins-row-start = s = { $position }
coins-column-end = e = { $position }
coins-legend-value = Wert:
coins-legend-lead =
    { WHO($player) ->
        [you] Du führst mit:
       *[other] { $player } führt mit:
    }
coins-legend-move = Bestes Ende:
coins-legend-end =
    { $side ->
        [left] links
        [right] rechts
       *[either] egal
    }

coins-map = Die Tabelle. Die Pfeiltasten gehen von Zelle zu Zelle. Plus, Minus und Enter zoomen.
coins-table-caption = f(s, e): die größte Summe, die dem Spieler am Zug von den Positionen s bis e sicher ist
coins-corner-start = Erste Position
coins-corner-length = Länge
coins-empty-cell = leer
coins-cell-label =
    { $count ->
        [1] Die Zelle der Münze { $first }: { $value }
       *[other] Die Zelle der Münzen { $first } bis { $last }: { $value }
    }
coins-table-size = Zellen in der Tabelle: { $count }.
coins-in-play = Im Spiel: { $cell }.

coins-table-code-loop = für alle Abschnitte s..e, kurze zuerst:
coins-table-code-if = wenn eine oder zwei Münzen:
coins-table-code-base = f[s,e] = max(v[s], v[e])
coins-table-code-else = sonst:
coins-table-code-left = links = v[s] + min(f[s+1,e-1], f[s+2,e])
coins-table-code-right = rechts = v[e] + min(f[s,e-2], f[s+1,e-1])
coins-table-code-max = f[s,e] = max(links, rechts)
coins-memo-code-call = f(s, e):
coins-memo-code-base = wenn unter 3 Münzen: gib größte zurück
coins-memo-code-hit = wenn im Memo: gib memo[s,e] zurück
coins-memo-code-left = links = v[s] + min(f(s+2,e), f(s+1,e-1))
coins-memo-code-right = rechts = v[e] + min(f(s+1,e-1), f(s,e-2))
coins-memo-code-max = gib memo[s,e] = max(links, rechts) zurück

coins-tree-plan = Die einfache Rekursion probiert jedes Ende gegen jede Antwort.
coins-memo-plan = Diese Rekursion beginnt mit der ganzen Reihe. Sie merkt sich jedes Ergebnis in einem Memo.
coins-first-call = Der erste Aufruf gilt der ganzen Reihe.
coins-suppose = Angenommen, { $mover } nimmt die { $coin } und { $other } nimmt die { $reply }.
coins-reply = Nach der { $coin } lassen die beiden Antworten { $left } oder { $right } für { $mover } übrig. { $other } wählt das Kleinere, *{ $value }*.
coins-returns = Also gibt { $cell } den Wert *{ $value }* zurück.
coins-returns-to-memo = Also gibt { $cell } den Wert *{ $value }* zurück, und das Memo merkt ihn sich.
coins-memo-hit = Übrig bleibt { $cell }, und das steht *im Memo*. Es ist { $value }, ganz ohne Rechnen.
coins-base-case =
    { $count ->
        [1] Es ist nur eine Münze übrig, also ist { $cell } gleich *{ $value }*.
       *[other] Es sind nur zwei Münzen übrig, also ist { $cell } die größere, *{ $value }*.
    }
coins-memo-miss = *{ $cell }* steht noch nicht im Memo. Es wartet auf vier eigene Aufrufe.
coins-new-call = Jetzt muss *{ $cell }* beide Enden gegen beide Antworten probieren.
coins-repeated-call = Übrig bleibt *schon wieder* { $cell }. Nichts wurde notiert, also wird alles noch einmal gerechnet.
coins-tree-summary =
    { $repeats ->
        [0] Bei einer so kurzen Reihe genügt ein Aufruf.
        [one] Von den { $calls } Aufrufen *wiederholt einer* einen früheren. Die beiden haben dieselbe Farbe.
       *[other] Von den { $calls } Aufrufen *wiederholen { $repeats }* einen früheren. Gleiche Aufrufe haben dieselbe Farbe.
    }
coins-memo-summary =
    { $calls ->
        [one] Ein Aufruf hat genügt.
       *[other] Das Memo hat { $hits } der { $calls } Aufrufe beantwortet. Jeder Aufruf überspringt eine Zeile. So bleiben { $untouched } der { $cells } Zellen *unberührt*.
    }
coins-tree-tally = Aufrufe: { $calls } · Wiederholt: { $repeats }
coins-memo-tally = Aufrufe: { $calls } · Memo-Treffer: { $hits }
coins-level-max = max
coins-level-min = min
coins-stack = Aufrufstapel
coins-stack-hidden = { $count } davor
coins-stack-empty = Noch kein Aufruf
coins-from-memo = aus dem Memo: { $value }
coins-from-base = Basisfall: { $value }
coins-folded =
    { $count ->
        [one] { $count } Aufruf
       *[other] { $count } Aufrufe
    }
coins-node = f({ $first },{ $last }){ $value }
coins-stack-reading = { $tally }. Der Aufrufstapel, vom ersten Aufruf an: { $calls }.
coins-no-stack-reading = { $tally }. Der Aufrufstapel ist leer.
coins-calls-caption = Die sichtbaren Aufrufe, Ebene für Ebene
coins-column-call = Aufruf
coins-column-value = Wert
coins-column-calls = Nötige Aufrufe
coins-not-known = noch unbekannt

coins-method =
    { $method ->
        [tree] Einfache Rekursion
        [memo] Mit Memo
        [table] Die Tabelle
       *[shortcut] Die Abkürzung
    }
coins-method-unit =
    { $method ->
        [table] Zellen
        [shortcut] Schritte
       *[other] Aufrufe
    }
coins-method-growth =
    { $method ->
        [tree] Wächst wie 2ⁿ
        [shortcut] Wächst wie n
       *[other] Wächst wie n²
    }
coins-work-heading = Der Aufwand für diese Reihe (n = { $count })
coins-work-about = ≈{ $leading } × 10^{ $exponent }
coins-column-method = Verfahren
coins-column-work = Aufwand
coins-column-unit = Einheit
coins-comparison = Alle vier Verfahren liefern dasselbe Ergebnis, aber mit verschiedenem Aufwand: *{ $plain }* bei der einfachen Rekursion, *{ $memo }* mit Memo, *{ $table }* bei der Tabelle und *{ $shortcut }* bei der Abkürzung.
coins-too-long =
    { $method ->
        [memo] Das Memo wird für *bis zu { $most } Münzen* gezeigt, und diese Reihe hat { $count }.
       *[tree] Der Aufrufbaum wird für *bis zu { $most } Münzen* gezeigt, und diese Reihe hat { $count }.
    }
coins-show-table = Tabelle zeigen

coins-shortcut-plan = Ein einziger Durchgang löst die Reihe, ganz ohne Tabelle.
coins-peak-rule = Ein Gipfel ist eine Münze y, die mindestens so groß ist wie ihre Nachbarn x und z. Nimmst du x, dann nimmt dein Gegner y, und du bekommst z. Für deinen Vorsprung zählen die drei also wie eine Münze: x − y + z.
coins-fuse = Die { $peak } ist ein Gipfel. Nimmst du einen Nachbarn, verlierst du den Gipfel, bekommst aber den anderen Nachbarn. Die drei zählen also wie eine Münze: { $sum } = *{ $value }*.
coins-valley =
    { $count ->
        [1] Es ist nur *eine Münze* übrig. Es gibt also nichts mehr zu verschmelzen oder zu wählen.
       *[other] Diese { $count } Münzen haben keinen Gipfel. Die größte liegt immer an einem Ende. Jetzt ist *gieriges Spiel perfekt*.
    }
coins-equal-pieces = Beide Enden sind gleich, also ist die Wahl egal.
coins-lead-so-far = Bisher hat { $player } einen Vorsprung von *{ $lead }*.
coins-sum-and-lead = Die echten Münzen ergeben zusammen { $sum }, und { $player } hat einen Vorsprung von { $lead }.
coins-half = Addiere beides und halbiere: { $player } bekommt *{ $total }*.
coins-heading-peaks = Suche nach Gipfeln
coins-heading-fuse = Aus drei Münzen wird eine
coins-heading-valley = Kein Gipfel mehr
coins-heading-total = Vom Vorsprung zur Summe
coins-pieces-reading =
    { $count ->
        [0] { $heading }. Es ist keine Münze mehr da.
       *[other] { $heading }. Die Reihe ist jetzt: { $values }.
    }

coins-ask-sources = *Welche drei Zellen liest sie?*
coins-ask-value = *Welche Zahl kommt in die Zelle?*
coins-ask-end = *Welche Münze sollte { $mover } nehmen?*
coins-ask-return = *Was gibt { $cell } zurück?*
coins-before-reply =
    { $side ->
        [left] { $mover } hat die linke Münze genommen, und beide Antworten sind ausgerechnet.
       *[right] { $mover } hat die rechte Münze genommen, und beide Antworten sind ausgerechnet.
    }
coins-ask-reply = *Welchen Wert lässt { $other } übrig?*
coins-before-fuse = Die { $peak } ist ein Gipfel zwischen der { $left } und der { $right }.
coins-ask-fuse = *Zu welcher Münze verschmelzen die drei?*
coins-ask-total = *Wie viel bekommt { $mover } von diesen Münzen?*
coins-how-cells = Wähle die Zellen, oder gib für jede die erste und die letzte Münze ein. Die Zelle mit dem Fragezeichen wäre { $example }.
coins-how-number = Wähle eine Zahl, oder gib sie in Ziffern ein.
coins-how-end = Wähle eine Münze, oder gib „links“, „rechts“ oder ihren Wert ein.
coins-typed-left = links linke linken linker linkes linkem
coins-typed-right = rechts rechte rechten rechter rechtes rechtem
coins-typed-either = egal beide beides beiden beliebig gleich

coins-not-a-number = { $text } ist keine ganze Zahl.
coins-not-an-end = { $text } nennt kein Ende. Die linke Münze ist die { $left }, die rechte ist die { $right }.
coins-not-either = Ein Ende ist besser als das andere. Antworte mit „links“ oder „rechts“.
coins-not-cells = { $text } nennt keine Zelle. Gib ihre erste und ihre letzte Münze ein, mit einem Strich dazwischen.
coins-not-two-shorter = Nicht { $cell }. Bis zu deinem nächsten Zug haben beide eine Münze genommen. Der Abschnitt ist also zwei Münzen kürzer.
coins-not-inside = Nicht { $cell }. Darin liegt eine Münze, die nicht zu den Münzen { $first } bis { $last } gehört.
coins-more-sources = Ja, damit hast du { $found } von 3. Was kann noch übrig sein, wenn beide einmal gezogen haben?
coins-not-base-value = Nicht { $given }. Du bekommst hier nur eine Münze, also nimm die beste.
coins-not-better-end = Ein Ende sichert { $given }, aber das andere bringt mehr.
coins-not-sure = Du bekommst { $given } nur, wenn dein Gegner dir hilft. Er wird dir die kleinere der beiden Zellen lassen.
coins-not-value = Nicht { $given }. Addiere zu jeder Endmünze die kleinere ihrer beiden Zellen. Behalte dann die größere Summe.
coins-not-best = Die { $coin } sichert nur { $total }, und die Zelle verspricht { $best }.
coins-not-smaller = Nicht { $given }. Diese Zahl bekommt der Spieler, der gerade gezogen hat. Sein Gegner wählt also die kleinere.
coins-not-fused = Nicht { $given }. Du bekommst beide Nachbarn und verlierst den Gipfel. Addiere also die Nachbarn und zieh den Gipfel ab.
coins-not-greedy = Die { $given } ist das kleinere Ende. Ohne Gipfel ist das größere Ende immer am besten.
coins-not-total = Nicht { $given }. Addiere den Vorsprung zur Summe der Münzen und halbiere.

coins-moves-next =
    { WHO($mover) ->
        [you] Du bist dran.
       *[other] { $mover } ist dran.
    }
coins-task-winner = Wer gewinnt bei perfektem Spiel, und welche Münze sollte man zuerst nehmen?
coins-task-over = Wer hat gewonnen?
coins-task-pyramid = Jede Zelle steht für den Abschnitt unter ihr. Trage die größte Summe ein, die dem Spieler am Zug von diesem Abschnitt sicher ist. Beginne mit den kurzen Abschnitten.
coins-task-grid = Die Zelle in Zeile s und Spalte e steht für die Münzen s bis e. Trage die größte Summe ein, die dem Spieler am Zug von diesem Abschnitt sicher ist. Beginne mit den kurzen Abschnitten.
coins-task-recursion = f(s, e) ist die größte Summe, die dem Spieler am Zug von den Münzen s bis e sicher ist. Bei einer oder zwei Münzen ist das die größere. Bei mehr Münzen macht f vier Aufrufe: einen für jedes Ende und jede Antwort.
coins-task-tree = Fülle den Baum von rechts nach links aus. In einem min-Kasten addierst du den kleineren seiner beiden Aufrufe zu seiner Münze. In einen max-Kasten schreibst du die größere Summe. In den letzten Spalten stehen die beiden Aufrufe eines min nebeneinander.
coins-task-tree-counts = Wie viele Aufrufe gibt es, und wie viele wiederholen einen früheren? Wer gewinnt?
coins-task-memo = Ein Memo merkt sich das Ergebnis für jeden Abschnitt ab drei Münzen. Beginne bei f({ $first }, { $last }) und fülle nur die Zellen aus, die von den Aufrufen erreicht werden.
coins-task-memo-no-table = Ein Memo merkt sich das Ergebnis für jeden Abschnitt ab drei Münzen. Beginne bei f({ $first }, { $last }).
coins-task-memo-counts = Wie viele Aufrufe gibt es, und wie viele beantwortet das Memo? Wer gewinnt?
coins-task-shortcut = Verschmilz Gipfel, bis keiner mehr da ist. Lass dann beide Spieler das größere Ende nehmen. Wie groß ist der Vorsprung, und welche Summe ergibt sich daraus? Wer gewinnt?
coins-task-work = Schätze den Aufwand jedes Verfahrens für eine Reihe mit { $count } Münzen. Warum braucht die einfache Rekursion so viel mehr als die anderen?
coins-answer-work = Sie löst dieselben Abschnitte immer wieder. Das Memo und die Tabelle lösen jeden Abschnitt nur einmal, und die Abkürzung braucht gar keine Abschnitte.
coins-key-fusings =
    { $count ->
        [0] Es gibt keinen Gipfel zum Verschmelzen.
       *[other] Die Gipfel verschmelzen in dieser Reihenfolge: { $sums }.
    }
coins-key-pieces = Danach ist die Reihe: { $values }.

coins-print-no-row = Diese { $count } Münzen passen nicht auf ein Blatt. Nur die Enden der Reihe werden gedruckt. Auf Papier lässt sich die Aufgabe also nicht lösen.
coins-print-no-table = Die Tabelle dieser { $count } Münzen passt nicht auf ein Blatt. Nur die Münzen werden gedruckt, und das Lösungsblatt nennt nur das Ergebnis.
coins-print-no-tree = Der Aufrufbaum dieser { $count } Münzen passt nicht auf ein Blatt. Nur die Münzen werden gedruckt, und das Lösungsblatt nennt nur die Anzahlen und das Ergebnis.
coins-print-only-work = Eine Reihe mit { $count } Münzen ist für diese Ansicht zu lang. Das Blatt vergleicht nur den Aufwand der vier Verfahren.

label-coins-tab = Münzen
label-coins-tagline = Gier verliert. Sieh zu, wie eine Tabelle den besten Zug findet.
label-coins-rung-1 = Drei Münzen
label-coins-idea-1 = Hier gewinnt, wer das größere Ende nimmt. Das klappt aber nicht immer.
label-coins-rung-2 = Die Große
label-coins-idea-2 = Halte eine große Münze verdeckt. Dann muss dein Gegner sie für dich freilegen.
label-coins-rung-3 = Zwei oder vier?
label-coins-idea-3 = Das größere Ende kann das falsche sein. Schau, welche Münze es freilegt.
label-coins-rung-4 = Ein knappes Spiel
label-coins-idea-4 = Bei einem Zug zählt die Münze, die du nimmst, und auch die Reihe, die du übrig lässt.
label-coins-rung-5 = Sechs in einer Reihe
label-coins-idea-5 = Denk bis zu deinem nächsten Zug voraus. Rechne mit der Antwort, die für dich am schlechtesten ist.
label-coins-rung-6 = Viele Wege
label-coins-idea-6 = Erst links, dann rechts lässt dieselben Münzen übrig wie umgekehrt. Rechne jeden Abschnitt einmal aus und merk ihn dir.
label-coins-rung-7 = Du hast die Wahl
label-coins-idea-7 = Löse zuerst die kurzen Abschnitte und bau darauf auf. Die ganze Reihe sagt dir dann, ob du anfangen sollst.
label-coins-rung-8 = Wähle noch einmal
label-coins-idea-8 = Wer anfängt, kann verlieren. Sind beide Enden schlecht, lass deinen Gegner anfangen.
label-coins-rung-9 = Acht Münzen
label-coins-idea-9 = Bei einer geraden Anzahl Münzen kannst du alle ungeraden oder alle geraden Positionen bekommen. Wähle die wertvolleren.
label-coins-rung-10 = Kopf an Kopf
label-coins-idea-10 = Hier sind gerade und ungerade Positionen gleich viel wert. Der Plan ist sicher, aber ein Wechsel mitten im Spiel kann mehr bringen.
label-coins-rung-11 = Auf und ab
label-coins-idea-11 = Ein Gipfel und seine beiden Nachbarn zählen wie eine Münze: Addiere die Nachbarn und zieh den Gipfel ab.
label-coins-rung-12 = Die lange Reihe
label-coins-idea-12 = Keine einfache Regel gewinnt diese Reihe. Die Tabelle schafft es, und sie funktioniert bei jeder Reihe.
