label-coins-title = Pièces brûlantes
label-coins-credit = D’après l’Algorithms Lab de l’ETH Zurich. La méthode en temps linéaire est de Tomasz Idziaszek.
label-coins-row = Pièces
label-coins-row-hint = Valeurs de gauche à droite
label-coins-random = Pièces au hasard
label-coins-random-hint = Combien, jusqu’à 5 000
label-coins-layout = Disposition
label-coins-pyramid = Pyramide
label-coins-grid = Grille
label-coins-color = Couleur selon
label-coins-by-value = Valeur
label-coins-by-lead = Avance
label-coins-by-move = Meilleur coup
label-coins-table = Tableau
label-coins-memo = Mémo
label-coins-tree = Arbre
label-coins-shortcut = Raccourci

label-coins-example-eight = Huit pièces, case par case
label-coins-example-four = Quatre pièces : le petit bout vaut mieux
label-coins-example-greed = Le glouton perd, le jeu parfait gagne
label-coins-example-first-loses = Commencer peut faire perdre
label-coins-example-parity = Pair ou impair : pas toujours le mieux
label-coins-example-negative = Pièces nulles et négatives
label-coins-example-grid = La grille des manuels
label-coins-example-tree = La récursivité simple se répète
label-coins-example-memo = Le mémo touche la moitié du tableau
label-coins-example-shortcut = Temps linéaire : les pics fusionnent
label-coins-example-forty = Quarante pièces : suis la case
label-coins-example-contest = Comme au concours : 2 500 pièces
label-coins-example-moves = Meilleurs coups pour 5 000 pièces

label-coins-chapter-base = Une ou deux pièces
label-coins-chapter-longer = Segments plus longs
label-coins-chapter-game = La partie parfaite
label-coins-chapter-left = La pièce de gauche
label-coins-chapter-right = La pièce de droite
label-coins-chapter-methods = Quatre méthodes
label-coins-chapter-peaks = Fusion des pics
label-coins-chapter-greed = Le glouton est parfait

coins-the-count = Nombre de pièces
coins-a-value = Pièces
coins-row-and-random = Indique soit row ({ $row }), soit random ({ $random }), mais pas les deux.
coins-no-coins = La rangée est vide. Tape les valeurs des pièces, comme 8 15 3 7.
coins-too-many = Une rangée peut avoir au plus { $most } pièces, et { $row } en a davantage.
coins-not-a-move = { $text } n’est pas un coup. Prends la pièce de gauche avec L, ou celle de droite avec R.

coins-rules = À chaque tour, prends une pièce à l’un des deux bouts de la rangée. Le plus grand total gagne.
coins-to-move =
    { WHO($mover) ->
        [you] À toi : choisis un bout.
       *[other] { $mover } doit jouer : choisis un bout.
    }
coins-to-take-last =
    { WHO($mover) ->
        [you] À toi : prends la dernière pièce.
       *[other] { $mover } doit jouer : prends la dernière pièce.
    }
coins-takes =
    { WHO($mover) ->
        [you] { $side ->
            [left] Tu prends le *{ $coin }* à gauche.
           *[right] Tu prends le *{ $coin }* à droite.
        }
       *[other] { $side ->
            [left] { $mover } prend le *{ $coin }* à gauche.
           *[right] { $mover } prend le *{ $coin }* à droite.
        }
    }
coins-takes-last =
    { WHO($mover) ->
        [you] Tu prends la dernière pièce, le *{ $coin }*.
       *[other] { $mover } prend la dernière pièce, le *{ $coin }*.
    }
coins-wins =
    { WHO($winner) ->
        [you] *Tu gagnes, { $most } à { $least }.*
       *[other] *{ $winner } gagne, { $most } à { $least }.*
    }
coins-tie = *Égalité, { $each } partout.*
coins-would-win =
    { WHO($winner) ->
        [you] Avec un jeu parfait, *tu gagnes, { $most } à { $least }*.
       *[other] Avec un jeu parfait, *{ $winner } gagne, { $most } à { $least }*.
    }
