label-nim-title = Nim
label-nim-credit = A partir de una nota de Bill Taylor de 1995. La teoría es de Charles Bouton (1901).
label-nim-tagline = Llévate la última moneda. El secreto está en las parejas.
label-nim-view-pairing = Parejas

label-nim-piles = Montones
label-nim-piles-hint = monedas por montón, como 8 6 3
label-nim-rule = Última moneda
label-nim-rule-normal = Gana
label-nim-rule-misere = Pierde (misère)
label-nim-max = Quitar hasta
label-nim-max-hint = sin límite
label-nim-base = Separar en
label-nim-base-two = 1, 2, 4, 8…
label-nim-base-three = 1, 3, 9, 27…

label-nim-example-default = 8 6 3: una jugada lo empareja todo
label-nim-example-one-pile = Un montón: llévatelo entero
label-nim-example-copy = Dos montones iguales: copia a tu rival
label-nim-example-paired = 5 6 3: todo emparejado, pierde quien empieza
label-nim-example-one-coin = 9 6 4 10: se gana quitando una moneda
label-nim-example-whole-pile = 9 6 3 10: sobra un montón entero
label-nim-example-three-wins = 7 11 13: tres jugadas ganadoras
label-nim-example-misere = La última pierde: todo igual hasta el final
label-nim-example-misere-end = La última pierde: deja un número impar de unos
label-nim-example-max = Quitar hasta 3: empareja los restos
label-nim-example-21 = El juego del 21: no empieces tú
label-nim-example-threes = ¿Por qué no en base 3?
label-nim-example-huge = Montones enormes: la misma idea

nim-a-pile = Montón
nim-the-max = Quitar hasta (max)
nim-too-many-piles = Una figura puede tener como máximo { $most } montones, y { $text } tiene { $count }.
nim-not-a-move = { $text } no es una jugada. Escríbela como «3 del montón 1» o, más corto, 1:3.
nim-which-pile = { $text } puede referirse a dos montones distintos. Indica el montón por su lugar, como en «3 del montón 1».
nim-no-pile-of = { $text } habla de un montón de { $coins }, y no hay ninguno.
nim-numbers-disagree = Los números de { $text } no encajan con ese montón, que tiene { $coins }.
nim-no-such-pile = { $text } no indica ningún montón. El primero es el { $first } y el último es el { $last }.
nim-takes-nothing = { $text } no quita nada. Quita al menos 1 moneda.
nim-more-than-pile =
    { $coins ->
        [one] { $text } quita demasiadas: ese montón tiene { $coins } moneda.
       *[other] { $text } quita demasiadas: ese montón tiene { $coins } monedas.
    }
nim-more-than-max =
    { $most ->
        [one] { $text } quita demasiadas: una jugada quita como máximo { $most } moneda.
       *[other] { $text } quita demasiadas: una jugada quita como máximo { $most } monedas.
    }

label-nim-typed-yes = sí si s sip claro cierto verdadero emparejados
label-nim-typed-no = no n nop falso desemparejados
label-nim-typed-pile = montón monton pila torre
label-nim-typed-ordinals = primer segundo tercer cuarto quinto sexto
label-nim-typed-take = quita quito quitar quitando toma tomo tomar tomando saca saco sacar sacando retira retiro retirar coge cojo coger
label-nim-typed-leave = a hasta deja dejo dejar dejando queda quedan queden
label-nim-typed-from = del desde al
label-nim-typed-sized = de con tiene
label-nim-typed-all = todo toda todos todas entero entera

nim-sizes = de { $size }
nim-move = { $coins } del montón { $pile }
nim-more-moves = una de las otras { $count } opciones

nim-rules = Quita las monedas que quieras de un solo montón.
nim-rules-max =
    { $most ->
        [one] Quita { $most } moneda de un montón.
       *[other] Quita hasta { $most } monedas de un solo montón.
    }
