label-map-view = Mapa
label-map-chapter-fill = Hacia atrás
label-map-chapter-pattern = El patrón

map-bad-marks = Las marcas { $text } no encajan en este mapa.
map-bad-square = { $text } no es una casilla de este mapa.
map-bad-trial = { $text } no es una partida de este mapa en la que te toque jugar.

map-step-puzzle = Cada casilla es una posición. Si te toca jugar ahí, ¿ganas o pierdes?
map-step-end =
    { $is_lost ->
        [yes] Con { $piles } no hay ninguna jugada. Si te toca, *has perdido*. Escribe P.
       *[no] Con { $piles } no hay ninguna jugada. Si te toca, *has ganado*. Escribe G.
    }
map-step-won = Con { $piles } puedes dejar { $left }. Eso es una P para tu rival, así que *ganas*. Escribe G.
map-step-lost =
    { $count ->
        [one] Con { $piles } hay una sola jugada, y le da una G a tu rival. Así que *pierdes*. Escribe P.
       *[other] Con { $piles } hay { $count } jugadas, y todas le dan una G a tu rival. Así que *pierdes*. Escribe P.
    }
map-by-hand = Completarlo yo

map-ask = Te toca, con { $piles }. *¿Ganas o pierdes?*
map-how = Elige «Gano» o «Pierdo», o escribe gano o pierdo.
label-map-typed-win = gano g gana ganas ganar gané gane ganado ganadora ganador victoria
label-map-typed-lose = pierdo p pierde pierdes perder perdí perdi perdido perdedora perdedor derrota
map-not-win-or-lose = Responde gano o pierdo, en lugar de { $text }.
map-wrong-end = Aquí no hay ninguna jugada, así que deciden las reglas.
map-wrong =
    { $is_lost ->
        [yes] Para ganar, tienes que dejar una P. Mira las casillas con borde azul.
       *[no] Una de las casillas con borde azul es una P.
    }

map-task-squares =
    { $count ->
        [1] Cada casilla es un montón con esa cantidad de monedas.
        [2] Cada casilla es una posición: a y b son las monedas de los dos montones.
       *[other] Cada casilla es una posición: a, b y c son las monedas de tres montones.
    }
map-task = Escribe G si quien tiene el turno puede ganar, y P si no. Empieza en 0. ¿Qué patrón forman las P?

map-first-square = Empieza por el final: no quedan monedas y te toca a ti.
map-look = Con { $piles }, puedes ir a cualquier casilla con borde azul. ¿Qué hay escrito en ellas?
map-look-end = Con { $piles } no tienes ninguna jugada. ¿Has ganado o has perdido?
map-found-before =
    { $is_lost ->
        [yes] Ya descubriste que con { $piles } pierdes. Elige otra casilla.
       *[no] Ya descubriste que con { $piles } ganas. Elige otra casilla.
    }
map-all-found = *Has resuelto todas las casillas.* ¿Qué tienen en común todas las P? Escríbelo como una regla y pruébala.
map-right =
    { $is_lost ->
        [yes] *Sí:* con { $piles } pierdes.
       *[no] *Sí:* con { $piles } ganas.
    }
map-doubt =
    { $is_lost ->
        [yes] *¿Dices que ganas? Pues gáname.*
       *[no] *¿Pierde quien tiene el turno? Pues empiezo yo.*
    }
map-doubt-end = *Mira otra vez.*
map-reply = Yo dejo { $now }.
map-move-first = Empiezas tú, con { $start }. Elige qué monedas quitar, o una casilla con borde azul.
map-move-on = Te toca: elige qué monedas quitar, o una casilla con borde azul.
map-no-game =
    { $is_misere ->
        [yes] Con { $start } no hay ninguna jugada. En este juego, quien no puede jugar ha ganado.
       *[no] Con { $start } no hay ninguna jugada. Quien no puede jugar ha perdido.
    }
map-game-over =
    { $has_won ->
        [yes] No quedan jugadas, y *ganas tú*.
       *[no] No quedan jugadas, y *gano yo*.
    }
map-game-began =
    { $learner_starts ->
        [yes] Empezaste tú, con { $start }. ¿Qué va en esa casilla?
       *[no] Empecé yo, con { $start }. ¿Qué va en esa casilla?
    }

map-letter-won = G
map-letter-lost = P
map-card-title = Te toca a ti.
map-card-question = ¿Ganas o pierdes?
map-card-verdict =
    { $is_lost ->
        [yes] Desde aquí pierdes.
       *[no] Desde aquí puedes ganar.
    }
map-card-playing = Quita monedas.
map-i-win = Gano
map-i-lose = Pierdo
map-not-sure = ¿Dudas? Juégala
map-play-it = Juégala
map-stop = Dejar de jugar
map-invitation = ¿Ves un patrón? Escríbelo como una regla y pruébala.
map-progress = Casillas resueltas: { $found } de { $all }
map-cut =
    { $has_more_piles ->
        [yes] Solo una esquina: tres montones de hasta { $most }
       *[no] Solo una esquina: montones de hasta { $most }
    }

