label-nim-title = Nim
label-nim-credit = Nach einer Notiz von Bill Taylor (1995). Die Theorie stammt von Charles Bouton (1901).
label-nim-tagline = Nimm die letzte Münze. Das Geheimnis steckt in den Paaren.
label-nim-view-pairing = Paare

label-nim-piles = Stapel
label-nim-piles-hint = Münzen je Stapel, z. B. 8 6 3
label-nim-rule = Letzte Münze
label-nim-rule-normal = Gewinnt
label-nim-rule-misere = Verliert (Misère)
label-nim-max = Nimm höchstens
label-nim-max-hint = beliebig
label-nim-base = Zerlegen in
label-nim-base-two = 1, 2, 4, 8 …
label-nim-base-three = 1, 3, 9, 27 …

label-nim-example-default = 8 6 3: Ein Zug, und alles geht auf
label-nim-example-one-pile = Ein Stapel: Nimm alles
label-nim-example-copy = Zwei gleiche Stapel: Mach alles nach
label-nim-example-paired = 5 6 3: Lauter Paare – wer anfängt, verliert
label-nim-example-one-coin = 9 6 4 10: Eine einzige Münze gewinnt
label-nim-example-whole-pile = 9 6 3 10: Ein ganzer Stapel muss weg
label-nim-example-three-wins = 7 11 13: Drei Gewinnzüge
label-nim-example-misere = Letzte Münze verliert: Erst das Ende ist anders
label-nim-example-misere-end = Letzte Münze verliert: Lass eine ungerade Anzahl 1er
label-nim-example-max = Höchstens 3: Bilde Paare aus den Resten
label-nim-example-21 = Das 21er-Spiel: Fang nicht an
label-nim-example-threes = Warum nicht im Dreiersystem?
label-nim-example-huge = Riesige Stapel: dieselbe Idee

nim-a-pile = Stapel
nim-the-max = Nimm höchstens (max)
nim-too-many-piles = Eine Grafik darf höchstens { $most } Stapel haben, und { $text } hat { $count }.
nim-not-a-move = { $text } ist kein Zug. Schreib zum Beispiel „3 von Stapel 1“ oder kurz 1:3.
nim-which-pile = { $text } kann zwei verschiedene Stapel meinen. Nenne die Nummer des Stapels, wie in „3 von Stapel 1“.
nim-no-pile-of = { $text } nennt einen Stapel der Größe { $coins }, aber den gibt es nicht.
nim-numbers-disagree = Die Zahlen in { $text } passen nicht zu diesem Stapel. Er hat { $coins }.
nim-no-such-pile = { $text } nennt keinen Stapel. Der erste ist { $first }, der letzte ist { $last }.
nim-takes-nothing = { $text } nimmt nichts. Nimm mindestens 1 Münze.
nim-more-than-pile =
    { $coins ->
        [one] { $text } nimmt zu viel: Dieser Stapel hat { $coins } Münze.
       *[other] { $text } nimmt zu viel: Dieser Stapel hat { $coins } Münzen.
    }
nim-more-than-max =
    { $most ->
        [one] { $text } nimmt zu viel: Pro Zug nimmt man höchstens { $most } Münze.
       *[other] { $text } nimmt zu viel: Pro Zug nimmt man höchstens { $most } Münzen.
    }

label-nim-typed-yes = ja j jo jep jawohl klar stimmt wahr richtig gerade ausgeglichen
label-nim-typed-no = nein n ne nee nö noe nicht falsch ungerade unausgeglichen
label-nim-typed-pile = stapel stapels haufen haufens turm
label-nim-typed-ordinals = ersten zweiten dritten vierten fünften sechsten
label-nim-typed-take = nimm nimmt nimmst nehme nehmen entferne entfernen
label-nim-typed-leave = auf zu lass lasse lassen lässt laesst lasst bleibt bleiben
label-nim-typed-from = von vom aus
label-nim-typed-sized = mit der dem größe groesse grösse grosse
label-nim-typed-all = alle alles ganz ganze ganzen ganzer komplett kompletten

