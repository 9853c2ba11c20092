label-wythoff-title = Jeu de Wythoff
label-wythoff-credit = Le jeu et sa théorie sont de Willem Wythoff (1907).
label-wythoff-piles-hint = pièces des deux tas, par ex. 12 9

label-wythoff-example-default = 12 9 : à rebours depuis le coin
label-wythoff-example-queen = La course de la dame vers le coin
label-wythoff-example-lost = 7 4 : commencer fait perdre
label-wythoff-example-lines = Les deux droites d’or
label-wythoff-example-huge = Tas énormes : les mêmes droites

wythoff-two-piles = Le jeu de Wythoff a exactement deux tas, pas { $text }.
wythoff-not-a-move = { $text } n’est pas un coup. Écris les pièces retirées de chaque tas, comme 3:0, 0:2 ou 4:4.
wythoff-unequal = { $text } retire des pièces des deux tas : il faut donc en retirer autant de chacun.
wythoff-too-many = { $text } en retire trop : les tas en ont { $a } et { $b }.

wythoff-rules = Retire autant de pièces que tu veux d’un seul tas, ou le même nombre des deux. Celui qui prend la dernière pièce *gagne*.
wythoff-board = Sur le plateau, la dame est dans la colonne a et la ligne b, comptées à partir de 0. Un coup l’envoie donc vers la gauche, vers le bas ou en diagonale vers le coin.
wythoff-move =
    { $from ->
        [first] { $coins } du tas a
        [second] { $coins } du tas b
       *[both] { $coins } de chaque tas
    }
wythoff-status =
    { WHO($mover) ->
        [you] À toi : déplace la dame vers la gauche, vers le bas ou en diagonale.
       *[other] { $mover } déplace la dame : vers la gauche, vers le bas ou en diagonale.
    }
wythoff-takes =
    { WHO($mover) ->
        [you] Tu retires *{ $taken }*.
       *[other] { $mover } retire *{ $taken }*.
    }
wythoff-leaves-lost = Il reste { $piles }, un P : de là, aucun coup ne gagne.
wythoff-flaw =
    { WHO($other) ->
        [you] Il reste { $piles }, qui *n’est pas un P*, donc tu peux gagner.
       *[other] Il reste { $piles }, qui *n’est pas un P*, donc { $other } peut gagner.
    }
wythoff-better =
    { WHO($mover) ->
        [you] Tu pouvais gagner : retirer *{ $taken }* laisse { $piles }.
       *[other] { $mover } pouvait gagner : retirer *{ $taken }* laisse { $piles }.
    }
wythoff-hint-idea = Celui qui doit jouer depuis un P perd. Sur un P, le petit tas vaut 1,618… fois l’écart entre les tas, arrondi à l’entier inférieur. *Va sur un P.*
wythoff-hint-move = Retire *{ $taken }*. Il reste { $piles }, un P.
wythoff-pattern = Les P sont 1 et 2, 3 et 5, 4 et 7… Chaque écart entre les tas apparaît une fois. Ils suivent *deux droites*, où un tas vaut 1,618… fois l’autre : c’est *le nombre d’or*.

wythoff-target = Retirer { $taken }
wythoff-target-judged =
    { $wins ->
        [yes] Retirer { $taken } : gagne
       *[no] Retirer { $taken } : perd
    }
wythoff-description = { $turn }. Le tas a vaut { $a }, et le tas b vaut { $b }. La dame est à autant de cases du bord gauche et du bas.
