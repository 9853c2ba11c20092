label-territory-credit = D’après la chronique « Fighting for Lava » de Dennis Shasha (Communications of the ACM, avril 2019).
label-territory-players = Joueurs

territory-label-tied = Égalité
territory-label-leads =
    { WHO($player) ->
        [you] Tu mènes de { $amount }
       *[other] { $player } mène de { $amount }
    }
territory-label-share-lead = En tête : { $players }
territory-label-wins =
    { WHO($player) ->
        [you] Tu gagnes de { $amount }
       *[other] { $player } gagne de { $amount }
    }
territory-label-tie = Ex æquo : { $players }
territory-label-sum = { $held } + { $gain }

territory-tied = Il y a égalité.
territory-leads =
    { WHO($player) ->
        [you] Tu mènes de { $amount }.
       *[other] { $player } mène de { $amount }.
    }
territory-share-lead = En tête, à égalité : { $players }.
territory-wins =
    { WHO($player) ->
        [you] *Tu gagnes de { $amount }.*
       *[other] *{ $player } gagne de { $amount }.*
    }
territory-tie = *Ex æquo : { $players }*, avec { $amount } chacun.
territory-score = Le score est de { $most } à { $least }.
territory-player-amount =
    { WHO($player) ->
        [you] { $amount } pour toi
       *[other] { $amount } pour { $player }
    }
territory-totals = Les totaux sont : { $totals }.
territory-game-over = La partie est finie.

territory-label-forces-lead =
    { WHO($player) ->
        [you] Tu peux gagner de { $amount }
       *[other] { $player } peut gagner de { $amount }
    }
territory-label-forces-win =
    { WHO($player) ->
        [you] Tu peux forcer la victoire
       *[other] { $player } peut forcer la victoire
    }
territory-label-perfect-tie = Le jeu parfait mène à l’égalité
territory-label-nobody-forces = Personne ne peut forcer la victoire
territory-label-mirror-wins =
    { WHO($player) ->
        [you] En miroir, tu peux gagner de { $amount }
       *[other] En miroir, { $player } peut gagner de { $amount }
    }
territory-label-mirror-ties =
    { WHO($player) ->
        [you] En miroir, tu peux faire égalité
       *[other] En miroir, { $player } peut faire égalité
    }
territory-label-on-grid = { $label }, sur cette grille
territory-label-unsolved = Pas de solution exacte
territory-label-searching = Recherche…
territory-label-sure-lead = assuré : { $lead }
territory-label-read-out = { $label }.

territory-unsolved = Cette position n’est pas résolue exactement : elle est trop grande pour tout explorer.
territory-sure-leads = Contre tous les autres, chacun peut forcer cette avance en km : { $leads }.
territory-mirror-proved =
    { WHO($player) ->
        [you] { $outcome ->
            [win-by] Il est démontré que le miroir te garantit de gagner de { $amount }.
            [tie] Il est démontré que le miroir te garantit l’égalité.
           *[loss-by] Il est démontré qu’en jouant en miroir, tu perds d’au plus { $amount }.
        }
       *[other] { $outcome ->
            [win-by] Il est démontré que le miroir garantit à { $player } de gagner de { $amount }.
            [tie] Il est démontré que le miroir garantit l’égalité à { $player }.
           *[loss-by] Il est démontré qu’en jouant en miroir, { $player } perd d’au plus { $amount }.
        }
    }
territory-best =
    { WHO($mover) ->
        [you] Ton meilleur coup est de prendre { $plots }.
       *[other] Pour { $mover }, le meilleur coup est de prendre { $plots }.
    }
territory-many-best =
    { WHO($mover) ->
        [you] Tu as { $count } meilleurs coups qui se valent, comme prendre { $plots }.
       *[other] { $mover } a { $count } meilleurs coups qui se valent, comme prendre { $plots }.
    }
territory-many-win =
    { WHO($mover) ->
        [you] Tu as { $count } coups gagnants, comme prendre { $plots }.
       *[other] { $mover } a { $count } coups gagnants, comme prendre { $plots }.
    }
territory-no-winning-move =
    { WHO($mover) ->
        [you] Tu n’as aucun coup gagnant.
       *[other] { $mover } n’a aucun coup gagnant.
    }

territory-takes =
    { WHO($mover) ->
        [you] Tu prends *{ $plot }*.
       *[other] { $mover } prend *{ $plot }*.
    }
