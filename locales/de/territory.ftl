label-territory-credit = Aus Dennis Shashas Kolumne „Fighting for Lava“ (Communications of the ACM, April 2019).
label-territory-players = Spieler

territory-label-tied = Gleichstand
territory-label-leads =
    { WHO($player) ->
        [you] Du führst mit { $amount }
       *[other] { $player } führt mit { $amount }
    }
territory-label-share-lead = Gemeinsam vorn: { $players }
territory-label-wins =
    { WHO($player) ->
        [you] Du gewinnst mit { $amount }
       *[other] { $player } gewinnt mit { $amount }
    }
territory-label-tie = Gleichauf: { $players }
territory-label-sum = { $held } + { $gain }

territory-tied = Es steht unentschieden.
territory-leads =
    { WHO($player) ->
        [you] Du führst mit { $amount }.
       *[other] { $player } führt mit { $amount }.
    }
territory-share-lead = Gemeinsam vorn: { $players }.
territory-wins =
    { WHO($player) ->
        [you] *Du gewinnst mit { $amount } Vorsprung.*
       *[other] *{ $player } gewinnt mit { $amount } Vorsprung.*
    }
territory-tie = *Unentschieden: { $players }*, mit je { $amount }.
territory-score = Es steht { $most } zu { $least }.
territory-player-amount =
    { WHO($player) ->
        [you] { $amount } für dich
       *[other] { $amount } für { $player }
    }
territory-totals = Insgesamt: { $totals }.
territory-game-over = Das Spiel ist aus.

territory-label-forces-lead =
    { WHO($player) ->
        [you] Du kannst { $amount } Vorsprung erzwingen
       *[other] { $player } kann { $amount } Vorsprung erzwingen
    }
territory-label-forces-win =
    { WHO($player) ->
        [you] Du kannst den Sieg erzwingen
       *[other] { $player } kann den Sieg erzwingen
    }
territory-label-perfect-tie = Perfektes Spiel endet unentschieden
territory-label-nobody-forces = Niemand kann den Sieg erzwingen
territory-label-mirror-wins =
    { WHO($player) ->
        [you] Du kannst spiegeln: { $amount } Vorsprung
       *[other] { $player } kann spiegeln: { $amount } Vorsprung
    }
territory-label-mirror-ties =
    { WHO($player) ->
        [you] Du kannst spiegeln: unentschieden
       *[other] { $player } kann spiegeln: unentschieden
    }
territory-label-on-grid = { $label }, in diesem Raster
territory-label-unsolved = Nicht exakt gelöst
territory-label-searching = Suche läuft …
territory-label-sure-lead = sicher: { $lead }
territory-label-read-out = { $label }.

territory-unsolved = Diese Stellung ist nicht exakt gelöst: Sie ist zu groß für die Suche.
territory-sure-leads = Gegen alle anderen lässt sich dieser Vorsprung in km erzwingen: { $leads }.
territory-mirror-proved =
    { WHO($player) ->
        [you] { $outcome ->
            [win-by] Es ist bewiesen: Durch Spiegeln gewinnst du sicher mit { $amount } Vorsprung.
            [tie] Es ist bewiesen: Durch Spiegeln hast du ein Unentschieden sicher.
           *[loss-by] Es ist bewiesen: Durch Spiegeln verlierst du mit höchstens { $amount } Rückstand.
        }
       *[other] { $outcome ->
            [win-by] Es ist bewiesen: Durch Spiegeln gewinnt { $player } sicher mit { $amount } Vorsprung.
            [tie] Es ist bewiesen: Durch Spiegeln hat { $player } ein Unentschieden sicher.
           *[loss-by] Es ist bewiesen: Durch Spiegeln verliert { $player } mit höchstens { $amount } Rückstand.
        }
    }
territory-best =
    { WHO($mover) ->
        [you] Dein bester Zug ist { $plots }.
       *[other] Der beste Zug für { $mover } ist { $plots }.
    }
territory-many-best =
    { WHO($mover) ->
        [you] Du hast { $count } gleich gute beste Züge, zum Beispiel { $plots }.
       *[other] { $mover } hat { $count } gleich gute beste Züge, zum Beispiel { $plots }.
    }
territory-many-win =
    { WHO($mover) ->
        [you] Du hast { $count } Gewinnzüge, zum Beispiel { $plots }.
       *[other] { $mover } hat { $count } Gewinnzüge, zum Beispiel { $plots }.
    }
territory-no-winning-move =
    { WHO($mover) ->
        [you] Du hast keinen Gewinnzug.
       *[other] { $mover } hat keinen Gewinnzug.
    }

territory-takes =
    { WHO($mover) ->
        [you] Du nimmst *{ $plot }*.
       *[other] { $mover } nimmt *{ $plot }*.
    }
