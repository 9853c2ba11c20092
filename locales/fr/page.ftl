page-brand = Perfect Play
page-tab-title = { $name } · Perfect Play
page-door-title = Perfect Play : peux-tu battre l’ordinateur ?

page-games = Jeux
page-sections = Apprendre et enseigner
page-puzzles = Défis
page-daily = Défi du jour
page-lessons = Leçons
page-teach = Enseigner
page-present = Présenter
page-add-to-deck = Ajouter au diaporama
page-decks = Diaporamas
page-read-lesson = Lire la leçon
page-unaided = Sans aide, pour la classe
page-share = Partager
page-language = Langue
page-machine-translations = Sauf l’anglais, ce sont des traductions automatiques. Aucun locuteur natif ne les a encore relues.
page-dark-theme = Thème sombre
page-menu = Menu

page-views = Vues
page-more-views = Autres vues
page-examples = Exemples
page-random = Défi au hasard
page-open-file = Ouvrir un fichier de concours ou de tableur…
page-paste-too-long = Rien n’a été collé : ce champ accepte au plus { $most } caractères.
page-rules = Règles
page-keys = Les flèches gauche et droite changent d’étape. Espace lance la lecture ou la met en pause. Début et Fin vont aux extrémités, et Tab mène au plateau.
page-options = Options
label-page-moves = Coups joués
label-page-moves-hint = Aucun
label-page-names = Noms
label-page-names-hint = Séparés par des virgules
label-page-seed = Graine
label-page-help = Aide
label-page-help-full = Toujours
label-page-help-ask = Sur demande
label-page-help-none = Jamais
page-help-never = « Jamais » masque aussi cette liste. Le bouton Retour du navigateur la fait revenir.
page-back-to-game = Retour au jeu

page-door-heading = Peux-tu battre un ordinateur infaillible ?
page-door-heading-short = Peux-tu me battre ?
page-just-show-me = Montre-moi comment ça marche
page-see-why = Voir pourquoi
page-ways-in = Pour aller plus loin
page-way-daily = *Défi du jour* : { $game }
page-way-teaching = *Tu enseignes ?* Leçons, diapos et fiches
page-way-writing = *Tu écris ?* Mets une figure dans ton article

page-ladders = Défis par jeu
page-ladder = { $game } : défis
page-ladder-link = { $game } : tous les défis
page-ladder-progress =
    { $is_complete ->
        [yes] Tu as réussi les { $all }. Bravo !
       *[no]
            { $won ->
                [0] Il y en a { $all }. Chacun t’apprend une nouvelle idée.
               *[other] Tu en as réussi { $won } sur { $all }.
            }
    }
page-ladder-go =
    { $won ->
        [0] Commencer
       *[other] Continuer
    }
page-solved = Réussi
page-rung = Défi { $number } : { $title }
page-who-starts = Le prochain coup est à toi, si tu veux. *Qui doit commencer ?*
page-i-start = Moi d’abord
page-you-start = L’ordi d’abord
page-computer-starts = L’ordinateur commence.
page-won = Tu gagnes !
page-won-by = Tu gagnes, { $most } à { $least } !
page-lost = Cette fois, je gagne
page-lost-by = Je gagne, { $most } à { $least }
page-tied = Égalité
page-next-puzzle = Défi suivant
page-all-puzzles = Tous les défis
page-challenge = Défier un ami

page-bad-link = Impossible d’ouvrir ce lien. { $cause }
page-refused = Impossible d’ouvrir ce lien
page-no-such-page = Il n’y a pas de page { $name }.
page-nothing-changed = Rien de ce qui est à toi n’a été modifié.
page-fetching = Chargement…
page-fetch-again = Réessayer