coins-would-tie = Avec un jeu parfait, *il y a égalité, { $each } partout*.
coins-game-over = La partie est finie.
coins-best-move =
    { $side ->
        [left] Le meilleur coup est le { $coin } à gauche.
       *[right] Le meilleur coup est le { $coin } à droite.
    }
coins-best-move-either = Les deux bouts se valent.
coins-holdings =
    { WHO($first) ->
        [you] Tu as { $first_total }, et { $second } a { $second_total }.
       *[other] { WHO($second) ->
            [you] { $first } a { $first_total }, et tu as { $second_total }.
           *[other] { $first } a { $first_total }, et { $second } a { $second_total }.
        }
    }

coins-reason-best = Cette pièce garantit { $best } sur ce qui restait. L’autre bout ne garantit que { $other }.
coins-reason-tie = Les deux bouts se valent : chacun garantit { $best } sur ce qui reste.
coins-reason-greedy = Le jeu glouton prend le plus gros bout, sans voir plus loin.
coins-reason-random = Ce bout a été choisi au hasard.
coins-reason-odd-count = Le plan pair ou impair demande un nombre pair de pièces. Sinon, il prend le plus gros bout.
coins-reason-parity = Une pièce sur deux à partir de ce bout, cela fait { $own }. Les autres font { $other }.

coins-mistake =
    { WHO($mover) ->
        [you] Prendre le { $coin } *te coûte { $cost ->
            [one] { $cost } point
           *[other] { $cost } points
        }*.
       *[other] Prendre le { $coin } *coûte { $cost ->
            [one] { $cost } point
           *[other] { $cost } points
        } à { $mover }*.
    }
coins-mistake-reason =
    { $side ->
        [left] Ce coup ne garantit que { $own } sur ces pièces. Le { $better } à gauche garantit { $best }.
       *[right] Ce coup ne garantit que { $own } sur ces pièces. Le { $better } à droite garantit { $best }.
    }
coins-loss-uncovered =
    { $turn ->
        [1] Ta première pièce, le { $coin }, *a libéré le { $uncovered }* pour { $other }.
        [2] Ta deuxième pièce, le { $coin }, *a libéré le { $uncovered }* pour { $other }.
        [3] Ta troisième pièce, le { $coin }, *a libéré le { $uncovered }* pour { $other }.
       *[other] À ton coup n° { $turn }, le { $coin } *a libéré le { $uncovered }* pour { $other }.
    }
coins-loss =
    { $turn ->
        [1] Ta première pièce, *le { $coin }*, en a trop laissé à { $other }.
        [2] Ta deuxième pièce, *le { $coin }*, en a trop laissé à { $other }.
        [3] Ta troisième pièce, *le { $coin }*, en a trop laissé à { $other }.
       *[other] À ton coup n° { $turn }, *le { $coin }* en a trop laissé à { $other }.
    }
coins-hint-last = Il ne reste qu’une pièce. Prends-la.
coins-hint-idea = Regarde derrière la pièce que tu prends. Que libère-t-elle ? Choisis le bout qui *en laisse le moins à { $other }*.
coins-hint-move =
    { $side ->
        [left] Prends *le { $coin } à gauche*. Le reste ne garantit alors que { $least } à { $other }. Avec l’autre bout, ce serait { $most }.
       *[right] Prends *le { $coin } à droite*. Le reste ne garantit alors que { $least } à { $other }. Avec l’autre bout, ce serait { $most }.
    }
coins-hint-either = *Les deux bouts se valent.* Dans les deux cas, { $other } peut s’assurer { $value } sur le reste.

coins-take =
    { $side ->
        [left] Prendre le { $coin } à gauche
       *[right] Prendre le { $coin } à droite
    }
coins-end =
    { $side ->
        [left] Gauche
        [right] Droite
       *[last] Fin
    }
