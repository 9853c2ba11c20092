deck-shelf = Deine Foliensätze
deck-all = Alle Foliensätze
deck-shelf-about = Deine Foliensätze liegen nur in diesem Browser, und ein Browser kann sie löschen. Safari tut das nach einer Woche ohne Besuch. Speichere zur Sicherheit jeden Foliensatz als Datei.
deck-new = Neuer Foliensatz
deck-open-file = Datei öffnen
deck-no-decks = Noch keine Foliensätze
deck-no-figures = Noch keine Grafiken
deck-first-steps = Beginne mit dem fertigen Foliensatz einer Lektion. Oder öffne ein Spiel, geh zum gewünschten Schritt und wähle unter „Unterricht“ den Punkt „In Foliensatz“.
deck-see-lessons = Zu den Lektionen
deck-open-game = Spiel öffnen
deck-count =
    { $count ->
        [one] { $count } Grafik
       *[other] { $count } Grafiken
    }
deck-in-this-file = In dieser Datei gespeichert.
deck-bin = Gelöschte Foliensätze
deck-restore = Zurückholen
deck-erase = Endgültig löschen
deck-erase-question = Endgültig löschen?
deck-erase-about = Du kannst ihn dann nur noch aus einer Datei oder einem Link zurückholen, den du gespeichert hast.
deck-keep = Behalten

deck-file-none = Noch nicht als Datei gespeichert.
deck-file-outdated = Seit dem Speichern als Datei geändert.
deck-file-current = Als Datei gespeichert.
deck-storage-unavailable = Diese Seite kann den Speicher des Browsers nicht nutzen.
deck-storage-full = Der Speicher dieses Browsers ist voll.
deck-unkept = { $cause } Deine Änderungen bleiben nur, bis diese Seite geschlossen oder neu geladen wird. Speichere den Foliensatz als Datei, um sie zu behalten.
deck-save-now = Datei jetzt speichern
deck-unreadable = Ein Foliensatz in diesem Browser ist beschädigt oder stammt aus einem neueren Perfect Play. Er bleibt unverändert.
deck-unreadable-download = Unverändert herunterladen
deck-refused = Dieser Link lässt sich nicht öffnen
deck-refused-about = An deinen Daten wurde nichts geändert.
deck-not-here = Dieser Foliensatz liegt nicht in der Ablage dieses Browsers. Um einen Foliensatz mitzunehmen, speichere ihn als Datei oder wähle „An Lehrkraft senden“.
deck-file-empty = { $name } enthält keinen Foliensatz. Wähle eine Datei, die mit „Als Datei speichern“ erstellt wurde.
deck-file-unreadable = Der Browser konnte { $name } nicht lesen.

deck-title = Titel des Foliensatzes
deck-present = Präsentieren
deck-print = Arbeitsblatt drucken
deck-print-advice = Um diesen Foliensatz zu drucken, wähle auf seiner Seite „Arbeitsblatt drucken“.
deck-save = Als Datei speichern
deck-saving = Datei wird erstellt …
deck-saved = Gespeichert als { $name }.
deck-more = Mehr
deck-shelve = Kopie in meine Ablage legen
deck-shelved = Eine Kopie dieses Foliensatzes liegt jetzt in deiner Ablage.
deck-duplicate = Kopie erstellen
deck-copy-title = { $name } (Kopie)
deck-delete = Foliensatz löschen
deck-delete-question = Diesen Foliensatz löschen?
deck-delete-about = „{ $name }“ kommt zu den gelöschten Foliensätzen unter deiner Ablage. Von dort kannst du ihn zurückholen.
deck-in-bin = Du hast diesen Foliensatz gelöscht. In deiner Ablage kannst du ihn zurückholen.
deck-linked = Ändere, was du willst: Bei der ersten Änderung kommt eine Kopie in deine Ablage.
deck-holds-answers = Das ist die Fassung für Lehrkräfte. Sie enthält die Lösungen.
deck-is-copy = Du hast diesen Foliensatz schon einmal geändert. Das ist deine Kopie.
deck-open-original = Original öffnen
deck-has-copy = Du hast auch eine geänderte Kopie dieses Foliensatzes.
deck-open-copy = Deine Kopie öffnen
deck-figure = Grafik { $number }
deck-open-figure = Grafik { $number } auf der Seite öffnen
deck-present-from = Ab hier präsentieren
deck-move-up = Nach oben
deck-move-down = Nach unten
deck-remove = Entfernen
deck-add-link = Grafik per Link hinzufügen
deck-appended = Grafik { $number } hinzugefügt.
deck-moved = Grafik { $number } auf Platz { $place } verschoben.
deck-removed = Grafik { $number } entfernt.
deck-undo = Rückgängig
deck-undid = Die Grafik ist wieder auf Platz { $place }.
deck-undid-adding = Die hinzugefügte Grafik ist wieder weg.