nim-sizes = { $size }er
nim-move = { $coins } von Stapel { $pile }
nim-more-moves = einer von { $count } weiteren

nim-rules = Nimm beliebig viele Münzen von einem Stapel.
nim-rules-max =
    { $most ->
        [one] Nimm { $most } Münze von einem Stapel.
       *[other] Nimm bis zu { $most } Münzen von einem Stapel.
    }
nim-last-coin =
    { $misere ->
        [yes] Wer die letzte Münze nimmt, *verliert*.
       *[no] Wer die letzte Münze nimmt, *gewinnt*.
    }
nim-status =
    { WHO($mover) ->
        [you] Du bist dran: Wähle die Münzen, die du nimmst.
       *[other] { $mover } ist dran: Wähle die Münzen für den Zug.
    }
nim-over-empty =
    { WHO($winner) ->
        [you] Es gibt keine Münze zu nehmen, also *gewinnst du*.
       *[other] Es gibt keine Münze zu nehmen, also *gewinnt { $winner }*.
    }
nim-over =
    { WHO($winner) ->
        [you] *Du gewinnst* mit der letzten Münze.
       *[other] *{ $winner } gewinnt* mit der letzten Münze.
    }
nim-over-misere =
    { WHO($winner) ->
        [you] { $loser } hat die letzte Münze genommen, also *gewinnst du*.
       *[other] { WHO($loser) ->
            [you] Du hast die letzte Münze genommen, also *gewinnt { $winner }*.
           *[other] { $loser } hat die letzte Münze genommen, also *gewinnt { $winner }*.
        }
    }
nim-summary-won =
    { WHO($mover) ->
        [you] *Du gewinnst* mit diesem Zug: { $moves }.
       *[other] *{ $mover } gewinnt* mit diesem Zug: { $moves }.
    }
nim-summary-lost =
    { WHO($other) ->
        [you] *Du gewinnst*, egal welcher Zug jetzt kommt.
       *[other] *{ $other } gewinnt*, egal welcher Zug jetzt kommt.
    }
nim-summary-paired = Jede Gruppe hat einen Partner: Die Nim-Summe ist 0.
nim-summary-sum = Die Nim-Summe ist { $sum }.
nim-odd-ones-lose =
    { $limited ->
        [yes] Alle Reste sind 0 oder 1. Wer eine ungerade Anzahl 1er vor sich hat, muss die letzte Münze nehmen.
       *[no] Es sind nur noch einzelne Münzen da. Wer eine ungerade Anzahl vor sich hat, muss die letzte nehmen.
    }
nim-counts-to-leave = Wer gewinnen will, lässt erst { $first } übrig, dann { $rest }.
nim-counts-to-leave-many = Wer gewinnen will, lässt erst { $first } übrig, dann { $second } und so weiter bis { $last }.

nim-takes =
    { WHO($mover) ->
        [you] Du nimmst *{ $coins } von Stapel { $pile }*.
       *[other] { $mover } nimmt *{ $coins } von Stapel { $pile }*.
    }
nim-reason-greedy =
    { WHO($mover) ->
        [you] Du nimmst so viel wie möglich: *{ $coins } von Stapel { $pile }*.
       *[other] { $mover } nimmt so viel wie möglich: *{ $coins } von Stapel { $pile }*.
    }
nim-reason-random =
    { WHO($mover) ->
        [you] Du nimmst zufällig *{ $coins } von Stapel { $pile }*.
       *[other] { $mover } nimmt zufällig *{ $coins } von Stapel { $pile }*.
    }
nim-reason-lost =
    { WHO($mover) ->
        [you] Du hast keinen Gewinnzug, nimmst *{ $coins } von Stapel { $pile }* und hoffst auf einen Fehler.
       *[other] { $mover } hat keinen Gewinnzug, nimmt *{ $coins } von Stapel { $pile }* und hofft auf einen Fehler.
    }
