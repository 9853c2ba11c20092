deck-shelf = Tes diaporamas
deck-all = Tous les diaporamas
deck-shelf-about = Tes diaporamas ne sont gardés que dans ce navigateur, et un navigateur peut les effacer. Safari le fait après une semaine sans visite. Par sécurité, enregistre chaque diaporama dans un fichier.
deck-new = Nouveau diaporama
deck-open-file = Ouvrir un fichier
deck-no-decks = Pas encore de diaporama
deck-no-figures = Pas encore de figure
deck-first-steps = Pars du diaporama tout prêt d’une leçon. Ou bien ouvre un jeu, va à l’étape voulue, et choisis « Ajouter au diaporama » dans Enseigner.
deck-see-lessons = Voir les leçons
deck-open-game = Ouvrir un jeu
deck-count =
    { $count ->
        [one] { $count } figure
       *[other] { $count } figures
    }
deck-in-this-file = Enregistré dans ce fichier.
deck-bin = Diaporamas supprimés
deck-restore = Restaurer
deck-erase = Effacer pour de bon
deck-erase-question = L’effacer pour de bon ?
deck-erase-about = Tu ne pourras pas le restaurer, sauf à partir d’un fichier ou d’un lien que tu as gardé.
deck-keep = Le garder

deck-file-none = Pas encore de copie dans un fichier.
deck-file-outdated = Modifié depuis son enregistrement dans un fichier.
deck-file-current = Enregistré dans un fichier.
deck-storage-unavailable = Cette page n’a pas accès au stockage de ce navigateur.
deck-storage-full = Le stockage de ce navigateur est plein.
deck-unkept = { $cause } Tes modifications seront perdues si cette page est fermée ou rechargée. Enregistre le diaporama dans un fichier pour les garder.
deck-save-now = Enregistrer maintenant
deck-unreadable = Un diaporama de ce navigateur est abîmé, ou vient d’un Perfect Play plus récent. Il est laissé tel quel.
deck-unreadable-download = Le télécharger tel quel
deck-refused = Impossible d’ouvrir ce lien
deck-refused-about = Rien de ce qui est à toi n’a été modifié.
deck-not-here = Ce diaporama n’est pas sur l’étagère de ce navigateur. Pour emporter un diaporama ailleurs, enregistre-le dans un fichier, ou choisis « Envoyer à un collègue ».
deck-file-empty = { $name } ne contient aucun diaporama. Choisis un fichier créé avec « Enregistrer le fichier ».
deck-file-unreadable = Le navigateur n’a pas pu lire { $name }.

deck-title = Titre du diaporama
deck-present = Présenter
deck-print = Imprimer la fiche
deck-print-advice = Pour imprimer ce diaporama, choisis « Imprimer la fiche » sur sa page.
deck-save = Enregistrer le fichier
deck-saving = Création du fichier…
deck-saved = Enregistré sous { $name }.
deck-more = Plus
deck-shelve = Copier sur mon étagère
deck-shelved = Une copie de ce diaporama est maintenant sur ton étagère.
deck-duplicate = Faire une copie
deck-copy-title = { $name } (copie)
deck-delete = Supprimer le diaporama
deck-delete-question = Supprimer ce diaporama ?
deck-delete-about = « { $name } » ira dans les diaporamas supprimés, sous ton étagère. Tu pourras encore le restaurer.
deck-in-bin = Tu as supprimé ce diaporama. Tu peux le restaurer depuis ton étagère.
deck-linked = Modifie ce que tu veux : ta première modification met une copie sur ton étagère.
deck-holds-answers = C’est l’exemplaire de l’enseignant. Il contient les réponses.
deck-is-copy = Tu as déjà modifié ce diaporama. Voici ta copie.
deck-open-original = Ouvrir l’original
deck-has-copy = Tu as aussi une copie modifiée de ce diaporama.
deck-open-copy = Ouvrir ta copie
deck-figure = Figure { $number }
deck-open-figure = Ouvrir la figure { $number } dans la page
deck-present-from = Présenter à partir d’ici
deck-move-up = Monter
deck-move-down = Descendre
deck-remove = Retirer
deck-add-link = Ajouter une figure par son lien
deck-appended = Figure { $number } ajoutée.
deck-moved = Figure { $number } déplacée en position { $place }.
deck-removed = Figure { $number } retirée.
deck-undo = Annuler
deck-undid = La figure est revenue en position { $place }.
deck-undid-adding = La figure ajoutée a été retirée.

