site-name = Perfect Play
site-title = Perfect Play : peux-tu battre l’ordinateur ?
site-summary = Trois petits jeux où tu peux toujours gagner, une fois que tu sais comment. Joue, perds, et vois pourquoi.

site-loading = Chargement de Perfect Play…

site-needs-scripts = Perfect Play a besoin de JavaScript. Active-le pour cette page, puis recharge-la.
site-needs-wasm = Perfect Play a besoin de WebAssembly. Ce navigateur ne l’a pas, ou l’a désactivé.
site-old-browser = Perfect Play a besoin d’un navigateur plus récent, comme Safari 16.4 ou Chrome 111.
site-not-downloaded = Perfect Play n’a pas pu être téléchargé. Vérifie la connexion, puis recharge la page.
site-file-is-cut = Il manque la fin de ce fichier. Demande une nouvelle copie, ou enregistre-le de nouveau.
site-fault-at-start = Un problème est survenu au démarrage de Perfect Play. Recharge la page pour réessayer.
site-fault = Un problème est survenu, et Perfect Play s’est arrêté. Recharge la page : l’adresse contient toujours ta figure.
site-frame-not-downloaded = Cette figure n’a pas pu être chargée. Vérifie la connexion, puis recharge la page.

site-part-not-downloaded = Cette partie de Perfect Play n’a pas pu être téléchargée. Vérifie la connexion, puis réessaie.
site-part-unknown = Cette copie de Perfect Play ne contient pas « { $name } ».
site-copy-is-cut = Seule une partie du fichier est arrivée, donc rien n’a été enregistré. Vérifie la connexion, puis réessaie.