nim-reason-last =
    { WHO($mover) ->
        [you] Du nimmst alles, was noch da ist: *{ $coins } von Stapel { $pile }*.
       *[other] { $mover } nimmt alles, was noch da ist: *{ $coins } von Stapel { $pile }*.
    }
nim-reason-ones =
    { WHO($mover) ->
        [you] Du nimmst *{ $coins } von Stapel { $pile }*. So bleibt eine ungerade Anzahl 1er.
       *[other] { $mover } nimmt *{ $coins } von Stapel { $pile }*. So bleibt eine ungerade Anzahl 1er.
    }
nim-reason-twos =
    { WHO($mover) ->
        [you] Du nimmst *{ $coins } von Stapel { $pile }*. Im Zweiersystem hat so jede Gruppe einen Partner.
       *[other] { $mover } nimmt *{ $coins } von Stapel { $pile }*. Im Zweiersystem hat so jede Gruppe einen Partner.
    }
nim-reason-pairs =
    { WHO($mover) ->
        [you] Du nimmst *{ $coins } von Stapel { $pile }*. Jetzt hat jede Gruppe einen Partner.
       *[other] { $mover } nimmt *{ $coins } von Stapel { $pile }*. Jetzt hat jede Gruppe einen Partner.
    }

nim-flaw-last-coin = Damit ist die letzte Münze weg, und wer sie nimmt, verliert.
nim-flaw-ones =
    { WHO($other) ->
        [you] So bleibt eine *gerade* Anzahl 1er. Du kannst die letzte Münze also vermeiden.
       *[other] So bleibt eine *gerade* Anzahl 1er. { $other } kann die letzte Münze also vermeiden.
    }
nim-flaw =
    { WHO($other) ->
        [you] So gehen die *{ $sizes }* nicht in Paaren auf, und du kannst gewinnen.
       *[other] So gehen die *{ $sizes }* nicht in Paaren auf, und { $other } kann gewinnen.
    }
nim-flaw-twos =
    { WHO($other) ->
        [you] Im Zweiersystem gehen so die *{ $sizes }* nicht in Paaren auf, und du kannst gewinnen.
       *[other] Im Zweiersystem gehen so die *{ $sizes }* nicht in Paaren auf, und { $other } kann gewinnen.
    }
nim-better-ones =
    { WHO($mover) ->
        [you] Du hattest einen Gewinnzug: *{ $coins } von Stapel { $pile }* lässt eine ungerade Anzahl 1er übrig.
       *[other] { $mover } hatte einen Gewinnzug: *{ $coins } von Stapel { $pile }* lässt eine ungerade Anzahl 1er übrig.
    }
nim-better-pairs =
    { WHO($mover) ->
        [you] Du hattest einen Gewinnzug: *{ $coins } von Stapel { $pile }* gibt jeder Gruppe einen Partner.
       *[other] { $mover } hatte einen Gewinnzug: *{ $coins } von Stapel { $pile }* gibt jeder Gruppe einen Partner.
    }

nim-hint-hopeless = Gegen perfektes Spiel gewinnt kein Zug. Nimm wenig, zieh das Spiel in die Länge und warte auf einen Fehler.
nim-hint-no-win =
    { WHO($mover) ->
        [you] *Du hast hier keinen Gewinnzug.*
       *[other] *{ $mover } hat hier keinen Gewinnzug.*
    }
