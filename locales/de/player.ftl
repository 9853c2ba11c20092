control-close = Schließen

player-name = { $game }: { $view }
player-board = Spielfeld

player-previous = Voriger Schritt
player-next = Nächster Schritt
player-play = Abspielen
player-pause = Pause
player-step = Schritt
player-step-of = Schritt { $step } von { $last }
player-step-in = Schritt { $step } von { $last }: { $chapter }
player-speed = Tempo
player-half-speed = ½×
player-times-speed = { $times }×
player-quiz = Frag mich
player-your-turn = Jetzt du
player-show-answer = Lösung zeigen
player-answer = Deine Antwort
player-check = Prüfen
player-reveal = Auflösen
player-score = Punkte: { $right } von { $asked }
player-score-heard = Das Quiz ist zu Ende. Dein Ergebnis: { $right } von { $asked }.
player-retry-missed =
    { $missed ->
        [one] Die falsche noch einmal
       *[other] Die { $missed } falschen noch einmal
    }
player-searching = Suche läuft
player-stop = Stopp

player-undo = Zurück
player-hint = Tipp
player-show-move = Zug zeigen
player-hide-hint = Tipp ausblenden
player-take-back = Zurücknehmen
player-go-on = Weiter
player-try-again = Noch einmal
player-play-again = Noch ein Spiel
player-show-why = Zeig mir, warum

player-more = Mehr
player-show-proof = Beweis zeigen
player-hide-proof = Beweis ausblenden
player-show-all = Alle Züge zeigen
player-hide-all = Alle Züge ausblenden
player-explain = Diese Stellung erklären
player-see-mistake = Fehler in Zug { $step } ansehen
player-redo = Wiederholen
player-new-game = Neues Spiel
player-side = Deine Seite
player-watch = Zuschauen
player-opponent = Gegner
player-your-move = Dein Zug
player-type-move = Zug eingeben
player-move = Ziehen
