label-view-play = Jouer
label-opponent-perfect = Parfait
label-opponent-strongest = Le plus fort
label-opponent-greedy = Glouton
label-opponent-random = Hasard
label-opponent-human = Une autre personne
label-opponent-parity = Pair ou impair
label-opponent-mirror = Miroir

figure-no-game = Le nom du jeu est vide. Commence par : { $games }.
figure-unknown-game = Le jeu ne peut pas être { $text }. Choisis parmi : { $games }.
figure-unknown-key = { $key } n’est pas une clé du jeu { $game }. Ses clés sont : { $keys }.
figure-bad-move = Coup { $number } : { $cause }
figure-move-after-end = { $text } vient après la fin de la partie.
figure-too-many-names = Il y a { $names } noms pour { $players } joueurs. Une virgule sépare deux noms.
figure-long-name = Un nom peut avoir au plus { $most } caractères, et { $name } en a davantage.
figure-step = Étape
figure-seed = Graine
keys-twice = La clé { $key } est donnée deux fois.
keys-too-many = Il y a trop de clés, à partir de { $key }.
keys-too-long = Une figure peut avoir au plus { $most } caractères, et { $text } en a davantage.
keys-cut-off = Ce lien est coupé : il en manque la fin. Demande le lien entier, ou un fichier.
steps-backwards = Les étapes { $text } finissent avant de commencer.
steps-not-a-range = Les étapes doivent former un intervalle comme 3..9, pas { $text }.

play-to-move =
    { WHO($mover) ->
        [you] C’est à toi de jouer.
       *[other] C’est à { $mover } de jouer.
    }
play-not-your-turn = Ce n’est pas ton tour. Annule, ou attends le coup de l’ordinateur.
play-mistake = C’est *une erreur*. Reprends ton coup et réessaie.
quiz-right = *C’est juste.*

label-play-turning-point = Le tournant
play-reviewing = Nous vérifions les coups.
play-perfect-win = Tous tes coups étaient parfaits.
play-lost-at-turn =
    { $turn ->
        [1] Ton *premier coup* t’a fait perdre.
       *[other] Ton *coup n° { $turn }* t’a fait perdre.
    }
play-could-have-won = Tu aurais pu gagner.
play-could-have-tied = Tu aurais pu obtenir l’égalité.
play-never-winnable = Aucun coup ne pouvait te sauver. La prochaine fois, inverse l’ordre des joueurs.
play-turned = La partie a basculé au *coup { $step }*.
play-turned-as-far-as-checked = Nous n’avons pas pu vérifier tous les coups. D’après les autres, la partie a basculé au *coup { $step }*.
play-not-all-checked = Nous n’avons pas pu vérifier tous les coups. Aucun des autres n’a changé le vainqueur.
play-no-mistake = Tous les coups étaient parfaits.
play-small-mistakes = Certains coups ont coûté des points, mais aucun n’a changé le vainqueur.

play-exercise =
    { WHO($mover) ->
        [you] C’est à toi de jouer. Qui gagne, et comment ?
       *[other] C’est à { $mover } de jouer. Qui gagne, et comment ?
    }
play-exercise-over = La partie est finie. Qui a gagné ?