nim-hint-paired = Jede Gruppe hat schon einen Partner, und jeder Zug trennt ein Paar.
nim-hint-move-all = Nimm *{ $coins } von Stapel { $pile }*. Damit nimmst du die letzte Münze.
nim-hint-move-ones = Nimm *{ $coins } von Stapel { $pile }*. So bleibt eine ungerade Anzahl 1er und nichts Größeres.
nim-hint-move = Nimm *{ $coins } von Stapel { $pile }*. Dann hat jede Gruppe einen Partner.
nim-hint-finish = Ein Zug kann das Spiel beenden.
nim-hint-rounds = Egal, was dein Gegner nimmt: Du kannst es auf *{ $round }* ergänzen. Zähle vom Ende aus in { $round }er-Schritten zurück.
nim-hint-copy = Bei zwei *gleichen* Stapeln könntest du jeden Zug nachmachen.
nim-hint-ones =
    { $limited ->
        [yes] Die letzte Münze verliert, also bilde jetzt keine Paare mehr. Lass eine *ungerade* Anzahl Stapel mit Rest 1 übrig und keinen größeren Rest.
       *[no] Die letzte Münze verliert, also bilde jetzt keine Paare mehr. Lass nur einzelne Münzen übrig, und zwar eine *ungerade* Anzahl.
    }
nim-hint-largest = Gib jeder Gruppe einen Partner. Die größte Gruppe ohne Partner ist ein *{ $size }er*. Nimm also von einem Stapel, der einen hat.

nim-loss-last-coin = Du hättest in deinem *{ $turn }. Zug* nicht alle Münzen nehmen müssen.
nim-loss-last-coin-at-once = Du hast im *ersten Zug* alle Münzen genommen, und die letzte Münze verliert.
nim-loss-one-pile =
    { $turn ->
        [1] Nach deinem *ersten Zug* konnte { $other } alle übrigen Münzen nehmen.
       *[other] Nach deinem *{ $turn }. Zug* konnte { $other } alle übrigen Münzen nehmen.
    }
nim-loss-one-coin =
    { $turn ->
        [1] Nach deinem *ersten Zug* konnte { $other } dir genau die letzte Münze übrig lassen.
       *[other] Nach deinem *{ $turn }. Zug* konnte { $other } dir genau die letzte Münze übrig lassen.
    }
nim-loss-copy =
    { $turn ->
        [1] Nach deinem *ersten Zug* konnte { $other } zwei gleiche Stapel übrig lassen und dir dann alles nachmachen.
       *[other] Nach deinem *{ $turn }. Zug* konnte { $other } zwei gleiche Stapel übrig lassen und dir dann alles nachmachen.
    }
nim-loss =
    { $turn ->
        [1] Dein *erster Zug* ließ { $piles } übrig. Von da an kann { $other } immer gewinnen.
       *[other] Dein *{ $turn }. Zug* ließ { $piles } übrig. Von da an kann { $other } immer gewinnen.
    }

label-nim-chapter-split = Zerlegen
label-nim-chapter-pair = Paare bilden
label-nim-chapter-threes = Dreiersystem testen
label-nim-chapter-find = Den Zug finden
label-nim-chapter-lost = Kein Ausweg
label-nim-chapter-play = Zu Ende spielen

nim-step-puzzle = { $mover } ist dran. Wer gewinnt?
nim-step-rounds = Egal, was ein Spieler nimmt: Der andere kann es auf { $round } ergänzen. Volle { $round }er-Runden ändern also nichts. Von jedem Stapel zählt nur der *Rest*.
nim-step-no-rounds = Kein Stapel liegt über dieser Grenze. Also ist jeder Stapel sein eigener *Rest*.
nim-step-split-twos =
    { $limited ->
        [yes] Zerlege jeden Rest in Gruppen zu 1, 2, 4, 8 …, die größte zuerst.
       *[no] Zerlege jeden Stapel in Gruppen zu 1, 2, 4, 8 …, die größte zuerst.
    }
nim-step-split-threes =
    { $limited ->
        [yes] Zerlege jeden Rest in Gruppen zu 1, 3, 9, 27 …, die größte zuerst.
       *[no] Zerlege jeden Stapel in Gruppen zu 1, 3, 9, 27 …, die größte zuerst.
    }
