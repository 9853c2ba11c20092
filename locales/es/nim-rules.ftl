label-nim-other-rules = Otras reglas
label-nim-example-discover = Encuentra la regla para dos montones
label-nim-example-take = Quita 1, 3 o 4: un número por montón
label-nim-example-take-piles = Quita 1, 3 o 4, con tres montones
label-nim-example-squares = Quita un cuadrado perfecto
label-nim-example-wythoff = Juego de Wythoff: quita de los dos montones

nim-pattern-one =
    { $misere ->
        [yes] *La única P es 1.* Con cualquier montón mayor, deja solo la última moneda.
       *[no] *La única P es 0.* Cualquier otro montón, llévatelo entero.
    }
nim-pattern-rounds =
    { $misere ->
        [yes] *Cada P es un múltiplo de { $round }, más 1.* Dos jugadas siempre pueden sumar { $round }.
       *[no] *Las P son los múltiplos de { $round }.* Dos jugadas siempre pueden sumar { $round }.
    }
nim-pattern =
    { $count ->
        [2] *Las P están donde los dos montones son iguales:* a = b.
       *[other] Separa los montones en grupos de 1, 2, 4 y 8. *En una P, todos los grupos tienen pareja:* a xor b xor c = 0.
    }
nim-pattern-remainders =
    { $count ->
        [2] Divide cada montón entre { $round }. *En una P, los dos restos son iguales.*
       *[other] Divide cada montón entre { $round }. *En una P, los grupos de 1, 2, 4… de los restos se emparejan.*
    }
nim-pattern-misere =
    { $limited ->
        [yes] Pero donde ningún resto pasa de 1, las P tienen un número impar de unos.
       *[no] Pero donde ningún montón pasa de 1, las P tienen un número impar de unos.
    }
nim-pattern-grundy =
    { $count ->
        [2] Cada montón tiene un número de Grundy, que se calcula en la vista Grundy. *En una P, los dos montones tienen el mismo número.*
       *[other] Cada montón tiene un número de Grundy, que se calcula en la vista Grundy. *En una P, sus grupos de 1, 2, 4… se emparejan.*
    }
nim-pattern-list = *Las primeras P son { $first }…*
nim-pattern-none = *No hay ninguna P* hasta { $most }.
nim-pattern-period =
    { $start ->
        [0] El patrón se repite cada { $length } casillas, sin fin.
       *[other] A partir de { $start }, el patrón se repite cada { $length } casillas, sin fin.
    }
nim-pattern-no-period = Todas las demás casillas tienen una jugada que lleva a una de ellas.

label-take-field = Quitar solo
label-take-field-hint = como 1 3 4, o cuadrados
label-take-typed-squares = cuadrados
take-the-counts = Quitar solo (take)
take-too-many = { $what } necesita de 1 a { $most } cantidades, y { $text } tiene { $count }.
take-with-max = Usa una lista de cantidades (take) o un límite (max), pero no las dos cosas.
take-with-misere = Con una lista de cantidades (take), la última jugada solo puede perder (misere) si hay un único montón. Los números de Grundy no sirven para más.
take-too-tall = Con una lista de cantidades (take), un montón puede tener como máximo { $most } monedas, no { $coins }.
take-not-allowed = { $text } quita { $coins }, y estas reglas no lo permiten. De ese montón puedes quitar { $counts }.
take-pile-stuck = { $text } no se puede jugar: ese montón es demasiado pequeño para cualquier jugada.

take-rules = Quita { $counts } de un solo montón.
take-rules-squares = Quita de un solo montón un número de monedas que sea un cuadrado perfecto: 1, 4, 9, 16, etc.
take-no-move =
    { $misere ->
        [yes] Quien no puede jugar *gana*.
       *[no] Quien no puede jugar *pierde*.
    }
take-over =
    { WHO($winner) ->
        [you] { $misere ->
            [yes] No puedes jugar, así que *ganas tú*.
           *[no] No quedan jugadas, así que *ganas tú*.
        }
       *[other] { $misere ->
            [yes] { $winner } no puede jugar, así que *gana*.
           *[no] No quedan jugadas, así que *gana { $winner }*.
        }
    }
take-grounds-end = Ya no quedan jugadas.
take-grounds-map =
    { $is_won ->
        [yes] Con { $coins }, quien tiene el turno puede ganar.
       *[no] Con { $coins }, todas las jugadas pierden.
    }
take-grounds-one =
    { $is_won ->
        [yes] El número de Grundy de un montón de { $coins } es { $number }. No es 0, así que quien tiene el turno puede ganar.
       *[no] El número de Grundy de un montón de { $coins } es { $number }, así que desde ahí todas las jugadas pierden.
    }
take-grounds-paired = Los números de Grundy son { $numbers }, y se emparejan.
take-grounds-unpaired = Los números de Grundy son { $numbers }, y quedan sin emparejar los grupos *{ $sizes }*.
take-better =
    { WHO($mover) ->
        [you] Podías ganar quitando *{ $coins } del montón { $pile }*.
       *[other] { $mover } podía ganar quitando *{ $coins } del montón { $pile }*.
    }
take-hint-move = Quita *{ $coins } del montón { $pile }*.
take-hint-back = Razona hacia atrás desde el final. Un montón es perdedor si ninguna de sus jugadas deja otro perdedor. *Deja un montón perdedor.*
take-hint-largest = Los números de Grundy son { $numbers }. Emparéjalos como en el Nim: el mayor grupo sin pareja es el de *{ $size }*.

