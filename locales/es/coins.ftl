label-coins-title = Monedas ardientes
label-coins-credit = Del Algorithms Lab de la ETH de Zúrich. El método de tiempo lineal es de Tomasz Idziaszek.
label-coins-row = Monedas
label-coins-row-hint = Valores, de izquierda a derecha
label-coins-random = Monedas al azar
label-coins-random-hint = Cuántas, hasta 5000
label-coins-layout = Disposición
label-coins-pyramid = Pirámide
label-coins-grid = Cuadrícula
label-coins-color = Color según
label-coins-by-value = Valor
label-coins-by-lead = Ventaja
label-coins-by-move = Mejor jugada
label-coins-table = Tabla
label-coins-memo = Memoria
label-coins-tree = Árbol
label-coins-shortcut = Atajo

label-coins-example-eight = Ocho monedas, celda a celda
label-coins-example-four = Cuatro monedas: conviene el extremo menor
label-coins-example-greed = El juego voraz pierde y el perfecto gana
label-coins-example-first-loses = Quien empieza puede perder
label-coins-example-parity = Pares o impares no siempre es lo mejor
label-coins-example-negative = Monedas negativas y de valor cero
label-coins-example-grid = La cuadrícula del libro de texto
label-coins-example-tree = La recursión simple se repite
label-coins-example-memo = La memoria usa media tabla
label-coins-example-shortcut = Tiempo lineal: las cimas se fusionan
label-coins-example-forty = Cuarenta monedas: sigue la celda
label-coins-example-contest = Tamaño de concurso: 2500 monedas
label-coins-example-moves = Las mejores jugadas con 5000 monedas

label-coins-chapter-base = Una o dos monedas
label-coins-chapter-longer = Tramos más largos
label-coins-chapter-game = La partida perfecta
label-coins-chapter-left = La moneda izquierda
label-coins-chapter-right = La moneda derecha
label-coins-chapter-methods = Cuatro métodos
label-coins-chapter-peaks = Fusionar cimas
label-coins-chapter-greed = Lo voraz es perfecto

coins-the-count = Número de monedas
coins-a-value = Monedas
coins-row-and-random = Indica row ({ $row }) o random ({ $random }), pero no los dos.
coins-no-coins = La fila está vacía. Escribe los valores de las monedas, como 8 15 3 7.
coins-too-many = Una fila puede tener como máximo { $most } monedas, y { $row } tiene más.
coins-not-a-move = { $text } no es una jugada. Toma la moneda izquierda con L o la derecha con R.

coins-rules = En cada turno, toma una moneda de un extremo de la fila. Gana quien sume más.
coins-to-move =
    { WHO($mover) ->
        [you] Te toca: elige un extremo.
       *[other] Le toca a { $mover }: elige un extremo.
    }
coins-to-take-last =
    { WHO($mover) ->
        [you] Te toca: toma la última moneda.
       *[other] Le toca a { $mover }: toma la última moneda.
    }
coins-takes =
    { WHO($mover) ->
        [you] { $side ->
            [left] Tomas el *{ $coin }* de la izquierda.
           *[right] Tomas el *{ $coin }* de la derecha.
        }
       *[other] { $side ->
            [left] { $mover } toma el *{ $coin }* de la izquierda.
           *[right] { $mover } toma el *{ $coin }* de la derecha.
        }
    }
coins-takes-last =
    { WHO($mover) ->
        [you] Tomas la última moneda, el *{ $coin }*.
       *[other] { $mover } toma la última moneda, el *{ $coin }*.
    }
coins-wins =
    { WHO($winner) ->
        [you] *Ganas por { $most } a { $least }.*
       *[other] *{ $winner } gana por { $most } a { $least }.*
    }
coins-tie = *Hay empate a { $each }.*
coins-would-win =
    { WHO($winner) ->
        [you] Con juego perfecto, *ganas por { $most } a { $least }*.
       *[other] Con juego perfecto, *{ $winner } gana por { $most } a { $least }*.
    }