nim-last-coin =
    { $misere ->
        [yes] Quien se lleva la última moneda *pierde*.
       *[no] Quien se lleva la última moneda *gana*.
    }
nim-status =
    { WHO($mover) ->
        [you] Te toca: elige qué monedas quitar.
       *[other] Le toca a { $mover }: elige qué monedas quitar.
    }
nim-over-empty =
    { WHO($winner) ->
        [you] No hay monedas que quitar, así que *ganas tú*.
       *[other] No hay monedas que quitar, así que *gana { $winner }*.
    }
nim-over =
    { WHO($winner) ->
        [you] *Ganas* al llevarte la última moneda.
       *[other] *{ $winner } gana* al llevarse la última moneda.
    }
nim-over-misere =
    { WHO($winner) ->
        [you] { $loser } se llevó la última moneda, así que *ganas tú*.
       *[other] { WHO($loser) ->
            [you] Te llevaste la última moneda, así que *gana { $winner }*.
           *[other] { $loser } se llevó la última moneda, así que *gana { $winner }*.
        }
    }
nim-summary-won =
    { WHO($mover) ->
        [you] *Ganas* quitando { $moves }.
       *[other] *{ $mover } gana* quitando { $moves }.
    }
nim-summary-lost =
    { WHO($other) ->
        [you] *Ganas tú*, sea cual sea la próxima jugada.
       *[other] *Gana { $other }*, sea cual sea la próxima jugada.
    }
nim-summary-paired = Todos los grupos tienen pareja: la suma nim es 0.
nim-summary-sum = La suma nim es { $sum }.
nim-odd-ones-lose =
    { $limited ->
        [yes] Todos los restos son 0 o 1. Quien recibe un número impar de unos tendrá que llevarse la última moneda.
       *[no] Solo quedan monedas sueltas. Quien recibe un número impar de ellas tendrá que llevarse la última.
    }
nim-counts-to-leave = Para ganar hay que dejar { $first }, y luego { $rest }.
nim-counts-to-leave-many = Para ganar hay que dejar { $first }, luego { $second }, y así hasta llegar a { $last }.

nim-takes =
    { WHO($mover) ->
        [you] Quitas *{ $coins } del montón { $pile }*.
       *[other] { $mover } quita *{ $coins } del montón { $pile }*.
    }
nim-reason-greedy =
    { WHO($mover) ->
        [you] Quitas todas las que puedes: *{ $coins } del montón { $pile }*.
       *[other] { $mover } quita todas las que puede: *{ $coins } del montón { $pile }*.
    }
nim-reason-random =
    { WHO($mover) ->
        [you] Quitas *{ $coins } del montón { $pile }*, al azar.
       *[other] { $mover } quita *{ $coins } del montón { $pile }*, al azar.
    }
nim-reason-lost =
    { WHO($mover) ->
        [you] No tienes jugada ganadora, así que quitas *{ $coins } del montón { $pile }* y esperas un descuido.
       *[other] { $mover } no tiene jugada ganadora, así que quita *{ $coins } del montón { $pile }* y espera un descuido.
    }
nim-reason-last =
    { WHO($mover) ->
        [you] Te llevas lo que quedaba: *{ $coins } del montón { $pile }*.
       *[other] { $mover } se lleva lo que quedaba: *{ $coins } del montón { $pile }*.
    }
nim-reason-ones =
    { WHO($mover) ->
        [you] Quitas *{ $coins } del montón { $pile }*. Queda un número impar de unos.
       *[other] { $mover } quita *{ $coins } del montón { $pile }*. Queda un número impar de unos.
    }
nim-reason-twos =
    { WHO($mover) ->
        [you] Quitas *{ $coins } del montón { $pile }*. En base 2, eso empareja todos los tamaños.
       *[other] { $mover } quita *{ $coins } del montón { $pile }*. En base 2, eso empareja todos los tamaños.
    }