territory-take = Prends *{ $plot }*.
territory-guarantees =
    { $outcome ->
        [win-by] Cela garantit de gagner de { $amount }.
        [win] Cela garantit la victoire.
        [tie] Cela garantit l’égalité.
        [loss-by] Cela limite la perte à { $amount }.
       *[no-win] Aucun coup ne force la victoire, mais celui-ci est difficile à contrer.
    }
territory-mirror-guarantees =
    { $outcome ->
        [tie] Ce n’est pas résolu exactement, mais le miroir garantit l’égalité.
       *[win-by] Ce n’est pas résolu exactement, mais le miroir garantit de gagner de { $amount }.
    }
territory-guessing = Ce n’est pas résolu exactement.
territory-no-mirror-move = Il n’y a pas de coup miroir.
territory-mirror-move = C’est le coup miroir.
territory-greedy-move = C’est le maximum permis à ce tour.
territory-random-move = Ce coup a été choisi au hasard.

territory-mistake-costs = Prendre { $plot } *coûte { $amount }* d’avance.
territory-mistake-gives-up-win = Prendre { $plot } *laisse filer la victoire*.
territory-mistake-gives-up-tie = Prendre { $plot } *laisse filer l’égalité*.
territory-better =
    { $outcome ->
        [win-by] Prendre *{ $plot }* fait gagner de { $amount }.
        [win] Prendre *{ $plot }* fait gagner.
        [tie] Prendre *{ $plot }* donne l’égalité.
        [loss-by] Prendre *{ $plot }* ne fait perdre que de { $amount }.
       *[no-win] Il vaut mieux prendre *{ $plot }*.
    }
territory-better-mirrors = Après ce coup, les deux côtés sont identiques, donc tu peux tout copier.
territory-better-takes-more = Ce coup prend tout de suite { $amount } de plus.
territory-lost-by =
    { $turn ->
        [1] Ton *premier coup*, { $plot }, t’a fait perdre.
       *[other] Ton *coup n° { $turn }*, { $plot }, t’a fait perdre.
    }
territory-lost-to-reply =
    { $turn ->
        [1] Ton *premier coup* t’a fait perdre : il a permis à { $rival } de prendre { $reply }.
       *[other] Ton *coup n° { $turn }* t’a fait perdre : il a permis à { $rival } de prendre { $reply }.
    }

territory-label-hint = indice
territory-label-mirror = miroir
territory-label-some-marked = Coups affichés : { $shown } sur { $count }, les meilleurs d’abord
territory-label-only-best = Seuls les meilleurs coups sont marqués
territory-label-moves-unsolved = Les coups ne sont pas résolus exactement
territory-cursor = Entrée prend *{ $plot }*.
territory-cursor-stuck = Impossible d’aller plus loin.
territory-label-outcome =
    { $outcome ->
        [win-by] gagne de { $amount }
        [win] gagne
        [tie] égalité
        [loss-by] perd d’au plus { $amount }
       *[no-win] ne gagne pas
    }
territory-label-option = { $plot } : { $worth }

territory-moves-made = Les derniers coups
territory-column-turn = Tour
territory-column-took = A pris
territory-row-turn = { $turn }, { $player }
territory-legal-moves = Les coups et leur issue
territory-column-move = Coup
territory-column-result = Avec un jeu parfait

label-territory-mirror = Miroir
label-territory-moves-so-far = Les coups joués
label-territory-take-middle = Prendre le milieu
label-territory-first-move = Le premier coup
label-territory-mirror-every-move = Tout jouer en miroir
label-territory-play-out = Jusqu’au bout
label-territory-result = Résultat

territory-can-first-win = Y a-t-il pour { $first } un moyen sûr de gagner ?
territory-not-the-mirror-move = Le coup miroir était de prendre { $plot }.
territory-not-a-mirror-move = Ce n’est pas un coup miroir.
territory-unjudged = Nous vérifions si c’est le meilleur.
territory-is-best = C’est *l’un des meilleurs coups*.
territory-is-not-best = Ce n’est *pas le meilleur*.
territory-none-wins = Ici, aucun coup ne force la victoire.
territory-best-unknown = On ne sait pas exactement si c’est le meilleur.
territory-image-is-free = Le reflet de ce coup est encore libre.
territory-skipped = La partie continue jusqu’au tour { $turn }, et { $second } prend tout ce qui est permis.
territory-middle-decides = Chaque coup joué par { $second } a un jumeau. Seul le milieu n’en a pas, donc c’est lui qui décide de la partie.
territory-ask-twin = *Où va le coup miroir ?*
territory-wants-to-copy = { $first } veut copier chaque coup que joue { $second }.
territory-took =
    { WHO($player) ->
        [you] Tu as pris { $plot }.
       *[other] { $player } a pris { $plot }.
    }