coins-would-tie = Con juego perfecto, *hay empate a { $each }*.
coins-game-over = La partida ha terminado.
coins-best-move =
    { $side ->
        [left] La mejor jugada es el { $coin } de la izquierda.
       *[right] La mejor jugada es el { $coin } de la derecha.
    }
coins-best-move-either = Los dos extremos son igual de buenos.
coins-holdings =
    { WHO($first) ->
        [you] Tú tienes { $first_total } y { $second } tiene { $second_total }.
       *[other] { WHO($second) ->
            [you] { $first } tiene { $first_total } y tú tienes { $second_total }.
           *[other] { $first } tiene { $first_total } y { $second } tiene { $second_total }.
        }
    }

coins-reason-best = De lo que quedaba, esta moneda asegura { $best }. El otro extremo solo asegura { $other }.
coins-reason-tie = Los dos extremos son igual de buenos: cada uno asegura { $best } de lo que queda.
coins-reason-greedy = El juego voraz toma el extremo mayor y no mira más allá.
coins-reason-random = Ese extremo se eligió al azar.
coins-reason-odd-count = El plan de pares o impares necesita un número par de monedas. Si no lo hay, toma el extremo mayor.
coins-reason-parity = Desde ese extremo, una sí y una no, las monedas suman { $own }. Las otras suman { $other }.

coins-mistake =
    { WHO($mover) ->
        [you] Tomar el { $coin } *te cuesta { $cost ->
            [one] { $cost } punto
           *[other] { $cost } puntos
        }*.
       *[other] Tomar el { $coin } *le cuesta { $cost ->
            [one] { $cost } punto
           *[other] { $cost } puntos
        } a { $mover }*.
    }
coins-mistake-reason =
    { $side ->
        [left] Solo asegura { $own } con estas monedas. El { $better } de la izquierda asegura { $best }.
       *[right] Solo asegura { $own } con estas monedas. El { $better } de la derecha asegura { $best }.
    }
coins-loss-uncovered =
    { $turn ->
        [1] Tu primera moneda, el { $coin }, *le destapó el { $uncovered }* a { $other }.
        [2] Tu segunda moneda, el { $coin }, *le destapó el { $uncovered }* a { $other }.
        [3] Tu tercera moneda, el { $coin }, *le destapó el { $uncovered }* a { $other }.
       *[other] En tu jugada { $turn }, el { $coin } *le destapó el { $uncovered }* a { $other }.
    }
coins-loss =
    { $turn ->
        [1] Tu primera moneda, *el { $coin }*, le dejó demasiado a { $other }.
        [2] Tu segunda moneda, *el { $coin }*, le dejó demasiado a { $other }.
        [3] Tu tercera moneda, *el { $coin }*, le dejó demasiado a { $other }.
       *[other] En tu jugada { $turn }, *el { $coin }* le dejó demasiado a { $other }.
    }
coins-hint-last = Solo queda una moneda. Tómala.
coins-hint-idea = Mira más allá de la moneda que tomas. ¿Qué destapa? Elige el extremo que *le deje menos a { $other }*.
coins-hint-move =
    { $side ->
        [left] Toma *el { $coin } de la izquierda*. Así, { $other } solo puede asegurarse { $least } de lo que queda. Con el otro extremo, se aseguraría { $most }.
       *[right] Toma *el { $coin } de la derecha*. Así, { $other } solo puede asegurarse { $least } de lo que queda. Con el otro extremo, se aseguraría { $most }.
    }
coins-hint-either = *Los dos extremos son igual de buenos.* En ambos casos, { $other } puede asegurarse { $value } de lo que queda.

coins-take =
    { $side ->
        [left] Tomar el { $coin } de la izquierda
       *[right] Tomar el { $coin } de la derecha
    }
