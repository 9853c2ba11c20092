control-close = Fermer

player-name = { $game } : { $view }
player-board = Plateau

player-previous = Étape précédente
player-next = Étape suivante
player-play = Lecture
player-pause = Pause
player-step = Étape
player-step-of = Étape { $step } sur { $last }
player-step-in = Étape { $step } sur { $last } : { $chapter }
player-speed = Vitesse
player-half-speed = ½×
player-times-speed = { $times }×
player-quiz = Teste-moi
player-your-turn = À toi
player-show-answer = Voir la réponse
player-answer = Ta réponse
player-check = Vérifier
player-reveal = Révéler
player-score = Score : { $right } sur { $asked }
player-score-heard = Le quiz est fini. Ton score est de { $right } sur { $asked }.
player-retry-missed =
    { $missed ->
        [one] Refaire la question ratée
       *[other] Refaire les { $missed } questions ratées
    }
player-searching = Recherche
player-stop = Arrêter

player-undo = Annuler
player-hint = Indice
player-show-move = Voir le coup
player-hide-hint = Cacher l’indice
player-take-back = Reprendre
player-go-on = Continuer
player-try-again = Réessayer
player-play-again = Rejouer
player-show-why = Voir pourquoi

player-more = Plus
player-show-proof = Voir la preuve
player-hide-proof = Cacher la preuve
player-show-all = Voir tous les coups
player-hide-all = Cacher les coups
player-explain = Expliquer cette position
player-see-mistake = Voir l’erreur du coup { $step }
player-redo = Rétablir
player-new-game = Nouvelle partie
player-side = Ton camp
player-watch = Regarder
player-opponent = Adversaire
player-your-move = Ton coup
player-type-move = Tape un coup
player-move = Jouer
