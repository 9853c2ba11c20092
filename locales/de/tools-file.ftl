tools-file-title = Welche Zahlen sollen gezeigt werden?
tools-file-choose = Eine Wettbewerbsdatei oder eine Tabelle
tools-file-pasted = Was du eingefügt hast
tools-file-reading = Die Datei wird gelesen …
tools-file-unreadable = Diese Datei lässt sich nicht lesen. Wähle sie noch einmal aus.
tools-file-cannot-show = Nicht darstellbar
