program-not-started = No se puede iniciar { $name }: { $cause }.
program-crashed = El programa se cerró por un error ({ $status }).
program-ended = El programa terminó sin responder. Debe seguir leyendo líneas hasta que se acabe la entrada.
program-slow = El programa no respondió en { $seconds } s. Es demasiado lento, o no vacía el búfer de salida (flush).
program-flood = El programa imprimió más de { $bytes } bytes.
program-last-words = El final de su salida de error estándar:
program-bad-time = El tiempo debe estar entre 0.1 y 3600 segundos, no { $text }.

check-trying = Probando casos de hasta { $longest } números
check-shrinking = Falló. Buscando un caso más pequeño
check-passed-coins =
    Correcto en los { $count } casos, de hasta { $longest } { $longest ->
        [one] moneda
       *[other] monedas
    }.
check-passed-nim =
    Correcto en los { $count } casos, de hasta { $longest } { $longest ->
        [one] montón
       *[other] montones
    }.
check-wrong = El programa dio una respuesta incorrecta.
check-no-answer = El programa no imprimió ninguna respuesta.
check-input = De las entradas con las que falla, la más pequeña que se encontró:
check-which-case = Falla en el caso { $number }.
check-expected = Se esperaba: { $answer }
check-got = Se obtuvo: { $answer }
check-got-nothing = No se obtuvo nada.
check-figure = La figura que lo explica: { $figure }
check-cause-greedy = Sus respuestas son las del juego voraz. El extremo mayor puede destapar una moneda aún mayor, así que prueba los dos extremos.
check-cause-greedy-opponent = Sus respuestas suponen que el rival toma el extremo mayor. Un buen rival prueba los dos.
check-cause-max-for-min = Sus respuestas son las de usar max en vez de min. La respuesta la elige tu rival, así que cuenta con la menor.
check-cause-lead = Imprime la ventaja del primer jugador. El total es (suma + ventaja) / 2.
check-cause-parity = Imprime la suma de las posiciones impares o de las pares. Eso es seguro, pero no siempre es lo máximo.
check-cause-first-case = Falla con una sola moneda. ¿Llega a arrancar? Si es así, revisa su caso base y mira si espera el número de casos: --single no lo envía.
check-cause-base-case = Falla con dos monedas. Puede faltar un caso base: con dos monedas, tras dos jugadas no queda ninguna.
check-cause-sign = Aquí hay una moneda negativa o de valor 0. ¿El programa usa 0 o -1 para decir «aún nada»? --contest solo envía monedas positivas.
check-cause-overflow = Puede que estas sumas no quepan en 32 bits. Usa enteros de 64 bits, o limítate a números pequeños con --contest.
check-cause-slow = Es demasiado lento con { $count } monedas. Sin memoria, dos monedas más multiplican el trabajo por cuatro. --largest acorta las filas.
check-cause-size = Se detiene con { $count } monedas. Puede que un array sea demasiado corto, o que la recursión sea demasiado profunda para su lenguaje.
check-cause-leftovers = Cada caso pasa por separado. Puede que quede algo del caso anterior, como una memoria.

arena-not-a-bot = { $text } no es un bot. Escribe NOMBRE=COMANDO, o bien perfect, greedy o random.
arena-bad-name = El nombre de un bot tiene de 1 a { $most } caracteres, sin comas ni acentos graves sueltos, y { $name } no lo cumple.
arena-bad-command = El comando { $text } está vacío o tiene comillas sin cerrar.
arena-too-few = Un torneo necesita al menos dos bots.
arena-name-twice = Hay dos bots que se llaman { $name }.
arena-many-lines = El programa imprimió más de una línea para una jugada.
arena-not-an-end = El programa imprimió { $text }, que no es L ni R.
arena-not-a-take = El programa imprimió { $text }, que no es un montón y una cantidad.
arena-illegal = El programa hizo una jugada no permitida. { $cause }
arena-win = { $first } contra { $second }: gana { $winner }.
arena-draw = { $first } contra { $second }: empate.
arena-forfeit = { $first } contra { $second }: { $loser } pierde por descalificación.
arena-blunder = El primer error grave de { $loser } fue la jugada { $number } de la partida: { $played }.
arena-no-blunder = { $loser } no cometió errores graves: ese lado pierde contra el juego perfecto.
arena-column-place = Puesto
arena-column-bot = Bot
arena-column-wins = Victorias
arena-column-draws = Empates
arena-column-losses = Derrotas
arena-deck-title = La final
arena-slide-game = Partida { $number }: { $first } contra { $second }
arena-slide-blunder = La jugada que se escapó
arena-slide-standings = La clasificación
arena-deck-file = Este archivo contiene una presentación. En Perfect Play, elige Enseñar, Presentaciones y Abrir un archivo. O añade esto a la dirección del sitio:
arena-deck-unwritten = No se puede escribir { $path }: { $cause }.

command-check = Prueba un programa que lee el formato de concurso y busca el caso más pequeño en que falla
check-game = El juego que resuelve el programa
check-single = El programa lee un solo caso, sin el número de casos
check-contest = Respeta los límites del concurso: 30 casos por ejecución, y monedas de 1 a 1000 o montones de 1 a 10^9
check-largest = El máximo de monedas o montones en un caso [por defecto: 2500 monedas o 64 montones]
check-time = El tiempo para una ejecución del programa
check-json = Imprime el resultado en JSON
check-program = El programa y sus argumentos. Se inicia sin shell y se ejecuta con tus permisos
command-arena = Juega un torneo de todos contra todos entre programas
arena-game = El juego del torneo
arena-bot = Un jugador: un nombre y el comando que lo inicia, o bien perfect, greedy o random. Se ejecuta con tus permisos
arena-games = Las partidas entre cada dos bots. Cada posición se juega desde los dos lados, así que un número impar se redondea hacia arriba
arena-seed = La semilla de las posiciones y del bot random
arena-time = El tiempo para una jugada. La primera jugada de un programa tiene 3 s más
arena-deck = Escribe también la final y la clasificación como una presentación, que la página puede abrir
arena-json = Imprime los resultados en JSON