coins-heading-over = La partie est finie
coins-heading-to-move =
    { WHO($mover) ->
        [you] À toi de jouer
       *[other] À { $mover } de jouer
    }
coins-banner-wins =
    { WHO($winner) ->
        [you] Tu gagnes, { $most } à { $least }
       *[other] { $winner } gagne, { $most } à { $least }
    }
coins-banner-tie = Égalité, { $each } partout
coins-promised =
    { WHO($mover) ->
        [you] { $cell } te promettait { $value }
       *[other] { $cell } promettait { $value } à { $mover }
    }
coins-leaves =
    { $count ->
        [0] finit la partie
        [1] laisse la pièce n° { $first }
       *[other] laisse les pièces { $first } à { $last }
    }
coins-outcome =
    { $outcome ->
        [win] gagne { $own } à { $other }
        [loss] perd { $own } à { $other }
       *[tie] égalité à { $own }
    }
coins-option = { $action } : { $outcome }.
coins-emblem = Une pyramide de cases repose sur une rangée de quatre pièces.
coins-row-reading =
    { $count ->
        [0] Il ne reste aucune pièce.
       *[other] La rangée, à partir de la position { $first } : { $values }.
    }

coins-table-plan = Qui gagne ? On commence par les pièces seules, puis on monte.
coins-large-table-plan = Cette rangée demande { $count } cases. En se remplissant, chacune devient un point de couleur. Zoome où tu veux pour les lire.
coins-still-filling = On remplit le tableau.
coins-cell = f({ $first }, { $last })
coins-cell-named =
    { $count ->
        [1] Cette case est celle de la pièce n° { $first } seule.
       *[other] Cette case est celle des pièces { $first } à { $last }.
    }
coins-cell-one = S’il reste une pièce, tu la prends, tout simplement.
coins-cell-two = S’il reste deux pièces, { $left } et { $right }, tu prends la plus grosse.
coins-cell-ends = Prendre le { $left } garantit { $left_total }. Prendre le { $right } garantit { $right_total }.
coins-cell-equal-ends = Prendre le { $coin } de gauche garantit { $left_total }. Prendre le { $coin } de droite garantit { $right_total }.
coins-cell-is = Donc { $cell } vaut *{ $value }*.
coins-cell-filled = On écrit donc *{ $value }* dans le tableau.
coins-last-cell = La dernière case, c’est toute la rangée.
coins-sure-of =
    { WHO($mover) ->
        [you] Tu peux t’assurer *{ $value }* sur ces pièces.
       *[other] { $mover } peut s’assurer *{ $value }* sur ces pièces.
    }
coins-cell-heading =
    { $count ->
        [1] La pièce n° { $first } seule
       *[other] Pièces { $first } à { $last } : quel bout choisir ?
    }
coins-table-heading = Combien peux-tu t’assurer ?
coins-table-meaning = Chaque case représente un segment de pièces, de la position s à la position e. Elle contiendra f(s, e) : le maximum que tu peux t’assurer sur ce segment, si tu commences.
coins-plus-smaller = + le plus petit de
coins-plus-min = + min
coins-sum = { $coin } + min({ $one } ; { $other })
coins-long-sum = { $coin } + min({ $one } ; { $other })
coins-row-length =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
coins-row-start = s = { $position }
coins-column-end = e = { $position }
coins-legend-value = Valeur :
coins-legend-lead =
    { WHO($player) ->
        [you] Ton avance :
       *[other] { $player } mène de :
    }
coins-legend-move = Meilleur bout :
coins-legend-end =
    { $side ->
        [left] gauche
        [right] droite
       *[either] les deux
    }

coins-map = Le tableau. Les flèches vont de case en case. Plus, moins et Entrée règlent le zoom.
coins-table-caption = f(s, e) : le maximum que peut s’assurer celui qui doit jouer, sur les positions s à e
coins-corner-start = Première position
coins-corner-length = Longueur
coins-empty-cell = vide
coins-cell-label =
    { $count ->
        [1] La case de la pièce n° { $first } : { $value }
       *[other] La case des pièces { $first } à { $last } : { $value }
    }
