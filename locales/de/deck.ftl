deck-untitled = Foliensatz ohne Titel
deck-slide-name = { $game }: { $view }
deck-slide-unopened = Eine Grafik, die sich nicht öffnen lässt

deck-cut-off = Dieser Foliensatz ist abgeschnitten: Das Ende seines Links fehlt. Bitte um den ganzen Link oder um eine Datei.
deck-damaged = Dieser Foliensatz ist beschädigt: Sein Link oder seine Datei wurde verändert. Bitte um eine neue Kopie.
deck-newer = Dieser Foliensatz stammt aus einem neueren Perfect Play: Er hat das Format { $version }, und diese Seite liest Format { $known }. Öffne ihn auf der Website, auf der er erstellt wurde.
deck-bad-version = Dieser Foliensatz ist beschädigt: { $version } ist keine Formatnummer.
deck-stored-unreadable = Der Foliensatz in diesem Browser ist beschädigt oder stammt aus einem neueren Perfect Play. Er bleibt unverändert.

deck-problem-unopened = Diese Grafik lässt sich nicht zeichnen. { $cause }
deck-problem-no-data = Die gespeicherten Ergebnisse konnten nicht geladen werden. Das Diagramm ist deshalb unvollständig.
deck-problem-stopped = Du hast die Suche gestoppt. Auf dem Lösungsblatt fehlt deshalb vielleicht die Lösung.
deck-problem-repeated = Wir haben zu wenige Rätsel dieser Schwierigkeit gefunden. Einige Varianten haben deshalb dieselben Zahlen.
