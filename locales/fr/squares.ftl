label-squares-title = Carrés
label-squares-size = Taille
label-squares-size-hint = largeur x hauteur, par ex. 7x5
label-squares-sides = Côtés
label-squares-sides-exact = Égaux au tour
label-squares-sides-up-to = Jusqu’au tour

label-squares-example-last = Pose le dernier carré : Premier peut gagner en 7×5
label-squares-example-second = Second peut gagner en 8×8, quoi que fasse Premier
label-squares-example-watch = Regarde le jeu parfait en 6×6
label-squares-example-three = Regarde trois joueurs : Troisième gagne en 7×6
label-squares-example-mirror = Prends le centre, puis réponds par des demi-tours
label-squares-example-even = Côtés pairs : pas de carré central
label-squares-example-up-to = Joue avec tout côté jusqu’au numéro du tour
label-squares-example-atlas = Qui gagne chaque rectangle ?

squares-width = Largeur
squares-height = Hauteur
squares-not-a-size = La taille doit être une largeur et une hauteur, comme 7x5, ce qui n’est pas le cas de { $text }.
squares-up-to-needs-two = Les côtés « up-to » demandent deux joueurs, pas { $players }. Choisis deux joueurs ou des côtés égaux au tour.
squares-not-a-square =
    { $up_to ->
        [yes] { $text } n’est pas un carré. Écris son coin en haut à gauche et son côté sous la forme X:Y:CÔTÉ, comme { $example }.
       *[no] { $text } n’est pas un carré. Écris son coin en haut à gauche sous la forme X:Y, comme { $example }.
    }
squares-wrong-side =
    { $up_to ->
        [yes] { $text } n’a pas le bon côté : au tour { $turn }, on peut poser jusqu’à { $turn }×{ $turn }.
       *[no] { $text } n’a pas le bon côté : au tour { $turn }, il faut poser un { $turn }×{ $turn }.
    }
squares-overlaps =
    { WHO($owner) ->
        [you] { $text } chevauche le { $side }×{ $side } en { $x }:{ $y }, qui est à toi.
       *[other] { $text } chevauche le { $side }×{ $side } en { $x }:{ $y }, qui est à { $owner }.
    }
squares-off-the-board = { $text } ne tient pas dans le rectangle { $width }×{ $height }.

squares-square = le { $side }×{ $side } en { $x }:{ $y }
squares-amount = { $area } km²
squares-size = { $width }×{ $height }

squares-rules =
    { $up_to ->
        [yes] Chacun à son tour pose un carré sur des cases libres de ce terrain { $size } : 1×1, puis jusqu’à 2×2, jusqu’à 3×3, etc. Celui qui a le plus de terrain gagne.
       *[no] Chacun à son tour pose un carré sur des cases libres de ce terrain { $size } : 1×1, puis 2×2, puis 3×3, tant qu’il y a la place. Celui qui a le plus de terrain gagne.
    }
squares-how-to-move =
    { WHO($mover) ->
        [you] { $up_to ->
            [yes] Tu peux poser *jusqu’à { $turn }×{ $turn }*. Touche ou fais glisser.
           *[no] Tu dois poser *un carré { $turn }×{ $turn }*.
        }
       *[other] { $up_to ->
            [yes] { $mover } peut poser *jusqu’à { $turn }×{ $turn }*. Touche ou fais glisser.
           *[no] { $mover } doit poser *un carré { $turn }×{ $turn }*.
        }
    }
squares-scope = Les coins sont sur des km entiers.
squares-no-grid-first = Sans grille, le premier joueur gagne sur tous les rectangles.
squares-end = Aucun { $turn }×{ $turn } ne rentre.
squares-controls =
    { $up_to ->
        [yes] Le terrain. Les flèches déplacent ton carré, Maj et les flèches changent sa taille, et Entrée le prend.
       *[no] Le terrain. Les flèches déplacent ton carré, et Entrée le prend.
    }