coins-end =
    { $side ->
        [left] Izq.
        [right] Der.
       *[last] Última
    }
coins-heading-over = Fin de la partida
coins-heading-to-move =
    { WHO($mover) ->
        [you] Te toca
       *[other] Le toca a { $mover }
    }
coins-banner-wins =
    { WHO($winner) ->
        [you] Ganas { $most } a { $least }
       *[other] { $winner } gana { $most } a { $least }
    }
coins-banner-tie = Empate a { $each }
coins-promised =
    { WHO($mover) ->
        [you] { $cell } te prometía { $value }
       *[other] { $cell } prometía { $value } a { $mover }
    }
coins-leaves =
    { $count ->
        [0] acaba la partida
        [1] deja la moneda { $first }
       *[other] deja monedas { $first } a { $last }
    }
coins-outcome =
    { $outcome ->
        [win] gana { $own } a { $other }
        [loss] pierde { $own } a { $other }
       *[tie] empata a { $own }
    }
coins-option = { $action }: { $outcome }.
coins-emblem = Una pirámide de celdas sobre una fila de cuatro monedas.
coins-row-reading =
    { $count ->
        [0] No quedan monedas.
       *[other] La fila, desde la posición { $first }: { $values }.
    }

coins-table-plan = ¿Quién gana? Empezamos con las monedas de una en una y vamos subiendo.
coins-large-table-plan = Esta fila necesita { $count } celdas. Al llenarse, cada una se vuelve un punto de color. Amplía cualquier zona para leerlas.
coins-still-filling = Estamos llenando la tabla.
coins-cell = f({ $first }, { $last })
coins-cell-named =
    { $count ->
        [1] Esta celda es solo para la moneda { $first }.
       *[other] Esta celda es para las monedas { $first } a { $last }.
    }
coins-cell-one = Si queda una sola moneda, la tomas y listo.
coins-cell-two = Si quedan dos monedas, tomas la mayor entre { $left } y { $right }.
coins-cell-ends = Tomar el { $left } asegura { $left_total }. Tomar el { $right } asegura { $right_total }.
coins-cell-equal-ends = Tomar el { $coin } de la izquierda asegura { $left_total }. Tomar el { $coin } de la derecha asegura { $right_total }.
coins-cell-is = Así que { $cell } vale *{ $value }*.
coins-cell-filled = Así que anotamos *{ $value }* en la tabla.
coins-last-cell = La última celda es la fila entera.
coins-sure-of =
    { WHO($mover) ->
        [you] Puedes asegurarte *{ $value }* con estas monedas.
       *[other] { $mover } puede asegurarse *{ $value }* con estas monedas.
    }
coins-cell-heading =
    { $count ->
        [1] Solo la moneda { $first }
       *[other] Monedas { $first } a { $last }: ¿qué extremo es mejor?
    }
coins-table-heading = ¿Cuánto puedes asegurarte?
coins-table-meaning = Cada celda representa un tramo de monedas, de la posición s a la posición e. En ella irá f(s, e): lo máximo que puedes asegurarte con ese tramo si empiezas tú.
coins-plus-smaller = + el menor de
coins-plus-min = + min
coins-sum = { $coin } + min({ $one }, { $other })
coins-long-sum = { $coin } + min({ $one }; { $other })
coins-row-length =
    { $count ->
        [one] { $count } moneda
       *[other] { $count } monedas
    }
coins-row-start = s = { $position }
coins-column-end = e = { $position }
coins-legend-value = Valor:
coins-legend-lead =
    { WHO($player) ->
        [you] Tu ventaja:
       *[other] Ventaja de { $player }:
    }
coins-legend-move = Mejor lado:
coins-legend-end =
    { $side ->
        [left] izq.
        [right] der.
       *[either] ambos
    }