coins-table-size = Cases du tableau : { $count }.
coins-in-play = En jeu : { $cell }.

coins-table-code-loop = pour chaque segment s..e, courts d’abord :
coins-table-code-if = s’il a une ou deux pièces :
coins-table-code-base = f[s,e] = max(v[s], v[e])
coins-table-code-else = sinon :
coins-table-code-left = gauche = v[s] + min(f[s+1,e-1], f[s+2,e])
coins-table-code-right = droite = v[e] + min(f[s,e-2], f[s+1,e-1])
coins-table-code-max = f[s,e] = max(gauche, droite)
coins-memo-code-call = f(s, e) :
coins-memo-code-base = si 1 ou 2 pièces : renvoyer la plus grosse
coins-memo-code-hit = si dans le mémo : renvoyer memo[s,e]
coins-memo-code-left = gauche = v[s] + min(f(s+2,e), f(s+1,e-1))
coins-memo-code-right = droite = v[e] + min(f(s+1,e-1), f(s,e-2))
coins-memo-code-max = renvoyer memo[s,e] = max(gauche, droite)

coins-tree-plan = La récursivité simple essaie chaque bout contre chaque réponse.
coins-memo-plan = Cette fonction récursive part de la rangée entière. Elle note chaque résultat dans un mémo.
coins-first-call = Le premier appel porte sur toute la rangée.
coins-suppose = Imaginons : { $mover } prend le { $coin }, et { $other } prend le { $reply }.
coins-reply = Après le { $coin }, les deux réponses laissent { $left } ou { $right } à { $mover }. { $other } choisit le plus petit, *{ $value }*.
coins-returns = Donc { $cell } renvoie *{ $value }*.
coins-returns-to-memo = Donc { $cell } renvoie *{ $value }*, et le mémo le retient.
coins-memo-hit = Il reste { $cell }, qui est *dans le mémo*. Il vaut { $value }, sans aucun calcul.
coins-base-case =
    { $count ->
        [1] Il ne reste qu’une pièce, donc { $cell } vaut *{ $value }*.
       *[other] Il ne reste que deux pièces, donc { $cell } vaut la plus grosse, *{ $value }*.
    }
coins-memo-miss = *{ $cell }* n’est pas encore dans le mémo. Il lance à son tour quatre appels, et attend leurs résultats.
coins-new-call = Maintenant, *{ $cell }* doit essayer les deux bouts contre les deux réponses.
coins-repeated-call = On retombe *encore* sur { $cell }. Rien n’a été noté, donc tout le travail est à refaire.
coins-tree-summary =
    { $repeats ->
        [0] Sur une rangée aussi courte, un seul appel suffit.
        [one] Sur les { $calls } appels, *un seul répète* un appel précédent. Les deux ont la même couleur.
       *[other] Sur les { $calls } appels, *{ $repeats } répètent* un appel précédent. Les appels identiques ont la même couleur.
    }
coins-memo-summary =
    { $calls ->
        [one] Un seul appel a suffi.
       *[other] Le mémo a répondu à { $hits } des { $calls } appels. Chaque appel saute une ligne, donc { $untouched } des { $cells } cases *ne servent jamais*.
    }
coins-tree-tally = Appels : { $calls } · Répétés : { $repeats }
coins-memo-tally = Appels : { $calls } · Déjà notés : { $hits }
coins-level-max = max
coins-level-min = min
coins-stack = Pile d’appels
coins-stack-hidden = { $count } avant
coins-stack-empty = Aucun appel
coins-from-memo = d’après le mémo : { $value }
coins-from-base = cas de base : { $value }
coins-folded =
    { $count ->
        [one] { $count } appel
       *[other] { $count } appels
    }
