tools-file-title = Choisis les nombres à afficher
tools-file-choose = Un fichier de concours ou de tableur
tools-file-pasted = Ce que tu as collé
tools-file-reading = Lecture du fichier…
tools-file-unreadable = Ce fichier est illisible. Choisis-le de nouveau.
tools-file-cannot-show = Impossible à afficher
