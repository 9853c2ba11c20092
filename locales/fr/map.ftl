label-map-view = Carte
label-map-chapter-fill = À rebours
label-map-chapter-pattern = Le motif

map-bad-marks = Les marques { $text } ne vont pas avec cette carte.
map-bad-square = { $text } n’est pas une case de cette carte.
map-bad-trial = { $text } n’est pas une partie de cette carte où c’est à toi de jouer.

map-step-puzzle = Chaque case est une position. Si c’est à toi d’y jouer, gagnes-tu ou perds-tu ?
map-step-end =
    { $is_lost ->
        [yes] Avec { $piles }, aucun coup n’est possible. Si c’est ton tour, *tu as perdu*. Écris P.
       *[no] Avec { $piles }, aucun coup n’est possible. Si c’est ton tour, *tu as gagné*. Écris G.
    }
map-step-won = Avec { $piles }, tu peux laisser { $left }. C’est un P pour l’autre joueur, donc *tu gagnes*. Écris G.
map-step-lost =
    { $count ->
        [one] Avec { $piles }, il y a un seul coup, et il donne un G à l’autre joueur. Donc *tu perds*. Écris P.
       *[other] Avec { $piles }, il y a { $count } coups, et chacun donne un G à l’autre joueur. Donc *tu perds*. Écris P.
    }
map-by-hand = La remplir moi-même

map-ask = C’est à toi de jouer, avec { $piles }. *Gagnes-tu ou perds-tu ?*
map-how = Choisis « Je gagne » ou « Je perds », ou tape gagne ou perds.
label-map-typed-win = gagne g gagnes gagné gagner gagnant gagnante victoire
label-map-typed-lose = perds p perd perdu perdue perdre perdant perdante défaite defaite
map-not-win-or-lose = Réponds « je gagne » ou « je perds », pas { $text }.
map-wrong-end = Ici, aucun coup n’est possible, donc ce sont les règles qui décident.
map-wrong =
    { $is_lost ->
        [yes] Pour gagner, tu dois laisser un P. Regarde les cases bordées de bleu.
       *[no] L’une des cases bordées de bleu est un P.
    }

map-task-squares =
    { $count ->
        [1] Chaque case est un tas de ce nombre de pièces.
        [2] Chaque case est une position : a et b sont les nombres de pièces des deux tas.
       *[other] Chaque case est une position : a, b et c sont les nombres de pièces de trois tas.
    }
map-task = Écris G si celui qui doit jouer peut gagner, et P sinon. Commence à 0. Quel motif forment les P ?

map-first-square = Commence par la fin : il ne reste aucune pièce, et c’est à toi de jouer.
map-look = Avec { $piles }, tu peux aller sur n’importe quelle case bordée de bleu. Qu’y a-t-il d’écrit dessus ?
map-look-end = Avec { $piles }, tu ne peux pas jouer. As-tu gagné ou perdu ?
map-found-before =
    { $is_lost ->
        [yes] Tu as déjà trouvé que tu perds avec { $piles }. Choisis une autre case.
       *[no] Tu as déjà trouvé que tu gagnes avec { $piles }. Choisis une autre case.
    }
map-all-found = *Tu as trouvé toutes les cases.* Quel est le point commun de tous les P ? Écris-le sous forme de règle, et teste-la.
map-right =
    { $is_lost ->
        [yes] *Oui :* avec { $piles }, tu perds.
       *[no] *Oui :* avec { $piles }, tu gagnes.
    }
map-doubt =
    { $is_lost ->
        [yes] *Tu gagnes ? Alors bats-moi.*
       *[no] *Celui qui doit jouer perd ? Alors je commence.*
    }
map-doubt-end = *Regarde encore.*
map-reply = Je laisse { $now }.
map-move-first = Tu commences, avec { $start }. Choisis les pièces à retirer, ou une case bordée de bleu.
map-move-on = À toi : choisis les pièces à retirer, ou une case bordée de bleu.
map-no-game =
    { $is_misere ->
        [yes] Avec { $start }, aucun coup n’est possible. Dans ce jeu, celui qui ne peut pas jouer a gagné.
       *[no] Avec { $start }, aucun coup n’est possible. Celui qui ne peut pas jouer a perdu.
    }
map-game-over =
    { $has_won ->
        [yes] Plus aucun coup n’est possible, et *tu gagnes*.
       *[no] Plus aucun coup n’est possible, et *je gagne*.
    }
map-game-began =
    { $learner_starts ->
        [yes] Tu as commencé, avec { $start }. Que faut-il écrire sur cette case ?
       *[no] J’ai commencé, avec { $start }. Que faut-il écrire sur cette case ?
    }

map-letter-won = G
map-letter-lost = P
map-card-title = À toi de jouer.
map-card-question = Tu gagnes ou tu perds ?
map-card-verdict =
    { $is_lost ->
        [yes] D’ici, tu perds.
       *[no] D’ici, tu peux gagner.
    }