deck-slide-title = Titre
deck-slide-note = Note
deck-slide-answer = Réponse, cachée aux élèves
deck-slide-show-answer = Voir la réponse
deck-slide-from = De l’étape
deck-slide-to = À l’étape
deck-slide-steps = sur { $count }

deck-add-title = Ajouter au diaporama
deck-add = Ajouter
deck-add-to = Ajouter à
deck-add-to-new = Un nouveau diaporama
deck-add-to-copy = Ma copie de « { $name } »
deck-added =
    { $count ->
        [one] C’est ajouté. « { $name } » a maintenant { $count } figure.
       *[other] C’est ajouté. « { $name } » a maintenant { $count } figures.
    }
deck-see = Voir le diaporama
deck-done = Terminé
deck-add-elsewhere = Ajouter à un autre diaporama
deck-add-elsewhere-about =
    { $count ->
        [one] La figure de ce diaporama ira à la fin de l’autre. Celui-ci reste tel quel.
       *[other] Les { $count } figures de ce diaporama iront à la fin de l’autre. Celui-ci reste tel quel.
    }

deck-give = Donner aux élèves
deck-give-about = Les élèves reçoivent les diapositives, pour lire et jouer à leur rythme. Leur lien et leur fichier ne contiennent aucune de tes réponses.
deck-give-file = Enregistrer le fichier élèves
deck-give-qr = Code QR
deck-give-try = Voir ce qu’ils voient
deck-class-file = { $name } pour les élèves
deck-file-about = Le fichier n’a pas besoin de réseau. Un iPad ou un iPhone ne peut pas l’exécuter : sur ces appareils, ouvre le lien une fois et ajoute-le à l’écran d’accueil.
deck-send = Envoyer à un collègue
deck-send-about =
    { $answers ->
        [yes] Ce lien contient tout le diaporama tel qu’il est maintenant, avec tes réponses. Pour une classe, choisis « Donner aux élèves ».
       *[no] Ce lien contient tout le diaporama tel qu’il est maintenant. La personne qui l’ouvre peut modifier sa propre copie.
    }
deck-link = Lien
deck-copy-link = Copier le lien

deck-place = { $number } sur { $count }
class-slides = Diapositives
class-previous = Diapo précédente
class-next = Diapo suivante
class-listed = { $number }. { $name }

present-name = Présentation
present-place-at-end = { $number } sur { $count } · Fin
present-end = Fin
present-back = Retour
present-next = Suivant
present-quiz = Quiz
present-proof = Preuve
present-dark = Sombre
present-keys = Touches
present-leave = Quitter
present-full-screen = Plein écran
present-blank = L’écran est masqué. Le réafficher
present-key-page-down = Page suiv.
present-key-page-up = Page préc.
present-key-space = Espace
present-key-home = Début
present-key-end = Fin
present-key-escape = Échap
present-does-next = Étape suivante, ou montrer la réponse
present-does-previous = Étape précédente
present-does-first = Première étape de cette figure
present-does-last = Dernière étape de cette figure
present-does-blank = Masquer l’écran, puis le réafficher
present-does-quiz = Quiz : interroger la classe avant chaque étape clé
present-does-proof = Pourquoi : montrer ou cacher la preuve à côté d’une partie
present-does-theme = Sombre ou clair
present-does-note = Le titre et la note, en gros caractères
present-does-help = Cette liste
present-does-leave = Quitter le plein écran, puis la présentation

worksheet-name = Fiche d’exercices
worksheet-back = Retour au diaporama
worksheet-pages = Pages
worksheet-both = Fiche et corrigé
worksheet-only = Fiche seule
worksheet-key-only = Corrigé seul
worksheet-variants = Variantes
worksheet-variants-note = Chaque variante a ses propres nombres et son propre corrigé. Tes notes et tes réponses n’y figurent pas, car elles ne valent que pour tes nombres.
worksheet-variant-title = { $title } · variante { $number }
worksheet-print = Imprimer
worksheet-preparing = Résolution des exercices pour le corrigé…
worksheet-stop = Arrêter
worksheet-warnings = Avant d’imprimer
worksheet-warning = Exercice { $number } : { $warning }
worksheet-pupil = Nom
worksheet-date = Date
worksheet-answer = Réponse
worksheet-key = Corrigé
worksheet-key-title = Corrigé : { $title }
