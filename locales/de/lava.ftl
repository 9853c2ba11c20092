label-lava-title = Lava-Pacht
label-lava-length = Länge
label-lava-length-hint = in km, z. B. 13
label-lava-grid = Raster
label-lava-grid-hint = km zwischen Pflöcken, z. B. 0,5
label-lava-unit = km

label-lava-example-mirror = Erst die Mitte nehmen, dann spiegeln
label-lava-example-end = Wer am Rand anfängt, verliert
label-lava-example-middle = Wer in der Mitte anfängt, gewinnt
label-lava-example-safe = Spiegeln ist sicher, aber nicht immer am besten
label-lava-example-no-middle = Ein Streifen ohne mittleren km
label-lava-example-long = 1000 km: Der Spiegel braucht keine Suche
label-lava-example-play = Spielen: Schlag den Computer
label-lava-example-three = Zu dritt: Spieler 2 kann den Sieg erzwingen
label-lava-example-watch = Drei perfekten Spielern zuschauen
label-lava-example-crumbs = Ohne Raster stoppen Krümel spätere Spieler
label-lava-example-leads = Kann Spieler 1 mit mehr als 1 km gewinnen?
label-lava-example-upsets = Kann ein späterer Spieler gewinnen?

lava-bad-length = Die Länge muss größer als 0 sein und darf höchstens 1000 km betragen. Mit { $text } geht das nicht.
lava-bad-grid = Das Raster muss 1 km ohne Rest teilen, so wie 1 oder 0,5 oder 0,1. Mit { $text } geht das nicht.
lava-length-off-grid = Die Länge { $text } liegt nicht auf dem { $grid }-km-Raster. Ändere das Raster oder lass das Feld leer.
lava-not-a-lease = { $text } ist keine Parzelle. Gib ihre beiden Enden in km an, zum Beispiel { $example }.
lava-stake-off-grid = Ein Ende von { $text } liegt nicht auf dem { $grid }-km-Raster.
lava-backwards = Bei { $text } muss das Ende rechts vom Anfang liegen.
lava-too-long = { $text } ist zu lang: In Zug { $turn } sind bis zu { $turn } km erlaubt.
lava-overlaps =
    { WHO($owner) ->
        [you] { $text } überschneidet sich mit km { $from } bis { $to }. Das hast du schon gepachtet.
       *[other] { $text } überschneidet sich mit km { $from } bis { $to }. Das hat { $owner } schon gepachtet.
    }
lava-off-the-strip = { $text } liegt nicht auf freiem Land zwischen km 0 und { $length }.

lava-section = km { $from } bis { $to }
lava-amount = { $length } km

lava-rules = Nehmt abwechselnd ein freies Stück dieses { $length } km langen Streifens. Das Limit ist 1 km und wächst nach jedem Zug um 1, egal wer zieht. Grenzen gibt es nur alle { $grid } km. Wer das meiste Land hat, gewinnt.
lava-how-to-move =
    { WHO($mover) ->
        [you] Du darfst *bis zu { $turn } km* nehmen. Zieh mit Maus oder Finger über freies Land.
       *[other] { $mover } darf *bis zu { $turn } km* nehmen. Zieh mit Maus oder Finger über freies Land.
    }
lava-scope = Die Pflöcke stehen auf dem { $grid }-km-Raster.
lava-no-grid-first-by-km = Ohne Raster kann der erste Spieler mit mindestens 1 km Vorsprung gewinnen.
lava-no-grid-first = Ohne Raster kann der erste Spieler den Sieg erzwingen.
lava-no-grid-no-later = Ohne Raster kann kein späterer Spieler den Sieg erzwingen.
lava-controls = Der Streifen. Links und rechts verschieben deine Parzelle, oben und unten ändern ihre Länge, und Enter nimmt sie.
lava-no-room = Dieses Land ist vergeben. Beginne auf einem freien Stück.
lava-board = Der Streifen ist { $length } km lang, mit Pflöcken im Abstand von { $grid } km.
lava-board-free = Noch frei: { $gaps }.
lava-board-full = Es ist kein Land mehr frei.
lava-rule-of-thumb = Faustregel: Nimm so viel, wie du darfst, aus der Mitte der längsten Lücke.
lava-idea-mirror = Kannst du *zwei gleiche Seiten* übrig lassen? Dann kannst du jeden Zug nachmachen.
lava-idea-endgame = Jetzt passt jede Lücke in einen Zug. Am besten nimmst du also *die längste Lücke ganz*.
lava-idea-gaps = Achte auf *die Lücken, die du lässt*. Im nächsten Zug sind { $next } km erlaubt. Kannst du viel nehmen und nur kurze oder gleich lange Lücken lassen?
lava-compare-gaps = Die längsten Lücken danach: { $better } km. Nach deinem Zug: { $played } km.

