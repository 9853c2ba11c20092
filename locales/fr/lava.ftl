label-lava-title = Lave à louer
label-lava-length = Longueur
label-lava-length-hint = en km, par exemple 13
label-lava-grid = Grille
label-lava-grid-hint = km entre les piquets, par ex. 0,5
label-lava-unit = km

label-lava-example-mirror = Prends le milieu, puis joue en miroir
label-lava-example-end = Commencer au bout fait perdre
label-lava-example-middle = Commencer au milieu fait gagner
label-lava-example-safe = Le miroir est sûr, mais pas toujours le meilleur
label-lava-example-no-middle = Une bande sans km du milieu
label-lava-example-long = 1 000 km : le miroir se passe de recherche
label-lava-example-play = Joue : essaie de battre l’ordinateur
label-lava-example-three = Trois joueurs : Second peut forcer la victoire
label-lava-example-watch = Regarde trois joueurs parfaits
label-lava-example-crumbs = Sans grille, les miettes bloquent les suivants
label-lava-example-leads = Premier peut-il gagner de plus de 1 km ?
label-lava-example-upsets = Un autre que Premier peut-il gagner ?

lava-bad-length = La longueur doit dépasser 0 et valoir au plus 1 000 km, ce qui n’est pas le cas de { $text }.
lava-bad-grid = La grille doit partager 1 km en parts égales, comme 1 ou 0,5 ou 0,1, ce qui n’est pas le cas de { $text }.
lava-length-off-grid = La longueur { $text } n’est pas sur la grille de { $grid } km. Change ou efface la grille.
lava-not-a-lease = { $text } n’est pas une parcelle. Écris ses deux bouts en km, comme { $example }.
lava-stake-off-grid = { $text } a un bout qui n’est pas sur la grille de { $grid } km.
lava-backwards = { $text } doit finir à droite de son début.
lava-too-long = { $text } est trop long : au tour { $turn }, on peut prendre jusqu’à { $turn } km.
lava-overlaps =
    { WHO($owner) ->
        [you] { $text } empiète sur ta parcelle du km { $from } au km { $to }.
       *[other] { $text } empiète sur la parcelle du km { $from } au km { $to }, qui est à { $owner }.
    }
lava-off-the-strip = { $text } n’est pas sur du terrain libre entre le km 0 et le km { $length }.

lava-section = du km { $from } au km { $to }
lava-amount = { $length } km

lava-rules =
    Chacun à son tour prend un morceau libre de cette bande de { $length } km. La limite est de 1 km, et augmente de 1 km après chaque coup. On ne coupe que par pas de { $grid } km. Celui qui a le plus de terrain gagne.
lava-how-to-move =
    { WHO($mover) ->
        [you] Tu peux prendre *jusqu’à { $turn } km*. Trace ta parcelle sur le terrain libre.
       *[other] { $mover } peut prendre *jusqu’à { $turn } km*. Trace ta parcelle sur le terrain libre.
    }
lava-scope = Les piquets sont sur la grille de { $grid } km.
lava-no-grid-first-by-km = Sans grille, le premier joueur peut gagner d’au moins 1 km.
lava-no-grid-first = Sans grille, le premier joueur peut forcer la victoire.
lava-no-grid-no-later = Sans grille, aucun des joueurs suivants ne peut forcer la victoire.
lava-controls = La bande. Gauche et droite déplacent ta parcelle, haut et bas changent sa taille, et Entrée la prend.
lava-no-room = Ce terrain est pris. Commence sur un morceau libre.
lava-board = La bande mesure { $length } km, avec des piquets espacés de { $grid } km.
lava-board-free = Encore libre : { $gaps }.
lava-board-full = Il n’y a plus de terrain libre.
lava-rule-of-thumb = Règle pratique : prends tout ce que tu peux, au milieu du plus long intervalle.
lava-idea-mirror = Peux-tu laisser *deux côtés identiques* ? Tu pourras alors copier chaque coup.
lava-idea-endgame = Chaque intervalle peut maintenant se prendre en un tour. Le mieux est donc de prendre *le plus long en entier*.
lava-idea-gaps =
    Regarde *les intervalles que tu laisses*. Au prochain tour, on pourra prendre { $next } km. Peux-tu prendre beaucoup, et
    ne laisser que des intervalles courts, ou égaux ?
