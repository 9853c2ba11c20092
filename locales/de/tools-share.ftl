share-title = Diese Grafik teilen
share-tabs = Was du teilen willst
share-tab-link = Link und Bild
share-tab-clip = Clip
share-tab-embed = Einbetten
share-figure-title = { $game }: { $view }

share-link = Link
share-copy-link = Link kopieren
share-copied = Kopiert.
share-copy-refused = Der Browser hat das Kopieren nicht erlaubt. Markiere den Text und kopiere ihn selbst.
share-send = Senden
share-sheet-refused = Das Gerät hat ihn nicht gesendet. Kopiere stattdessen den Link.
share-long-link = Dieser Link hat { $length } Zeichen. E-Mail- und Chatprogramme kürzen ihn vielleicht, und dann lässt er sich nicht öffnen. Eine gespeicherte Datei ist sicherer.
share-challenge = Fordere Freunde heraus
share-challenge-note = Sie bekommen das Rätsel zum Spielen, ohne deine Züge und ohne die Lösung.
share-qr = QR-Code
share-qr-title = Zum Öffnen scannen
share-qr-picture = QR-Code des Links
share-qr-fine = Dieser Link ist lang, deshalb ist sein Code sehr fein. Zum Scannen muss man vielleicht näher herangehen.
share-qr-too-long = Dieser Link hat { $length } Zeichen, zu viele für einen QR-Code. Sende stattdessen den Link oder eine gespeicherte Datei.
share-offline = Offline speichern
share-offline-note = Eine Datei, die ohne Internet funktioniert. Auf iPad und iPhone läuft sie nicht: Öffne dort einmal die Website und füge sie zum Home-Bildschirm hinzu.

share-address = Öffentliche Adresse
share-address-example = https://example.org/perfect-play/
share-address-file = Diese Seite ist eine Datei auf diesem Computer. Wer deinen Beitrag liest, kann sie nicht erreichen. Wo ist sie veröffentlicht?
share-address-private = Diese Seite liegt auf { $host }. Wer deinen Beitrag liest, kann sie dort nicht erreichen. Wo ist sie veröffentlicht?
share-bad-address = { $text } ist keine Webadresse wie https://example.org/perfect-play/.

share-drawing = Wird gezeichnet …
share-previous-step = Voriger Schritt
share-next-step = Nächster Schritt
share-step = Schritt
share-step-of = Schritt { $step } von { $last }
share-png = PNG
share-svg = SVG
share-download-png = PNG speichern
share-download-svg = SVG speichern
share-picture-options = Namen, Farben und Größe
share-theme = Design
share-theme-light = Hell
share-theme-dark = Dunkel
share-theme-auto = Automatisch
share-names = Namen
share-names-example = z. B. Gelb, Türkis
share-colors = Farben
share-color-player = Spieler { $number }
share-color-background = Hintergrund
share-color-ink = Text
share-color-accent = Akzent
share-colors-reset = Standardfarben
share-caption = Bildtext
share-proof = Beweis
share-heading = Titel
share-shape = Format
share-shape-wide = Quer
share-shape-square = Quadrat
share-shape-upright = Hoch
share-shape-fitted = Wie die Grafik
share-width = Breite
share-pixels-automatic = Automatisch oder Pixel
share-bad-pixels = Eine Größe muss eine Anzahl Pixel sein, nicht { $text }.

share-seconds = Sekunden
share-seconds-automatic = Zeit zum Lesen aller Schritte
share-bad-seconds = Die Länge muss eine Anzahl Sekunden sein, nicht { $text }.
share-steps = Schritte
share-steps-example = Alle oder z. B. 3..9
share-clip-play = Vorschau abspielen
share-clip-stop = Vorschau stoppen
share-clip-facts =
    { $steps ->
        [one] Der Clip zeigt ein Bild
       *[other] Der Clip zeigt { $steps } Schritte
    } in { $seconds ->
        [one] einer Sekunde.
       *[other] { $seconds } Sekunden.
    }
share-download-mp4 = MP4 speichern
share-download-webm = WebM speichern
share-download-gif = GIF speichern
share-only-webm = Dieser Browser kann kein MP4 erstellen, deshalb wird es ein WebM-Video. Manche Websites nehmen nur MP4 an.
share-no-video = Dieser Browser kann das Video hier nicht erstellen. Ein GIF kannst du trotzdem speichern.
share-video-failed = Der Browser konnte das Video nicht fertigstellen. Versuch es mit einer kleineren Breite oder mit einem GIF.
share-cannot-draw = Der Browser konnte das Bild nicht zeichnen. Versuch es mit einer kleineren Breite.

share-progress = Export
share-stop = Stopp
share-stopped = Gestoppt. Es wurde nichts gespeichert.
share-saved = { $name } gespeichert ({ $size } kB).
share-saved-webm = { $name } gespeichert ({ $size } kB). Es ist ein WebM, weil der Browser dieses MP4 nicht erstellen kann.

share-platform = Plattform
share-snippet = Zum Einfügen
share-copy-snippet = Code kopieren
share-fallback = Öffne den Link, um diese Grafik zu sehen.
share-html = HTML, Ghost oder Jekyll
share-html-advice = Füge das dort ein, wo deine Seite Skripte erlaubt.
share-hugo = Hugo
share-hugo-once = Speichere das einmal für deine Website als { $file }.
share-hugo-advice = Füge dann das hier in deinen Beitrag ein.
share-shortcode = Shortcode
share-copy-shortcode = Shortcode kopieren
share-wordpress = WordPress
share-wordpress-advice = Füge das in den Block-Editor ein. Wenn dein Tarif oder deine Rolle Skripte entfernt, nimm ein Bild.
share-react = React
share-react-advice = Speichere das als .tsx- oder .jsx-Datei und verwende ihre Komponente. Sie braucht React 19.
share-reveal = reveal.js
share-reveal-advice = Füge das zwischen deine Folien ein. Der Presenter geht die Grafik Schritt für Schritt durch und blättert dann weiter.
share-iframe = Iframe: Moodle, Canvas
share-iframe-advice = Füge das in die HTML-Ansicht des Editors ein.
share-notion = Adresse: Notion
share-notion-advice = Füge das ein, wo ein Einbettungsblock nach einer Adresse fragt.
share-markdown = Markdown mit Bild
share-markdown-clip = Markdown mit GIF
share-markdown-advice = Beim Kopieren wird auch das Bild gespeichert. Lade es hoch und ersetze seinen Namen durch seine Adresse.
share-frame = Rahmen
share-frameless-advice = Ohne Rahmen stellst du „Hintergrund“ am besten auf die Farbe deiner eigenen Seite.
share-spoiler = Lösung verbergen
share-autoplay = Autostart
share-loop = Schleife
share-quiz = Quiz
share-controls = Bedienung
share-controls-full = Alles
share-controls-minimal = Minimal
share-controls-none = Keine
share-help = Hilfe
share-help-full = Immer sichtbar
share-help-ask = Auf Wunsch
share-help-none = Keine
share-font = Schrift
share-font-example = z. B. Georgia, serif
share-bad-font = { $text } ist keine Liste von Schriften wie Georgia, serif.
share-height = Höhe
share-unaided-title = Der Link für deine Klasse
share-unaided-about = Zwei Kinder können sich einen Bildschirm teilen. Sie bekommen keinen Tipp, keinen Beweis und kein Beispiel, und nichts unterbricht ihr Spiel.
share-unaided-back = Der Schalter verschwindet, wenn du dieses Fenster schließt. Mit „Zurück“ in deinem Browser bekommst du die Hilfe hier wieder.