nim-reason-pairs =
    { WHO($mover) ->
        [you] Quitas *{ $coins } del montón { $pile }*. Ahora todos los grupos tienen pareja.
       *[other] { $mover } quita *{ $coins } del montón { $pile }*. Ahora todos los grupos tienen pareja.
    }

nim-flaw-last-coin = Esa jugada quita la última moneda, y quien la quita pierde.
nim-flaw-ones =
    { WHO($other) ->
        [you] Eso deja un número *par* de unos, así que puedes evitar la última moneda.
       *[other] Eso deja un número *par* de unos, así que { $other } puede evitar la última moneda.
    }
nim-flaw =
    { WHO($other) ->
        [you] Eso deja sin emparejar los grupos *{ $sizes }*, así que puedes ganar.
       *[other] Eso deja sin emparejar los grupos *{ $sizes }*, así que { $other } puede ganar.
    }
nim-flaw-twos =
    { WHO($other) ->
        [you] En base 2, eso deja sin emparejar los grupos *{ $sizes }*, así que puedes ganar.
       *[other] En base 2, eso deja sin emparejar los grupos *{ $sizes }*, así que { $other } puede ganar.
    }
nim-better-ones =
    { WHO($mover) ->
        [you] Podías ganar: quitar *{ $coins } del montón { $pile }* deja un número impar de unos.
       *[other] { $mover } podía ganar: quitar *{ $coins } del montón { $pile }* deja un número impar de unos.
    }
nim-better-pairs =
    { WHO($mover) ->
        [you] Podías ganar: quitar *{ $coins } del montón { $pile }* empareja todos los tamaños.
       *[other] { $mover } podía ganar: quitar *{ $coins } del montón { $pile }* empareja todos los tamaños.
    }

nim-hint-hopeless = Ninguna jugada gana contra el juego perfecto. Quita poco, alarga la partida y espera un descuido.
nim-hint-no-win =
    { WHO($mover) ->
        [you] Aquí *no tienes ninguna jugada ganadora*.
       *[other] Aquí *{ $mover } no tiene ninguna jugada ganadora*.
    }
nim-hint-paired = Todos los grupos tienen ya pareja, y cualquier jugada rompe alguna.
nim-hint-move-all = Quita *{ $coins } del montón { $pile }*. Así te llevas la última moneda.
nim-hint-move-ones = Quita *{ $coins } del montón { $pile }*. Así queda un número impar de unos, y nada mayor.
nim-hint-move = Quita *{ $coins } del montón { $pile }*. Así todos los grupos tienen pareja.
nim-hint-finish = Una sola jugada puede acabar la partida.
nim-hint-rounds = Quite lo que quite tu rival, tú puedes completar hasta *{ $round }*. Cuenta hacia atrás desde el final, de { $round } en { $round }.
nim-hint-copy = Con dos montones *iguales*, podrías copiar cada jugada.
nim-hint-ones =
    { $limited ->
        [yes] La última moneda pierde, así que ya no emparejes. Deja un número *impar* de restos iguales a 1, y ninguno mayor.
       *[no] La última moneda pierde, así que ya no emparejes. Deja solo monedas sueltas, y en número *impar*.
    }
nim-hint-largest = Dale pareja a cada grupo. El mayor grupo sin pareja es el de *{ $size }*, así que quita de un montón que tenga uno.

nim-loss-last-coin = No hacía falta que te llevaras todas las monedas en tu *jugada { $turn }*.
nim-loss-last-coin-at-once = En tu *primera jugada* te llevaste todas las monedas, y la última pierde.
nim-loss-one-pile =
    { $turn ->
        [1] Tras tu *primera jugada*, { $other } podía llevarse todas las monedas que quedaban.
       *[other] Tras tu *jugada { $turn }*, { $other } podía llevarse todas las monedas que quedaban.
    }
nim-loss-one-coin =
    { $turn ->
        [1] Tras tu *primera jugada*, { $other } podía dejarte solo la última moneda.
       *[other] Tras tu *jugada { $turn }*, { $other } podía dejarte solo la última moneda.
    }
