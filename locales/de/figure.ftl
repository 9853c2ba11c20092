label-view-play = Spielen
label-opponent-perfect = Perfekt
label-opponent-strongest = Am stärksten
label-opponent-greedy = Gierig
label-opponent-random = Zufällig
label-opponent-human = Andere Person
label-opponent-parity = Gerade oder ungerade
label-opponent-mirror = Spiegel

figure-no-game = Der Name des Spiels fehlt. Beginne mit: { $games }.
figure-unknown-game = Das Spiel { $text } gibt es nicht. Zur Wahl stehen: { $games }.
figure-unknown-key = { $key } ist kein Schlüssel von { $game }. Es gibt: { $keys }.
figure-bad-move = Zug { $number }: { $cause }
figure-move-after-end = { $text } kommt nach dem Ende des Spiels.
figure-too-many-names = Es gibt { $names } Namen für { $players } Spieler. Ein Komma trennt zwei Namen.
figure-long-name = Ein Name darf höchstens { $most } Zeichen haben, und { $name } hat mehr.
figure-step = Schritt
figure-seed = Startwert
keys-twice = Der Schlüssel { $key } kommt doppelt vor.
keys-too-many = Ab { $key } sind es zu viele Schlüssel.
keys-too-long = Eine Grafik darf höchstens { $most } Zeichen haben, und { $text } hat mehr.
keys-cut-off = Dieser Link ist abgeschnitten: Sein Ende fehlt. Bitte um den ganzen Link oder um eine Datei.
steps-backwards = Die Schritte { $text } enden, bevor sie anfangen.
steps-not-a-range = Die Schritte müssen ein Bereich wie 3..9 sein, nicht { $text }.

play-to-move =
    { WHO($mover) ->
        [you] Du bist dran.
       *[other] { $mover } ist dran.
    }
play-not-your-turn = Du bist nicht dran. Wähle „Zurück“ oder warte auf den Zug des Computers.
play-mistake = Das ist *ein Fehler*. Nimm den Zug zurück und versuch es noch einmal.
quiz-right = *Richtig.*

label-play-turning-point = Die Wende im Spiel
play-reviewing = Wir prüfen die Züge.
play-perfect-win = Jeder deiner Züge war perfekt.
play-lost-at-turn =
    { $turn ->
        [1] Dein *erster Zug* hat dich das Spiel gekostet.
       *[other] Dein *{ $turn }. Zug* hat dich das Spiel gekostet.
    }
play-could-have-won = Du hättest gewinnen können.
play-could-have-tied = Du hättest ein Unentschieden schaffen können.
play-never-winnable = Kein Zug hätte dich gerettet. Tausch beim nächsten Mal, wer anfängt.
play-turned = Die Wende kam in *Zug { $step }*.
play-turned-as-far-as-checked = Wir konnten nicht jeden Zug prüfen. Bei den geprüften kam die Wende in *Zug { $step }*.
play-not-all-checked = Wir konnten nicht jeden Zug prüfen. Von den geprüften hat keiner geändert, wer gewinnt.
play-no-mistake = Jeder Zug war perfekt.
play-small-mistakes = Manche Züge haben Punkte gekostet, aber keiner hat geändert, wer gewinnt.

play-exercise =
    { WHO($mover) ->
        [you] Du bist dran. Wer gewinnt, und wie?
       *[other] { $mover } ist dran. Wer gewinnt, und wie?
    }
play-exercise-over = Das Spiel ist aus. Wer hat gewonnen?
