command-error = Fehler: { $error }
command-note = Hinweis: { $note }
command-unreadable-file = Kann { $path } nicht lesen: { $cause }.
command-unreadable-input = Kann die Standardeingabe nicht lesen: { $cause }.
judge-take-misere = Fall { $case } hat mehrere Stapel. Mit --take und --misere zusammen lässt sich nur ein einzelner Stapel lösen.

command-length = Länge
command-atlas-bad-length = Eine Länge muss größer als 0 sein und darf höchstens { $most } km betragen, nicht { $text }.
command-atlas-bad-grid = Das Raster muss 1 km in ganze Meter teilen. Mit { $text } geht das nicht.
command-atlas-no-length = Keine Länge von { $from } bis { $to } km liegt auf dem { $grid }-km-Raster.
command-atlas-up-to-needs-two = --sides up-to braucht zwei Spieler, nicht { $players }.
command-search-stopped = Eine Suche wurde vorzeitig beendet.

prove-no-range = --to muss größer als { $from } km sein, nicht { $to }.
prove-not-found = Für { $from } bis { $to } km wurde kein Zertifikat gefunden. Das heißt nicht, dass es keins gibt.
prove-rejected = Das Zertifikat für { $from } bis { $to } km hat die Prüfung nicht bestanden. Dort ist also nichts bewiesen. Das ist ein Fehler in Perfect Play.

memory-too-small = Der Speicher muss mindestens { $least }MB betragen, nicht { $text }.
memory-not-a-size = Der Speicher muss eine Größe wie 500MB oder 2GB sein, nicht { $text }.
memory-reduced = Das System hat weniger Speicher, als --memory verlangt. Die Suche nutzt { $megabytes } MB und dauert vielleicht länger.
memory-none = Das System hat zu wenig Speicher. Die Suche braucht { $least } MB.

command-about = Löst, bewertet und zeichnet Brennende Münzen, Nim und die Lava-Pacht
command-solve = Sagt, wer die Stellung einer Grafik gewinnt und mit welchen Zügen
command-judge = Beantwortet jeden Fall einer Wettbewerbsdatei
command-render = Zeichnet einen Schritt als SVG oder PNG oder mehrere Schritte als GIF oder MP4
command-atlas = Löst lava oder squares für einen ganzen Bereich von Größen, als CSV
solve-figure = Ein Grafik-String wie 'nim?piles=8,6,3', ein Link darauf oder -, um ihn von der Standardeingabe zu lesen
solve-json = Gibt das Ergebnis als JSON aus
judge-coins = Gibt für jede Münzreihe die Summe von Spieler 1 aus
judge-nim = Gibt für jede Stellung aus, wer gewinnt: `first` oder `second`
judge-misere = Wer die letzte Münze nimmt, verliert
judge-max = Ein Zug nimmt höchstens K Münzen
judge-take = Ein Zug nimmt eine dieser Anzahlen, zum Beispiel 1,3,4 oder `squares`. Wer nicht ziehen kann, verliert
judge-file = Die Anzahl der Fälle, dann für jeden Fall n und n Werte [Standard: Standardeingabe]
judge-single = Die Eingabe ist ein einzelner Fall, ohne Anzahl der Fälle
judge-list = Die Eingabe ist eine Zeile oder Spalte einer Tabelle, ganz ohne Anzahlen
judge-until-zero = Vor den Fällen steht keine Anzahl, und eine 0 beendet sie
judge-counted = Die Eingabe beginnt mit der Anzahl der Fälle, auch wenn sie zu --until-zero passen würde
command-atlas-help-players = Wie viele mitspielen, von 2 bis 6
command-atlas-help-memory = Wie viel Speicher höchstens genutzt wird, zum Beispiel 500MB. Weniger kostet Zeit, aber nie Genauigkeit [Standard: 2GB]
command-atlas-help-threads = Wie viele Zeilen gleichzeitig berechnet werden [Standard: eine je Kern]
command-atlas-help-lava = Gibt für jede Länge auf dem Raster aus, welchen Vorsprung in km jeder Spieler sicher hat
command-atlas-help-grid = Der Abstand der Pflöcke in km. Er teilt 1 km in ganze Meter
command-atlas-help-from = Die kleinste Länge [Standard: ein Rasterschritt]
command-atlas-help-to = Die größte Länge
command-atlas-help-squares = Gibt für jedes Rechteck aus, wer den Sieg erzwingen kann, oder nichts, wenn es niemand kann
command-atlas-help-to-side = Die längste Seite in km
command-atlas-help-sides = Ob Zug t eine Seite von genau t oder bis zu t legt
command-prove = Sucht und prüft einen Beweis für das Spiel ohne Raster
prove-lava = Beweist, dass Spieler 1 mit genau 1 km führt, für jede reelle Länge in einem Bereich
prove-from = Die kleinste Länge in ganzen km
prove-to = Die größte Länge in ganzen km
prove-threads = Wie viele Threads genutzt werden [Standard: einer je Kern]
