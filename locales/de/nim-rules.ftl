label-nim-other-rules = Varianten
label-nim-example-discover = Finde die Regel für zwei Stapel
label-nim-example-take = Nimm 1, 3 oder 4: eine Zahl für jeden Stapel
label-nim-example-take-piles = Nimm 1, 3 oder 4 bei drei Stapeln
label-nim-example-squares = Nimm eine Quadratzahl
label-nim-example-wythoff = Wythoffs Spiel: Nimm von beiden Stapeln

nim-pattern-one =
    { $misere ->
        [yes] *Das einzige V ist die 1.* Lass von jedem größeren Stapel nur die letzte Münze übrig.
       *[no] *Das einzige V ist die 0.* Jeden anderen Stapel nimmst du ganz.
    }
nim-pattern-rounds =
    { $misere ->
        [yes] *Jedes V ist um 1 größer als ein Vielfaches von { $round }.* Der zweite von zwei Zügen kann immer auf { $round } ergänzen.
       *[no] *Die V-Felder sind die Vielfachen von { $round }.* Der zweite von zwei Zügen kann immer auf { $round } ergänzen.
    }
nim-pattern =
    { $count ->
        [2] *Die V-Felder liegen dort, wo beide Stapel gleich sind:* a = b.
       *[other] Zerlege die Stapel in Gruppen zu 1, 2, 4 und 8. *Bei einem V hat jede Gruppe einen Partner:* a xor b xor c = 0.
    }
nim-pattern-remainders =
    { $count ->
        [2] Teile jeden Stapel durch { $round }. *Bei einem V sind die beiden Reste gleich.*
       *[other] Teile jeden Stapel durch { $round }. *Bei einem V gehen die 1er, 2er, 4er … der Reste in Paaren auf.*
    }
nim-pattern-misere =
    { $limited ->
        [yes] Aber wo kein Rest größer als 1 ist, hat ein V eine ungerade Anzahl 1er.
       *[no] Aber wo kein Stapel größer als 1 ist, hat ein V eine ungerade Anzahl 1er.
    }
nim-pattern-grundy =
    { $count ->
        [2] Jeder Stapel hat eine Grundy-Zahl. Die Ansicht „Grundy“ findet sie. *Bei einem V haben beide Stapel dieselbe Zahl.*
       *[other] Jeder Stapel hat eine Grundy-Zahl. Die Ansicht „Grundy“ findet sie. *Bei einem V gehen die 1er, 2er, 4er … dieser Zahlen in Paaren auf.*
    }
nim-pattern-list = *Die V-Felder beginnen mit { $first } …*
nim-pattern-none = Bis { $most } *gibt es kein V*.
nim-pattern-period =
    { $start ->
        [0] Das Muster wiederholt sich alle { $length } Felder, ohne Ende.
       *[other] Ab { $start } wiederholt sich das Muster alle { $length } Felder, ohne Ende.
    }
nim-pattern-no-period = Von jedem anderen Feld führt ein Zug auf eins davon.

label-take-field = Nimm nur
label-take-field-hint = z. B. 1 3 4 oder Quadratzahlen
label-take-typed-squares = quadratzahlen
take-the-counts = Nimm nur (take)
take-too-many = { $what } braucht 1 bis { $most } Zahlen, und { $text } hat { $count }.
take-with-max = Gib entweder eine Liste von Anzahlen (take) oder eine Obergrenze (max) an, nicht beides.
take-with-misere = Mit einer Liste von Anzahlen (take) darf der letzte Zug nur dann verlieren (misere), wenn es einen einzigen Stapel gibt. Mehr lösen Grundy-Zahlen nicht.
take-too-tall = Mit einer Liste von Anzahlen (take) darf ein Stapel höchstens { $most } Münzen haben, nicht { $coins }.
take-not-allowed = { $text } nimmt { $coins }, und das erlauben diese Regeln nicht. Von diesem Stapel kannst du { $counts } nehmen.
take-pile-stuck = { $text } geht nicht: Dieser Stapel ist für jeden Zug zu klein.

take-rules = Nimm { $counts } von einem Stapel.
take-rules-squares = Nimm von einem Stapel eine Quadratzahl an Münzen: 1, 4, 9, 16 und so weiter.
take-no-move =
    { $misere ->
        [yes] Wer nicht ziehen kann, *gewinnt*.
       *[no] Wer nicht ziehen kann, *verliert*.
    }
