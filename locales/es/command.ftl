command-error = error: { $error }
command-note = nota: { $note }
command-unreadable-file = No se puede leer { $path }: { $cause }.
command-unreadable-input = No se puede leer la entrada estándar: { $cause }.

judge-take-misere = El caso { $case } tiene varios montones. Con --take y --misere a la vez, solo se puede resolver un montón.

command-length = Longitud
command-atlas-bad-length = Una longitud debe ser mayor que 0 y de { $most } km como máximo, no { $text }.
command-atlas-bad-grid = La cuadrícula debe dividir 1 km en metros enteros, y { $text } no lo hace.
command-atlas-no-length = Ninguna longitud de { $from } a { $to } km cae en la cuadrícula de { $grid } km.
command-atlas-up-to-needs-two = --sides up-to necesita dos jugadores, no { $players }.
command-search-stopped = Una búsqueda se detuvo antes de terminar.

prove-no-range = --to debe ser mayor que { $from } km, no { $to }.
prove-not-found = No se encontró ningún certificado de { $from } a { $to } km. Eso no demuestra que no exista.
prove-rejected = El certificado de { $from } a { $to } km no pasó la verificación, así que ahí no se ha demostrado nada. Es un error de Perfect Play.

memory-too-small = La memoria debe ser de al menos { $least }MB, no { $text }.
memory-not-a-size = La memoria debe ser un tamaño como 500MB o 2GB, no { $text }.
memory-reduced = El sistema tiene menos memoria de la que pide --memory. La búsqueda usará { $megabytes } MB y puede tardar más.
memory-none = El sistema no tiene memoria suficiente. La búsqueda necesita { $least } MB.

command-about = Resuelve, evalúa y dibuja Monedas ardientes, Nim y Lava en alquiler
command-solve = Dice quién gana en la posición de una figura, y con qué jugadas
command-judge = Responde a todos los casos de un archivo de concurso
command-render = Dibuja un paso en SVG o PNG, o una serie de pasos en GIF o MP4
command-atlas = Resuelve lava o squares para todo un intervalo de tamaños, en CSV
solve-figure = Una cadena de figura como 'nim?piles=8,6,3', un enlace a una, o - para leerla de la entrada estándar
solve-json = Imprime el veredicto en JSON
judge-coins = Imprime el total del jugador 1 para cada fila de monedas
judge-nim = Imprime quién gana con cada conjunto de montones: `first` o `second`
judge-misere = Pierde quien se lleva la última moneda
judge-max = Una jugada quita como máximo K monedas
judge-take = Una jugada quita una de estas cantidades, como 1,3,4 o `squares`. Pierde quien no puede jugar
judge-file = El número de casos y, para cada caso, n y n valores [por defecto: la entrada estándar]
judge-single = La entrada es un solo caso, sin el número de casos
judge-list = La entrada es una fila o una columna de una hoja de cálculo, sin ninguna cantidad delante
judge-until-zero = Los casos no llevan delante su número, y un 0 marca el final
judge-counted = La entrada empieza con el número de casos, aunque también encaje con --until-zero
command-atlas-help-players = Cuántos juegan, de 2 a 6
command-atlas-help-memory = El máximo de memoria, como 500MB. Con menos se pierde tiempo, nunca exactitud [por defecto: 2GB]
command-atlas-help-threads = Cuántas filas se calculan a la vez [por defecto: una por núcleo]
command-atlas-help-lava = Imprime la ventaja en km que puede asegurarse cada jugador, para cada longitud de la cuadrícula
command-atlas-help-grid = La distancia entre estacas, en km. Divide 1 km en metros enteros
command-atlas-help-from = La longitud mínima [por defecto: un paso de la cuadrícula]
command-atlas-help-to = La longitud máxima
command-atlas-help-squares = Imprime quién puede forzar la victoria en cada rectángulo, o nada si nadie puede
command-atlas-help-to-side = El lado máximo, en km
command-atlas-help-sides = Si en el turno t se coloca un lado de exactamente t, o de hasta t
command-prove = Busca y verifica una demostración sobre el juego sin cuadrícula
prove-lava = Demuestra que el jugador 1 saca exactamente 1 km de ventaja, para toda longitud real de un intervalo
prove-from = La longitud mínima, en km enteros
prove-to = La longitud máxima, en km enteros
prove-threads = Cuántos hilos se usan [por defecto: uno por núcleo]