coins-map = La tabla. Las flechas pasan de una celda a otra. Más, menos y Enter cambian el zoom.
coins-table-caption = f(s, e): lo máximo que puede asegurarse quien tiene el turno, con las posiciones de s a e
coins-corner-start = Primera posición
coins-corner-length = Longitud
coins-empty-cell = vacía
coins-cell-label =
    { $count ->
        [1] La celda de la moneda { $first }: { $value }
       *[other] La celda de las monedas { $first } a { $last }: { $value }
    }
coins-table-size = Celdas de la tabla: { $count }.
coins-in-play = En juego: { $cell }.

coins-table-code-loop = para cada tramo s..e, de corto a largo:
coins-table-code-if = si tiene una o dos monedas:
coins-table-code-base = f[s,e] = max(v[s], v[e])
coins-table-code-else = si no:
coins-table-code-left = izq = v[s] + min(f[s+1,e-1], f[s+2,e])
coins-table-code-right = der = v[e] + min(f[s,e-2], f[s+1,e-1])
coins-table-code-max = f[s,e] = max(izq, der)
coins-memo-code-call = f(s, e):
coins-memo-code-base = si hay 1 o 2 monedas: devolver la mayor
coins-memo-code-hit = si está en memoria: devolver memo[s,e]
coins-memo-code-left = izq = v[s] + min(f(s+2,e), f(s+1,e-1))
coins-memo-code-right = der = v[e] + min(f(s+1,e-1), f(s,e-2))
coins-memo-code-max = devolver memo[s,e] = max(izq, der)

coins-tree-plan = La recursión simple prueba cada extremo contra cada respuesta.
coins-memo-plan = Esta recursión parte de la fila entera. Anota cada resultado en una memoria.
coins-first-call = La primera llamada es para la fila entera.
coins-suppose = Supongamos que { $mover } toma el { $coin } y { $other } toma el { $reply }.
coins-reply = Después del { $coin }, las dos respuestas le dejan { $left } o { $right } a { $mover }. { $other } elige el menor, *{ $value }*.
coins-returns = Así que { $cell } devuelve *{ $value }*.
coins-returns-to-memo = Así que { $cell } devuelve *{ $value }*, y la memoria lo guarda.
coins-memo-hit = Queda { $cell }, que ya está *en la memoria*. Vale { $value }, sin más trabajo.
coins-base-case =
    { $count ->
        [1] Solo queda una moneda, así que { $cell } vale *{ $value }*.
       *[other] Solo quedan dos monedas, así que { $cell } es la mayor, *{ $value }*.
    }
coins-memo-miss = *{ $cell }* aún no está en la memoria. Hace cuatro llamadas y espera sus resultados.
coins-new-call = Ahora *{ $cell }* debe probar los dos extremos contra las dos respuestas.
coins-repeated-call = Queda { $cell } *otra vez*. No se anotó nada, así que todo su trabajo se repite.
coins-tree-summary =
    { $repeats ->
        [0] Con una fila tan corta, basta una llamada.
        [one] De las { $calls } llamadas, *una repite* otra anterior. Las dos tienen el mismo color.
       *[other] De las { $calls } llamadas, *{ $repeats } repiten* otra anterior. Las llamadas iguales tienen el mismo color.
    }
coins-memo-summary =
    { $calls ->
        [one] Bastó una llamada.
       *[other] La memoria respondió a { $hits } de las { $calls } llamadas. Cada llamada se salta una fila, así que { $untouched } de las { $cells } celdas *nunca se usan*.
    }
coins-tree-tally = Llamadas: { $calls } · Repetidas: { $repeats }
coins-memo-tally = Llamadas: { $calls } · De memoria: { $hits }
coins-level-max = max
coins-level-min = min
coins-stack = Pila de llamadas
coins-stack-hidden =
    { $count ->
        [one] { $count } anterior
       *[other] { $count } anteriores
    }