take-over =
    { WHO($winner) ->
        [you]
            { $misere ->
                [yes] Du kannst nicht ziehen, also *gewinnst du*.
               *[no] Es gibt keinen Zug mehr, also *gewinnst du*.
            }
       *[other]
            { $misere ->
                [yes] { $winner } kann nicht ziehen und *gewinnt* deshalb.
               *[no] Es gibt keinen Zug mehr, also *gewinnt { $winner }*.
            }
    }
take-grounds-end = Jetzt gibt es keinen Zug mehr.
take-grounds-map =
    { $is_won ->
        [yes] Bei { $coins } kann der Spieler am Zug gewinnen.
       *[no] Bei { $coins } verliert jeder Zug.
    }
take-grounds-one =
    { $is_won ->
        [yes] Ein Stapel der Größe { $coins } hat die Grundy-Zahl { $number }. Sie ist nicht 0, also kann der Spieler am Zug gewinnen.
       *[no] Ein Stapel der Größe { $coins } hat die Grundy-Zahl { $number }, also verliert dort jeder Zug.
    }
take-grounds-paired = Die Grundy-Zahlen sind { $numbers }, und sie gehen in Paaren auf.
take-grounds-unpaired = Die Grundy-Zahlen sind { $numbers }, und die *{ $sizes }* gehen nicht in Paaren auf.
take-better =
    { WHO($mover) ->
        [you] Du hattest einen Gewinnzug: *{ $coins } von Stapel { $pile }*.
       *[other] { $mover } hatte einen Gewinnzug: *{ $coins } von Stapel { $pile }*.
    }
take-hint-move = Nimm *{ $coins } von Stapel { $pile }*.
take-hint-back = Arbeite vom Ende aus rückwärts. Ein Stapel ist verloren, wenn kein Zug aus ihm einen verlorenen Stapel macht. *Lass einen verlorenen Stapel übrig.*
take-hint-largest = Die Grundy-Zahlen sind { $numbers }. Bilde Paare wie bei Nim: Die größte Gruppe ohne Partner ist ein *{ $size }er*.

take-step-numbers =
    { $count ->
        [one] Der Stapel verhält sich wie ein Nim-Stapel, der so groß ist wie seine *Grundy-Zahl*, also { $numbers }. Die Ansicht „Grundy“ zeigt, warum.
       *[other] Jeder Stapel verhält sich wie ein Nim-Stapel, der so groß ist wie seine *Grundy-Zahl*. Hier sind das { $numbers }. Die übrigen Münzen ändern nichts.
    }
take-step-split = Zerlege jede Grundy-Zahl in Gruppen zu 1, 2, 4, 8 …, die größte zuerst.
take-step-reach = Damit jede Größe aufgeht, braucht Stapel { $pile } die Zahl { $from } XOR { $sum } = { $to }. Ein Stapel kann jede Zahl unter seiner eigenen erreichen. Hier heißt das: *Nimm { $coins }*.
take-wins-raising = Auch ein Zug, der eine Grundy-Zahl erhöht, kann gewinnen.
take-played-won = Es gibt keinen Zug mehr, also *gewinnt { $mover }*.
take-task-numbers = Ersetze zuerst jeden Stapel durch seine Grundy-Zahl. Notiere dazu die Grundy-Zahlen der Stapel, die ein Zug übrig lassen kann, und nimm die kleinste der Zahlen 0, 1, 2 …, die fehlt.
take-task-over = Es gibt keinen Zug mehr. Wer hat gewonnen?

take-variant = nimm { $counts }
take-variant-squares = nimm eine Quadratzahl
take-variant-misere = { $rule } · letzter Zug verliert
take-heading = Grundy
take-heading-short = GZ
take-total-over = Kein Zug mehr möglich
take-column = Stapel { $pile }, Grundy-Zahl { $coins }

label-grundy-view = Grundy
label-grundy-chapter-fill = Die Zeile füllen
grundy-step-puzzle = Wir geben jedem Stapel eine Zahl, die sagt, wie er sich im Spiel verhält: seine *Grundy-Zahl*.
grundy-step-end = Ein Stapel der Größe { $coins } erlaubt keinen Zug, also erreicht er keine Zahl. Die kleinste Zahl, die er nicht erreicht, ist *0*.
grundy-step =
    { $count ->
        [one] Ein Stapel der Größe { $coins } kann auf { $reach } schrumpfen. So erreicht er die Zahl { $seen }. Die kleinste fehlende Zahl, der *mex*, ist *{ $number }*.
       *[other] Ein Stapel der Größe { $coins } kann auf { $reach } schrumpfen. So erreicht er die Zahlen { $seen }. Die kleinste fehlende Zahl, der *mex*, ist *{ $number }*.
    }
