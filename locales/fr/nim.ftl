label-nim-title = Nim
label-nim-credit = D’après une note de Bill Taylor (1995). La théorie est de Charles Bouton (1901).
label-nim-tagline = Prends la dernière pièce. Le secret est dans les paires.
label-nim-view-pairing = Paires

label-nim-piles = Tas
label-nim-piles-hint = pièces de chaque tas, par ex. 8 6 3
label-nim-rule = Dernière pièce
label-nim-rule-normal = Gagne
label-nim-rule-misere = Perd (misère)
label-nim-max = Retirer au plus
label-nim-max-hint = sans limite
label-nim-base = Découper en
label-nim-base-two = 1, 2, 4, 8…
label-nim-base-three = 1, 3, 9, 27…

label-nim-example-default = 8 6 3 : un coup met tout par paires
label-nim-example-one-pile = Un seul tas : prends tout
label-nim-example-copy = Deux tas égaux : copie ton adversaire
label-nim-example-paired = 5 6 3 : tout va par paires, commencer fait perdre
label-nim-example-one-coin = 9 6 4 10 : une seule pièce fait gagner
label-nim-example-whole-pile = 9 6 3 10 : tout un tas doit partir
label-nim-example-three-wins = 7 11 13 : trois coups gagnants
label-nim-example-misere = La dernière perd : pareil jusqu’à la fin
label-nim-example-misere-end = La dernière perd : laisse un nombre impair de 1
label-nim-example-max = Au plus 3 : mets les restes par paires
label-nim-example-21 = Le jeu de 21 : joue en second
label-nim-example-threes = Pourquoi pas en base 3 ?
label-nim-example-huge = Tas énormes : la même idée

nim-a-pile = Tas
nim-the-max = Retirer au plus (max)
nim-too-many-piles = Une figure peut avoir au plus { $most } tas, et { $text } en a { $count }.
nim-not-a-move = { $text } n’est pas un coup. Écris par exemple « 3 du tas 1 », ou 1:3 en abrégé.
nim-which-pile = { $text } peut désigner deux tas différents. Donne le numéro du tas, comme dans « 3 du tas 1 ».
nim-no-pile-of = { $text } parle d’un tas de { $coins }, et il n’y en a pas.
nim-numbers-disagree = Les nombres de { $text } ne vont pas avec ce tas. C’est un tas de { $coins }.
nim-no-such-pile = { $text } ne désigne aucun tas. Le premier est le { $first } et le dernier est le { $last }.
nim-takes-nothing = { $text } ne retire rien. Retire au moins 1 pièce.
nim-more-than-pile =
    { $coins ->
        [one] { $text } en retire trop : ce tas a { $coins } pièce.
       *[other] { $text } en retire trop : ce tas a { $coins } pièces.
    }
nim-more-than-max =
    { $most ->
        [one] { $text } en retire trop : un coup retire au plus { $most } pièce.
       *[other] { $text } en retire trop : un coup retire au plus { $most } pièces.
    }

label-nim-typed-yes = oui o ouais si vrai
label-nim-typed-no = non n nan pas faux
label-nim-typed-pile = tas pile colonne
label-nim-typed-ordinals = premier deuxième troisième quatrième cinquième sixième
label-nim-typed-take = retire retires retirer retirant prends prend prendre enlève enleve enlever ôte ote ôter oter
label-nim-typed-leave = à a laisse laisses laisser laissant reste
label-nim-typed-from = du dans depuis sur au
label-nim-typed-sized = de avec
label-nim-typed-all = tout tous toute toutes entier

nim-sizes = { $size }
nim-move = { $coins } du tas { $pile }
nim-more-moves =
    { $count ->
        [one] en jouant un autre coup encore
       *[other] en jouant l’un des { $count } autres coups
    }

nim-rules = Retire autant de pièces que tu veux d’un seul tas.
nim-rules-max =
    { $most ->
        [one] Retire { $most } pièce d’un seul tas.
       *[other] Retire jusqu’à { $most } pièces d’un seul tas.
    }
nim-last-coin =
    { $misere ->
        [yes] Celui qui prend la dernière pièce *perd*.
       *[no] Celui qui prend la dernière pièce *gagne*.
    }
