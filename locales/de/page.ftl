page-brand = Perfect Play
page-tab-title = { $name } · Perfect Play
page-door-title = Perfect Play: Schlägst du den Computer?

page-games = Spiele
page-sections = Lernen und unterrichten
page-puzzles = Rätsel
page-daily = Rätsel des Tages
page-lessons = Lektionen
page-teach = Unterricht
page-present = Präsentieren
page-add-to-deck = In Foliensatz
page-decks = Foliensätze
page-read-lesson = Lektion lesen
page-unaided = Ohne Hilfe, für die Klasse
page-share = Teilen
page-language = Sprache
page-machine-translations = Alle Sprachen außer Englisch sind maschinell übersetzt. Muttersprachler haben sie noch nicht geprüft.
page-dark-theme = Dunkles Design
page-menu = Menü

page-views = Ansichten
page-more-views = Mehr
page-examples = Beispiele
page-random = Zufallsrätsel
page-open-file = Wettbewerbsdatei oder Tabelle öffnen …
page-paste-too-long = Es wurde nichts eingefügt: In dieses Feld passen höchstens { $most } Zeichen.
page-rules = Regeln
page-keys = Die Pfeiltasten links und rechts gehen einen Schritt. Die Leertaste spielt ab oder pausiert. Pos1 und Ende springen, und mit Tab kommst du zum Spielfeld.
page-options = Optionen
label-page-moves = Bisherige Züge
label-page-moves-hint = Noch keine
label-page-names = Namen
label-page-names-hint = Mit Kommas dazwischen
label-page-seed = Startwert
label-page-help = Hilfe
label-page-help-full = Immer
label-page-help-ask = Auf Wunsch
label-page-help-none = Nie
page-help-never = „Nie“ blendet auch diese Liste aus. Mit „Zurück“ im Browser kommt sie wieder.
page-back-to-game = Zurück zum Spiel

page-door-heading = Schlägst du einen Computer, der nie Fehler macht?
page-door-heading-short = Schlägst du mich?
page-just-show-me = Zeig mir einfach, wie es geht
page-see-why = Warum?
page-ways-in = Mehr entdecken
page-way-daily = *Rätsel des Tages:* { $game }
page-way-teaching = *Du unterrichtest?* Lektionen, Folien und Arbeitsblätter
page-way-writing = *Du schreibst?* Bau eine Grafik in deinen Beitrag ein

page-ladders = Rätsel nach Spiel
page-ladder = { $game }: Rätsel
page-ladder-link = { $game }: alle Rätsel
page-ladder-progress =
    { $is_complete ->
        [yes] Du hast alle { $all } gelöst. Gut gemacht!
       *[no] { $won ->
            [0] Es gibt { $all }. Jedes zeigt dir eine neue Idee.
           *[other] Du hast { $won } von { $all } gelöst.
        }
    }
page-ladder-go =
    { $won ->
        [0] Start
       *[other] Weiter
    }
page-solved = Gelöst
page-rung = Rätsel { $number }: { $title }
page-who-starts = Der nächste Zug gehört dir, wenn du willst. *Wer soll anfangen?*
page-i-start = Ich zuerst
page-you-start = Computer zuerst
page-computer-starts = Der Computer fängt an.
page-won = Du gewinnst!
page-won-by = Du gewinnst { $most } zu { $least }!
page-lost = Diesmal gewinne ich
page-lost-by = Ich gewinne { $most } zu { $least }
page-tied = Unentschieden
page-next-puzzle = Nächstes Rätsel
page-all-puzzles = Alle Rätsel
page-challenge = Fordere Freunde heraus

page-bad-link = Dieser Link lässt sich nicht öffnen. { $cause }
page-refused = Dieser Link lässt sich nicht öffnen
page-no-such-page = Es gibt keine Seite { $name }.
page-nothing-changed = An deinen Daten wurde nichts geändert.
page-fetching = Wird geladen …
page-fetch-again = Noch einmal
