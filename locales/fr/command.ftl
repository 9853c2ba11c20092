command-error = erreur : { $error }
command-note = remarque : { $note }
command-unreadable-file = Impossible de lire { $path } : { $cause }.
command-unreadable-input = Impossible de lire l’entrée standard : { $cause }.

judge-take-misere = Le cas { $case } a plusieurs tas. Avec à la fois --take et --misere, on ne peut résoudre qu’un seul tas.

command-length = Longueur
command-atlas-bad-length = Une longueur doit dépasser 0 et valoir au plus { $most } km, pas { $text }.
command-atlas-bad-grid = La grille doit partager 1 km en pas d’un nombre entier de mètres, ce que { $text } ne fait pas.
command-atlas-no-length = Aucune longueur de { $from } à { $to } km n’est sur la grille de { $grid } km.
command-atlas-up-to-needs-two = --sides up-to demande deux joueurs, pas { $players }.
command-search-stopped = Une recherche s’est arrêtée avant la fin.

prove-no-range = --to doit dépasser { $from } km, ce qui n’est pas le cas de { $to }.
prove-not-found = Aucun certificat n’a été trouvé de { $from } à { $to } km. Cela ne prouve pas qu’il n’en existe pas.
prove-rejected = Le certificat de { $from } à { $to } km a échoué à la vérification, donc rien n’y est démontré. C’est un défaut de Perfect Play.

memory-too-small = La mémoire doit être d’au moins { $least }MB, pas { $text }.
memory-not-a-size = La mémoire doit être une taille comme 500MB ou 2GB, pas { $text }.
memory-reduced = Le système a moins de mémoire que --memory n’en demande. La recherche utilisera { $megabytes } Mo, et sera peut-être plus longue.
memory-none = Le système a trop peu de mémoire. La recherche demande { $least } Mo.

command-about = Résout, juge et dessine les Pièces brûlantes, le jeu de Nim et Lave à louer
command-solve = Dire qui gagne la position d’une figure, et par quels coups
command-judge = Répondre à chaque cas d’un fichier de concours
command-render = Dessiner une étape en SVG ou en PNG, ou une suite d’étapes en GIF ou en MP4
command-atlas = Résoudre la lave ou les carrés pour toute une série de tailles, en CSV
solve-figure = Un code de figure comme 'nim?piles=8,6,3', un lien vers une figure, ou - pour lire l’entrée standard
solve-json = Afficher le verdict en JSON
judge-coins = Afficher le total du joueur 1 pour chaque rangée de pièces
judge-nim = Afficher qui gagne chaque ensemble de tas : `first` ou `second`
judge-misere = Celui qui prend la dernière pièce perd
judge-max = Un coup retire au plus K pièces
judge-take = Un coup retire l’une de ces quantités, comme 1,3,4 ou `squares`. Celui qui ne peut pas jouer perd
judge-file = Un nombre de cas, puis pour chaque cas n et n valeurs [par défaut : l’entrée standard]
judge-single = L’entrée est un seul cas, sans nombre de cas
judge-list = L’entrée est une ligne ou une colonne de tableur, sans aucun effectif
judge-until-zero = Les cas ne sont pas précédés de leur nombre, et un 0 les termine
judge-counted = L’entrée commence par un nombre de cas, même si elle conviendrait aussi à --until-zero
command-atlas-help-players = Le nombre de joueurs, de 2 à 6
command-atlas-help-memory = La mémoire maximale à utiliser, comme 500MB. En donner moins coûte du temps, jamais de l’exactitude [par défaut : 2GB]
command-atlas-help-threads = Le nombre de lignes à traiter en même temps [par défaut : une par cœur]
command-atlas-help-lava = Afficher l’avance en km que chaque joueur peut garantir, pour chaque longueur de la grille
command-atlas-help-grid = La distance entre les piquets, en km. Elle partage 1 km en pas d’un nombre entier de mètres
command-atlas-help-from = La plus petite longueur [par défaut : un pas de grille]
command-atlas-help-to = La plus grande longueur
command-atlas-help-squares = Afficher qui peut forcer la victoire dans chaque rectangle, ou rien si personne ne le peut
command-atlas-help-to-side = Le plus grand côté, en km
command-atlas-help-sides = Si le tour t place un côté d’exactement t, ou d’au plus t
command-prove = Trouver et vérifier une preuve sur le jeu sans grille
prove-lava = Démontrer que le joueur 1 mène d’exactement 1 km, pour toute longueur réelle d’un intervalle
prove-from = La plus petite longueur, en km entiers
prove-to = La plus grande longueur, en km entiers
prove-threads = Le nombre de fils d’exécution [par défaut : un par cœur]
