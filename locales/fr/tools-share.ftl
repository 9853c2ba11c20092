share-title = Partager cette figure
share-tabs = Que partager
share-tab-link = Lien et image
share-tab-clip = Clip
share-tab-embed = Intégrer
share-figure-title = { $game } : { $view }

share-link = Lien
share-copy-link = Copier le lien
share-copied = Copié.
share-copy-refused = Le navigateur a refusé de copier. Sélectionne le texte et copie-le toi-même.
share-send = Envoyer
share-sheet-refused = L’appareil a refusé de l’envoyer. Copie plutôt le lien.
share-long-link = Ce lien a { $length } caractères. Les messageries risquent de le couper, et alors il ne s’ouvrira pas. Un fichier enregistré est plus sûr.
share-challenge = Défier un ami
share-challenge-note = Il reçoit le défi à jouer, sans tes coups ni la réponse.
share-qr = Code QR
share-qr-title = Scanne pour ouvrir
share-qr-picture = Code QR du lien
share-qr-fine = Ce lien est long, donc son code est très fin. Il faudra peut-être s’approcher.
share-qr-too-long = Ce lien a { $length } caractères : c’est trop pour un code QR. Envoie plutôt le lien ou un fichier enregistré.
share-offline = Garder hors ligne
share-offline-note = Un seul fichier, qui marche sans Internet. Un iPad ou un iPhone ne peut pas l’exécuter : sur ces appareils, ouvre une fois le site en ligne et ajoute-le à l’écran d’accueil.

share-address = Adresse publique
share-address-example = https://example.org/perfect-play/
share-address-file = Cette page est un fichier de cet ordinateur, inaccessible à tes lecteurs. Où est-elle publiée ?
share-address-private = Cette page est sur { $host }, inaccessible à tes lecteurs. Où est-elle publiée ?
share-bad-address = { $text } n’est pas une adresse web comme https://example.org/perfect-play/.

share-drawing = Dessin…
share-previous-step = Étape précédente
share-next-step = Étape suivante
share-step = Étape
share-step-of = Étape { $step } sur { $last }
share-png = PNG
share-svg = SVG
share-download-png = Télécharger PNG
share-download-svg = Télécharger SVG
share-picture-options = Noms, couleurs et taille
share-theme = Thème
share-theme-light = Clair
share-theme-dark = Sombre
share-theme-auto = Automatique
share-names = Noms
share-names-example = Par ex. Jaune, Vert
share-colors = Couleurs
share-color-player = Joueur { $number }
share-color-background = Fond
share-color-ink = Texte
share-color-accent = Accent
share-colors-reset = Couleurs d’origine
share-caption = Légende
share-proof = Preuve
share-heading = Titre
share-shape = Format
share-shape-wide = Paysage
share-shape-square = Carré
share-shape-upright = Portrait
share-shape-fitted = Ajusté à la figure
share-width = Largeur
share-pixels-automatic = Auto, ou en pixels
share-bad-pixels = Une taille doit être un nombre de pixels, pas { $text }.

share-seconds = Secondes
share-seconds-automatic = Le temps de lire chaque étape
share-bad-seconds = La durée doit être un nombre de secondes, pas { $text }.
share-steps = Étapes
share-steps-example = Toutes, ou par ex. 3..9
share-clip-play = Lancer l’aperçu
share-clip-stop = Arrêter l’aperçu
share-clip-facts =
    { $steps ->
        [one] Il montre une image
       *[other] Il montre { $steps } étapes
    } en { $seconds ->
        [one] { $seconds } seconde.
       *[other] { $seconds } secondes.
    }
share-download-mp4 = Télécharger MP4
share-download-webm = Télécharger WebM
share-download-gif = Télécharger GIF
share-only-webm = Ce navigateur ne sait pas créer de MP4, donc il crée une vidéo WebM. Certains sites n’acceptent que le MP4.
share-no-video = Ce navigateur ne peut pas créer cette vidéo ici. Tu peux quand même télécharger un GIF.
share-video-failed = Le navigateur n’a pas pu terminer la vidéo. Essaie une largeur plus petite, ou un GIF.
share-cannot-draw = Le navigateur n’a pas pu dessiner l’image. Essaie une largeur plus petite.

share-progress = Exportation
share-stop = Arrêter
share-stopped = Arrêté. Rien n’a été enregistré.
share-saved = Fichier { $name } enregistré ({ $size } ko).
share-saved-webm = Fichier { $name } enregistré ({ $size } ko). C’est un WebM, car ce navigateur ne peut pas créer ce MP4.

share-platform = Plateforme
share-snippet = À coller
share-copy-snippet = Copier le code
share-fallback = Ouvre le lien pour voir cette figure.
share-html = HTML, Ghost ou Jekyll
share-html-advice = Colle ceci là où ta page autorise les scripts.
share-hugo = Hugo
share-hugo-once = Une seule fois pour ton site, enregistre ceci sous { $file }.
share-hugo-advice = Colle ensuite ceci dans ton article.
share-shortcode = Shortcode
share-copy-shortcode = Copier le shortcode
share-wordpress = WordPress
share-wordpress-advice = Colle ceci dans l’éditeur de blocs. Si ton offre ou ton rôle supprime les scripts, utilise une image.
share-react = React
share-react-advice = Enregistre ceci dans un fichier .tsx ou .jsx, et utilise son composant. Il faut React 19.
share-reveal = reveal.js
share-reveal-advice = Colle ceci parmi tes diapositives. La télécommande parcourt les étapes de la figure, puis passe à la suite.
share-iframe = Iframe : Moodle, Canvas
share-iframe-advice = Colle ceci dans la vue HTML de l’éditeur. Un iframe ne peut pas s’agrandir : pour les téléphones, garde une hauteur d’au moins 620.
share-notion = Adresse : Notion
share-notion-advice = Colle ceci là où un bloc d’intégration demande une adresse.
share-markdown = Markdown, avec une image
share-markdown-clip = Markdown, avec un GIF
share-markdown-advice = La copie enregistre aussi l’image. Mets-la en ligne, et remplace son nom par son adresse.
share-frame = Cadre
share-frameless-advice = Sans cadre, règle Fond sur la couleur de ta propre page.
share-frameless-dark = Sans cadre, cette figure a un texte clair et demande une page sombre. Pour une page claire, choisis le thème Clair.
share-spoiler = Cacher la réponse
share-autoplay = Lecture auto
share-loop = En boucle
share-quiz = Quiz
share-controls = Commandes
share-controls-full = Toutes
share-controls-minimal = Minimales
share-controls-none = Aucune
share-help = Aide
share-help-full = Toujours visible
share-help-ask = Sur demande
share-help-none = Aucune
share-font = Police
share-font-example = Par ex. Georgia, serif
share-bad-font = { $text } n’est pas une liste de polices comme Georgia, serif.
share-height = Hauteur

share-unaided-title = Le lien pour ta classe
share-unaided-about = Deux élèves peuvent partager un écran. Ils n’ont ni indice, ni preuve, ni exemple, et rien n’interrompt leur partie.
share-unaided-back = L’interrupteur disparaît quand tu fermes cette fenêtre. Pour retrouver l’aide ici, utilise le bouton Retour de ton navigateur.