coins-stack-empty = Sin llamadas
coins-from-memo = de la memoria: { $value }
coins-from-base = caso base: { $value }
coins-folded = { $count } llamadas
coins-node = f({ $first },{ $last }){ $value }
coins-stack-reading = { $tally }. La pila de llamadas, desde la primera: { $calls }.
coins-no-stack-reading = { $tally }. La pila de llamadas está vacía.
coins-calls-caption = Las llamadas a la vista, nivel por nivel
coins-column-call = Llamada
coins-column-value = Valor
coins-column-calls = Llamadas que necesitó
coins-not-known = aún no se sabe

coins-method =
    { $method ->
        [tree] Recursión simple
        [memo] Con memoria
        [table] La tabla
       *[shortcut] El atajo
    }
coins-method-unit =
    { $method ->
        [table] celdas
        [shortcut] pasos
       *[other] llamadas
    }
coins-method-growth =
    { $method ->
        [tree] Crece como 2ⁿ
        [shortcut] Crece como n
       *[other] Crece como n²
    }
coins-work-heading = El trabajo con esta fila (n = { $count })
coins-work-about = ≈{ $leading } × 10^{ $exponent }
coins-column-method = Método
coins-column-work = Trabajo
coins-column-unit = Se cuenta en
coins-comparison = Los cuatro métodos dan el mismo resultado, pero con distinto trabajo: *{ $plain }* con la recursión simple, *{ $memo }* con memoria, *{ $table }* con la tabla y *{ $shortcut }* con el atajo.
coins-too-long =
    { $method ->
        [memo] La memoria se muestra con *{ $most } monedas como máximo*, y esta fila tiene { $count }.
       *[tree] El árbol de llamadas se muestra con *{ $most } monedas como máximo*, y esta fila tiene { $count }.
    }
coins-show-table = Ver la tabla

coins-shortcut-plan = Basta recorrer la fila una vez para resolverla, sin tabla.
coins-peak-rule = Una cima es una moneda, y, que vale al menos tanto como sus vecinas, x y z. Si tomas x, tu rival toma y, y tú te llevas z. Así que, para tu ventaja, las tres cuentan como una sola moneda: x − y + z.
coins-fuse = El { $peak } es una cima. Si tomas una vecina, pierdes la cima, pero te llevas la otra vecina. Así que las tres cuentan como una sola moneda: { $sum } = *{ $value }*.
coins-valley =
    { $count ->
        [1] Solo queda *una moneda*, así que no hay nada más que fusionar ni que elegir.
       *[other] Estas { $count } monedas no tienen cima. La mayor siempre está en un extremo, así que ahora *el juego voraz es perfecto*.
    }
coins-equal-pieces = Los dos extremos son iguales, así que sirve cualquiera.
coins-lead-so-far = Por ahora, la ventaja de { $player } es *{ $lead }*.
coins-sum-and-lead = Las monedas reales suman { $sum }, y la ventaja de { $player } es { $lead }.
coins-half = Suma los dos números y divide entre dos: { $player } se lleva *{ $total }*.
coins-heading-peaks = Busca las cimas
coins-heading-fuse = De tres monedas, una
coins-heading-valley = No quedan cimas
coins-heading-total = De la ventaja al total
coins-pieces-reading =
    { $count ->
        [0] { $heading }. No quedan monedas.
       *[other] { $heading }. Ahora la fila es: { $values }.
    }

coins-ask-sources = *¿Cuáles son las tres celdas que consulta?*
coins-ask-value = *¿Qué número va en la celda?*
coins-ask-end = *¿Qué moneda debería tomar { $mover }?*
coins-ask-return = *¿Qué devuelve { $cell }?*
coins-before-reply =
    { $side ->
        [left] { $mover } ha tomado la moneda izquierda, y las dos respuestas ya están calculadas.
       *[right] { $mover } ha tomado la moneda derecha, y las dos respuestas ya están calculadas.
    }