nim-step-split-none = Bei Stapel { $pile } gibt es nichts zu zerlegen. In seiner Spalte stehen nur Nullen.
nim-step-split-one = Stapel { $pile } ergibt eine einzige Gruppe der Größe *{ $coins }*. In seine Spalte kommt also eine 1.
nim-step-split = Stapel { $pile } zerfällt so: *{ $coins } = { $sum }*. Seine Spalte zählt die Gruppen jeder Größe.
nim-step-split-rest = Die anderen Stapel werden genauso zerlegt. Jetzt ist die Tabelle voll.

nim-step-pair-none = Es gibt keine { $size }er, also bleibt auch keiner übrig. Das *geht auf*.
nim-step-pair-alone = Nur Stapel { $piles } hat einen { $size }er. Der hat *keinen Partner*.
nim-step-pair-within = Stapel { $piles } hat zwei { $size }er. Sie bilden *ein Paar* im selben Stapel.
nim-step-pair-two = Die Stapel { $piles } haben je einen { $size }er: *ein Paar*. Ein Zug im einen lässt sich im anderen nachmachen.
nim-step-pair-even = Es gibt { $count } Gruppen der Größe { $size }. Die Anzahl ist gerade, also *haben alle einen Partner*.
nim-step-pair-odd = Es gibt { $count } Gruppen der Größe { $size }. Die Anzahl ist ungerade, also hat eine *keinen Partner*.
nim-step-pair-rest = Bei den kleineren Größen geht es genauso. Eine gerade Anzahl Gruppen geht in Paaren auf. Bei einer ungeraden bleibt eine übrig.

nim-threes-paired = Im Dreiersystem geht jede Größe in Paaren auf, als müsste { $mover } verlieren.
nim-threes-unpaired = Im Dreiersystem gehen die { $sizes } nicht auf, als könnte { $mover } gewinnen.
nim-threes-agree = Das Zweiersystem sagt hier dasselbe. Aber können wir dem Dreiersystem trauen?
nim-threes-miss-win = *Das ist falsch:* { $mover } nimmt { $coins } von Stapel { $pile } und gewinnt.
nim-threes-miss-loss = *Das ist falsch:* { $mover } verliert mit jedem Zug.
nim-step-other-piles = Probiere jetzt diese Stapel.
nim-step-in-twos = Hier sind sie im Zweiersystem, und das irrt sich nie. Ein Stapel hat von jeder Größe höchstens eine Gruppe. Partner liegen also immer in verschiedenen Stapeln, und kein Zug kann beide nehmen.
nim-step-back-to-twos = Zurück zu unseren Stapeln, im Zweiersystem.
nim-open-piles = Diese Stapel öffnen

nim-verdict-ones = Hier sind es { $count }, also *gewinnt { $winner }*.
nim-verdict-one-one = Hier ist die Anzahl 1, also *gewinnt { $winner }*.
nim-verdict-counts-won = { $winner } kommt zuerst dorthin, also *gewinnt { $winner }*.
nim-verdict-counts-lost = { $mover } kommt mit einem Zug nicht auf { $first }, also *gewinnt { $winner }*.
nim-verdict-paired = Jede Gruppe hat einen Partner: Die Nim-Summe ist 0. { $mover } muss ein Paar trennen, also *gewinnt { $other }*.
nim-verdict-unpaired = Die Gruppen ohne Partner ergeben zusammen { $sum }, die *Nim-Summe*. Sie ist nicht 0, also *gewinnt { $mover }* mit dem richtigen Zug.
nim-verdict-misere-same = Die letzte Münze verliert, aber das wird erst kurz vor Schluss wichtig.

nim-lost-only-coin = { $mover } hat keine Wahl: Die einzige Münze ist die letzte.
nim-lost-ones = Kein Zug lässt eine ungerade Anzahl 1er und nichts Größeres übrig. Sagen wir, { $mover } nimmt { $coins } von Stapel { $pile }. Dann schafft { $other } genau das.
nim-lost = Ein Zug ändert nur eine Spalte, also *trennt er immer ein Paar*. Sagen wir, { $mover } nimmt { $coins } von Stapel { $pile }. Dann gehen die { $sizes } nicht mehr auf.