coins-node = f({ $first },{ $last }){ $value }
coins-stack-reading = { $tally }. La pile d’appels, depuis le premier : { $calls }.
coins-no-stack-reading = { $tally }. La pile d’appels est vide.
coins-calls-caption = Les appels visibles, niveau par niveau
coins-column-call = Appel
coins-column-value = Valeur
coins-column-calls = Appels nécessaires
coins-not-known = encore inconnue

coins-method =
    { $method ->
        [tree] Récursivité simple
        [memo] Avec un mémo
        [table] Le tableau
       *[shortcut] Le raccourci
    }
coins-method-unit =
    { $method ->
        [table] cases
        [shortcut] étapes
       *[other] appels
    }
coins-method-growth =
    { $method ->
        [tree] Croît comme 2ⁿ
        [shortcut] Croît comme n
       *[other] Croît comme n²
    }
coins-work-heading = Le travail sur cette rangée (n = { $count })
coins-work-about = ≈{ $leading } × 10^{ $exponent }
coins-column-method = Méthode
coins-column-work = Travail
coins-column-unit = Compté en
coins-comparison = Les quatre méthodes donnent le même résultat, mais pas avec le même travail : *{ $plain }* pour la récursivité simple, *{ $memo }* avec un mémo, *{ $table }* pour le tableau et *{ $shortcut }* pour le raccourci.
coins-too-long =
    { $method ->
        [memo] Le mémo s’affiche *jusqu’à { $most } pièces*, et cette rangée en a { $count }.
       *[tree] L’arbre des appels s’affiche *jusqu’à { $most } pièces*, et cette rangée en a { $count }.
    }
coins-show-table = Voir le tableau

coins-shortcut-plan = Un seul passage sur la rangée suffit à la résoudre, sans tableau.
coins-peak-rule = Un pic est une pièce y au moins aussi grosse que ses voisines, x et z. Si tu prends x, ton adversaire prend y, et tu obtiens z. Pour ton avance, les trois comptent donc comme une seule pièce : x − y + z.
coins-fuse = Le { $peak } est un pic. Si tu prends une voisine, tu perds le pic mais tu obtiens l’autre voisine. Les trois comptent donc comme une seule pièce : { $sum } = *{ $value }*.
coins-valley =
    { $count ->
        [1] Il ne reste qu’*une pièce* : plus rien à fusionner ni à choisir.
       *[other] Ces { $count } pièces n’ont pas de pic. La plus grosse est toujours à un bout, donc maintenant *le jeu glouton est parfait*.
    }
coins-equal-pieces = Les deux bouts sont égaux : l’un ou l’autre convient.
coins-lead-so-far = Pour l’instant, { $player } a une avance de *{ $lead }*.
coins-sum-and-lead = Les vraies pièces font { $sum } en tout, et { $player } a une avance de { $lead }.
coins-half = Additionne les deux et divise par 2 : { $player } obtient *{ $total }*.
coins-heading-peaks = Cherche les pics
coins-heading-fuse = Trois pièces n’en font qu’une
coins-heading-valley = Il n’y a plus de pic
coins-heading-total = De l’avance au total
coins-pieces-reading =
    { $count ->
        [0] { $heading }. Il ne reste aucune pièce.
       *[other] { $heading }. La rangée est maintenant : { $values }.
    }

coins-ask-sources = *Quelles sont les trois cases qu’elle lit ?*
coins-ask-value = *Quel nombre va dans la case ?*
coins-ask-end = *Quelle pièce doit prendre { $mover } ?*
coins-ask-return = *Que renvoie { $cell } ?*
coins-before-reply =
    { $side ->
        [left] { $mover } a pris la pièce de gauche, et les deux réponses sont calculées.
       *[right] { $mover } a pris la pièce de droite, et les deux réponses sont calculées.
    }