take-step-numbers =
    { $count ->
        [one] El montón se comporta como uno de Nim del tamaño de su *número de Grundy*, que es { $numbers }. La vista Grundy muestra por qué.
       *[other] Cada montón se comporta como uno de Nim del tamaño de su *número de Grundy*. Aquí son { $numbers }. Las demás monedas no cambian nada.
    }
take-step-split = Separa cada número de Grundy en grupos de 1, 2, 4, 8…, empezando por el mayor.
take-step-reach = Para emparejar todos los tamaños, el montón { $pile } necesita el número { $from } XOR { $sum } = { $to }. Un montón puede alcanzar cualquier número menor que el suyo. Aquí, *quita { $coins }*.
take-wins-raising = Una jugada que sube un número de Grundy también puede ganar.
take-played-won = No quedan jugadas, así que *gana { $mover }*.
take-task-numbers = Primero cambia cada montón por su número de Grundy. Para hallarlo, anota los números de Grundy de los montones que puede dejar una jugada, y toma el menor de 0, 1, 2… que falte.
take-task-over = No quedan jugadas. ¿Quién ha ganado?

take-variant = quita { $counts }
take-variant-squares = quita un cuadrado
take-variant-misere = { $rule } · la última jugada pierde
take-heading = Grundy
take-heading-short = g
take-total-over = No quedan jugadas
take-column = Montón { $pile }, número de Grundy { $coins }

label-grundy-view = Grundy
label-grundy-chapter-fill = Llenar la fila
grundy-step-puzzle = A cada montón le damos un número que dice cómo se comporta: su *número de Grundy*.
grundy-step-end = Un montón de { $coins } no tiene jugadas, así que no alcanza ningún número. El menor número que no alcanza es el *0*.
grundy-step =
    { $count ->
        [one] Un montón de { $coins } puede quedarse en { $reach }. Así alcanza el número { $seen }. El menor que falta, el *mex*, es el *{ $number }*.
       *[other] Un montón de { $coins } puede quedarse en { $reach }. Así alcanza los números { $seen }. El menor que falta, el *mex*, es el *{ $number }*.
    }
grundy-period =
    { $start ->
        [0] *La fila se repite cada { $length }*, sin fin. Cada número solo depende de unos pocos anteriores: cuando esos se repiten, se repiten todos.
       *[other] A partir del montón de { $start }, *la fila se repite cada { $length }*, sin fin. Cada número solo depende de unos pocos anteriores: cuando esos se repiten, se repiten todos.
    }
grundy-period-squares = Con los cuadrados perfectos, *la fila nunca se repite*. Si se repitiera cada p, un montón podría perder p × p monedas y conservar su número. Ninguna jugada hace eso.
grundy-period-unknown = Con una lista de cantidades, la fila tiene que acabar repitiéndose. *No encontramos ninguna repetición* en montones de hasta { $searched }.
grundy-step-piles =
    { $count ->
        [one] Nuestro montón de { $piles } tiene el número *{ $numbers }*. Quien tiene el turno pierde si el número es 0, y solo entonces.
       *[other] Nuestros montones de { $piles } tienen los números *{ $numbers }*. Se comportan como montones de Nim de esos tamaños.
    }
grundy-pair-them = Emparejarlos
grundy-ask = Un montón de { $coins } puede convertirse en cualquiera de los que tienen borde azul. *¿Cuál es el menor número que no alcanza?*
grundy-how = Elige el número, o escríbelo.
grundy-the-number = Número de Grundy
grundy-wrong-reached = Uno de esos montones tiene el número { $number }.
grundy-wrong-large = También falta un número menor que { $number }.
grundy-task = Completa la fila desde 0. Mira en qué montones puede convertirse cada uno, y dale el menor número que ninguno de ellos tenga. ¿Se repite la fila?

grundy-card = El primer número que no alcanza
grundy-card-pile = Montón de { $coins }
grundy-target = Número { $number }
grundy-table = La fila de los números de Grundy
grundy-table-pile = Monedas del montón
grundy-description = Una fila con una casilla para cada montón, de 0 a { $last }.

label-nim-rung-take = Una, tres o cuatro
label-nim-idea-take = Razona hacia atrás desde el final. Con 1, 3 o 4, deja 14, 9, 7, 2 o 0.
label-nim-rung-stuck = Sobran monedas
label-nim-idea-stuck = No necesitas la última moneda. Solo necesitas la última jugada.
label-nim-rung-grundy = Gemelos distintos
label-nim-idea-grundy = Dos montones con el mismo número de Grundy son gemelos, aunque tengan distinto tamaño.
label-nim-rung-numbers = Tres disfrazados
label-nim-idea-numbers = Cambia cada montón por su número de Grundy, y luego juega al Nim.
label-nim-rung-squares = Cuadrados perfectos
label-nim-idea-squares = Con los cuadrados perfectos, deja 12, 10, 7, 5, 2 o 0.
label-nim-rung-more-squares = Más cuadrados
label-nim-idea-more-squares = Los montones perdedores siguen con 15, 17, 20 y 22, y luego saltan a 34.
label-nim-rung-queen = Arrincona a la reina
label-nim-idea-queen = Desde 1 y 2, cualquier jugada le permite a tu rival llegar a la esquina.
label-nim-rung-diagonal = La gran diagonal
label-nim-idea-diagonal = Quitar de los dos montones no cambia su diferencia. Cada diferencia tiene una casilla perdedora.
label-nim-rung-golden = La recta áurea
label-nim-idea-golden = Deja 1 y 2, 3 y 5, 4 y 7, 6 y 10, u 8 y 13.
