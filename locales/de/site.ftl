site-name = Perfect Play
site-title = Perfect Play: Schlägst du den Computer?
site-summary = Drei kleine Spiele, die du immer gewinnen kannst, wenn du weißt, wie. Spiel, verlier und finde heraus, warum.

site-loading = Perfect Play wird geladen …

site-needs-scripts = Perfect Play braucht JavaScript. Schalte es für diese Seite ein und lade sie neu.
site-needs-wasm = Perfect Play braucht WebAssembly. In diesem Browser fehlt es, oder es ist ausgeschaltet.
site-old-browser = Perfect Play braucht einen neueren Browser, zum Beispiel Safari 16.4 oder Chrome 111.
site-not-downloaded = Perfect Play konnte nicht heruntergeladen werden. Prüfe die Verbindung und lade die Seite neu.
site-file-is-cut = Das Ende dieser Datei fehlt. Bitte um eine neue Kopie oder speichere sie noch einmal.
site-fault-at-start = Beim Start von Perfect Play ist etwas schiefgegangen. Lade die Seite neu, um es noch einmal zu versuchen.
site-fault = Etwas ist schiefgegangen, und Perfect Play wurde angehalten. Lade die Seite neu: Deine Grafik steckt noch in der Adresse.
site-frame-not-downloaded = Diese Grafik konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.

site-part-not-downloaded = Dieser Teil von Perfect Play konnte nicht heruntergeladen werden. Prüfe die Verbindung und versuch es noch einmal.
site-part-unknown = In dieser Kopie von Perfect Play fehlt „{ $name }“.
site-copy-is-cut = Nur ein Teil der Datei ist angekommen, deshalb wurde nichts gespeichert. Prüfe die Verbindung und versuch es noch einmal.