lava-label-allowance = Zug { $turn }: bis zu { $turn } km
lava-label-turn = Zug { $turn }
lava-label-free = { $length } km frei
lava-label-mirror-line = Spiegel
lava-label-leads = Endvorsprung je Parzelle. Höher heißt länger
lava-label-ticks = Grüne Parzellen gewinnen. Höher heißt länger

lava-takes-all = In Zug 1 ist bis zu 1 km erlaubt, also nimmt { $first } *den ganzen Streifen*.
lava-takes-middle = { $first } nimmt *den mittleren km*, von { $from } bis { $to }, und führt mit 1 km. Der Plan: diesen Vorsprung halten.
lava-halves = *Beide Seiten sind gleich*, je { $length } km lang. Keine Parzelle kann über die Mitte reichen. Was { $second } auf einer Seite nimmt, ist also auf der anderen noch frei.
lava-twin = { $second } hat { $original } genommen. Vorher waren beide Seiten gleich, also ist das Spiegelbild frei. { $first } nimmt *{ $plot }*.
lava-no-middle = Hier *liegt der mittlere km nicht auf dem Raster*. Also kann { $first } nicht spiegeln.
lava-offer-grid = { $grid }-km-Raster nehmen
lava-offer-length = { $length } km nehmen
lava-ask-middle = *Welcher km* kommt zuerst?
lava-how-to-answer = Zieh mit Maus oder Finger über das Land, oder gib die beiden Enden ein, zum Beispiel { $example }.
lava-not-middle = So hast du links { $left } km und rechts { $right } km. Zum Nachmachen müssen beide Seiten gleich sein.
lava-worksheet = Du siehst die Parzellen von { $second }. { $first } hat den mittleren km genommen und dann jede gespiegelt. Zeichne diese Parzellen ein, nummeriere ihre Züge und trage beide Summen ein.

label-lava-crumbs = Krümel
label-lava-crumbs-plan = Der Plan
label-lava-crumbs-rounds = Knabbern und spiegeln
lava-crumbs-question = Ohne Raster kann eine Parzelle beliebig klein sein. *Kann { $second } sicher gewinnen*, wenn alle anderen zusammenhalten?
lava-crumbs-grab = { $mover } nimmt so viel wie möglich: *{ $plot }*.
lava-crumbs-nibble = { $mover } muss ziehen und knabbert *einen Krümel von 1 m* vom Ende einer Lücke ab. Das zerteilt keine Lücke.
lava-crumbs-mirror = { $mover } nimmt das Spiegelbild der langen Parzelle. Nur Krümel fehlen daran: *{ $plot }*.
lava-crumbs-moral = Dieses Spiel ist ein Beispiel für einen Beweis. Egal, was { $second } tut: { $first } bleibt um den mittleren km vorn, bis auf winzige Krümel. Dieser Plan stoppt auch die anderen. Also *kann kein späterer Spieler den Sieg erzwingen*.
lava-crumbs-label = 1 m, vergrößert
lava-crumbs-board = Der Streifen ist { $length } km lang und hat kein Raster.
lava-crumbs-problem = { $players } Spieler nehmen reihum ein freies Stück dieses { $length } km langen Streifens. Das Limit ist 1 km und wächst nach jedem Zug um 1, egal wer zieht. Ein Stück darf überall anfangen und beliebig klein sein. Wer das meiste Land hat, gewinnt. Wie können die anderen gemeinsam verhindern, dass { $second } gewinnt?
lava-crumbs-answer = { $first } nimmt den mittleren km und spiegelt jede Parzelle von { $second }. Alle anderen nehmen nur Krümel von den Enden der Lücken.