nim-status =
    { WHO($mover) ->
        [you] À toi : choisis les pièces à retirer.
       *[other] { $mover } doit jouer : choisis les pièces à retirer.
    }
nim-over-empty =
    { WHO($winner) ->
        [you] Il n’y a aucune pièce à prendre, donc *tu gagnes*.
       *[other] Il n’y a aucune pièce à prendre, donc *{ $winner } gagne*.
    }
nim-over =
    { WHO($winner) ->
        [you] *Tu gagnes* en prenant la dernière pièce.
       *[other] *{ $winner } gagne* en prenant la dernière pièce.
    }
nim-over-misere =
    { WHO($winner) ->
        [you] { $loser } a pris la dernière pièce, donc *tu gagnes*.
       *[other] { WHO($loser) ->
            [you] Tu as pris la dernière pièce, donc *{ $winner } gagne*.
           *[other] { $loser } a pris la dernière pièce, donc *{ $winner } gagne*.
        }
    }
nim-summary-won =
    { WHO($mover) ->
        [you] *Tu gagnes* en retirant { $moves }.
       *[other] *{ $mover } gagne* en retirant { $moves }.
    }
nim-summary-lost =
    { WHO($other) ->
        [you] *Tu gagnes*, quel que soit le prochain coup.
       *[other] *{ $other } gagne*, quel que soit le prochain coup.
    }
nim-summary-paired = Chaque paquet a un partenaire : la somme de Nim vaut 0.
nim-summary-sum = La somme de Nim vaut { $sum }.
nim-odd-ones-lose =
    { $limited ->
        [yes] Tous les restes valent 0 ou 1. Celui qui se trouve devant un nombre impair de 1 devra prendre la dernière pièce.
       *[no] Il ne reste que des pièces seules. Celui qui doit jouer quand elles sont en nombre impair devra prendre la dernière.
    }
nim-counts-to-leave = Pour gagner, il faut laisser { $first }, puis { $rest }.
nim-counts-to-leave-many = Pour gagner, il faut laisser { $first }, puis { $second }, et ainsi de suite jusqu’à { $last }.

nim-takes =
    { WHO($mover) ->
        [you] Tu retires *{ $coins } du tas { $pile }*.
       *[other] { $mover } retire *{ $coins } du tas { $pile }*.
    }
nim-reason-greedy =
    { WHO($mover) ->
        [you] Tu retires le plus possible : *{ $coins } du tas { $pile }*.
       *[other] { $mover } retire le plus possible : *{ $coins } du tas { $pile }*.
    }
nim-reason-random =
    { WHO($mover) ->
        [you] Tu retires *{ $coins } du tas { $pile }*, au hasard.
       *[other] { $mover } retire *{ $coins } du tas { $pile }*, au hasard.
    }
nim-reason-lost =
    { WHO($mover) ->
        [you] Tu n’as aucun coup gagnant, alors tu retires *{ $coins } du tas { $pile }* en espérant une erreur.
       *[other] { $mover } n’a aucun coup gagnant, et retire donc *{ $coins } du tas { $pile }* en espérant une erreur.
    }
nim-reason-last =
    { WHO($mover) ->
        [you] Tu prends tout ce qui reste : *{ $coins } du tas { $pile }*.
       *[other] { $mover } prend tout ce qui reste : *{ $coins } du tas { $pile }*.
    }
nim-reason-ones =
    { WHO($mover) ->
        [you] Tu retires *{ $coins } du tas { $pile }*. Il reste un nombre impair de 1.
       *[other] { $mover } retire *{ $coins } du tas { $pile }*. Il reste un nombre impair de 1.
    }
nim-reason-twos =
    { WHO($mover) ->
        [you] Tu retires *{ $coins } du tas { $pile }*. En base 2, tout va alors par paires.
       *[other] { $mover } retire *{ $coins } du tas { $pile }*. En base 2, tout va alors par paires.
    }
nim-reason-pairs =
    { WHO($mover) ->
        [you] Tu retires *{ $coins } du tas { $pile }*. Maintenant, chaque paquet a un partenaire.
       *[other] { $mover } retire *{ $coins } du tas { $pile }*. Maintenant, chaque paquet a un partenaire.
    }

