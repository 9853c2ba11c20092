render-help-figure = Un code de figure comme 'nim?piles=8,6,3', un lien vers une figure, ou - pour lire l’entrée standard
render-help-output = Le fichier à écrire : .svg ou .png pour l’étape de la figure, .gif ou .mp4 pour un clip
render-help-steps = Les étapes d’un clip, bornes comprises [par défaut : toutes]
render-help-width = La largeur en pixels, de 300 à 4000 [par défaut : 800, ou 1280 pour une vidéo]
render-help-height = La hauteur en pixels, de 150 à 4000 [par défaut : ce qu’il faut, ou 720 pour une vidéo sans --width]
render-help-duration = La durée d’un clip. Un clip court garde les étapes clés [par défaut : le temps de lire chaque étape]
render-help-title = Un titre au-dessus de l’image
render-help-theme = Les couleurs
render-help-color = Une couleur de ton choix, comme player-1=#ffd23f. Les noms sont player-1 à player-6, background, ink et accent
render-help-no-caption = Omettre la phrase sous l’image
render-help-no-font = Ne pas inclure la police dans un SVG, pour une page qui l’a déjà
render-help-blank = Cacher les réponses : l’énoncé et des tableaux vides

render-solving = Résolution (Ctrl-C pour arrêter)
render-drawing = Dessin (Ctrl-C pour arrêter)

render-bad-ending = Le nom du fichier doit finir par .mp4, .svg, .png ou .gif, contrairement à { $name }.
render-steps-need-clip = --steps sert pour un .gif ou un .mp4. Pour une seule étape, mets step=N dans la figure.
render-duration-needs-clip = --duration sert pour un .gif ou un .mp4.
render-bad-color = { $text } n’est pas un nom suivi d’une couleur, comme player-1=#ffd23f. Les noms sont { $names }.
render-no-area = L’image a une surface nulle.
render-not-a-file = Impossible d’écrire { $path } : ce n’est pas un fichier ordinaire.
render-read-only = Impossible d’écrire { $path } : il est en lecture seule.
render-cannot-write = Impossible d’écrire { $path } : { $cause }.
render-no-ffmpeg =
    Un .mp4 demande le programme ffmpeg, qui est introuvable. Installe-le avec « sudo apt install ffmpeg »
    sous Debian ou Ubuntu, « brew install ffmpeg » sous macOS, ou « winget install ffmpeg » sous Windows.
    Un .gif ne demande rien de plus.
render-ffmpeg-failed = Le programme ffmpeg n’a pas pu créer la vidéo : { $cause }
render-no-font = Aucune police de cet ordinateur ne contient « { $letter } ». Pour le chinois, installe Noto Sans CJK : sous Debian ou Ubuntu, c’est le paquet fonts-noto-cjk. Un fichier SVG n’a pas besoin de police ici.