deck-slide-title = Titel
deck-slide-note = Notiz
deck-slide-answer = Lösung, nicht für die Klasse
deck-slide-show-answer = Lösung zeigen
deck-slide-from = Von Schritt
deck-slide-to = Bis Schritt
deck-slide-steps = von { $count }

deck-add-title = In Foliensatz aufnehmen
deck-add = Hinzufügen
deck-add-to = Hinzufügen zu
deck-add-to-new = Neuer Foliensatz
deck-add-to-copy = Meine Kopie von „{ $name }“
deck-added =
    { $count ->
        [one] Hinzugefügt. „{ $name }“ hat jetzt { $count } Grafik.
       *[other] Hinzugefügt. „{ $name }“ hat jetzt { $count } Grafiken.
    }
deck-see = Zum Foliensatz
deck-done = Fertig
deck-add-elsewhere = An anderen Foliensatz anhängen
deck-add-elsewhere-about =
    { $count ->
        [one] Die Grafik dieses Foliensatzes kommt ans Ende des anderen. Dieser Foliensatz bleibt, wie er ist.
       *[other] Die { $count } Grafiken dieses Foliensatzes kommen ans Ende des anderen. Dieser Foliensatz bleibt, wie er ist.
    }

deck-give = An die Klasse geben
deck-give-about = Die Klasse bekommt die Folien zum Lesen und Spielen im eigenen Tempo. Ihr Link und ihre Datei enthalten keine deiner Lösungen.
deck-give-file = Datei für die Klasse speichern
deck-give-qr = QR-Code
deck-give-try = Ansicht der Klasse
deck-class-file = { $name } für die Klasse
deck-file-about = Die Datei braucht kein Internet. Auf iPad und iPhone läuft sie nicht: Öffne dort einmal den Link und füge ihn zum Home-Bildschirm hinzu.
deck-send = An Lehrkraft senden
deck-send-about =
    { $answers ->
        [yes] Dieser Link enthält den ganzen Foliensatz, wie er jetzt ist, mit deinen Lösungen. Wähle für den Unterricht „An die Klasse geben“.
       *[no] Dieser Link enthält den ganzen Foliensatz, wie er jetzt ist. Wer ihn öffnet, kann eine eigene Kopie bearbeiten.
    }
deck-link = Link
deck-copy-link = Link kopieren

deck-place = { $number } von { $count }
class-slides = Folien
class-previous = Vorige Folie
class-next = Nächste Folie
class-listed = { $number }. { $name }

present-name = Präsentation
present-place-at-end = { $number } von { $count } · Ende
present-end = Ende
present-back = Zurück
present-next = Weiter
present-quiz = Quiz
present-proof = Beweis
present-dark = Dunkel
present-keys = Tasten
present-leave = Beenden
present-full-screen = Vollbild
present-blank = Das Bild ist ausgeblendet. Wieder einblenden
present-key-page-down = Bild ab
present-key-page-up = Bild auf
present-key-space = Leertaste
present-key-home = Pos1
present-key-end = Ende
present-key-escape = Esc
present-does-next = Nächster Schritt oder Lösung zeigen
present-does-previous = Voriger Schritt
present-does-first = Erster Schritt dieser Grafik
present-does-last = Letzter Schritt dieser Grafik
present-does-blank = Bild aus- und wieder einblenden
present-does-quiz = Quiz: vor jedem wichtigen Schritt die Klasse fragen
present-does-proof = Warum: den Beweis neben einem Spiel ein- oder ausblenden
present-does-theme = Dunkel oder hell
present-does-note = Titel und Notiz in großer Schrift
present-does-help = Diese Liste
present-does-leave = Erst das Vollbild beenden, dann die Präsentation

worksheet-name = Arbeitsblatt
worksheet-back = Zurück zum Foliensatz
worksheet-pages = Seiten
worksheet-both = Arbeitsblatt und Lösungsblatt
worksheet-only = Nur Arbeitsblatt
worksheet-key-only = Nur Lösungsblatt
worksheet-variants = Varianten
worksheet-variants-note = Jede Variante hat eigene Zahlen und ein eigenes Lösungsblatt. Deine Notizen und Lösungen fehlen darin, weil sie nur zu deinen Zahlen passen.
worksheet-variant-title = { $title } · Variante { $number }
worksheet-print = Drucken
worksheet-preparing = Die Aufgaben werden für das Lösungsblatt gelöst …
worksheet-stop = Stopp
worksheet-warnings = Vor dem Drucken
worksheet-warning = Aufgabe { $number }: { $warning }
worksheet-pupil = Name
worksheet-date = Datum
worksheet-answer = Antwort
worksheet-key = Lösungsblatt
worksheet-key-title = Lösungsblatt: { $title }