nim-flaw-last-coin = Ce coup prend la dernière pièce, qui fait perdre.
nim-flaw-ones =
    { WHO($other) ->
        [you] Il reste un nombre *pair* de 1, donc tu peux éviter la dernière pièce.
       *[other] Il reste un nombre *pair* de 1, donc { $other } peut éviter la dernière pièce.
    }
nim-flaw =
    { WHO($other) ->
        [you] Les *paquets de { $sizes }* ne vont alors pas par paires, donc tu peux gagner.
       *[other] Les *paquets de { $sizes }* ne vont alors pas par paires, donc { $other } peut gagner.
    }
nim-flaw-twos =
    { WHO($other) ->
        [you] En base 2, les *paquets de { $sizes }* ne vont alors pas par paires, donc tu peux gagner.
       *[other] En base 2, les *paquets de { $sizes }* ne vont alors pas par paires, donc { $other } peut gagner.
    }
nim-better-ones =
    { WHO($mover) ->
        [you] Tu pouvais gagner : retirer *{ $coins } du tas { $pile }* laisse un nombre impair de 1.
       *[other] { $mover } pouvait gagner : retirer *{ $coins } du tas { $pile }* laisse un nombre impair de 1.
    }
nim-better-pairs =
    { WHO($mover) ->
        [you] Tu pouvais gagner : retirer *{ $coins } du tas { $pile }* met tout par paires.
       *[other] { $mover } pouvait gagner : retirer *{ $coins } du tas { $pile }* met tout par paires.
    }

nim-hint-hopeless = Aucun coup ne gagne contre le jeu parfait. Retire peu, fais durer la partie, et guette une erreur.
nim-hint-no-win =
    { WHO($mover) ->
        [you] Ici, *tu n’as aucun coup gagnant*.
       *[other] Ici, *{ $mover } n’a aucun coup gagnant*.
    }
nim-hint-paired = Chaque paquet a déjà un partenaire, et n’importe quel coup casse une paire.
nim-hint-move-all = Retire *{ $coins } du tas { $pile }*. Tu prends ainsi la dernière pièce.
nim-hint-move-ones = Retire *{ $coins } du tas { $pile }*. Il reste un nombre impair de 1, et rien de plus grand.
nim-hint-move = Retire *{ $coins } du tas { $pile }*. Chaque paquet a alors un partenaire.
nim-hint-finish = Un seul coup peut finir la partie.
nim-hint-rounds = Quoi que retire ton adversaire, tu peux compléter à *{ $round }*. Compte à rebours depuis la fin, de { $round } en { $round }.
nim-hint-copy = Avec deux tas *égaux*, tu pourrais copier chaque coup.
nim-hint-ones =
    { $limited ->
        [yes] La dernière pièce perd, alors arrête de faire des paires. Laisse un nombre *impair* de restes égaux à 1, et aucun plus grand.
       *[no] La dernière pièce perd, alors arrête de faire des paires. Ne laisse que des pièces seules, en nombre *impair*.
    }
nim-hint-largest = Donne un partenaire à chaque paquet. Le plus grand paquet sans partenaire est celui de *{ $size }*, alors joue dans un tas qui en a un.

nim-loss-last-coin = Rien ne t’obligeait à prendre toutes les pièces à ton *coup n° { $turn }*.
nim-loss-last-coin-at-once = Ton *premier coup* a pris toutes les pièces, et la dernière fait perdre.
nim-loss-one-pile =
    { $turn ->
        [1] Après ton *premier coup*, { $other } pouvait prendre toutes les pièces restantes.
       *[other] Après ton *coup n° { $turn }*, { $other } pouvait prendre toutes les pièces restantes.
    }
nim-loss-one-coin =
    { $turn ->
        [1] Ton *premier coup* a permis à { $other } de ne te laisser que la dernière pièce.
       *[other] Ton *coup n° { $turn }* a permis à { $other } de ne te laisser que la dernière pièce.
    }