nim-pick = Die größte Gruppe ohne Partner ist ein *{ $size }er*.
nim-pick-only = Er steckt in *Stapel { $pile }*, also nimm von dort.
nim-pick-any = Die Stapel { $piles } haben je einen, und es geht mit jedem. Wir wählen *Stapel { $pile }*.
nim-drop-first = *Weg mit dem { $size }er:* Nimm diese Gruppe von Stapel { $pile } in die Hand. Jetzt ist kein { $size }er mehr ohne Partner.
nim-drop = Auch die { $size }er gehen nicht auf, und Stapel { $pile } hat einen. Also auch *weg mit dem { $size }er*.
nim-put-back = Die { $size }er gehen nicht auf, und Stapel { $pile } hat keinen. *Leg { $coins } aus deiner Hand zurück.* Das ist der fehlende Partner.
nim-digits-rest = Mach es bei jeder kleineren Größe so, die nicht aufgeht. Hat der Stapel sie, nimm sie weg. Sonst leg sie zurück. Dann hast du noch *{ $coins }* in der Hand.
nim-xor = In jeder Zeile, die nicht aufging, haben wir die Ziffer von Stapel { $pile } umgedreht. Das ist *XOR* mit der Nim-Summe: { $from } XOR { $sum } = { $to }. Also *nimm { $coins }*.
nim-depart-ones = Nimm *{ $coins } von Stapel { $pile }*. Dann hat { $other } eine ungerade Anzahl 1er vor sich.
nim-depart =
    { $limited ->
        [yes] *Jetzt wird wichtig, dass die letzte Münze verliert.* Nur ein Rest ist größer als 1. Bilde also keine Paare aus den 1ern, sondern lass eine *ungerade* Anzahl übrig: Nimm *{ $coins } von Stapel { $pile }*.
       *[no] *Jetzt wird wichtig, dass die letzte Münze verliert.* Nur ein Stapel hat mehr als 1. Bilde also keine Paare aus den 1ern, sondern lass eine *ungerade* Anzahl übrig: Nimm *{ $coins } von Stapel { $pile }*.
    }
nim-only-win = Das ist *der einzige Gewinnzug*: { $moves }. Nach jedem anderen kann { $other } gewinnen.
nim-wins = Es gibt *{ $count } Gewinnzüge*: { $moves }.
nim-wins-raising = Wer eine Runde anbricht, erhöht einen Rest. Auch das kann gewinnen.
nim-wins-each-pile = Es gibt *{ $count } Gewinnzüge*, einen für jeden Stapel mit der größten Größe, die nicht aufgeht: { $moves }.

nim-played-won = Es ist keine Münze mehr da, also *gewinnt { $mover }*.
nim-played-lost = Das war die letzte Münze, also *gewinnt { $other }*.
nim-played-round = Die beiden Züge ergeben eine volle { $round }er-Runde. Jeder Rest ist also wie vorher.
nim-played-odd = So hat { $other } eine ungerade Anzahl 1er vor sich.
nim-played-departs = *Jetzt wird wichtig, dass die letzte Münze verliert:* Statt Paaren bleibt eine ungerade Anzahl 1er.
nim-played-paired = Jede Gruppe hat einen Partner, und { $other } muss ein Paar trennen.
nim-played-even = So bleibt eine gerade Anzahl 1er, ganz wie { $other } es will.
nim-played-raises = Das bricht eine Runde an und hebt einen Rest über 1.
nim-played-breaks = Das trennt ein Paar: Die { $sizes } gehen nicht mehr auf.
nim-step-summary = Nach { $moves } Zügen schauen wir nicht weiter zu. { $winner } hat auf jeden Zug eine Antwort, und irgendwann gehen die Münzen aus. Also *gewinnt { $winner }*.