coins-ask-reply = *Quelle valeur va laisser { $other } ?*
coins-before-fuse = Le { $peak } est un pic entre le { $left } et le { $right }.
coins-ask-fuse = *Quelle pièce remplace les trois ?*
coins-ask-total = *Combien obtient { $mover } sur ces pièces ?*
coins-how-cells = Choisis les cases, ou tape la première et la dernière pièce de chacune. La case au point d’interrogation s’écrirait { $example }.
coins-how-number = Choisis un nombre, ou tape-le en chiffres.
coins-how-end = Choisis une pièce, ou tape gauche, droite ou la valeur de la pièce.
coins-typed-left = gauche g
coins-typed-right = droite droit d
coins-typed-either = deux importe égal egal égaux egaux pareil indifférent indifferent

coins-not-a-number = { $text } n’est pas un nombre entier.
coins-not-an-end = { $text } ne désigne pas un bout. La pièce de gauche est le { $left }, et celle de droite est le { $right }.
coins-not-either = Un bout est meilleur que l’autre. Réponds gauche ou droite.
coins-not-cells = { $text } ne désigne aucune case. Tape sa première et sa dernière pièce, séparées par un tiret.
coins-not-two-shorter = Pas { $cell }. À ton prochain tour, chacun aura pris une pièce : le segment aura deux pièces de moins.
coins-not-inside = Pas { $cell }. Cette case contient une pièce en dehors des pièces { $first } à { $last }.
coins-more-sources = Oui, cela fait { $found } sur 3. Que peut-il rester d’autre après un coup chacun ?
coins-not-base-value = Pas { $given }. Ici, tu n’as qu’une pièce à prendre, alors prends la meilleure.
coins-not-better-end = Un bout garantit { $given }, mais l’autre fait mieux.
coins-not-sure = Tu n’obtiens { $given } que si ton adversaire t’aide. Il te laissera la plus petite des deux cases.
coins-not-value = Pas { $given }. Ajoute la pièce de chaque bout à la plus petite de ses deux cases. Puis garde la plus grande somme.
coins-not-best = Prendre le { $coin } ne garantit que { $total }, et la case promet { $best }.
coins-not-smaller = Pas { $given }. Ce nombre revient à celui qui vient de jouer. Son adversaire choisit donc le plus petit.
coins-not-fused = Pas { $given }. Tu obtiens les deux voisines et tu perds le pic. Additionne donc les voisines, et soustrais le pic.
coins-not-greedy = Le { $given } est le plus petit bout. Quand il n’y a plus de pic, le plus gros bout est toujours le meilleur.
coins-not-total = Pas { $given }. Ajoute l’avance à la somme des pièces, et divise par 2.

coins-moves-next =
    { WHO($mover) ->
        [you] C’est à toi de jouer.
       *[other] C’est à { $mover } de jouer.
    }
coins-task-winner = Qui gagne si les deux jouent parfaitement, et quelle pièce faut-il prendre d’abord ?
coins-task-over = Qui a gagné ?
coins-task-pyramid = Chaque case correspond au segment de pièces situé dessous. Écris-y le maximum que peut s’assurer celui qui doit jouer. Commence par les segments courts.
coins-task-grid = La case de la ligne s et de la colonne e correspond aux pièces s à e. Écris-y le maximum que peut s’assurer celui qui doit jouer. Commence par les segments courts.
coins-task-recursion = f(s, e) est le maximum que peut s’assurer celui qui doit jouer, sur les pièces s à e. Avec une ou deux pièces, c’est la plus grosse. Au-delà, f fait quatre appels : un pour chaque bout et chaque réponse.
coins-task-tree = Remplis l’arbre de droite à gauche. Dans une case min, ajoute à sa pièce le plus petit de ses deux appels. Dans une case max, écris la plus grande somme. Dans les dernières colonnes, les deux appels d’un min sont côte à côte.
coins-task-tree-counts = Combien y a-t-il d’appels, et combien répètent un appel précédent ? Qui gagne ?
coins-task-memo = Un mémo retient le résultat de chaque segment de trois pièces ou plus. Pars de f({ $first }, { $last }), et ne remplis que les cases atteintes par les appels.
coins-task-memo-no-table = Un mémo retient le résultat de chaque segment de trois pièces ou plus. Pars de f({ $first }, { $last }).
coins-task-memo-counts = Combien y a-t-il d’appels, et à combien le mémo répond-il ? Qui gagne ?
coins-task-shortcut = Fusionne les pics jusqu’à ce qu’il n’en reste plus. Puis fais prendre le plus gros bout aux deux joueurs. Quelle est l’avance, et quel total donne-t-elle ? Qui gagne ?
coins-task-work = Estime le travail de chaque méthode sur une rangée de { $count } pièces. Pourquoi la récursivité simple en fait-elle tellement plus que les autres ?
coins-answer-work = Elle résout sans cesse les mêmes segments. Le mémo et le tableau résolvent chaque segment une seule fois, et le raccourci se passe de segments.
coins-key-fusings =
    { $count ->
        [0] Il n’y a aucun pic à fusionner.
       *[other] Les pics fusionnent dans cet ordre : { $sums }.
    }