nim-loss-copy =
    { $turn ->
        [1] Ton *premier coup* a permis à { $other } de laisser deux tas égaux, puis de te copier.
       *[other] Ton *coup n° { $turn }* a permis à { $other } de laisser deux tas égaux, puis de te copier.
    }
nim-loss =
    { $turn ->
        [1] Ton *premier coup* a laissé { $piles }, et de là, { $other } peut toujours gagner.
       *[other] Ton *coup n° { $turn }* a laissé { $piles }, et de là, { $other } peut toujours gagner.
    }

label-nim-chapter-split = Découper
label-nim-chapter-pair = Faire les paires
label-nim-chapter-threes = Tester la base 3
label-nim-chapter-find = Trouver le coup
label-nim-chapter-lost = Sans issue
label-nim-chapter-play = Jusqu’au bout

nim-step-puzzle =
    { WHO($mover) ->
        [you] C’est à toi de jouer. Qui gagne ?
       *[other] C’est à { $mover } de jouer. Qui gagne ?
    }
nim-step-rounds = Quoi que retire un joueur, l’autre peut compléter à { $round }. Les tranches entières de { $round } ne changent donc rien. Seul compte le *reste* de chaque tas.
nim-step-no-rounds = Aucun tas ne dépasse cette limite, donc chaque tas est son propre *reste*.
nim-step-split-twos =
    { $limited ->
        [yes] Découpe chaque reste en paquets de 1, 2, 4, 8…, les plus grands d’abord.
       *[no] Découpe chaque tas en paquets de 1, 2, 4, 8…, les plus grands d’abord.
    }
nim-step-split-threes =
    { $limited ->
        [yes] Découpe chaque reste en paquets de 1, 3, 9, 27…, les plus grands d’abord.
       *[no] Découpe chaque tas en paquets de 1, 3, 9, 27…, les plus grands d’abord.
    }
nim-step-split-none = Le tas { $pile } n’a rien à découper, donc sa colonne n’a que des 0.
nim-step-split-one = Le tas { $pile } forme un seul paquet de *{ $coins }*, donc sa colonne reçoit un seul 1.
nim-step-split = Le tas { $pile } se découpe en *{ $coins } = { $sum }*. Sa colonne compte ses paquets de chaque taille.
nim-step-split-rest = Les autres tas se découpent de la même façon. Le tableau est maintenant rempli.

nim-step-pair-none = Il n’y a aucun paquet de { $size }, donc aucun ne reste seul. Zéro est pair : on considère qu’ils vont *par paires*.
nim-step-pair-alone = Seul le tas { $piles } a un paquet de { $size }. Ce paquet n’a *pas de partenaire*.
nim-step-pair-within = Le tas { $piles } a deux paquets de { $size }. Ils forment *une paire* dans un même tas.
nim-step-pair-two = Les tas { $piles } ont chacun un paquet de { $size } : *une paire*. Un coup joué dans l’un peut être copié dans l’autre.
nim-step-pair-even = Il y a { $count } paquets de { $size }. C’est un nombre pair, donc ils *vont tous par paires*.
nim-step-pair-odd = Il y a { $count } paquets de { $size }. C’est un nombre impair, donc l’un d’eux n’a *pas de partenaire*.
nim-step-pair-rest = C’est pareil pour les tailles plus petites. En nombre pair, les paquets vont par paires. En nombre impair, l’un d’eux reste seul.

nim-threes-paired = En base 3, tout va par paires, comme si { $mover } devait perdre.
nim-threes-unpaired = En base 3, les paquets de { $sizes } ne vont pas par paires, comme si { $mover } pouvait gagner.
nim-threes-agree = Ici, la base 2 dit la même chose, mais peut-on se fier à la base 3 ?
nim-threes-miss-win = *C’est faux :* { $mover } gagne en retirant { $coins } du tas { $pile }.
nim-threes-miss-loss = *C’est faux :* { $mover } perd, quel que soit son coup.
nim-step-other-piles = Essaie maintenant ces tas.
nim-step-in-twos = Les voici en base 2, qui ne se trompe jamais. Un tas a au plus un paquet de chaque taille. Les partenaires sont donc toujours dans des tas différents, et un coup ne peut pas prendre les deux.
nim-step-back-to-twos = Revenons à nos tas, en base 2.
nim-open-piles = Ouvrir ces tas

