label-lava-title = Lava en alquiler
label-lava-length = Longitud
label-lava-length-hint = en km, como 13
label-lava-grid = Cuadrícula
label-lava-grid-hint = km entre estacas, como 0,5
label-lava-unit = km

label-lava-example-mirror = Toma el centro y luego refleja
label-lava-example-end = Si empiezas por un extremo, pierdes
label-lava-example-middle = Si empiezas por el centro, ganas
label-lava-example-safe = El espejo es seguro, pero no siempre lo mejor
label-lava-example-no-middle = Una franja sin km central
label-lava-example-long = 1000 km: el espejo no necesita buscar
label-lava-example-play = Juega: intenta ganarle a la máquina
label-lava-example-three = Tres jugadores: el segundo fuerza la victoria
label-lava-example-watch = Mira a tres jugadores perfectos
label-lava-example-crumbs = Sin cuadrícula, las migajas frenan a quien no empieza
label-lava-example-leads = ¿Puede el Jugador 1 ganar por más de 1 km?
label-lava-example-upsets = ¿Puede ganar quien no empieza?

lava-bad-length = La longitud debe ser mayor que 0 y de 1000 km como máximo, y { $text } no lo es.
lava-bad-grid = La cuadrícula debe dividir 1 km en partes iguales, como hacen 1 o 0,5 o 0,1, y { $text } no lo hace.
lava-length-off-grid = La longitud { $text } no cae en la cuadrícula de { $grid } km. Cambia o borra la cuadrícula.
lava-not-a-lease = { $text } no es una parcela. Escribe sus dos extremos en km, como { $example }.
lava-stake-off-grid = { $text } tiene un extremo que no cae en la cuadrícula de { $grid } km.
lava-backwards = { $text } debe terminar a la derecha de donde empieza.
lava-too-long = { $text } mide demasiado: en el turno { $turn } se puede tomar hasta { $turn } km.
lava-overlaps =
    { WHO($owner) ->
        [you] { $text } pisa la parcela del km { $from } al { $to }, que es tuya.
       *[other] { $text } pisa la parcela del km { $from } al { $to }, que es de { $owner }.
    }
lava-off-the-strip = { $text } no está en terreno libre entre el km 0 y el { $length }.

lava-section = del km { $from } al { $to }
lava-amount = { $length } km

lava-rules =
    Por turnos, cada jugador toma un trozo libre de esta franja de { $length } km. El límite es 1 km, y crece
    1 km tras cada jugada, sea de quien sea. Solo se corta cada { $grid } km. Gana quien tenga más terreno.
lava-how-to-move =
    { WHO($mover) ->
        [you] Puedes tomar *hasta { $turn } km*. Arrastra sobre el terreno libre.
       *[other] { $mover } puede tomar *hasta { $turn } km*. Arrastra sobre el terreno libre.
    }
lava-scope = Las estacas van en la cuadrícula de { $grid } km.
lava-no-grid-first-by-km = Sin cuadrícula, el primer jugador puede ganar por al menos 1 km.
lava-no-grid-first = Sin cuadrícula, el primer jugador puede forzar la victoria.
lava-no-grid-no-later = Sin cuadrícula, quien no empieza no puede forzar la victoria.
lava-controls = La franja. Izquierda y derecha mueven tu parcela, arriba y abajo cambian su tamaño, y Enter la toma.
lava-no-room = Ese terreno está ocupado. Empieza en un trozo libre.
lava-board = La franja mide { $length } km, con estacas cada { $grid } km.
lava-board-free = Aún queda libre: { $gaps }.
lava-board-full = No queda terreno libre.
lava-rule-of-thumb = Regla práctica: toma todo lo que puedas, del centro del hueco más largo.
lava-idea-mirror = ¿Puedes dejar *dos lados iguales*? Así podrás copiar cada jugada.
lava-idea-endgame = Ahora cualquier hueco cabe en un turno. Así que lo mejor es tomar *entero el hueco más largo*.
lava-idea-gaps =
    Mira *los huecos que dejas*. En el próximo turno se podrán tomar { $next } km. ¿Puedes tomar mucho y
    dejar solo huecos cortos, o iguales?
