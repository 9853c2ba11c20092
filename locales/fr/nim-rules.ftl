label-nim-other-rules = Autres règles
label-nim-example-discover = Trouve la règle pour deux tas
label-nim-example-take = Retirer 1, 3 ou 4 : un nombre pour chaque tas
label-nim-example-take-piles = Retirer 1, 3 ou 4, avec trois tas
label-nim-example-squares = Retirer un nombre carré
label-nim-example-wythoff = Jeu de Wythoff : retirer des deux tas

nim-pattern-one =
    { $misere ->
        [yes] *Le seul P est 1.* Avec un tas plus grand, ne laisse que la dernière pièce.
       *[no] *Le seul P est 0.* Avec tout autre tas, prends tout.
    }
nim-pattern-rounds =
    { $misere ->
        [yes] *Chaque P est un multiple de { $round }, plus 1.* Deux coups peuvent toujours faire { $round }.
       *[no] *Les P sont les multiples de { $round }.* Deux coups peuvent toujours faire { $round }.
    }
nim-pattern =
    { $count ->
        [2] *Les P sont là où les deux tas sont égaux :* a = b.
       *[other] Découpe les tas en paquets de 1, 2, 4 et 8. *Sur un P, chaque paquet a un partenaire :* a xor b xor c = 0.
    }
nim-pattern-remainders =
    { $count ->
        [2] Divise chaque tas par { $round }. *Sur un P, les deux restes sont égaux.*
       *[other] Divise chaque tas par { $round }. *Sur un P, les paquets de 1, 2, 4… des restes vont par paires.*
    }
nim-pattern-misere =
    { $limited ->
        [yes] Mais là où aucun reste ne dépasse 1, les P ont un nombre impair de 1.
       *[no] Mais là où aucun tas ne dépasse 1, les P ont un nombre impair de 1.
    }
nim-pattern-grundy =
    { $count ->
        [2] Chaque tas a un nombre de Grundy, que tu trouveras dans la vue Grundy. *Sur un P, les deux tas ont le même nombre.*
       *[other] Chaque tas a un nombre de Grundy, que tu trouveras dans la vue Grundy. *Sur un P, leurs paquets de 1, 2, 4… vont par paires.*
    }
nim-pattern-list = *Les premiers P sont { $first }…*
nim-pattern-none = *Il n’y a aucun P* jusqu’à { $most }.
nim-pattern-period =
    { $start ->
        [0] Le motif se répète toutes les { $length } cases, à l’infini.
       *[other] À partir de { $start }, le motif se répète toutes les { $length } cases, à l’infini.
    }
nim-pattern-no-period = Depuis toute autre case, un coup mène à l’un d’eux.

label-take-field = Retirer seulement
label-take-field-hint = par ex. 1 3 4, ou carrés
label-take-typed-squares = carrés
take-the-counts = Retirer seulement (take)
take-too-many = { $what } demande de 1 à { $most } quantités, et { $text } en a { $count }.
take-with-max = Utilise soit une liste de quantités (take), soit une limite (max), mais pas les deux.
take-with-misere = Avec une liste de quantités (take), le dernier coup ne peut être perdant (misere) que s’il y a un seul tas. Au-delà, les nombres de Grundy ne suffisent pas.
take-too-tall = Avec une liste de quantités (take), un tas peut avoir au plus { $most } pièces, pas { $coins }.
take-not-allowed = { $text } retire { $coins }, ce que ces règles ne permettent pas. De ce tas, tu peux retirer { $counts }.
take-pile-stuck = { $text } est impossible : ce tas est trop petit pour y jouer.

take-rules = Nombre de pièces à retirer d’un seul tas : { $counts }.
take-rules-squares = Retire d’un seul tas un nombre carré de pièces : 1, 4, 9, 16, etc.
take-no-move =
    { $misere ->
        [yes] Celui qui ne peut pas jouer *gagne*.
       *[no] Celui qui ne peut pas jouer *perd*.
    }