coins-ask-reply = *¿Qué valor dejará { $other }?*
coins-before-fuse = El { $peak } es una cima entre el { $left } y el { $right }.
coins-ask-fuse = *¿En qué moneda se convierten las tres?*
coins-ask-total = *¿Cuánto se lleva { $mover } con estas monedas?*
coins-how-cells = Elige las celdas, o escribe la primera y la última moneda de cada una. La celda con el signo de interrogación sería { $example }.
coins-how-number = Elige un número, o escríbelo con cifras.
coins-how-end = Elige una moneda, o escribe izquierda, derecha o su valor.
coins-typed-left = izquierda izquierdo izq izda izqda i
coins-typed-right = derecha derecho der dcha d
coins-typed-either = cualquiera ambos ambas igual iguales

coins-not-a-number = { $text } no es un número entero.
coins-not-an-end = { $text } no indica ningún extremo. La moneda izquierda es el { $left }, y la derecha, el { $right }.
coins-not-either = Un extremo es mejor que el otro. Responde izquierda o derecha.
coins-not-cells = { $text } no indica ninguna celda. Escribe su primera y su última moneda, con un guion en medio.
coins-not-two-shorter = No es { $cell }. Cuando te vuelva a tocar, cada jugador habrá tomado una moneda, así que el tramo tendrá dos menos.
coins-not-inside = No es { $cell }. Tiene una moneda que no está entre la { $first } y la { $last }.
coins-more-sources = Sí, llevas { $found } de 3. ¿Qué más puede quedar tras una jugada de cada uno?
coins-not-base-value = No es { $given }. Aquí te llevas una sola moneda, así que toma la mejor.
coins-not-better-end = Un extremo asegura { $given }, pero el otro da más.
coins-not-sure = Solo consigues { $given } si tu rival te ayuda. Pero te dejará la menor de las dos celdas.
coins-not-value = No es { $given }. Suma la moneda de cada extremo a la menor de sus dos celdas. Luego quédate con la suma mayor.
coins-not-best = Tomar el { $coin } solo asegura { $total }, y la celda promete { $best }.
coins-not-smaller = No es { $given }. Ese número es para quien acaba de jugar. Por eso su rival elige el menor.
coins-not-fused = No es { $given }. Te llevas las dos vecinas y pierdes la cima. Así que suma las vecinas y resta la cima.
coins-not-greedy = El { $given } es el extremo menor. Cuando no quedan cimas, el extremo mayor siempre es el mejor.
coins-not-total = No es { $given }. Añade la ventaja a la suma de las monedas y divide entre dos.

coins-moves-next =
    { WHO($mover) ->
        [you] Te toca.
       *[other] Le toca a { $mover }.
    }
coins-task-winner = ¿Quién gana con juego perfecto, y qué moneda hay que tomar primero?
coins-task-over = ¿Quién ha ganado?
coins-task-pyramid = Cada celda es para el tramo de monedas que tiene debajo. Anota lo máximo que puede asegurarse con ese tramo quien tiene el turno. Empieza por los tramos cortos.
coins-task-grid = La celda de la fila s y la columna e es para las monedas de s a e. Anota lo máximo que puede asegurarse con ese tramo quien tiene el turno. Empieza por los tramos cortos.
coins-task-recursion = f(s, e) es lo máximo que puede asegurarse quien tiene el turno, con las monedas de s a e. Con una o dos monedas, es la mayor. Con más, hace cuatro llamadas: una por cada extremo y cada respuesta.
coins-task-tree = Completa el árbol de derecha a izquierda. En una caja min, suma a su moneda la menor de sus dos llamadas. En una caja max, escribe la suma mayor. En las últimas columnas, las dos llamadas de un min están una junto a otra.
coins-task-tree-counts = ¿Cuántas llamadas hay, y cuántas repiten otra anterior? ¿Quién gana?
coins-task-memo = Una memoria guarda el resultado de cada tramo de tres o más monedas. Empieza en f({ $first }, { $last }) y completa solo las celdas a las que llegan las llamadas.
coins-task-memo-no-table = Una memoria guarda el resultado de cada tramo de tres o más monedas. Empieza en f({ $first }, { $last }).
coins-task-memo-counts = ¿Cuántas llamadas hay, y a cuántas responde la memoria? ¿Quién gana?
coins-task-shortcut = Fusiona cimas hasta que no quede ninguna. Luego haz que los dos jugadores tomen el extremo mayor. ¿Cuál es la ventaja, y qué total da? ¿Quién gana?
coins-task-work = Estima el trabajo de cada método con una fila de { $count } monedas. ¿Por qué la recursión simple trabaja mucho más que los otros?
coins-answer-work = Resuelve los mismos tramos una y otra vez. La memoria y la tabla resuelven cada tramo una sola vez, y el atajo no necesita tramos.
coins-key-fusings =
    { $count ->
        [0] No hay ninguna cima que fusionar.
       *[other] Las cimas se fusionan en este orden: { $sums }.
    }