label-lava-more-players = Mehr Spieler
lava-atlas-rules = Pachtet abwechselnd ein freies Stück eines Streifens. Das Limit ist 1 km und wächst nach jedem Zug um 1, egal wer zieht. Pflöcke stehen im Abstand von { $grid } km. Wer das meiste Land hat, gewinnt.
lava-atlas-length-axis = Länge in km
lava-atlas-players-axis = Spieler
lava-atlas-title-winners = Wer den Sieg erzwingen kann, im { $grid }-km-Raster
lava-atlas-title-lead = Der sichere Vorsprung für { $first }, im { $grid }-km-Raster
lava-atlas-title-leads = Der sichere Vorsprung jedes Spielers, im { $grid }-km-Raster
lava-atlas-game = { $length } km mit { $players } Spielern
lava-atlas-question-two = Der Spiegel gewinnt mit 1 km Vorsprung. *Kann { $first } jemals mehr erzwingen?*
lava-atlas-question-more = *Welchen Vorsprung kann jeder von { $players } Spielern erzwingen*, gegen alle anderen zusammen?
lava-atlas-method = Um das herauszufinden, probieren wir jeden Zug aus, Länge für Länge.
lava-atlas-leads = Bei { $players } Spielern und bis { $reach } km ist *{ $most } km* der größte Vorsprung, den jemand erzwingen kann.
lava-atlas-no-grid-two = Ohne Raster ist „nie mehr als 1 km“ bis 11 km bewiesen, bis 69 km maschinell geprüft und darüber hinaus vermutet.
lava-atlas-no-grid-more = Ohne Raster ist bewiesen, dass nur { $first } den Sieg erzwingen kann, und nur unter 3 km.
lava-atlas-no-grid-upsets = Ohne Raster ist bewiesen, dass kein späterer Spieler den Sieg erzwingen kann.
lava-atlas-question-upsets = Kann jemand außer { $first } den Sieg erzwingen?
lava-atlas-no-upset = *In keinem der gezeigten Spiele* auf dem { $grid }-km-Raster.
lava-atlas-upsets =
    { $count ->
        [one] *Ja*, auf dem { $grid }-km-Raster: { $winner } schafft es bei { $game }. Das ist hier das einzige solche Spiel.
       *[other] *Ja*, auf dem { $grid }-km-Raster: { $winner } schafft es bei { $game }. Hier gibt es { $count } solche Spiele.
    }

label-lava-tab = Lava
label-lava-tagline = Sichere dir mehr Land als dein Gegner. Ein Trick gewinnt bei jeder Länge.
label-lava-open-questions = Offene Fragen
label-lava-open-squares = Mit Quadraten spielen
label-lava-open-half-turns = Klappt der Spiegel auch bei Quadraten?

label-lava-rung-cut = Ein kurzer Streifen
label-lava-idea-cut = Jedes Stück muss zusammenhängen. Zerteile das Land, dann bekommt der nächste Spieler weniger.
label-lava-rung-five = Fünf Kilometer
label-lava-idea-five = Geh in Führung und lass zwei gleiche Stücke übrig. Dann bekommt ihr je eins.
label-lava-rung-second = Der zweite Zug
label-lava-idea-second = Derselbe Trick klappt für den zweiten Spieler, wenn der erste am Rand anfängt.
label-lava-rung-reply = Finde die Antwort
label-lava-idea-reply = Nimm das Spiegelbild der letzten Parzelle. Dann sind beide Seiten wieder gleich.
label-lava-rung-whole = Von Anfang bis Ende
label-lava-idea-whole = Nimm den mittleren km und spiegle dann jeden Zug. Nur die Mitte hat keinen Zwilling.
label-lava-rung-wait = Wer zieht jetzt?
label-lava-idea-wait = Sind beide Seiten gleich, muss der Spieler in Führung nur noch nachmachen.
label-lava-rung-better = Ein sorgloser Gegner
label-lava-idea-better = Hier bringt der Spiegel nur ein Unentschieden. Er ist sicher, aber er bestraft keinen Fehler.
label-lava-rung-halves = Sechs Kilometer
label-lava-idea-halves = Bei einer geraden Länge beginnt und endet der mittlere km bei einem halben Kilometer.
label-lava-rung-copycat = Der Nachmacher
label-lava-idea-copycat = Nachmachen klappt nicht, solange die Mitte frei ist. Wer sie nimmt, bekommt Land ohne Zwilling.
label-lava-rung-go = Wähle deine Seite
label-lava-idea-go = Schau, was frei ist. Kannst du in Führung gehen und gleiche Stücke übrig lassen? Dann fang an.
label-lava-rung-pairs = Ein kleiner Rest
label-lava-idea-pairs = Gleiche Stücke heben sich auf. Vergleiche dann deinen Vorsprung mit dem, was keinen Zwilling hat.
label-lava-rung-long = Der lange Streifen
label-lava-idea-long = So weit kannst du nicht vorausdenken, und das musst du auch nicht. Der Spiegel gewinnt bei jeder Länge.