nim-loss-copy =
    { $turn ->
        [1] Tras tu *primera jugada*, { $other } podía dejar dos montones iguales y luego copiarte.
       *[other] Tras tu *jugada { $turn }*, { $other } podía dejar dos montones iguales y luego copiarte.
    }
nim-loss =
    { $turn ->
        [1] Tu *primera jugada* dejó { $piles }, y desde ahí { $other } siempre puede ganar.
       *[other] Tu *jugada { $turn }* dejó { $piles }, y desde ahí { $other } siempre puede ganar.
    }

label-nim-chapter-split = Separar
label-nim-chapter-pair = Emparejar
label-nim-chapter-threes = Probar la base 3
label-nim-chapter-find = Hallar la jugada
label-nim-chapter-lost = Sin salida
label-nim-chapter-play = Hasta el final

nim-step-puzzle = Le toca a { $mover }. ¿Quién gana?
nim-step-rounds = Quite lo que quite un jugador, el otro puede completar hasta { $round }. Así que las rondas enteras de { $round } no cambian nada. Solo cuenta el *resto* de cada montón.
nim-step-no-rounds = Ningún montón pasa de este límite, así que cada montón es su propio *resto*.
nim-step-split-twos =
    { $limited ->
        [yes] Separa cada resto en grupos de 1, 2, 4, 8…, empezando por el mayor.
       *[no] Separa cada montón en grupos de 1, 2, 4, 8…, empezando por el mayor.
    }
nim-step-split-threes =
    { $limited ->
        [yes] Separa cada resto en grupos de 1, 3, 9, 27…, empezando por el mayor.
       *[no] Separa cada montón en grupos de 1, 3, 9, 27…, empezando por el mayor.
    }
nim-step-split-none = En el montón { $pile } no hay nada que separar, así que su columna solo tiene ceros.
nim-step-split-one = El montón { $pile } forma un solo grupo de *{ $coins }*, así que su columna lleva un solo 1.
nim-step-split = El montón { $pile } se separa así: *{ $coins } = { $sum }*. Su columna cuenta sus grupos de cada tamaño.
nim-step-split-rest = Los otros montones se separan igual. La tabla ya está completa.

nim-step-pair-none = No hay grupos de { $size }, así que no sobra ninguno. Eso cuenta como *emparejado*.
nim-step-pair-alone = Solo el montón { $piles } tiene un grupo de { $size }. Está *sin pareja*.
nim-step-pair-within = El montón { $piles } tiene dos grupos de { $size }. Forman *una pareja* dentro del mismo montón.
nim-step-pair-two = Los montones { $piles } tienen cada uno un grupo de { $size }: *una pareja*. Una jugada en uno se puede copiar en el otro.
nim-step-pair-even = Hay { $count } grupos de { $size }. Es un número par, así que *todos tienen pareja*.
nim-step-pair-odd = Hay { $count } grupos de { $size }. Es un número impar, así que uno queda *sin pareja*.
nim-step-pair-rest = Con los tamaños menores pasa lo mismo. Si el número de grupos es par, se emparejan. Si es impar, sobra uno.

nim-threes-paired = En base 3 todos los tamaños se emparejan, como si { $mover } tuviera que perder.
nim-threes-unpaired = En base 3 quedan sin emparejar los grupos { $sizes }, como si { $mover } pudiera ganar.
nim-threes-agree = Aquí la base 2 dice lo mismo, pero ¿podemos confiar en la base 3?
nim-threes-miss-win = *Eso es falso:* { $mover } gana quitando { $coins } del montón { $pile }.
nim-threes-miss-loss = *Eso es falso:* { $mover } pierde con cualquier jugada.
nim-step-other-piles = Ahora prueba con estos montones.
nim-step-in-twos = Aquí están en base 2, que nunca falla. Un montón tiene como máximo un grupo de cada tamaño. Así, los dos de una pareja siempre están en montones distintos, y una jugada no puede quitar ambos.
nim-step-back-to-twos = Volvamos a nuestros montones, en base 2.
nim-open-piles = Abrir estos montones