coins-key-pieces = La fila queda así: { $values }.

coins-print-no-row = Estas { $count } monedas no caben en una hoja. Solo se imprimen los extremos de la fila, así que el problema no se puede resolver en papel.
coins-print-no-table = La tabla de estas { $count } monedas no cabe en una hoja. Solo se imprimen las monedas, y las soluciones dan solo el resultado.
coins-print-no-tree = El árbol de llamadas de estas { $count } monedas no cabe en una hoja. Solo se imprimen las monedas, y las soluciones dan solo los recuentos y el resultado.
coins-print-only-work = Una fila de { $count } monedas es demasiado larga para esta vista. La hoja solo compara el trabajo de los cuatro métodos.

label-coins-tab = Monedas
label-coins-tagline = La codicia pierde. Mira cómo una tabla halla la mejor jugada.
label-coins-rung-1 = Tres monedas
label-coins-idea-1 = Aquí se gana tomando el extremo mayor. Eso no siempre funcionará.
label-coins-rung-2 = La grande
label-coins-idea-2 = Mantén tapada una moneda grande, y tu rival tendrá que destapártela.
label-coins-rung-3 = ¿Dos o cuatro?
label-coins-idea-3 = El extremo mayor puede ser el equivocado. Mira qué moneda destapa.
label-coins-rung-4 = Por muy poco
label-coins-idea-4 = Una jugada vale por la moneda que tomas, y también por la fila que dejas.
label-coins-rung-5 = Seis en fila
label-coins-idea-5 = Piensa en tu próximo turno. Cuenta con la respuesta que menos te convenga.
label-coins-rung-6 = Muchos caminos
label-coins-idea-6 = Izquierda y luego derecha deja las mismas monedas que derecha y luego izquierda. Calcula cada tramo una vez y recuérdalo.
label-coins-rung-7 = Tú eliges
label-coins-idea-7 = Resuelve primero los tramos cortos y ve subiendo. La fila entera te dirá si te conviene empezar.
label-coins-rung-8 = Elige otra vez
label-coins-idea-8 = Quien empieza puede perder. Si los dos extremos son malos, deja que empiece tu rival.
label-coins-rung-9 = Ocho monedas
label-coins-idea-9 = Con un número par de monedas, puedes llevarte todas las posiciones impares o todas las pares. Elige las que sumen más.
label-coins-rung-10 = Codo con codo
label-coins-idea-10 = Aquí empatan las posiciones pares y las impares. Ese plan es seguro, pero cambiarlo a media partida puede dar más.
label-coins-rung-11 = Sube y baja
label-coins-idea-11 = Una cima y sus dos vecinas cuentan como una sola moneda: suma las vecinas y resta la cima.
label-coins-rung-12 = La fila larga
label-coins-idea-12 = Ninguna regla sencilla gana con esta fila. La tabla sí, y sirve para todas las filas.