nim-ask-pairs = Gehen die *{ $size }er* in Paaren auf, ohne dass einer übrig bleibt?
nim-ask-winner = *Wer gewinnt* bei perfektem Spiel?
nim-ask-move = *Mit welchem Zug* gewinnt { $mover }?
nim-ask-broken = Jetzt geht nicht mehr alles in Paaren auf.
nim-ask-mend = Wie kann { $mover } *wieder jeder Gruppe einen Partner geben*?
nim-ask-misere = Die letzte Münze verliert.
nim-ask-keep = *Mit welchem Zug* hält { $mover } den Sieg fest?
nim-how-pairs = Antworte mit Ja oder Nein.
nim-how-winner = Antworte mit { $first } oder { $second }.
nim-how-move = Wähle die Münzen, oder gib einen Zug ein, zum Beispiel „2 von Stapel 1“.
nim-not-yes-or-no = Antworte mit Ja oder Nein, nicht mit { $text }.
nim-not-a-player = Antworte mit { $first } oder { $second }, nicht mit { $text }.
nim-wrong-even = Die Zeile der { $size }er ergibt { $count }. Das ist gerade, also bleibt keiner übrig.
nim-wrong-odd = Die Zeile der { $size }er ergibt { $count }. Das ist ungerade, also bleibt einer übrig.
nim-wrong-paired = Jede Gruppe hat einen Partner. Also muss { $mover } ein Paar trennen, und { $other } kann das wieder ausgleichen.
nim-wrong-unpaired = Die { $sizes } gehen nicht auf. Also kann { $mover } wählen, was für { $other } übrig bleibt.

nim-task-over = Es ist keine Münze mehr da. Wer hat gewonnen?
nim-task-rounds = Leg zuerst von jedem Stapel volle { $round }er-Runden beiseite.
nim-task-twos = Zerlege die Stapel in Gruppen zu 1, 2, 4, 8 … und bilde Paare. Wer gewinnt? Gib alle Gewinnzüge an.
nim-task-threes = Zerlege die Stapel in Gruppen zu 1, 3, 9, 27 … und bilde Paare. Verrät dir das, wer gewinnt?
nim-print-warning = Diese Stapel sind zu zahlreich oder zu hoch fürs Papier. Das Blatt zählt sie nur auf, ohne Bild und ohne Tabelle.

nim-to-move =
    { WHO($player) ->
        [you] Du bist dran
       *[other] { $player } ist dran
    }
nim-has-won =
    { WHO($player) ->
        [you] Du gewinnst
       *[other] { $player } gewinnt
    }
nim-variant-misere = letzte Münze verliert
nim-variant-max = nimm bis zu { $most }
nim-variant-both = bis zu { $most } · letzte verliert
nim-tag-take = Nimm { $coins }
nim-tag-held = Hand: { $coins }
nim-tag-took =
    { WHO($player) ->
        [you] Du nimmst { $coins }
       *[other] { $player } nimmt { $coins }
    }
nim-button-all = alle
nim-button-max = max
nim-pile = Stapel { $pile }
nim-remainder = Rest
nim-remainder-short = Rest
nim-paired = Paare?
nim-yes = ja
nim-no = nein
nim-answer-yes = Ja
nim-answer-no = Nein
nim-rest = andere
nim-window = Stapel { $first }–{ $last } von { $count }
nim-smaller-sizes = kleinere Größen verborgen: { $smaller }
nim-larger-sizes = größere Größen verborgen: { $larger }
nim-other-sizes = Größen verborgen: { $larger } darüber, { $smaller } darunter