nim-verdict-ones = Aquí hay { $count }, así que *gana { $winner }*.
nim-verdict-one-one = Aquí hay 1, así que *gana { $winner }*.
nim-verdict-counts-won = { $winner } puede llegar ahí antes, así que *gana { $winner }*.
nim-verdict-counts-lost = { $mover } no puede llegar a { $first } en una jugada, así que *gana { $winner }*.
nim-verdict-paired = Todos los grupos tienen pareja: la suma nim es 0. { $mover } tiene que romper una pareja, así que *gana { $other }*.
nim-verdict-unpaired = Los grupos sin pareja suman { $sum }: es la *suma nim*. No es 0, así que *{ $mover } gana* con la jugada correcta.
nim-verdict-misere-same = La última moneda pierde, pero eso solo importa cerca del final.

nim-lost-only-coin = { $mover } no tiene elección: la única moneda es la última.
nim-lost-ones = Ninguna jugada deja un número impar de unos y nada mayor. Supongamos que { $mover } quita { $coins } del montón { $pile }. Entonces { $other } sí puede lograrlo.
nim-lost = Una jugada cambia una sola columna, así que *siempre rompe una pareja*. Supongamos que { $mover } quita { $coins } del montón { $pile }. Entonces quedan sin emparejar los grupos { $sizes }.

nim-pick = El mayor grupo sin pareja es el de *{ $size }*.
nim-pick-only = Está en el *montón { $pile }*, así que quita de ahí.
nim-pick-any = Los montones { $piles } tienen uno cada uno, y sirve cualquiera. Usamos el *montón { $pile }*.
nim-drop-first = *Saca el de { $size }:* levanta ese grupo del montón { $pile }. Ya no hay ningún grupo de { $size } sin pareja.
nim-drop = Los grupos de { $size } tampoco se emparejan, y el montón { $pile } tiene uno. *Saca el de { $size }* también.
nim-put-back = Los grupos de { $size } no se emparejan, y el montón { $pile } no tiene ninguno. *Devuelve { $coins }* de tu mano: será la pareja que falta.
nim-digits-rest = Haz lo mismo con cada tamaño menor sin emparejar. Sácalo si el montón lo tiene, y devuélvelo si no. Al final tienes *{ $coins }* en la mano.
nim-xor = Cambiamos la cifra del montón { $pile } en cada fila sin emparejar. Eso es hacer *XOR* con la suma nim: { $from } XOR { $sum } = { $to }. Así que *quita { $coins }*.
nim-depart-ones = Quita *{ $coins } del montón { $pile }*. Eso le deja a { $other } un número impar de unos.
nim-depart =
    { $limited ->
        [yes] *Ahora sí importa que la última moneda pierda.* Solo un resto es mayor que 1, así que no emparejes los unos. Deja un número *impar*: quita *{ $coins } del montón { $pile }*.
       *[no] *Ahora sí importa que la última moneda pierda.* Solo un montón tiene más de 1, así que no emparejes los unos. Deja un número *impar*: quita *{ $coins } del montón { $pile }*.
    }
nim-only-win = Quitar { $moves } es *la única jugada ganadora*. Tras cualquier otra, { $other } puede ganar.
nim-wins = Hay *{ $count } jugadas ganadoras*: quitar { $moves }.
nim-wins-raising = Romper una ronda hace subir un resto, y así también se puede ganar.
nim-wins-each-pile = Hay *{ $count } jugadas ganadoras*, una por cada montón con el mayor tamaño sin emparejar: quitar { $moves }.