squares-no-room = Le carré de ce tour ne rentre pas là. Essaie où il y a plus de place.
squares-board = Le terrain fait { $size }. Surface libre : { $free } km². Les coins s’écrivent colonne:ligne, à partir de 0:0 en haut à gauche.
squares-rule-of-thumb = Règle pratique : prends le plus grand carré, aussi près du centre que possible.
squares-idea-mirror = Peux-tu laisser un terrain qui *reste le même après un demi-tour* ? Tu pourras alors copier chaque carré.
squares-idea-no-larger = Aucun carré plus grand ne rentre désormais. *Quel est le plus grand carré* que chaque coup laisse encore poser ?
squares-idea-break-up = Prends beaucoup maintenant, mais attention à ce que tu laisses. Au prochain tour, on pourra poser jusqu’à { $next }×{ $next }. Peux-tu *morceler la place* qu’il faudrait ?
squares-idea-last = Plus aucun { $next }×{ $next } ne rentre. Ce carré est donc le dernier, et *celui qui pose le dernier gagne*.
squares-idea-block =
    Chaque carré est plus grand que le précédent, donc *celui qui pose le dernier gagne*. Peux-tu bloquer le prochain
    { $next }×{ $next }, ou garder de la place pour ton prochain carré ?
squares-last-wins = Celui qui pose le dernier carré gagne.
squares-compare-places =
    { $better ->
        [0] Ce coup ne laisse aucune place pour un { $side }×{ $side }. Le tien en laisse { $played }.
        [one] Ce coup laisse une place pour un { $side }×{ $side }. Le tien en laisse { $played }.
       *[other] Ce coup laisse { $better } places pour un { $side }×{ $side }. Le tien en laisse { $played }.
    }

squares-label-allowance =
    { $up_to ->
        [yes] Tour { $turn } : jusqu’à { $turn }×{ $turn }
       *[no] Tour { $turn } : un { $turn }×{ $turn }
    }
squares-label-shaded = Zone teintée : place pour le prochain carré
squares-label-marks =
    { $up_to ->
        [yes] Une coche gagne. À chaque coin, une marque par taille
       *[no] Coche : coin en haut à gauche d’un carré gagnant
    }

squares-takes-middle = { $first } prend *le carré central*, en { $x }:{ $y }, et mène de 1 km². Le plan est de garder cette avance.
squares-halves = *Fais faire un demi-tour au terrain : les cases libres vont par paires.* Aucun carré ne peut contenir les deux cases d’une
    paire, car le centre est entre elles. Donc aucun carré ne chevauche son symétrique.
squares-twin =
    { $second } a pris { $original }. Avant, les cases libres allaient par paires, donc son symétrique est libre.
    { $first } prend *{ $plot }*.
squares-no-middle = Un côté est pair, donc *il n’y a pas de carré central*.
squares-offer = Côtés impairs : { $width }×{ $height }
squares-ask-middle = *Quel carré* prendre d’abord ?
squares-how-to-answer = Touche le terrain, ou tape la colonne, la ligne et le côté, comme { $example }.
squares-not-middle = Alors { $second } pourrait prendre { $plot }, et son symétrique serait déjà pris.
squares-worksheet =
    Tu vois les carrés pris par { $second }. { $first } a pris le centre, puis a répondu à chacun par son
    symétrique par rapport au centre. Dessine ces carrés, et écris les deux totaux. « En 0:3 » veut dire que la case en haut à gauche est
    dans la colonne 0, ligne 3.

squares-atlas-rules =
    { $up_to ->
        [yes] { $players } joueurs posent à tour de rôle un carré sur des cases libres : 1×1, puis jusqu’à 2×2, etc. Celui qui a le plus de terrain gagne.
       *[no] { $players } joueurs posent à tour de rôle un carré sur des cases libres : 1×1, puis 2×2, etc., tant qu’il y a la place. Celui qui a le plus de terrain gagne.
    }
squares-atlas-width-axis = largeur, km
squares-atlas-height-axis = hauteur, km
squares-atlas-title = Qui peut forcer la victoire, à { $players } joueurs
squares-atlas-question =
    { $up_to ->
        [yes] Les joueurs posent un 1×1, puis jusqu’à 2×2, etc. *Qui peut forcer la victoire dans chaque rectangle ?* Pour le savoir, on essaie tous les coups.
       *[no] Les joueurs posent un 1×1, puis un 2×2, etc. *Qui peut forcer la victoire dans chaque rectangle ?* Pour le savoir, on essaie tous les coups.
    }
squares-atlas-finding =
    Nous avons résolu les { $count } rectangles jusqu’à { $reach }×{ $reach }, et compté les victoires : *{ $wins }*.
    C’est exact, mais cela ne prouve rien pour les plus grands.