lava-compare-gaps = Ses plus longs intervalles font { $better } km. Les tiens font { $played } km.

lava-label-allowance = Tour { $turn } : jusqu’à { $turn } km
lava-label-turn = tour { $turn }
lava-label-free =
    { $length ->
        [one] { $length } km libre
       *[other] { $length } km libres
    }
lava-label-mirror-line = miroir
lava-label-leads = Avance finale par parcelle. Plus haut = plus long
lava-label-ticks = En vert, on gagne. Plus haut = plus long

lava-takes-all = Au tour 1, on peut prendre jusqu’à 1 km, donc { $first } prend *toute la bande*.
lava-takes-middle = { $first } prend *le km du milieu*, de { $from } à { $to }, et mène de 1 km. Le plan est de garder cette avance.
lava-halves = *Les deux côtés sont identiques*, avec { $length } km chacun. Aucune parcelle ne peut traverser le milieu. Donc si
    { $second } prend un morceau d’un côté, le même est encore libre de l’autre.
lava-twin =
    { $second } a pris { $original }. Avant, les deux côtés étaient identiques, donc le reflet est libre.
    { $first } prend *{ $plot }*.
lava-no-middle = Ici, *le km du milieu n’est pas sur la grille*, donc { $first } ne peut pas jouer en miroir.
lava-offer-grid = Passer à la grille de { $grid } km
lava-offer-length = Passer à { $length } km
lava-ask-middle = *Quel km* prendre d’abord ?
lava-how-to-answer = Trace la parcelle sur le terrain, ou tape ses deux bouts, comme { $example }.
lava-not-middle = Cela laisse { $left } km à gauche et { $right } km à droite. Pour copier les coups, il faut deux côtés identiques.
lava-worksheet =
    Tu vois les parcelles prises par { $second }. { $first } a pris le km du milieu, puis le reflet de chacune. Dessine
    ces parcelles, numérote leurs tours, et écris les deux totaux.

label-lava-crumbs = Miettes
label-lava-crumbs-plan = Le plan
label-lava-crumbs-rounds = Grignoter et refléter
lava-crumbs-question = Sans grille, une parcelle peut être aussi petite qu’on veut. *Y a-t-il pour { $second } un moyen sûr de gagner*, si tous les autres s’allient ?
lava-crumbs-grab = { $mover } prend le plus possible : *{ $plot }*.
lava-crumbs-nibble = { $mover } doit jouer, et grignote *une miette de 1 m* au bout d’un intervalle. Cela ne coupe aucun intervalle en deux.
lava-crumbs-mirror = { $mover } prend le reflet de cette longue parcelle, à quelques miettes près : *{ $plot }*.
lava-crumbs-moral = Cette partie illustre une preuve. Quoi que fasse { $second }, { $first } garde son avance, le km du milieu, à de minuscules miettes près. Ce plan bloque aussi les autres, donc *aucun des joueurs suivants ne peut forcer la victoire*.
lava-crumbs-label = 1 m, agrandi
lava-crumbs-board = La bande mesure { $length } km, sans grille.
lava-crumbs-problem =
    { $players } joueurs prennent à tour de rôle un morceau libre de cette bande de { $length } km. La limite est
    de 1 km, et augmente de 1 km après chaque coup. Un morceau peut commencer n’importe où, et être aussi petit qu’on
    veut. Celui qui a le plus de terrain gagne. Comment les autres, en s’alliant, peuvent-ils empêcher { $second } de gagner ?
lava-crumbs-answer = { $first } prend le km du milieu, puis le reflet de chaque parcelle prise par { $second }. Tous les autres ne prennent que des miettes au bout des intervalles.

label-lava-more-players = Plus de joueurs
lava-atlas-rules =
    Chacun à son tour loue un morceau libre d’une bande. La limite est de 1 km, et augmente de 1 km après chaque
    coup. Les piquets sont espacés de { $grid } km. Celui qui a le plus de terrain gagne.