territory-words-for-middle = milieu, centre, central
territory-wrong-size = Cela fait { $amount }. Ici, la stratégie du miroir prend { $right }.
territory-wrong-twin = Ce serait la réponse à un autre coup : { $plot }. Va aussi loin du milieu que l’a fait { $second }, de l’autre côté.
territory-middle-is-taken = Le milieu est déjà pris.
territory-who-wins =
    { WHO($mover) ->
        [you] C’est à toi de jouer. Qui gagne, et comment ?
       *[other] C’est à { $mover } de jouer. Qui gagne, et comment ?
    }
territory-printed-move = Tour { $turn }, { $player } : { $plot }
territory-too-many-to-print = Cette partie a { $count } coups, et la fiche ne donne que les { $most } premiers.
territory-key = { $first } prend { $plots }.

label-territory-atlas = Atlas
label-territory-question = La question
label-territory-finding = Nos résultats

territory-atlas-nobody = Personne
territory-atlas-answer = Réponse
territory-atlas-hidden = Aucun résultat n’est encore affiché.
territory-atlas-source = Tous les résultats sont exacts. Ce qui est vide n’a pas été calculé.
territory-atlas-select = Sélectionne-la pour jouer.
territory-atlas-result-only = Ce n’est qu’un résultat : la partie est trop grande pour être jouée exactement.
territory-atlas-pale = Tous les résultats sont exacts. Les parties pâles sont trop grandes pour être jouées.
territory-atlas-pale-and-blank = Tous les résultats sont exacts. Les parties pâles sont trop grandes pour être jouées. Vide : non calculé.
territory-atlas-file-missing = Certains résultats enregistrés n’ont pas été chargés.
territory-atlas-reload = Recharge la page pour réessayer.
territory-atlas-controls = Le graphique. Les flèches vont d’une partie à l’autre, et Entrée en ouvre une pour la jouer.
territory-atlas-column-game = Partie
territory-atlas-not-computed = Non calculé
territory-atlas-with-leads = { $outcome } (avances assurées : { $leads })
territory-atlas-caption = { $game } : { $outcome }.
territory-atlas-enter = Entrée l’ouvre.
territory-atlas-try-one = Essaie d’abord une partie : { $game }.
territory-atlas-ask = *Qui peut forcer la victoire*, quoi que fassent les autres ?
territory-atlas-how-to-answer = Choisis, ou tape { $answers }.
territory-atlas-can-be-stopped = On peut bloquer { $player }.
territory-atlas-somebody-can = Quelqu’un le peut. Essaie chaque premier coup.
territory-atlas-description = Un graphique : { $title }.
territory-atlas-task-leads = Joue chaque longueur, de ton mieux pour les deux camps. Marque l’avance que peut forcer { $first }.
territory-atlas-task-winners = Joue chaque partie, de ton mieux pour chaque camp. Écris qui peut forcer la victoire, même contre tous les autres réunis. Mets un tiret si personne ne le peut.
territory-atlas-key-leads = De gauche à droite, { $first } peut forcer une avance de { $leads }.
territory-atlas-key-winners = Qui peut forcer la victoire dans ces { $count } parties ? { $wins }.
territory-atlas-key-wins = { $name } { $amount } fois
territory-atlas-key-unfinished = Certaines de ces parties n’ont pas été calculées.
territory-atlas-smallest-printed = Sur papier, le graphique ne contient que les plus petites parties.
territory-atlas-play = Jouer
territory-atlas-buttons = Des boutons pour choisir une autre partie, et la jouer.
territory-atlas-equal-leads =
    { $count ->
        [one] { $count } longueur donne { $amount } d’avance
       *[other] { $count } longueurs donnent { $amount } d’avance
    }
territory-atlas-lead-axis = avance, km
territory-atlas-never-above = Aucune avance affichée ne dépasse { $amount }