take-over =
    { WHO($winner) ->
        [you]
            { $misere ->
                [yes] Tu ne peux pas jouer, donc *tu gagnes*.
               *[no] Plus aucun coup n’est possible, donc *tu gagnes*.
            }
       *[other]
            { $misere ->
                [yes] { $winner } ne peut pas jouer, et donc *gagne*.
               *[no] Plus aucun coup n’est possible, donc *{ $winner } gagne*.
            }
    }
take-grounds-end = Plus aucun coup n’est possible.
take-grounds-map =
    { $is_won ->
        [yes] Avec { $coins }, celui qui doit jouer peut gagner.
       *[no] Avec { $coins }, tous les coups sont perdants.
    }
take-grounds-one =
    { $is_won ->
        [yes] Un tas de { $coins } a pour nombre de Grundy { $number }. Ce n’est pas 0, donc celui qui doit jouer peut gagner.
       *[no] Un tas de { $coins } a pour nombre de Grundy { $number }, donc tous les coups sont perdants.
    }
take-grounds-paired = Les nombres de Grundy sont { $numbers }, et leurs paquets vont par paires.
take-grounds-unpaired = Les nombres de Grundy sont { $numbers }, et les *paquets de { $sizes }* ne vont pas par paires.
take-better =
    { WHO($mover) ->
        [you] Tu pouvais gagner en retirant *{ $coins } du tas { $pile }*.
       *[other] { $mover } pouvait gagner en retirant *{ $coins } du tas { $pile }*.
    }
take-hint-move = Retire *{ $coins } du tas { $pile }*.
take-hint-back = Raisonne à rebours depuis la fin. Un tas est perdant si aucun coup n’en fait un tas perdant. *Laisse un tas perdant.*
take-hint-largest = Les nombres de Grundy sont { $numbers }. Fais des paires comme au Nim : le plus grand paquet sans partenaire est celui de *{ $size }*.

take-step-numbers =
    { $count ->
        [one] Le tas se joue comme un tas de Nim de la taille de son *nombre de Grundy*, qui est { $numbers }. La vue Grundy montre pourquoi.
       *[other] Chaque tas se joue comme un tas de Nim de la taille de son *nombre de Grundy*. Ici, ce sont { $numbers }. Les autres pièces ne changent rien.
    }
take-step-split = Découpe chaque nombre de Grundy en paquets de 1, 2, 4, 8…, les plus grands d’abord.
take-step-reach = Pour tout mettre par paires, il faut au tas { $pile } le nombre { $from } XOR { $sum } = { $to }. Un tas peut atteindre tous les nombres plus petits que le sien. Ici, *retire { $coins }*.
take-wins-raising = Un coup qui fait monter un nombre de Grundy peut aussi gagner.
take-played-won =
    { WHO($mover) ->
        [you] Plus aucun coup n’est possible, donc *tu gagnes*.
       *[other] Plus aucun coup n’est possible, donc *{ $mover } gagne*.
    }
take-task-numbers = Remplace d’abord chaque tas par son nombre de Grundy. Pour le trouver, note les nombres de Grundy des tas qu’un coup peut laisser, et prends le plus petit nombre absent parmi 0, 1, 2…
take-task-over = Plus aucun coup n’est possible. Qui a gagné ?

take-variant = retirer { $counts }
take-variant-squares = retirer un nombre carré
take-variant-misere = { $rule } · le dernier coup perd
take-heading = Grundy
take-heading-short = Gr.
take-total-over = Plus aucun coup
take-column = Tas { $pile }, nombre de Grundy { $coins }

label-grundy-view = Grundy
label-grundy-chapter-fill = Remplir la ligne
grundy-step-puzzle = On donne à chaque tas un nombre qui dit comment il se joue : son *nombre de Grundy*.
grundy-step-end = Un tas de { $coins } ne permet aucun coup, donc il n’atteint aucun nombre. Le plus petit nombre qu’il n’atteint pas est *0*.
grundy-step =
    { $count ->
        [one] Un tas de { $coins } peut devenir un tas de { $reach }. Il atteint ainsi le nombre { $seen }. Le plus petit qui manque, le *mex*, est *{ $number }*.
       *[other] Un tas de { $coins } peut devenir un tas de { $reach }. Il atteint ainsi les nombres { $seen }. Le plus petit qui manque, le *mex*, est *{ $number }*.
    }