nim-verdict-ones = Ici, il y en a { $count }, donc *{ $winner } gagne*.
nim-verdict-one-one = Ici, il y en a 1, donc *{ $winner } gagne*.
nim-verdict-counts-won = { $winner } peut y arriver d’abord, donc *{ $winner } gagne*.
nim-verdict-counts-lost = { $mover } ne peut pas atteindre { $first } en un coup, donc *{ $winner } gagne*.
nim-verdict-paired = Chaque paquet a un partenaire : la somme de Nim vaut 0. { $mover } doit casser une paire, donc *{ $other } gagne*.
nim-verdict-unpaired = Les paquets sans partenaire font { $sum } en tout : c’est la *somme de Nim*. Elle ne vaut pas 0, donc *{ $mover } gagne* avec le bon coup.
nim-verdict-misere-same = La dernière pièce perd, mais cela ne compte que vers la fin.

nim-lost-only-coin = { $mover } n’a pas le choix : la seule pièce est la dernière.
nim-lost-ones = Aucun coup ne laisse un nombre impair de 1 sans rien de plus grand. Par exemple, { $mover } retire { $coins } du tas { $pile }. C’est alors { $other } qui peut y arriver.
nim-lost = Un coup ne change qu’une colonne, donc il *casse toujours une paire*. Par exemple, { $mover } retire { $coins } du tas { $pile }. Les paquets de { $sizes } ne vont alors plus par paires.

nim-pick = Le plus grand paquet sans partenaire est celui de *{ $size }*.
nim-pick-only = Il est dans le *tas { $pile }*, donc c’est là qu’il faut jouer.
nim-pick-any = Les tas { $piles } en ont chacun un, et n’importe lequel convient. Prenons le *tas { $pile }*.
nim-drop-first = *Enlève le { $size } :* prends ce paquet du tas { $pile } dans ta main. Plus aucun paquet de { $size } n’est sans partenaire.
nim-drop = Les paquets de { $size } ne vont pas par paires non plus, et le tas { $pile } en a un. *Enlève aussi le { $size }*.
nim-put-back = Les paquets de { $size } ne vont pas par paires, et le tas { $pile } n’en a pas. *Remets-y { $coins }* de ce que tu as en main : voilà le partenaire qui manquait.
nim-digits-rest = Fais de même pour chaque taille plus petite où un paquet est seul. Enlève ce paquet si le tas l’a, et sinon remets-en un. Il te reste *{ $coins }* en main.
nim-xor = Nous avons inversé le chiffre du tas { $pile } dans chaque ligne où un paquet était seul. C’est un *XOR* avec la somme de Nim : { $from } XOR { $sum } = { $to }. Donc *retire { $coins }*.
nim-depart-ones = Retire *{ $coins } du tas { $pile }*. Cela laisse à { $other } un nombre impair de 1.
nim-depart =
    { $limited ->
        [yes] *C’est ici que compte la règle « la dernière perd ».* Un seul reste dépasse 1, alors ne mets pas les 1 par paires. Laisses-en plutôt un nombre *impair* : retire *{ $coins } du tas { $pile }*.
       *[no] *C’est ici que compte la règle « la dernière perd ».* Un seul tas dépasse 1, alors ne mets pas les 1 par paires. Laisses-en plutôt un nombre *impair* : retire *{ $coins } du tas { $pile }*.
    }
nim-only-win = Retirer { $moves } est *le seul coup gagnant*. Après tout autre coup, { $other } peut gagner.
nim-wins = Il y a *{ $count } coups gagnants* : on gagne en retirant { $moves }.
nim-wins-raising = Entamer une tranche fait monter un reste, et cela peut aussi gagner.
nim-wins-each-pile = Il y a *{ $count } coups gagnants*, un par tas où figure le plus grand paquet sans partenaire : on gagne en retirant { $moves }.

nim-played-won =
    { WHO($mover) ->
        [you] Il ne reste aucune pièce, donc *tu gagnes*.
       *[other] Il ne reste aucune pièce, donc *{ $mover } gagne*.
    }