nim-played-won = No quedan monedas, así que *gana { $mover }*.
nim-played-lost = Era la última moneda, así que *gana { $other }*.
nim-played-round = Las dos jugadas forman una ronda entera de { $round }, así que los restos quedan como estaban.
nim-played-odd = Eso le deja a { $other } un número impar de unos.
nim-played-departs = *Ahora sí importa que la última moneda pierda:* queda un número impar de unos, no parejas.
nim-played-paired = Todos los grupos tienen pareja, y { $other } tiene que romper alguna.
nim-played-even = Queda un número par de unos, como quiere { $other }.
nim-played-raises = Eso rompe una ronda y sube un resto por encima de 1.
nim-played-breaks = Eso rompe las parejas: quedan sin emparejar los grupos { $sizes }.
nim-step-summary = Tras { $moves } jugadas dejamos de mirar. { $winner } tiene respuesta para todo, y las monedas tienen que acabarse, así que *gana { $winner }*.

nim-ask-pairs = ¿Se emparejan los *grupos de { $size }* sin que sobre ninguno?
nim-ask-winner = Con juego perfecto, *¿quién gana?*
nim-ask-move = *¿Con qué jugada gana* { $mover }?
nim-ask-broken = Las parejas se han roto.
nim-ask-mend = ¿Cómo puede { $mover } *volver a emparejar todos los tamaños*?
nim-ask-misere = La última moneda pierde.
nim-ask-keep = *¿Con qué jugada sigue ganando* { $mover }?
nim-how-pairs = Responde sí o no.
nim-how-winner = Responde { $first } o { $second }.
nim-how-move = Elige las monedas, o escribe una jugada como «2 del montón 1».
nim-not-yes-or-no = Responde sí o no, en lugar de { $text }.
nim-not-a-player = Responde { $first } o { $second }, en lugar de { $text }.
nim-wrong-even = La fila de los grupos de { $size } suma { $count }. Es par, así que no sobra ninguno.
nim-wrong-odd = La fila de los grupos de { $size } suma { $count }. Es impar, así que sobra uno.
nim-wrong-paired = Todos los grupos tienen pareja, así que { $mover } tiene que romper alguna, y { $other } puede arreglarlo.
nim-wrong-unpaired = Los grupos { $sizes } están sin emparejar, así que { $mover } puede elegir qué dejarle a { $other }.

nim-task-over = No quedan monedas. ¿Quién ha ganado?
nim-task-rounds = Primero aparta de cada montón las rondas enteras de { $round }.
nim-task-twos = Separa los montones en grupos de 1, 2, 4, 8… y emparéjalos. ¿Quién gana? Indica todas las jugadas ganadoras.
nim-task-threes = Separa los montones en grupos de 1, 3, 9, 27… y emparéjalos. ¿Te dice eso quién gana?
nim-print-warning = Estos montones son demasiados, o demasiado altos, para dibujarlos en papel. La hoja solo los enumera, sin dibujo ni tabla.

nim-to-move =
    { WHO($player) ->
        [you] Te toca
       *[other] Juega { $player }
    }
nim-has-won =
    { WHO($player) ->
        [you] Ganas tú
       *[other] Gana { $player }
    }
nim-variant-misere = la última pierde
nim-variant-max = quita hasta { $most }
nim-variant-both = hasta { $most } · la última pierde
nim-tag-take = Quita { $coins }
nim-tag-held = { $coins } en mano
nim-tag-took =
    { WHO($player) ->
        [you] Quitaste { $coins }
       *[other] { $player } quitó { $coins }
    }
nim-button-all = todo
nim-button-max = máx.
nim-pile = montón { $pile }
nim-remainder = resto
nim-remainder-short = res.
nim-paired = ¿pareja?
nim-yes = sí
nim-no = no
nim-answer-yes = Sí
nim-answer-no = No
nim-rest = otros
nim-window = montones { $first }–{ $last } de { $count }
nim-smaller-sizes = tamaños menores ocultos: { $smaller }
nim-larger-sizes = tamaños mayores ocultos: { $larger }
nim-other-sizes =
    tamaños ocultos: { $larger } { $larger ->
        [one] mayor
       *[other] mayores
    }, { $smaller } { $smaller ->
        [one] menor
       *[other] menores
    }