grundy-period =
    { $start ->
        [0] *La ligne se répète toutes les { $length } cases*, à l’infini. Chaque nombre ne dépend que de quelques nombres juste avant lui : dès que ceux-ci se répètent, tout se répète.
       *[other] À partir d’un tas de { $start }, *la ligne se répète toutes les { $length } cases*, à l’infini. Chaque nombre ne dépend que de quelques nombres juste avant lui : dès que ceux-ci se répètent, tout se répète.
    }
grundy-period-squares = Avec les nombres carrés, *la ligne ne se répète jamais*. Si elle se répétait toutes les p cases, un tas pourrait perdre p × p pièces et garder son nombre. Or aucun coup ne le permet.
grundy-period-unknown = Avec une liste de quantités, la ligne finit forcément par se répéter. *Nous n’avons trouvé aucune répétition* pour les tas jusqu’à { $searched }.
grundy-step-piles =
    { $count ->
        [one] Notre tas de { $piles } a le nombre *{ $numbers }*. Celui qui doit jouer perd exactement quand ce nombre est 0.
       *[other] Nos tas de { $piles } ont les nombres *{ $numbers }*. Ils se jouent comme des tas de Nim de ces tailles.
    }
grundy-pair-them = Faire les paires
grundy-ask = Un tas de { $coins } peut devenir n’importe quel tas bordé de bleu. *Quel est le plus petit nombre qu’il n’atteint pas ?*
grundy-how = Choisis le nombre, ou tape-le.
grundy-the-number = Nombre de Grundy
grundy-wrong-reached = L’un de ces tas a le nombre { $number }.
grundy-wrong-large = Il manque aussi un nombre plus petit que { $number }.
grundy-task = Remplis la ligne à partir de 0. Pour chaque tas, regarde les tas qu’il peut devenir, et écris le plus petit nombre qu’aucun d’eux n’a. La ligne se répète-t-elle ?

grundy-card = Le premier nombre qu’il n’atteint pas
grundy-card-pile = Tas de { $coins }
grundy-target = Nombre { $number }
grundy-table = La ligne des nombres de Grundy
grundy-table-pile = Pièces du tas
grundy-description = Une ligne avec une case pour chaque tas de 0 à { $last }.

label-nim-rung-take = Un, trois ou quatre
label-nim-idea-take = Raisonne à rebours depuis la fin. Avec 1, 3 ou 4, laisse 14, 9, 7, 2 ou 0.
label-nim-rung-stuck = Des pièces en trop
label-nim-idea-stuck = Tu n’as pas besoin de la dernière pièce. Il te suffit de jouer le dernier coup.
label-nim-rung-grundy = Faux jumeaux
label-nim-idea-grundy = Deux tas qui ont le même nombre de Grundy sont jumeaux, même s’ils n’ont pas la même taille.
label-nim-rung-numbers = Trois tas déguisés
label-nim-idea-numbers = Remplace chaque tas par son nombre de Grundy, puis joue au Nim.
label-nim-rung-squares = Nombres carrés
label-nim-idea-squares = Avec les nombres carrés, laisse 12, 10, 7, 5, 2 ou 0.
label-nim-rung-more-squares = Encore des carrés
label-nim-idea-more-squares = Les tas perdants suivants sont 15, 17, 20 et 22, puis on saute à 34.
label-nim-rung-queen = La dame au coin
label-nim-idea-queen = Avec 1 et 2, chaque coup permet à l’autre joueur de finir.
label-nim-rung-diagonal = La grande diagonale
label-nim-idea-diagonal = Retirer des deux tas ne change pas leur écart. Pour chaque écart, il y a une case perdante.
label-nim-rung-golden = La droite d’or
label-nim-idea-golden = Laisse 1 et 2, 3 et 5, 4 et 7, 6 et 10, ou 8 et 13.
