label-squares-title = Quadrate
label-squares-size = Größe
label-squares-size-hint = Breite x Höhe, z. B. 7x5
label-squares-sides = Seiten
label-squares-sides-exact = Genau die Zugnummer
label-squares-sides-up-to = Bis zur Zugnummer

label-squares-example-last = Leg das letzte Quadrat: Spieler 1 kann auf 7×5 gewinnen
label-squares-example-second = Spieler 2 kann auf 8×8 gewinnen, egal was Spieler 1 tut
label-squares-example-watch = Perfektem Spiel auf 6×6 zuschauen
label-squares-example-three = Zu dritt: Spieler 3 gewinnt auf 7×6
label-squares-example-mirror = Erst die Mitte, dann mit halben Drehungen antworten
label-squares-example-even = Gerade Seiten haben kein mittleres Quadrat
label-squares-example-up-to = Mit jeder Seite bis zur Zugnummer spielen
label-squares-example-atlas = Wer gewinnt welches Rechteck?

squares-width = Breite
squares-height = Höhe
squares-not-a-size = Die Größe muss aus Breite und Höhe bestehen, zum Beispiel 7x5. Mit { $text } geht das nicht.
squares-up-to-needs-two = Die Seitenregel „up-to“ braucht zwei Spieler, nicht { $players }. Wähle zwei Spieler oder genaue Seiten.
squares-not-a-square =
    { $up_to ->
        [yes] { $text } ist kein Quadrat. Gib seine linke obere Ecke und seine Seite als X:Y:SEITE an, zum Beispiel { $example }.
       *[no] { $text } ist kein Quadrat. Gib seine linke obere Ecke als X:Y an, zum Beispiel { $example }.
    }
squares-wrong-side =
    { $up_to ->
        [yes] { $text } hat die falsche Seitenlänge: In Zug { $turn } ist bis zu { $turn }×{ $turn } erlaubt.
       *[no] { $text } hat die falsche Seitenlänge: In Zug { $turn } muss es { $turn }×{ $turn } sein.
    }
squares-overlaps =
    { WHO($owner) ->
        [you] { $text } überschneidet sich mit deinem { $side }×{ $side }-Quadrat bei { $x }:{ $y }.
       *[other] { $text } überschneidet sich mit dem { $side }×{ $side }-Quadrat bei { $x }:{ $y }, das { $owner } gelegt hat.
    }
squares-off-the-board = { $text } passt nicht in das { $width }×{ $height }-Rechteck.

squares-square = das { $side }×{ $side }-Quadrat bei { $x }:{ $y }
squares-amount = { $area } km²
squares-size = { $width }×{ $height }

squares-rules =
    { $up_to ->
        [yes] Legt abwechselnd ein Quadrat auf freie Kästchen dieses { $size }-Feldes: erst 1×1, dann bis zu 2×2, bis zu 3×3 und so weiter. Wer das meiste Land hat, gewinnt.
       *[no] Legt abwechselnd ein Quadrat auf freie Kästchen dieses { $size }-Feldes: erst 1×1, dann 2×2, dann 3×3, bis eins nicht mehr passt. Wer das meiste Land hat, gewinnt.
    }
squares-how-to-move =
    { WHO($mover) ->
        [you] { $up_to ->
            [yes] Du darfst *bis zu { $turn }×{ $turn }* legen. Tippe oder zieh.
           *[no] Du musst *ein { $turn }×{ $turn }-Quadrat* legen.
        }
       *[other] { $up_to ->
            [yes] { $mover } darf *bis zu { $turn }×{ $turn }* legen. Tippe oder zieh.
           *[no] { $mover } muss *ein { $turn }×{ $turn }-Quadrat* legen.
        }
    }
squares-scope = Die Ecken liegen auf ganzen km.
squares-no-grid-first = Ohne Raster gewinnt der erste Spieler jedes Rechteck.
squares-end = Kein { $turn }×{ $turn }-Quadrat passt mehr.
squares-controls =
    { $up_to ->
        [yes] Das Feld. Die Pfeiltasten verschieben dein Quadrat, mit der Umschalttaste ändern sie seine Größe, und Enter nimmt es.
       *[no] Das Feld. Die Pfeiltasten verschieben dein Quadrat, und Enter nimmt es.
    }
