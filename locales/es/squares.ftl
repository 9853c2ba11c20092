label-squares-title = Cuadrados
label-squares-size = Tamaño
label-squares-size-hint = ancho x alto, como 7x5
label-squares-sides = Lados
label-squares-sides-exact = Igual al turno
label-squares-sides-up-to = Hasta el turno

label-squares-example-last = Coloca el último: el Jugador 1 puede ganar en 7×5
label-squares-example-second = El Jugador 2 puede ganar en 8×8, pase lo que pase
label-squares-example-watch = Mira el juego perfecto en 6×6
label-squares-example-three = Mira a tres jugadores: el tercero gana en 7×6
label-squares-example-mirror = Toma el centro y responde con medias vueltas
label-squares-example-even = Con lados pares no hay cuadrado central
label-squares-example-up-to = Juega con cualquier lado hasta el turno
label-squares-example-atlas = ¿Quién gana en cada rectángulo?

squares-width = Ancho
squares-height = Alto
squares-not-a-size = El tamaño debe ser un ancho y un alto, como 7x5, y { $text } no lo es.
squares-up-to-needs-two = Los lados «up-to» necesitan dos jugadores, no { $players }. Elige dos jugadores o lados exactos.
squares-not-a-square =
    { $up_to ->
        [yes] { $text } no es un cuadrado. Escribe su esquina superior izquierda y su lado como X:Y:LADO, por ejemplo { $example }.
       *[no] { $text } no es un cuadrado. Escribe su esquina superior izquierda como X:Y, por ejemplo { $example }.
    }
squares-wrong-side =
    { $up_to ->
        [yes] El lado de { $text } no vale: en el turno { $turn } se puede colocar hasta un { $turn }×{ $turn }.
       *[no] El lado de { $text } no vale: en el turno { $turn } hay que colocar un { $turn }×{ $turn }.
    }
squares-overlaps =
    { WHO($owner) ->
        [you] { $text } pisa el { $side }×{ $side } en { $x }:{ $y }, que es tuyo.
       *[other] { $text } pisa el { $side }×{ $side } en { $x }:{ $y }, que es de { $owner }.
    }
squares-off-the-board = { $text } no cabe en el rectángulo de { $width }×{ $height }.

squares-square = el { $side }×{ $side } en { $x }:{ $y }
squares-amount = { $area } km²
squares-size = { $width }×{ $height }

squares-rules =
    { $up_to ->
        [yes] Por turnos, cada jugador coloca un cuadrado en casillas libres de este campo de { $size }: 1×1, luego hasta 2×2, hasta 3×3, etc. Gana quien tenga más terreno.
       *[no] Por turnos, cada jugador coloca un cuadrado en casillas libres de este campo de { $size }: 1×1, luego 2×2, luego 3×3, hasta que uno no quepa. Gana quien tenga más terreno.
    }
squares-how-to-move =
    { WHO($mover) ->
        [you] { $up_to ->
            [yes] Puedes colocar *hasta un { $turn }×{ $turn }*. Toca o arrastra.
           *[no] Tienes que colocar *un cuadrado de { $turn }×{ $turn }*.
        }
       *[other] { $up_to ->
            [yes] { $mover } puede colocar *hasta un { $turn }×{ $turn }*. Toca o arrastra.
           *[no] { $mover } tiene que colocar *un cuadrado de { $turn }×{ $turn }*.
        }
    }
squares-scope = Las esquinas van en km enteros.
squares-no-grid-first = Sin cuadrícula, el primer jugador gana en todos los rectángulos.
squares-end = No cabe ningún { $turn }×{ $turn }.
squares-controls =
    { $up_to ->
        [yes] El campo. Las flechas mueven tu cuadrado, Mayús y las flechas cambian su tamaño, y Enter lo toma.
       *[no] El campo. Las flechas mueven tu cuadrado, y Enter lo toma.
    }