territory-take = Nimm *{ $plot }*.
territory-guarantees =
    { $outcome ->
        [win-by] Das sichert einen Sieg mit { $amount } Vorsprung.
        [win] Das sichert den Sieg.
        [tie] Das sichert ein Unentschieden.
        [loss-by] Das begrenzt den Rückstand auf { $amount }.
       *[no-win] Kein Zug erzwingt den Sieg, aber dieser ist schwer zu beantworten.
    }
territory-mirror-guarantees =
    { $outcome ->
        [tie] Das ist nicht exakt gelöst, aber Spiegeln sichert ein Unentschieden.
       *[win-by] Das ist nicht exakt gelöst, aber Spiegeln sichert einen Sieg mit { $amount } Vorsprung.
    }
territory-guessing = Das ist nicht exakt gelöst.
territory-no-mirror-move = Es gibt keinen Spiegelzug.
territory-mirror-move = Das ist der Spiegelzug.
territory-greedy-move = Mehr erlaubt dieser Zug nicht.
territory-random-move = Der Zug wurde zufällig gewählt.

territory-mistake-costs = Wer { $plot } nimmt, *verschenkt { $amount }* Vorsprung.
territory-mistake-gives-up-win = Wer { $plot } nimmt, *verschenkt den Sieg*.
territory-mistake-gives-up-tie = Wer { $plot } nimmt, *verschenkt das Unentschieden*.
territory-better =
    { $outcome ->
        [win-by] Besser ist *{ $plot }*: Das gewinnt mit { $amount } Vorsprung.
        [win] Besser ist *{ $plot }*: Das gewinnt.
        [tie] Besser ist *{ $plot }*: Das bringt ein Unentschieden.
        [loss-by] Besser ist *{ $plot }*: Das verliert mit nur { $amount } Rückstand.
       *[no-win] Besser ist *{ $plot }*.
    }
territory-better-mirrors = Danach sind beide Seiten gleich, und du kannst jeden Zug nachmachen.
territory-better-takes-more = Es bringt sofort { $amount } mehr.
territory-lost-by =
    { $turn ->
        [1] Dein *erster Zug*, { $plot }, hat dich das Spiel gekostet.
       *[other] Dein *{ $turn }. Zug*, { $plot }, hat dich das Spiel gekostet.
    }
territory-lost-to-reply =
    { $turn ->
        [1] Dein *erster Zug* hat dich das Spiel gekostet: { $rival } konnte danach { $reply } nehmen.
       *[other] Dein *{ $turn }. Zug* hat dich das Spiel gekostet: { $rival } konnte danach { $reply } nehmen.
    }

territory-label-hint = Tipp
territory-label-mirror = Spiegel
territory-label-some-marked = Platz für nur { $shown } von { $count } Zügen, die besten zuerst
territory-label-only-best = Nur die besten Züge sind markiert
territory-label-moves-unsolved = Die Züge sind nicht exakt gelöst
territory-cursor = Enter nimmt *{ $plot }*.
territory-cursor-stuck = Weiter geht es nicht.
territory-label-outcome =
    { $outcome ->
        [win-by] gewinnt mit { $amount }
        [win] gewinnt
        [tie] unentschieden
        [loss-by] verliert mit höchstens { $amount }
       *[no-win] gewinnt nicht
    }
territory-label-option = { $plot }: { $worth }

territory-moves-made = Die letzten Züge
territory-column-turn = Zug
territory-column-took = Genommen
territory-row-turn = { $turn }, { $player }
territory-legal-moves = Züge und wohin sie führen
territory-column-move = Zug
territory-column-result = Bei perfektem Spiel

label-territory-mirror = Spiegel
label-territory-moves-so-far = Die bisherigen Züge
label-territory-take-middle = Die Mitte nehmen
label-territory-first-move = Der erste Zug
label-territory-mirror-every-move = Jeden Zug spiegeln
label-territory-play-out = Zu Ende spielen
label-territory-result = Ergebnis

territory-can-first-win = Kann { $first } sicher gewinnen?
territory-not-the-mirror-move = Der Spiegelzug wäre { $plot } gewesen.
territory-not-a-mirror-move = Das ist kein Spiegelzug.
territory-unjudged = Wir prüfen, ob es einen besseren Zug gibt.
territory-is-best = Es gibt *keinen besseren Zug*.
territory-is-not-best = Das ist *nicht der beste Zug*.
territory-none-wins = Hier erzwingt kein Zug den Sieg.
territory-best-unknown = Ob es einen besseren Zug gibt, ist nicht exakt gelöst.
territory-image-is-free = Das Spiegelbild dieses Zuges ist noch frei.
territory-skipped = Das Spiel läuft weiter bis Zug { $turn }, und { $second } nimmt alles, was erlaubt ist.
territory-middle-decides = Jeder Zug von { $second } hat einen Zwilling. Nur die Mitte hat keinen, also entscheidet sie das Spiel.
territory-ask-twin = *Wohin kommt der Spiegelzug?*
territory-wants-to-copy = { $first } will jeden Zug von { $second } nachmachen.
territory-took =
    { WHO($player) ->
        [you] Du hast { $plot } genommen.
       *[other] { $player } hat { $plot } genommen.
    }