lava-compare-gaps = Sus huecos más largos miden { $better } km. Los tuyos, { $played } km.

lava-label-allowance = Turno { $turn }: hasta { $turn } km
lava-label-turn = turno { $turn }
lava-label-free = libre: { $length } km
lava-label-mirror-line = espejo
lava-label-leads = Ventaja final por parcela. Arriba, las más largas
lava-label-ticks = Las verdes ganan. Arriba, las más largas

lava-takes-all = En el turno 1 se puede tomar hasta 1 km, así que { $first } toma *toda la franja*.
lava-takes-middle = { $first } toma *el km central*, del { $from } al { $to }, y saca 1 km de ventaja. El plan es conservarla.
lava-halves =
    {""}*Los dos lados son iguales*, de { $length } km cada uno. Ninguna parcela puede cruzar el centro. Así, lo que
    { $second } tome en un lado seguirá libre en el otro.
lava-twin =
    { $second } tomó { $original }. Antes los dos lados eran iguales, así que su reflejo está libre.
    { $first } toma *{ $plot }*.
lava-no-middle = Aquí *el km central no cae en la cuadrícula*, así que { $first } no puede usar el espejo.
lava-offer-grid = Usar cuadrícula de { $grid } km
lava-offer-length = Usar { $length } km
lava-ask-middle = *¿Qué km* se toma primero?
lava-how-to-answer = Arrastra sobre el terreno, o escribe los dos extremos, como { $example }.
lava-not-middle = Eso deja { $left } km a la izquierda y { $right } km a la derecha. Para copiar jugadas, los dos lados deben ser iguales.
lava-worksheet =
    Aquí ves las parcelas de { $second }. { $first } tomó el km central y luego reflejó cada una. Dibuja
    esas parcelas, numera sus turnos y anota los dos totales.

label-lava-crumbs = Migajas
label-lava-crumbs-plan = El plan
label-lava-crumbs-rounds = Migaja y reflejo
lava-crumbs-question = Sin cuadrícula, una parcela puede ser tan pequeña como quieras. *¿Puede { $second } asegurarse la victoria* si todos los demás se alían?
lava-crumbs-grab = { $mover } toma todo lo que puede: *{ $plot }*.
lava-crumbs-nibble = { $mover } tiene que jugar, y toma *una migaja de 1 m* del extremo de un hueco. Así no parte ningún hueco en dos.
lava-crumbs-mirror = { $mover } toma el reflejo de esa parcela larga, y solo se pierde unas migajas: *{ $plot }*.
lava-crumbs-moral = Esta partida es un ejemplo de una demostración. Haga lo que haga { $second }, { $first } conserva de ventaja el km central, menos unas migajas. Ese plan frena también a los demás, así que *quien no empieza no puede forzar la victoria*.
lava-crumbs-label = 1 m, ampliado
lava-crumbs-board = La franja mide { $length } km, sin cuadrícula.
lava-crumbs-problem =
    { $players } jugadores toman por turnos un trozo libre de esta franja de { $length } km. El límite es
    1 km, y crece 1 km tras cada jugada, sea de quien sea. Un trozo puede empezar en cualquier punto y ser tan pequeño
    como quieras. Gana quien tenga más terreno. ¿Cómo pueden aliarse los demás para que no gane { $second }?
lava-crumbs-answer = { $first } toma el km central y refleja cada parcela de { $second }. Los demás solo toman migajas de los extremos de los huecos.

label-lava-more-players = Más jugadores
lava-atlas-rules =
    Por turnos, cada jugador alquila un trozo libre de una franja. El límite es 1 km, y crece 1 km tras cada
    jugada, sea de quien sea. Hay estacas cada { $grid } km. Gana quien tenga más terreno.
