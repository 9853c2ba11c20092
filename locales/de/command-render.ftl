render-help-figure = Ein Grafik-String wie 'nim?piles=8,6,3', ein Link darauf oder -, um ihn von der Standardeingabe zu lesen
render-help-output = Die Zieldatei: .svg oder .png für den Schritt der Grafik, .gif oder .mp4 für einen Clip
render-help-steps = Die Schritte eines Clips, beide Grenzen eingeschlossen [Standard: alle]
render-help-width = Die Breite in Pixeln, von 300 bis 4000 [Standard: 800, bei einem Video 1280]
render-help-height = Die Höhe in Pixeln, von 150 bis 4000 [Standard: nach Bedarf, bei einem Video ohne --width 720]
render-help-duration = Die Länge eines Clips. Ein kurzer behält die wichtigsten Schritte [Standard: Zeit, um jeden Schritt zu lesen]
render-help-title = Eine Überschrift über dem Bild
render-help-theme = Die Farben
render-help-color = Eine eigene Farbe, zum Beispiel player-1=#ffd23f. Die Namen sind player-1 bis player-6, background, ink und accent
render-help-no-caption = Lässt den Satz unter dem Bild weg
render-help-no-font = Lässt die Schrift aus einem SVG weg, für eine Seite, die sie schon hat
render-help-blank = Verbirgt die Lösungen: nur das Rätsel und leere Tabellen

render-solving = Wird gelöst (Strg+C bricht ab)
render-drawing = Wird gezeichnet (Strg+C bricht ab)

render-bad-ending = Der Dateiname muss auf .mp4, .svg, .png oder .gif enden. Bei { $name } ist das nicht so.
render-steps-need-clip = --steps gilt nur für .gif und .mp4. Für einen einzelnen Schritt schreib step=N in die Grafik.
render-duration-needs-clip = --duration gilt nur für .gif und .mp4.
render-bad-color = { $text } ist kein Name mit Farbe wie player-1=#ffd23f. Die Namen sind { $names }.
render-no-area = Das Bild hat keine Fläche.
render-not-a-file = Kann { $path } nicht schreiben: Das ist keine normale Datei.
render-read-only = Kann { $path } nicht schreiben: Die Datei ist schreibgeschützt.
render-cannot-write = Kann { $path } nicht schreiben: { $cause }.
render-no-ffmpeg = Für .mp4 ist das Programm ffmpeg nötig, und es wurde nicht gefunden. Installiere es mit „sudo apt install ffmpeg“ unter Debian oder Ubuntu, mit „brew install ffmpeg“ unter macOS oder mit „winget install ffmpeg“ unter Windows. Für .gif brauchst du nichts weiter.
render-ffmpeg-failed = Das Programm ffmpeg konnte das Video nicht erstellen: { $cause }
render-no-font = Keine Schrift auf diesem Computer enthält „{ $letter }“. Installiere für Chinesisch Noto Sans CJK, unter Debian oder Ubuntu das Paket fonts-noto-cjk. Eine SVG-Datei braucht hier keine Schrift.