coins-key-pieces = La rangée devient : { $values }.

coins-print-no-row = Ces { $count } pièces ne tiennent pas sur une feuille. Seuls les bouts de la rangée sont imprimés : l’exercice ne peut donc pas être résolu sur papier.
coins-print-no-table = Le tableau de ces { $count } pièces ne tient pas sur une feuille. Seules les pièces sont imprimées, et le corrigé ne donne que le résultat.
coins-print-no-tree = L’arbre des appels de ces { $count } pièces ne tient pas sur une feuille. Seules les pièces sont imprimées, et le corrigé ne donne que les nombres d’appels et le résultat.
coins-print-only-work = Une rangée de { $count } pièces est trop longue pour cette vue. La fiche compare seulement le travail des quatre méthodes.

label-coins-tab = Pièces
label-coins-tagline = Le glouton perd. Regarde un tableau trouver le meilleur coup.
label-coins-rung-1 = Trois pièces
label-coins-idea-1 = Ici, on gagne en prenant le plus gros bout. Cela ne marchera pas toujours.
label-coins-rung-2 = La grosse pièce
label-coins-idea-2 = Laisse une grosse pièce à l’abri, et ton adversaire devra la libérer pour toi.
label-coins-rung-3 = Deux ou quatre ?
label-coins-idea-3 = Le plus gros bout peut être le mauvais. Regarde la pièce qu’il libère.
label-coins-rung-4 = Une partie serrée
label-coins-idea-4 = Un coup vaut par la pièce que tu prends, mais aussi par la rangée que tu laisses.
label-coins-rung-5 = Six à la file
label-coins-idea-5 = Pense déjà à ton prochain tour. Attends-toi à la pire réponse pour toi.
label-coins-rung-6 = Bien des chemins
label-coins-idea-6 = Gauche puis droite laisse les mêmes pièces que droite puis gauche. Calcule chaque segment une fois, et retiens-le.
label-coins-rung-7 = À toi de choisir
label-coins-idea-7 = Résous d’abord les segments courts, puis monte. La rangée entière te dit alors s’il faut commencer.
label-coins-rung-8 = Choisis encore
label-coins-idea-8 = Commencer peut faire perdre. Si les deux bouts sont mauvais, laisse ton adversaire commencer.
label-coins-rung-9 = Huit pièces
label-coins-idea-9 = Avec un nombre pair de pièces, tu peux prendre toutes les positions impaires ou toutes les positions paires. Choisis le lot le plus riche.
label-coins-rung-10 = Au coude à coude
label-coins-idea-10 = Ici, positions paires et impaires se valent. Ce plan est sûr, mais en changer en cours de partie peut rapporter plus.
label-coins-rung-11 = Des hauts et des bas
label-coins-idea-11 = Un pic et ses deux voisines comptent comme une seule pièce : additionne les voisines, et soustrais le pic.
label-coins-rung-12 = La longue rangée
label-coins-idea-12 = Aucune règle simple ne gagne sur cette rangée. Le tableau y arrive, et il marche pour toutes les rangées.