lava-atlas-length-axis = longitud, km
lava-atlas-players-axis = jugadores
lava-atlas-title-winners = Quién fuerza la victoria, con cuadrícula de { $grid } km
lava-atlas-title-lead = Ventaja segura de { $first }, con cuadrícula de { $grid } km
lava-atlas-title-leads = Ventaja segura de cada uno, con cuadrícula de { $grid } km
lava-atlas-game = { $length } km con { $players } jugadores
lava-atlas-question-two = El espejo gana por 1 km. *¿Puede { $first } forzar más alguna vez?*
lava-atlas-question-more = *¿Qué ventaja puede forzar cada uno de los { $players } jugadores*, contra todos los demás juntos?
lava-atlas-method = Para saberlo, probamos todas las jugadas, longitud por longitud.
lava-atlas-leads = Con { $players } jugadores y hasta { $reach } km, la mayor ventaja que alguien puede forzar es de *{ $most } km*.
lava-atlas-no-grid-two = Sin cuadrícula, «nunca más de 1 km» está demostrado hasta 11 km y verificado por máquina hasta 69 km. Más allá es una conjetura.
lava-atlas-no-grid-more = Sin cuadrícula, está demostrado que solo { $first } puede forzar la victoria, y solo con menos de 3 km.
lava-atlas-no-grid-upsets = Sin cuadrícula, está demostrado que quien no empieza no puede forzar la victoria.
lava-atlas-question-upsets = ¿Puede forzar la victoria alguien que no sea { $first }?
lava-atlas-no-upset = *En ninguna de estas partidas*, con la cuadrícula de { $grid } km.
lava-atlas-upsets =
    { $count ->
        [one] *Sí*, con la cuadrícula de { $grid } km: { $winner } puede, en { $game }. Aquí es la única partida así.
       *[other] *Sí*, con la cuadrícula de { $grid } km: { $winner } puede, en { $game }. Aquí hay { $count } partidas así.
    }

label-lava-tab = Lava
label-lava-tagline = Consigue más terreno que tu rival. Un truco gana con cualquier longitud.
label-lava-open-questions = Preguntas abiertas
label-lava-open-squares = Jugar con cuadrados
label-lava-open-half-turns = ¿Sirve el espejo con cuadrados?

label-lava-rung-cut = Una franja corta
label-lava-idea-cut = Cada parcela debe ser de una sola pieza. Si partes el terreno, el siguiente jugador se llevará menos.
label-lava-rung-five = Cinco kilómetros
label-lava-idea-five = Saca ventaja y deja dos trozos iguales. Luego habrá uno para cada uno.
label-lava-rung-second = En segundo lugar
label-lava-idea-second = El mismo truco le sirve al segundo jugador, si el primero empieza por un extremo.
label-lava-rung-reply = Busca la respuesta
label-lava-idea-reply = Toma el reflejo de la última parcela, y los dos lados vuelven a ser iguales.
label-lava-rung-whole = De principio a fin
label-lava-idea-whole = Toma el km central y luego refleja cada jugada. Solo el centro no tiene gemelo.
label-lava-rung-wait = ¿Quién sigue?
label-lava-idea-wait = Cuando los dos lados son iguales, a quien va ganando le basta con copiar.
label-lava-rung-better = Un rival descuidado
label-lava-idea-better = Aquí el espejo solo empata. Es seguro, pero no castiga los errores.
label-lava-rung-halves = Seis kilómetros
label-lava-idea-halves = Con una longitud par, el km central empieza y termina en medios kilómetros.
label-lava-rung-copycat = El imitador
label-lava-idea-copycat = Copiar falla mientras el centro esté libre. Quien lo toma se lleva terreno sin gemelo.
label-lava-rung-go = Elige tu turno
label-lava-idea-go = Mira lo que está libre. Si puedes sacar ventaja y dejar trozos iguales, empieza tú.
label-lava-rung-pairs = Sobra un trocito
label-lava-idea-pairs = Los trozos iguales se compensan. Luego compara tu ventaja con lo que no tiene gemelo.
label-lava-rung-long = La franja larga
label-lava-idea-long = No puedes prever tantas jugadas, ni hace falta. El espejo gana con cualquier longitud.