territory-words-for-middle = mitte, mittler, mittig, zentrum, zentral
territory-wrong-size = Das macht { $amount }. Die Spiegelstrategie nimmt hier { $right }.
territory-wrong-twin = Das würde { $plot } spiegeln. Geh genauso weit von der Mitte weg wie { $second }, nur auf der anderen Seite.
territory-middle-is-taken = Die Mitte ist schon vergeben.
territory-who-wins =
    { WHO($mover) ->
        [you] Du bist dran. Wer gewinnt, und wie?
       *[other] { $mover } ist dran. Wer gewinnt, und wie?
    }
territory-printed-move = Zug { $turn }, { $player }: { $plot }
territory-too-many-to-print = Dieses Spiel hat { $count } Züge, und auf dem Blatt stehen nur die ersten { $most }.
territory-key = { $first } nimmt { $plots }.

label-territory-atlas = Atlas
label-territory-question = Die Frage
label-territory-finding = Unser Ergebnis

territory-atlas-nobody = Niemand
territory-atlas-answer = Antwort
territory-atlas-hidden = Es wird noch kein Ergebnis gezeigt.
territory-atlas-source = Jedes Ergebnis ist exakt. Leere Stellen sind nicht berechnet.
territory-atlas-select = Wähle es aus, um zu spielen.
territory-atlas-result-only = Hier gibt es nur das Ergebnis: Das Spiel ist zu groß, um es exakt zu spielen.
territory-atlas-pale = Jedes Ergebnis ist exakt. Blasse Spiele sind zu groß zum Spielen.
territory-atlas-pale-and-blank = Jedes Ergebnis ist exakt. Blasse Spiele sind zu groß zum Spielen. Leere Stellen sind nicht berechnet.
territory-atlas-file-missing = Einige gespeicherte Ergebnisse wurden nicht geladen.
territory-atlas-reload = Lade die Seite neu, um es noch einmal zu versuchen.
territory-atlas-controls = Das Diagramm. Die Pfeiltasten gehen von Spiel zu Spiel, und Enter öffnet eins zum Spielen.
territory-atlas-column-game = Spiel
territory-atlas-not-computed = Nicht berechnet
territory-atlas-with-leads = { $outcome } (sicherer Vorsprung: { $leads })
territory-atlas-caption = { $game }: { $outcome }.
territory-atlas-enter = Enter öffnet es.
territory-atlas-try-one = Probiere erst ein Spiel: { $game }.
territory-atlas-ask = *Wer kann den Sieg erzwingen*, egal was die anderen tun?
territory-atlas-how-to-answer = Wähle eine Antwort, oder gib { $answers } ein.
territory-atlas-can-be-stopped = { $player } lässt sich stoppen.
territory-atlas-somebody-can = Doch, jemand kann es. Probiere jeden ersten Zug aus.
territory-atlas-description = Ein Diagramm: { $title }.
territory-atlas-task-leads = Spiele jede Länge durch, für beide Seiten so gut du kannst. Markiere den Vorsprung, den { $first } erzwingen kann.
territory-atlas-task-winners = Spiele jedes Spiel durch, für alle Seiten so gut du kannst. Schreib auf, wer den Sieg erzwingen kann, auch gegen alle anderen zusammen. Kann es niemand, mach einen Strich.
territory-atlas-key-leads = Von links nach rechts kann { $first } diesen Vorsprung erzwingen: { $leads }.
territory-atlas-key-winners = Wer kann in diesen { $count } Spielen den Sieg erzwingen? { $wins }.
territory-atlas-key-wins = { $name } in { $amount }
territory-atlas-key-unfinished = Einige dieser Spiele sind nicht berechnet.
territory-atlas-smallest-printed = Auf Papier zeigt das Diagramm nur die kleinsten Spiele.
territory-atlas-play = Spielen
territory-atlas-buttons = Schaltflächen, mit denen du ein anderes Spiel auswählst und spielst.
territory-atlas-equal-leads =
    { $count ->
        [one] { $count } Länge ergibt { $amount } Vorsprung
       *[other] { $count } Längen ergeben { $amount } Vorsprung
    }
territory-atlas-lead-axis = Vorsprung, km
territory-atlas-never-above = Kein gezeigtes Spiel hat mehr als { $amount } Vorsprung