grundy-period =
    { $start ->
        [0] *Die Zeile wiederholt sich alle { $length } Felder*, ohne Ende. Jede Zahl hängt nur von wenigen Zahlen davor ab. Sobald die sich wiederholen, tun es alle.
       *[other] Ab Größe { $start } *wiederholt sich die Zeile alle { $length } Felder*, ohne Ende. Jede Zahl hängt nur von wenigen Zahlen davor ab. Sobald die sich wiederholen, tun es alle.
    }
grundy-period-squares = Mit Quadratzahlen *wiederholt sich die Zeile nie*. Täte sie es alle p Felder, könnte ein Stapel p × p Münzen verlieren und seine Zahl behalten. Das geht mit keinem Zug.
grundy-period-unknown = Mit einer Liste von Anzahlen muss sich die Zeile irgendwann wiederholen. Bei Stapeln bis { $searched } *haben wir keine Wiederholung gefunden*.
grundy-step-piles =
    { $count ->
        [one] Unser Stapel der Größe { $piles } hat die Zahl *{ $numbers }*. Der Spieler am Zug verliert genau dann, wenn die Zahl 0 ist.
       *[other] Unsere Stapel der Größen { $piles } haben die Zahlen *{ $numbers }*. Sie verhalten sich wie Nim-Stapel mit so vielen Münzen.
    }
grundy-pair-them = Paare bilden
grundy-ask = Ein Stapel der Größe { $coins } kann zu jedem Stapel mit blauem Rand werden. *Welches ist die kleinste Zahl, die er nicht erreicht?*
grundy-how = Wähle die Zahl, oder gib sie ein.
grundy-the-number = Grundy-Zahl
grundy-wrong-reached = Einer dieser Stapel hat die Zahl { $number }.
grundy-wrong-large = Es fehlt auch eine kleinere Zahl als { $number }.
grundy-task = Fülle die Zeile ab 0 aus. Schau bei jedem Stapel, zu welchen Stapeln er werden kann. Er bekommt die kleinste Zahl, die keiner davon hat. Wiederholt sich die Zeile?

grundy-card = Die erste Zahl, die er nicht erreicht
grundy-card-pile = Stapel mit { $coins }
grundy-target = Zahl { $number }
grundy-table = Die Zeile der Grundy-Zahlen
grundy-table-pile = Münzen im Stapel
grundy-description = Eine Zeile mit einem Feld für jeden Stapel von 0 bis { $last }.

label-nim-rung-take = Eins, drei oder vier
label-nim-idea-take = Arbeite vom Ende aus rückwärts. Bei 1, 3 oder 4 lässt du 14, 9, 7, 2 oder 0 übrig.
label-nim-rung-stuck = Übrige Münzen
label-nim-idea-stuck = Du brauchst nicht die letzte Münze. Du brauchst nur den letzten Zug.
label-nim-rung-grundy = Ungleiche Zwillinge
label-nim-idea-grundy = Zwei Stapel mit derselben Grundy-Zahl sind Zwillinge, auch wenn sie verschieden groß sind.
label-nim-rung-numbers = Drei in Verkleidung
label-nim-idea-numbers = Ersetze jeden Stapel durch seine Grundy-Zahl und spiel dann Nim.
label-nim-rung-squares = Quadratzahlen
label-nim-idea-squares = Bei Quadratzahlen lässt du 12, 10, 7, 5, 2 oder 0 übrig.
label-nim-rung-more-squares = Mehr Quadratzahlen
label-nim-idea-more-squares = Die verlorenen Stapel gehen mit 15, 17, 20 und 22 weiter und springen dann auf 34.
label-nim-rung-queen = Dame in die Ecke
label-nim-idea-queen = Bei 1 und 2 kann der Gegner nach jedem Zug das Spiel beenden.
label-nim-rung-diagonal = Die lange Diagonale
label-nim-idea-diagonal = Nimmst du von beiden Stapeln, bleibt ihre Differenz gleich. Zu jeder Differenz gehört ein verlorenes Feld.
label-nim-rung-golden = Die goldene Linie
label-nim-idea-golden = Lass 1 und 2, 3 und 5, 4 und 7, 6 und 10 oder 8 und 13 übrig.