squares-no-room = El cuadrado de este turno no cabe ahí. Prueba donde haya más espacio.
squares-board = El campo mide { $size }. Terreno libre: { $free } km². Las esquinas se dan como columna:fila, desde 0:0, arriba a la izquierda.
squares-rule-of-thumb = Regla práctica: toma el cuadrado más grande, lo más cerca del centro que quepa.
squares-idea-mirror = ¿Puedes dejar un terreno que *se vea igual al darle media vuelta*? Así podrás copiar cada cuadrado.
squares-idea-no-larger = Ya no cabe ningún cuadrado mayor. Tras cada jugada, *¿cuál es el mayor cuadrado* que aún cabe?
squares-idea-break-up = Toma mucho ahora, pero cuida lo que dejas. En el próximo turno se podrá colocar hasta un { $next }×{ $next }. ¿Puedes *dejarlo sin espacio*?
squares-idea-last = Ya no cabe ningún { $next }×{ $next }. Así que este cuadrado es el último, y *gana quien coloca el último*.
squares-idea-block =
    Cada cuadrado es mayor que el anterior, así que *gana quien coloca el último*. ¿Puedes bloquear el próximo
    { $next }×{ $next }, o guardar espacio para tu siguiente cuadrado?
squares-last-wins = Gana quien coloca el último.
squares-compare-places =
    { $better ->
        [0] No deja ningún lugar para un { $side }×{ $side }. Tu jugada deja { $played }.
        [one] Deja un lugar para un { $side }×{ $side }. Tu jugada deja { $played }.
       *[other] Deja { $better } lugares para un { $side }×{ $side }. Tu jugada deja { $played }.
    }

squares-label-allowance =
    { $up_to ->
        [yes] Turno { $turn }: hasta { $turn }×{ $turn }
       *[no] Turno { $turn }: un { $turn }×{ $turn }
    }
squares-label-shaded = Sombreado: donde cabe el próximo cuadrado
squares-label-marks =
    { $up_to ->
        [yes] La marca de acierto gana. Una marca por esquina y tamaño
       *[no] Marca de acierto: esquina sup. izq. de un cuadrado ganador
    }

squares-takes-middle = { $first } toma *el cuadrado central*, en { $x }:{ $y }, y saca 1 km² de ventaja. El plan es conservarla.
squares-halves =
    {""}*Dale media vuelta al campo, y las casillas libres se emparejan.* Ningún cuadrado puede cubrir las dos de una
    pareja, porque el centro queda entre ellas. Así que ningún cuadrado pisa a su simétrico, el que sale al dar media vuelta.
squares-twin =
    { $second } tomó { $original }. Antes las casillas libres estaban emparejadas, así que su simétrico está libre.
    { $first } toma *{ $plot }*.
squares-no-middle = Un lado es par, así que *no hay cuadrado central*.
squares-offer = Usar lados impares: { $width }×{ $height }
squares-ask-middle = *¿Qué cuadrado* se toma primero?
squares-how-to-answer = Toca el campo, o escribe la columna, la fila y el lado, como { $example }.
squares-not-middle = Entonces { $second } podría tomar { $plot }, y su simétrico ya estaría ocupado.
squares-worksheet =
    Aquí ves los cuadrados de { $second }. { $first } tomó el centro y respondió a cada uno con su simétrico,
    el que sale al dar media vuelta. Dibuja esos cuadrados y anota los dos totales. «En 0:3» significa que la casilla superior
    izquierda está en la columna 0, fila 3.

squares-atlas-rules =
    { $up_to ->
        [yes] { $players } jugadores colocan por turnos un cuadrado en casillas libres: 1×1, luego hasta 2×2, etc. Gana quien tenga más terreno.
       *[no] { $players } jugadores colocan por turnos un cuadrado en casillas libres: 1×1, luego 2×2, y así hasta que uno no quepa. Gana quien tenga más terreno.
    }
squares-atlas-width-axis = ancho, km
squares-atlas-height-axis = alto, km
squares-atlas-title = Quién fuerza la victoria, con { $players } jugadores
squares-atlas-question =
    { $up_to ->
        [yes] Los jugadores colocan un 1×1, luego hasta un 2×2, etc. *¿Quién puede forzar la victoria en cada rectángulo?* Para saberlo, probamos todas las jugadas.
       *[no] Los jugadores colocan un 1×1, luego un 2×2, etc. *¿Quién puede forzar la victoria en cada rectángulo?* Para saberlo, probamos todas las jugadas.
    }
squares-atlas-finding =
    Resolvimos los { $count } rectángulos de hasta { $reach }×{ $reach } y contamos las victorias: *{ $wins }*.
    Es exacto, pero no demuestra nada sobre los más grandes.