nim-total-over = No quedan monedas
nim-total-threes-wrong = Aquí la base 3 se equivoca
nim-total-threes-right = Aquí la base 3 acierta por suerte
nim-total-even-ones = Número par de unos
nim-total-odd-ones = Número impar de unos
nim-total-paired = Todos los grupos tienen pareja
nim-total-unpaired = Sin pareja: { $sizes }
nim-total-sum = Suma nim { $sum }
nim-preview-even-ones = Quitar { $coins } deja un número par de unos
nim-preview-odd-ones = Quitar { $coins } deja un número impar de unos
nim-preview-paired = Quitar { $coins } lo empareja todo
nim-preview-unpaired = Quitar { $coins } deja grupos sin pareja
nim-column-now = Ahora la columna vale { $coins }
nim-xor-line = { $from } XOR { $sum } = { $to }: quita { $from } − { $to } = { $coins }

nim-target = Quitar { $coins } del montón { $pile }
nim-target-wins = Quitar { $coins } del montón { $pile }: gana
nim-target-loses = Quitar { $coins } del montón { $pile }: pierde
nim-overview = Todos los montones. Las flechas izquierda y derecha muestran otros
nim-table-twos = Tabla de parejas: los grupos de 1, 2, 4, etc., de cada montón
nim-table-threes = Tabla de parejas: los grupos de 1, 3, 9, etc., de cada montón
nim-column-size = Tamaño
nim-column-others = Los demás montones
nim-column = Montón { $pile }
nim-column-coins =
    { $coins ->
        [one] Montón { $pile }, { $coins } moneda
       *[other] Montón { $pile }, { $coins } monedas
    }
nim-column-remainder = Montón { $pile }, resto { $coins }
nim-read-label = { $label }.
nim-read-pile =
    { $coins ->
        [one] El montón { $pile } tiene { $coins } moneda.
       *[other] El montón { $pile } tiene { $coins } monedas.
    }

label-nim-rung-one = Un montón
label-nim-idea-one = Si hay un solo montón, llévatelo entero.
label-nim-rung-twins = Montones gemelos
label-nim-idea-twins = Con dos montones iguales, deja empezar a tu rival y copia cada jugada.
label-nim-rung-two = Alto y bajo
label-nim-idea-two = Iguala los dos montones. Así serás tú quien copie.
label-nim-rung-three = Tres montones
label-nim-idea-three = Dos montones ya eran gemelos. Quita el que no tiene gemelo.
label-nim-rung-small = Pasos cortos
label-nim-idea-small = Deja 1, 2 y 3. El 3 es un 1 y un 2, así que todo tiene pareja.
label-nim-rung-hidden = ¿Empiezas o no?
label-nim-idea-hidden = Separa los montones en grupos de 1, 2, 4 y 8. Si todos tienen pareja, deja empezar a tu rival.
label-nim-rung-lone = Una escalera
label-nim-idea-lone = Busca el grupo sin pareja y quítalo.
label-nim-rung-back = La torre alta
label-nim-idea-back = Levanta el mayor grupo sin pareja. Luego devuelve las parejas que falten.
label-nim-rung-four = Cuatro montones
label-nim-idea-four = Con más montones no cambia nada. Cada tamaño debe aparecer un número par de veces.
label-nim-rung-misere = La última pierde
label-nim-idea-misere = Si la última moneda pierde, al final deja un número impar de monedas sueltas.
label-nim-rung-max = Tres como máximo
label-nim-idea-max = Haz que la jugada de tu rival y la tuya sumen 4. Deja 21, y luego 17, 13, 9, 5 y 1.
label-nim-rung-last = La gran final
label-nim-idea-last = Empareja todos los tamaños, tras cada jugada. Ya puedes ganar cualquier partida de Nim que se pueda ganar.