lava-atlas-length-axis = longueur, km
lava-atlas-players-axis = joueurs
lava-atlas-title-winners = Qui peut forcer la victoire (grille de { $grid } km)
lava-atlas-title-lead = L’avance que peut forcer { $first } (grille de { $grid } km)
lava-atlas-title-leads = L’avance que chacun peut forcer (grille de { $grid } km)
lava-atlas-game = { $length } km à { $players } joueurs
lava-atlas-question-two = Le miroir gagne de 1 km. *Y a-t-il des cas où { $first } peut forcer davantage ?*
lava-atlas-question-more = *Quelle avance chacun des { $players } joueurs peut-il forcer*, contre tous les autres réunis ?
lava-atlas-method = Pour le savoir, on essaie tous les coups, longueur après longueur.
lava-atlas-leads =
    À { $players } joueurs, jusqu’à { $reach } km, la plus grande avance qu’on puisse forcer est de *{ $most } km*.
lava-atlas-no-grid-two = Sans grille, « jamais plus de 1 km » est démontré jusqu’à 11 km, vérifié par machine jusqu’à 69 km, et conjecturé au-delà.
lava-atlas-no-grid-more = Sans grille, il est démontré que personne sauf { $first } ne peut forcer la victoire, et seulement en dessous de 3 km.
lava-atlas-no-grid-upsets = Sans grille, il est démontré qu’aucun des joueurs suivants ne peut forcer la victoire.
lava-atlas-question-upsets = À part { $first }, quelqu’un peut-il forcer la victoire ?
lava-atlas-no-upset = *Dans aucune des parties affichées*, sur la grille de { $grid } km.
lava-atlas-upsets =
    { $count ->
        [one] *Oui*, sur la grille de { $grid } km : { $winner } le peut, sur { $game }. C’est la seule partie de ce genre ici.
       *[other] *Oui*, sur la grille de { $grid } km : { $winner } le peut, sur { $game }. Il y a { $count } parties de ce genre ici.
    }

label-lava-tab = Lave
label-lava-tagline = Prends plus de terrain que ton rival. Une astuce gagne à coup sûr.
label-lava-open-questions = Questions ouvertes
label-lava-open-squares = Jouer avec des carrés
label-lava-open-half-turns = Le miroir marche-t-il avec des carrés ?

label-lava-rung-cut = Une bande courte
label-lava-idea-cut = Chaque morceau doit être d’un seul tenant. Coupe le terrain, et le joueur suivant en aura moins.
label-lava-rung-five = Cinq kilomètres
label-lava-idea-five = Prends de l’avance, et laisse deux morceaux égaux. Vous en aurez un chacun.
label-lava-rung-second = Jouer en second
label-lava-idea-second = La même astuce marche pour le second joueur, si le premier commence au bout.
label-lava-rung-reply = Trouve la réponse
label-lava-idea-reply = Prends le reflet de la dernière parcelle, et les deux côtés redeviennent identiques.
label-lava-rung-whole = Du début à la fin
label-lava-idea-whole = Prends le km du milieu, puis joue chaque coup en miroir. Seul le milieu n’a pas de jumeau.
label-lava-rung-wait = À qui le tour ?
label-lava-idea-wait = Quand les deux côtés sont identiques, celui qui mène n’a plus qu’à copier.
label-lava-rung-better = Un rival étourdi
label-lava-idea-better = Ici, le miroir ne donne que l’égalité. Il est sûr, mais il ne punit pas une erreur.
label-lava-rung-halves = Six kilomètres
label-lava-idea-halves = Sur une longueur paire, le km du milieu commence et finit à un demi-kilomètre.
label-lava-rung-copycat = Le copieur
label-lava-idea-copycat = Copier ne marche pas tant que le milieu est libre. Celui qui le prend obtient un terrain sans jumeau.
label-lava-rung-go = Choisis ton camp
label-lava-idea-go = Regarde ce qui est libre. Si tu peux prendre de l’avance et laisser des morceaux égaux, commence.
label-lava-rung-pairs = Un morceau en trop
label-lava-idea-pairs = Les morceaux égaux s’annulent. Compare ensuite ton avance à ce qui n’a pas de jumeau.
label-lava-rung-long = La longue bande
label-lava-idea-long = Tu ne peux pas prévoir aussi loin, et c’est inutile. Le miroir gagne à toutes les longueurs.
