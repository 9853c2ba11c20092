label-wythoff-title = Juego de Wythoff
label-wythoff-credit = El juego y su teoría son de Willem Wythoff (1907).
label-wythoff-piles-hint = monedas de dos montones, como 12 9

label-wythoff-example-default = 12 9: hacia atrás desde la esquina
label-wythoff-example-queen = Lleva la reina a la esquina
label-wythoff-example-lost = 7 4: pierde quien empieza
label-wythoff-example-lines = Las dos rectas áureas
label-wythoff-example-huge = Montones enormes: las mismas rectas

wythoff-two-piles = El juego de Wythoff tiene exactamente dos montones, no { $text }.
wythoff-not-a-move = { $text } no es una jugada. Escribe cuántas monedas quitas de cada montón, como 3:0, 0:2 o 4:4.
wythoff-unequal = { $text } quita de los dos montones, así que debe quitar lo mismo de cada uno.
wythoff-too-many = { $text } quita demasiadas: los montones tienen { $a } y { $b }.

wythoff-rules = Quita las monedas que quieras de un montón, o la misma cantidad de los dos. Quien se lleva la última moneda *gana*.
wythoff-board = En el tablero, la reina está en la columna a y la fila b, contadas desde 0. Así, una jugada la lleva a la izquierda, abajo o en diagonal hacia la esquina.
wythoff-move =
    { $from ->
        [first] { $coins } del montón a
        [second] { $coins } del montón b
       *[both] { $coins } de cada montón
    }
wythoff-status =
    { WHO($mover) ->
        [you] Te toca: mueve la reina a la izquierda, abajo o en diagonal.
       *[other] { $mover } mueve la reina: a la izquierda, abajo o en diagonal.
    }
wythoff-takes =
    { WHO($mover) ->
        [you] Quitas *{ $taken }*.
       *[other] { $mover } quita *{ $taken }*.
    }
wythoff-leaves-lost = Eso deja { $piles }, una P: desde ahí ninguna jugada gana.
wythoff-flaw =
    { WHO($other) ->
        [you] Eso deja { $piles }, que *no es una P*, así que puedes ganar.
       *[other] Eso deja { $piles }, que *no es una P*, así que { $other } puede ganar.
    }
wythoff-better =
    { WHO($mover) ->
        [you] Podías ganar: quitar *{ $taken }* deja { $piles }.
       *[other] { $mover } podía ganar: quitar *{ $taken }* deja { $piles }.
    }
wythoff-hint-idea = Quien tiene que jugar desde una P pierde. En una P, el montón menor es 1,618… por la diferencia entre los dos, redondeado hacia abajo. *Ve a una P.*
wythoff-hint-move = Quita *{ $taken }*. Eso deja { $piles }, una P.
wythoff-pattern = Las P son 1 y 2, 3 y 5, 4 y 7… Cada diferencia entre los montones aparece una vez. Siguen *dos rectas*, donde un montón es 1,618… veces el otro: *el número áureo*.

wythoff-target = Quitar { $taken }
wythoff-target-judged =
    { $wins ->
        [yes] Quitar { $taken }: gana
       *[no] Quitar { $taken }: pierde
    }
wythoff-description = { $turn }. El montón a tiene { $a } y el montón b tiene { $b }. La reina está a esas casillas del borde izquierdo y del inferior.