nim-total-over = Keine Münze mehr da
nim-total-threes-wrong = Das Dreiersystem liegt hier falsch
nim-total-threes-right = Das Dreiersystem stimmt hier zufällig
nim-total-even-ones = Eine gerade Anzahl 1er
nim-total-odd-ones = Eine ungerade Anzahl 1er
nim-total-paired = Jede Gruppe hat einen Partner
nim-total-unpaired = Ohne Partner: { $sizes }
nim-total-sum = Nim-Summe { $sum }
nim-preview-even-ones = { $coins } weg: Es bleibt eine gerade Anzahl 1er
nim-preview-odd-ones = { $coins } weg: Es bleibt eine ungerade Anzahl 1er
nim-preview-paired = { $coins } weg: Alles geht in Paaren auf
nim-preview-unpaired = { $coins } weg: Nicht alles geht auf
nim-column-now = Die Spalte ist jetzt { $coins }
nim-xor-line = { $from } XOR { $sum } = { $to }, also nimm { $from } − { $to } = { $coins }

nim-target = Nimm { $coins } von Stapel { $pile }
nim-target-wins = Nimm { $coins } von Stapel { $pile }: gewinnt
nim-target-loses = Nimm { $coins } von Stapel { $pile }: verliert
nim-overview = Alle Stapel. Die Pfeiltasten links und rechts zeigen andere
nim-table-twos = Tabelle der Paare: die Gruppen jedes Stapels zu 1, 2, 4 und so weiter
nim-table-threes = Tabelle der Paare: die Gruppen jedes Stapels zu 1, 3, 9 und so weiter
nim-column-size = Größe
nim-column-others = Alle anderen Stapel
nim-column = Stapel { $pile }
nim-column-coins =
    { $coins ->
        [one] Stapel { $pile }, { $coins } Münze
       *[other] Stapel { $pile }, { $coins } Münzen
    }
nim-column-remainder = Stapel { $pile }, Rest { $coins }
nim-read-label = { $label }.
nim-read-pile =
    { $coins ->
        [one] Stapel { $pile } hat { $coins } Münze.
       *[other] Stapel { $pile } hat { $coins } Münzen.
    }

label-nim-rung-one = Ein Stapel
label-nim-idea-one = Gibt es nur einen Stapel, nimm ihn ganz.
label-nim-rung-twins = Zwillinge
label-nim-idea-twins = Lass bei zwei gleichen Stapeln den Gegner anfangen und mach jeden Zug nach.
label-nim-rung-two = Groß und klein
label-nim-idea-two = Mach die beiden Stapel gleich. Dann kannst du jeden Zug nachmachen.
label-nim-rung-three = Drei Stapel
label-nim-idea-three = Zwei Stapel waren schon Zwillinge. Nimm den weg, der keinen Zwilling hat.
label-nim-rung-small = Kleine Schritte
label-nim-idea-small = Lass 1, 2 und 3 übrig. Die 3 ist eine 1 und eine 2, also hat alles einen Partner.
label-nim-rung-hidden = Wer fängt an?
label-nim-idea-hidden = Zerlege die Stapel in Gruppen zu 1, 2, 4 und 8. Hat jede Gruppe einen Partner, lass den Gegner anfangen.
label-nim-rung-lone = Eine Treppe
label-nim-idea-lone = Finde die Gruppe ohne Partner und nimm sie weg.
label-nim-rung-back = Der hohe Turm
label-nim-idea-back = Nimm die größte Gruppe ohne Partner in die Hand. Leg dann die Partner zurück, die noch fehlen.
label-nim-rung-four = Vier Stapel
label-nim-idea-four = Mehr Stapel ändern nichts. Von jeder Größe muss es eine gerade Anzahl geben.
label-nim-rung-misere = Letzte Münze verliert
label-nim-idea-misere = Wenn die letzte Münze verliert, lass am Ende eine ungerade Anzahl einzelner Münzen übrig.
label-nim-rung-max = Höchstens drei
label-nim-idea-max = Ergänze jeden Zug deines Gegners auf 4. Lass 21 übrig, dann 17, 13, 9, 5 und 1.
label-nim-rung-last = Das große Finale
label-nim-idea-last = Gib mit jedem Zug allen Gruppen einen Partner. Jetzt gewinnst du jedes Nim-Spiel, das sich gewinnen lässt.