nim-played-lost =
    { WHO($other) ->
        [you] C’était la dernière pièce, donc *tu gagnes*.
       *[other] C’était la dernière pièce, donc *{ $other } gagne*.
    }
nim-played-round = Les deux coups font une tranche entière de { $round }, donc aucun reste n’a changé.
nim-played-odd = Cela laisse à { $other } un nombre impair de 1.
nim-played-departs = *C’est ici que compte la règle « la dernière perd » :* ce coup laisse un nombre impair de 1, et non des paires.
nim-played-paired = Chaque paquet a un partenaire, et { $other } doit casser une paire.
nim-played-even = Il reste un nombre pair de 1, comme le veut { $other }.
nim-played-raises = Ce coup entame une tranche, et fait monter un reste au-dessus de 1.
nim-played-breaks = L’équilibre est rompu : les paquets de { $sizes } ne vont plus par paires.
nim-step-summary = Après { $moves } coups, on arrête de regarder. { $winner } a une réponse à chaque coup, et les pièces finiront par s’épuiser, donc *{ $winner } gagne*.

nim-ask-pairs = Les *paquets de { $size }* vont-ils par paires, sans qu’aucun reste seul ?
nim-ask-winner = Avec un jeu parfait, *qui gagne* ?
nim-ask-move = *Quel coup fait gagner* { $mover } ?
nim-ask-broken = L’équilibre est rompu.
nim-ask-mend = Que doit jouer { $mover } pour *tout remettre par paires* ?
nim-ask-misere = La dernière pièce perd.
nim-ask-keep = *Quel coup conserve la victoire* pour { $mover } ?
nim-how-pairs = Réponds oui ou non.
nim-how-winner = Réponds { $first } ou { $second }.
nim-how-move = Choisis les pièces, ou tape un coup comme « 2 du tas 1 ».
nim-not-yes-or-no = Réponds oui ou non, pas { $text }.
nim-not-a-player = Réponds { $first } ou { $second }, pas { $text }.
nim-wrong-even = La ligne des paquets de { $size } fait { $count } en tout. C’est pair, donc aucun ne reste seul.
nim-wrong-odd = La ligne des paquets de { $size } fait { $count } en tout. C’est impair, donc un paquet reste seul.
nim-wrong-paired = Chaque paquet a un partenaire, donc { $mover } doit casser une paire, et { $other } peut la refaire.
nim-wrong-unpaired = Les paquets de { $sizes } ne vont pas par paires, donc { $mover } peut choisir quoi laisser à { $other }.

nim-task-over = Il ne reste aucune pièce. Qui a gagné ?
nim-task-rounds = Dans chaque tas, mets d’abord de côté les tranches entières de { $round }.
nim-task-twos = Découpe les tas en paquets de 1, 2, 4, 8… et mets-les par paires. Qui gagne ? Donne tous les coups gagnants.
nim-task-threes = Découpe les tas en paquets de 1, 3, 9, 27… et mets-les par paires. Cela te dit-il qui gagne ?
nim-print-warning = Ces tas sont trop nombreux ou trop hauts pour être dessinés sur papier. La fiche en donne la liste, sans image ni tableau.

nim-to-move =
    { WHO($player) ->
        [you] À toi de jouer
       *[other] À { $player } de jouer
    }
nim-has-won =
    { WHO($player) ->
        [you] Tu gagnes
       *[other] { $player } gagne
    }
nim-variant-misere = la dernière perd
nim-variant-max = retirer jusqu’à { $most }
nim-variant-both = jusqu’à { $most } · la dernière perd
nim-tag-take = Retirer { $coins }
nim-tag-held = { $coins } en main
nim-tag-took =
    { WHO($player) ->
        [you] Tu as pris { $coins }
       *[other] { $player } a pris { $coins }
    }
nim-button-all = tout
nim-button-max = max
nim-pile = tas { $pile }
nim-remainder = reste
nim-remainder-short = reste
nim-paired = paires ?
nim-yes = oui
nim-no = non
nim-answer-yes = Oui
nim-answer-no = Non
nim-rest = autres
nim-window = tas { $first }–{ $last } sur { $count }
nim-smaller-sizes = petites tailles masquées : { $smaller }
nim-larger-sizes = grandes tailles masquées : { $larger }
nim-other-sizes = tailles masquées : { $larger } au-dessus, { $smaller } en dessous