map-card-playing = Retire des pièces.
map-i-win = Je gagne
map-i-lose = Je perds
map-not-sure = Un doute ? Joue-la
map-play-it = Joue-la
map-stop = Arrêter de jouer
map-invitation = Tu vois un motif ? Écris une règle, et teste-la.
map-progress = Cases trouvées : { $found } sur { $all }
map-cut =
    { $has_more_piles ->
        [yes] Un coin seulement : trois tas, jusqu’à { $most }
       *[no] Un coin seulement : des tas jusqu’à { $most }
    }

map-surface = La carte. Les flèches choisissent une case
map-target-move = Laisser { $piles }
map-target-take = Retirer { $coins } du tas { $pile }
map-description = Une carte de toutes les positions jusqu’à { $corner }.
map-description-at = Une carte de toutes les positions jusqu’à { $corner }. La position en cours est { $piles }.
map-table = Qui gagne
map-table-layer = Qui gagne quand le tas c vaut { $coins }
map-cell =
    { $is_lost ->
        [yes]
            { $is_guessed ->
                [yes] perdante, et ta règle dit perdante
               *[no] perdante
            }
       *[no]
            { $is_guessed ->
                [yes] gagnante, mais ta règle dit perdante
               *[no] gagnante
            }
    }
map-cell-guessed = ta règle dit perdante

guess-field = Je perds si
guess-test = Tester
guess-buttons = Touches
guess-clear = Vider
guess-delete = Effacer
map-watch = Regarder
map-start-again = Recommencer
guess-example = ex. { $rule }
guess-holds =
    { $piles ->
        [one] *Ta règle convient* pour tous les tas jusqu’à { $most }. Nous n’avons pas vérifié plus loin. Sais-tu dire pourquoi elle marche ?
       *[other] *Ta règle convient* pour toutes les positions dont les tas vont jusqu’à { $most }. Nous n’avons pas vérifié plus loin. Sais-tu dire pourquoi elle marche ?
    }
guess-fails =
    { $is_lost ->
        [yes] *Pas toujours :* avec { $piles }, tu perds, mais ta règle l’oublie. Les points montrent où elle dit que tu perds.
       *[no] *Pas toujours :* avec { $piles }, tu peux gagner. Les points montrent où ta règle dit que tu perds.
    }
guess-fails-beyond =
    { $is_lost ->
        [yes] Ta règle marche sur toute cette carte, mais *elle se trompe plus loin :* avec { $piles }, tu perds, et ta règle l’oublie.
       *[no] Ta règle marche sur toute cette carte, mais *elle se trompe plus loin :* avec { $piles }, tu peux gagner.
    }
guess-undefined = Ta règle ne peut pas être calculée avec { $piles }. Est-ce qu’elle divise par 0, donne un nombre énorme, ou utilise une fraction là où il faut un entier ?

label-guess-is = est, vaut, égale, egale, égal, egal, égal à, est égal à, est egal a, n’est, n'est
label-guess-even = pair, paire, un nombre pair
label-guess-odd = impair, impaire, un nombre impair
label-guess-multiple = un multiple de, multiple de, divisible par
label-guess-not = non, pas, jamais, pas égal à, différent de, different de
label-guess-and = et, mais
label-guess-or = ou, ou bien
label-guess-mod = mod, modulo
label-guess-xor = xor, ou exclusif
label-guess-min = min, minimum
label-guess-max = max, maximum
label-guess-abs = abs, valeur absolue
label-guess-floor = ent, partie entière, partie entiere

guess-too-long = Cette règle est trop longue. Elle peut avoir { $most } nombres, mots et signes.
guess-too-deep = Caractère { $place } : on ne peut pas ouvrir plus de { $most } parenthèses à la fois.
guess-unknown =
    { $piles ->
        [one] Caractère { $place } : nous ne connaissons pas { $text }. Le tas s’appelle { $names }. Tous les mots et les signes sont sur les touches.
       *[other] Caractère { $place } : nous ne connaissons pas { $text }. Les tas s’appellent { $names }. Tous les mots et les signes sont sur les touches.
    }
guess-bad-number = Caractère { $place } : { $text } n’est pas un nombre d’au plus { $most } chiffres.
guess-needs-number = Caractère { $place } : il faut ici un nombre ou un tas, pas { $text }.
guess-ends-early = La règle s’arrête trop tôt. Il faut un nombre ou un tas à la fin.
guess-out-of-place = Caractère { $place } : { $text } ne va pas ici. Manque-t-il un signe ou une parenthèse avant ?
guess-unclosed = Caractère { $place } : cette parenthèse n’est jamais fermée.
guess-needs-list = Caractère { $place } : après { $text }, il faut des parenthèses, avec les nombres dedans.
guess-needs-brackets = Caractère { $place } : { $text } porte-t-il sur toute la somme, ou seulement sur son dernier terme ? Précise-le avec des parenthèses.
guess-wants-statements = Caractère { $place } : { $text } s’applique à ce qui est vrai ou faux, comme a > 5, et pas à des nombres.
guess-wants-numbers = Caractère { $place } : { $text } s’applique à des nombres, et pas à ce qui est vrai ou faux.
guess-only-a-number = Ce n’est qu’un nombre. Écris une condition, avec un signe comme = ou >.