squares-no-room = Das Quadrat dieses Zuges passt dort nicht hin. Versuch es, wo mehr frei ist.
squares-board = Das Feld ist { $size } groß, frei davon: { $free } km². Ecken heißen Spalte:Zeile, ab 0:0 links oben.
squares-rule-of-thumb = Faustregel: Nimm das größte Quadrat, so nah an der Mitte wie möglich.
squares-idea-mirror = Kannst du Land übrig lassen, das *auf dem Kopf genauso aussieht*? Dann kannst du jedes Quadrat nachmachen.
squares-idea-no-larger = Ein größeres Quadrat passt nicht mehr. *Wie groß ist das größte Quadrat*, für das jeder Zug noch Platz lässt?
squares-idea-break-up = Nimm jetzt viel, aber achte darauf, was du übrig lässt. Im nächsten Zug ist bis zu { $next }×{ $next } erlaubt. Kannst du *den Platz dafür zerteilen*?
squares-idea-last = Kein { $next }×{ $next }-Quadrat passt mehr. Dieses Quadrat ist also das letzte, und *wer zuletzt legt, gewinnt*.
squares-idea-block = Jedes Quadrat ist größer als das vorige, also *gewinnt, wer zuletzt legt*. Kannst du das nächste { $next }×{ $next }-Quadrat blockieren oder Platz für dein eigenes nächstes freihalten?
squares-last-wins = Wer zuletzt legt, gewinnt.
squares-compare-places =
    { $better ->
        [0] Dieser Zug lässt keinen Platz für ein { $side }×{ $side }-Quadrat. Deiner lässt { $played }.
        [one] Dieser Zug lässt einen Platz für ein { $side }×{ $side }-Quadrat. Deiner lässt { $played }.
       *[other] Dieser Zug lässt { $better } Plätze für ein { $side }×{ $side }-Quadrat. Deiner lässt { $played }.
    }

squares-label-allowance =
    { $up_to ->
        [yes] Zug { $turn }: bis zu { $turn }×{ $turn }
       *[no] Zug { $turn }: genau { $turn }×{ $turn }
    }
squares-label-shaded = Schattiert: Platz für das nächste Quadrat
squares-label-marks =
    { $up_to ->
        [yes] Ein Haken gewinnt. Jede Ecke hat ein Zeichen je Größe
       *[no] Haken: linke obere Ecke eines Quadrats, das gewinnt
    }

squares-takes-middle = { $first } nimmt *das mittlere Quadrat* bei { $x }:{ $y } und führt mit 1 km². Der Plan: diesen Vorsprung halten.
squares-halves = *Dreh das Feld auf den Kopf, dann bilden die freien Kästchen Paare.* Kein Quadrat kann beide Kästchen eines Paares bedecken, denn zwischen ihnen liegt die Mitte. Also überschneidet sich kein Quadrat mit seinem gedrehten Gegenstück.
squares-twin = { $second } hat { $original } genommen. Vorher bildeten die freien Kästchen Paare, also ist das gedrehte Gegenstück frei. { $first } nimmt *{ $plot }*.
squares-no-middle = Eine Seitenlänge ist gerade, also *gibt es kein mittleres Quadrat*.
squares-offer = Ungerade Seiten: { $width }×{ $height }
squares-ask-middle = *Welches Quadrat* kommt zuerst?
squares-how-to-answer = Tippe auf das Feld, oder gib Spalte, Zeile und Seite ein, zum Beispiel { $example }.
squares-not-middle = Dann könnte { $second } { $plot } nehmen, und das gedrehte Gegenstück wäre schon vergeben.
squares-worksheet = Du siehst die Quadrate von { $second }. { $first } hat die Mitte genommen und auf jedes mit einer halben Drehung geantwortet. Zeichne diese Quadrate ein und trage beide Summen ein. „Bei 0:3“ heißt: Das Kästchen links oben liegt in Spalte 0, Zeile 3.

squares-atlas-rules =
    { $up_to ->
        [yes] { $players } Spieler legen abwechselnd ein Quadrat auf freie Kästchen: erst 1×1, dann bis zu 2×2 und so weiter. Wer das meiste Land hat, gewinnt.
       *[no] { $players } Spieler legen abwechselnd ein Quadrat auf freie Kästchen: erst 1×1, dann 2×2 und so weiter, bis eins nicht mehr passt. Wer das meiste Land hat, gewinnt.
    }
squares-atlas-width-axis = Breite in km
squares-atlas-height-axis = Höhe in km
squares-atlas-title = Wer den Sieg erzwingen kann, bei { $players } Spielern
squares-atlas-question =
    { $up_to ->
        [yes] Die Spieler legen erst 1×1, dann bis zu 2×2 und so weiter. *Wer kann in welchem Rechteck den Sieg erzwingen?* Um das herauszufinden, probieren wir jeden Zug aus.
       *[no] Die Spieler legen erst 1×1, dann 2×2 und so weiter. *Wer kann in welchem Rechteck den Sieg erzwingen?* Um das herauszufinden, probieren wir jeden Zug aus.
    }
squares-atlas-finding = Wir haben alle { $count } Rechtecke bis { $reach }×{ $reach } gelöst und die Siege gezählt: *{ $wins }*. Das ist exakt, beweist aber nichts für größere.