nim-total-over = Plus aucune pièce
nim-total-threes-wrong = Ici, la base 3 se trompe
nim-total-threes-right = Ici, la base 3 tombe juste
nim-total-even-ones = Un nombre pair de 1
nim-total-odd-ones = Un nombre impair de 1
nim-total-paired = Chaque paquet a un partenaire
nim-total-unpaired = Sans partenaire : { $sizes }
nim-total-sum = Somme de Nim { $sum }
nim-preview-even-ones = Retirer { $coins } laisse un nombre pair de 1
nim-preview-odd-ones = Retirer { $coins } laisse un nombre impair de 1
nim-preview-paired = Retirer { $coins } met tout par paires
nim-preview-unpaired = Retirer { $coins } laisse des paquets seuls
nim-column-now = La colonne vaut alors { $coins }
nim-xor-line = { $from } XOR { $sum } = { $to }, donc retire { $from } − { $to } = { $coins }

nim-target = Retirer { $coins } du tas { $pile }
nim-target-wins = Retirer { $coins } du tas { $pile } : gagne
nim-target-loses = Retirer { $coins } du tas { $pile } : perd
nim-overview = Tous les tas. Les flèches gauche et droite en montrent d’autres
nim-table-twos = Tableau des paires : les paquets de 1, 2, 4, etc. de chaque tas
nim-table-threes = Tableau des paires : les paquets de 1, 3, 9, etc. de chaque tas
nim-column-size = Taille
nim-column-others = Tous les autres tas
nim-column = Tas { $pile }
nim-column-coins =
    { $coins ->
        [one] Tas { $pile }, { $coins } pièce
       *[other] Tas { $pile }, { $coins } pièces
    }
nim-column-remainder = Tas { $pile }, reste { $coins }
nim-read-label = { $label }.
nim-read-pile =
    { $coins ->
        [one] Le tas { $pile } a { $coins } pièce.
       *[other] Le tas { $pile } a { $coins } pièces.
    }

label-nim-rung-one = Un seul tas
label-nim-idea-one = Avec un seul tas, prends tout.
label-nim-rung-twins = Tas jumeaux
label-nim-idea-twins = Avec deux tas égaux, joue en second et copie chaque coup.
label-nim-rung-two = Le grand et le petit
label-nim-idea-two = Rends les deux tas égaux. Ensuite, c’est toi qui copies.
label-nim-rung-three = Trois tas
label-nim-idea-three = Deux tas étaient déjà jumeaux. Retire celui qui n’a pas de jumeau.
label-nim-rung-small = À petits pas
label-nim-idea-small = Laisse 1, 2 et 3. Le 3, c’est un 1 et un 2, donc tout a un partenaire.
label-nim-rung-hidden = Premier ou second ?
label-nim-idea-hidden = Découpe les tas en paquets de 1, 2, 4 et 8. Si chaque paquet a un partenaire, joue en second.
label-nim-rung-lone = Un escalier
label-nim-idea-lone = Trouve le paquet sans partenaire, et retire-le.
label-nim-rung-back = La grande tour
label-nim-idea-back = Prends en main le plus grand paquet sans partenaire. Puis remets les partenaires qui manquent.
label-nim-rung-four = Quatre tas
label-nim-idea-four = Avec plus de tas, rien ne change. Chaque taille doit apparaître un nombre pair de fois.
label-nim-rung-misere = La dernière perd
label-nim-idea-misere = Quand la dernière pièce perd, termine en laissant un nombre impair de pièces seules.
label-nim-rung-max = Trois au plus
label-nim-idea-max = Fais en sorte que deux coups fassent toujours 4. Laisse 21, puis 17, 13, 9, 5 et 1.
label-nim-rung-last = La grande finale
label-nim-idea-last = Mets tout par paires, à chaque coup. Tu sais maintenant gagner toutes les parties de Nim qui peuvent l’être.
