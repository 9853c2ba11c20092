site-embed-title = Perfect Play
site-embed-loading = Die Grafik wird geladen …
site-embed-no-script = Diese Grafik braucht JavaScript.
site-embed-crashed = Diese Grafik wurde wegen eines Fehlers angehalten. Lade die Seite neu, um sie wieder zu starten.