map-surface = El mapa. Las flechas eligen una casilla
map-target-move = Dejar { $piles }
map-target-take = Quitar { $coins } del montón { $pile }
map-description = Un mapa de todas las posiciones hasta { $corner }.
map-description-at = Un mapa de todas las posiciones hasta { $corner }. La posición actual es { $piles }.
map-table = Quién gana
map-table-layer = Quién gana cuando el montón c tiene { $coins }
map-cell =
    { $is_lost ->
        [yes] { $is_guessed ->
            [yes] pierdes, y tu regla dice que pierdes
           *[no] pierdes
        }
       *[no] { $is_guessed ->
            [yes] ganas, pero tu regla dice que pierdes
           *[no] ganas
        }
    }
map-cell-guessed = tu regla dice que pierdes

guess-field = Pierdo cuando
guess-test = Probar
guess-buttons = Botones
guess-clear = Vaciar
guess-delete = Borrar
map-watch = Ver cómo
map-start-again = Reiniciar
guess-example = por ejemplo, { $rule }
guess-holds =
    { $piles ->
        [one] *Tu regla funciona* con todos los montones de hasta { $most }. No comprobamos más allá. ¿Puedes explicar por qué?
       *[other] *Tu regla funciona* en todas las posiciones con montones de hasta { $most }. No comprobamos más allá. ¿Puedes explicar por qué?
    }
guess-fails =
    { $is_lost ->
        [yes] *No siempre:* con { $piles } pierdes, pero tu regla no lo incluye. Los puntos marcan dónde dice que pierdes.
       *[no] *No siempre:* con { $piles } puedes ganar. Los puntos marcan dónde dice tu regla que pierdes.
    }
guess-fails-beyond =
    { $is_lost ->
        [yes] Tu regla vale en todo este mapa, pero *falla más allá:* con { $piles } pierdes, y tu regla no lo incluye.
       *[no] Tu regla vale en todo este mapa, pero *falla más allá:* con { $piles } puedes ganar.
    }
guess-undefined = Tu regla no se puede calcular con { $piles }. ¿Divide entre 0, da un número enorme o usa una fracción donde debe ir un entero?

label-guess-is = es, es igual a, igual a, igual, vale, sea, da
label-guess-even = par, un número par, un numero par, número par, numero par
label-guess-odd = impar, un número impar, un numero impar, número impar, numero impar, non
label-guess-multiple = múltiplo de, multiplo de, un múltiplo de, un multiplo de, divisible por, divisible entre
label-guess-not = no, nunca, distinto de, diferente de
label-guess-and = y, pero
label-guess-or = o, u, ó, o bien
label-guess-mod = mod, mód, módulo, modulo
label-guess-xor = xor, suma nim
label-guess-min = min, mín, mínimo, minimo, menor
label-guess-max = max, máx, máximo, maximo, mayor
label-guess-abs = abs, valor absoluto, absoluto
label-guess-floor = parte entera, ent, entero, piso, suelo

guess-too-long = Esta regla es demasiado larga. Puede tener hasta { $most } números, palabras y signos.
guess-too-deep = Carácter { $place }: puede haber como máximo { $most } paréntesis abiertos a la vez.
guess-unknown =
    { $piles ->
        [one] Carácter { $place }: no conocemos { $text }. El montón se llama { $names }. En los botones están todas las palabras y los signos.
       *[other] Carácter { $place }: no conocemos { $text }. Los montones se llaman { $names }. En los botones están todas las palabras y los signos.
    }
guess-bad-number = Carácter { $place }: { $text } no es un número de hasta { $most } cifras.
guess-needs-number = Carácter { $place }: aquí debería ir un número o un montón, no { $text }.
guess-ends-early = La regla termina antes de tiempo. Al final debería ir un número o un montón.
guess-out-of-place = Carácter { $place }: { $text } no encaja aquí. ¿Falta delante un signo o un paréntesis?
guess-unclosed = Carácter { $place }: este paréntesis nunca se cierra.
guess-needs-list = Carácter { $place }: después de { $text } van unos paréntesis, con sus números dentro.
guess-needs-brackets = Carácter { $place }: ¿{ $text } es para toda la suma, o solo para su última parte? Acláralo con paréntesis.
guess-wants-statements = Carácter { $place }: { $text } se usa con cosas que son verdaderas o falsas, como a > 5, y no con números.
guess-wants-numbers = Carácter { $place }: { $text } se usa con números, y no con cosas que son verdaderas o falsas.
guess-only-a-number = Esto es solo un número. Di algo sobre él, con un signo como = o >.
