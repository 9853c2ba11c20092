label-territory-credit = De la columna «Fighting for Lava», de Dennis Shasha (Communications of the ACM, abril de 2019).
label-territory-players = Jugadores

territory-label-tied = Empate
territory-label-leads =
    { WHO($player) ->
        [you] Lideras por { $amount }
       *[other] { $player } lidera por { $amount }
    }
territory-label-share-lead = { $players } van delante
territory-label-wins =
    { WHO($player) ->
        [you] Ganas por { $amount }
       *[other] { $player } gana por { $amount }
    }
territory-label-tie = { $players } empatan
territory-label-sum = { $held } + { $gain }

territory-tied = La partida va empatada.
territory-leads =
    { WHO($player) ->
        [you] Llevas { $amount } de ventaja.
       *[other] { $player } lleva { $amount } de ventaja.
    }
territory-share-lead = { $players } comparten el primer puesto.
territory-wins =
    { WHO($player) ->
        [you] *Ganas por { $amount }.*
       *[other] *{ $player } gana por { $amount }.*
    }
territory-tie = *{ $players } empatan*, con { $amount } cada uno.
territory-score = El marcador es { $most } a { $least }.
territory-player-amount =
    { WHO($player) ->
        [you] tú con { $amount }
       *[other] { $player } con { $amount }
    }
territory-totals = Los totales: { $totals }.
territory-game-over = La partida ha terminado.

territory-label-forces-lead =
    { WHO($player) ->
        [you] Puedes forzar la victoria por { $amount }
       *[other] Victoria forzada de { $player } por { $amount }
    }
territory-label-forces-win =
    { WHO($player) ->
        [you] Puedes forzar la victoria
       *[other] Victoria forzada de { $player }
    }
territory-label-perfect-tie = El juego perfecto da empate
territory-label-nobody-forces = Nadie puede forzar la victoria
territory-label-mirror-wins =
    { WHO($player) ->
        [you] Con el espejo, ganas por { $amount }
       *[other] Con el espejo, { $player } gana por { $amount }
    }
territory-label-mirror-ties =
    { WHO($player) ->
        [you] Con el espejo, empatas
       *[other] Con el espejo, { $player } empata
    }
territory-label-on-grid = { $label }, en esta cuadrícula
territory-label-unsolved = Sin solución exacta
territory-label-searching = Buscando…
territory-label-sure-lead = { $lead } asegurado
territory-label-read-out = { $label }.

territory-unsolved = Esta posición no está resuelta con exactitud: es demasiado grande para explorarla.
territory-sure-leads = Esta es la ventaja en km que puede forzar cada uno contra todos los demás: { $leads }.
territory-mirror-proved =
    { WHO($player) ->
        [you] { $outcome ->
            [win-by] Está demostrado que el espejo te asegura ganar por { $amount }.
            [tie] Está demostrado que el espejo te asegura el empate.
           *[loss-by] Está demostrado que, con el espejo, pierdes como mucho por { $amount }.
        }
       *[other] { $outcome ->
            [win-by] Está demostrado que el espejo le asegura a { $player } ganar por { $amount }.
            [tie] Está demostrado que el espejo le asegura a { $player } el empate.
           *[loss-by] Está demostrado que, con el espejo, { $player } pierde como mucho por { $amount }.
        }
    }
territory-best =
    { WHO($mover) ->
        [you] Tu mejor jugada es tomar { $plots }.
       *[other] La mejor jugada de { $mover } es tomar { $plots }.
    }
territory-many-best =
    { WHO($mover) ->
        [you] Tienes { $count } jugadas óptimas, como tomar { $plots }.
       *[other] { $mover } tiene { $count } jugadas óptimas, como tomar { $plots }.
    }
territory-many-win =
    { WHO($mover) ->
        [you] Tienes { $count } jugadas ganadoras, como tomar { $plots }.
       *[other] { $mover } tiene { $count } jugadas ganadoras, como tomar { $plots }.
    }
territory-no-winning-move =
    { WHO($mover) ->
        [you] No tienes ninguna jugada ganadora.
       *[other] { $mover } no tiene ninguna jugada ganadora.
    }

territory-takes =
    { WHO($mover) ->
        [you] Tomas *{ $plot }*.
       *[other] { $mover } toma *{ $plot }*.
    }
territory-take = Toma *{ $plot }*.
territory-guarantees =
    { $outcome ->
        [win-by] Eso asegura ganar por { $amount }.
        [win] Eso asegura la victoria.
        [tie] Eso asegura el empate.
        [loss-by] Así se pierde como mucho por { $amount }.
       *[no-win] Ninguna jugada fuerza la victoria, pero es difícil responder a esta.
    }
territory-mirror-guarantees =
    { $outcome ->
        [tie] No está resuelto con exactitud, pero el espejo asegura el empate.
       *[win-by] No está resuelto con exactitud, pero el espejo asegura ganar por { $amount }.
    }
territory-guessing = No está resuelto con exactitud.
territory-no-mirror-move = No hay jugada espejo.
territory-mirror-move = Es la jugada espejo.
territory-greedy-move = Es lo máximo que permite este turno.
territory-random-move = Se eligió al azar.

territory-mistake-costs = Tomar { $plot } *cuesta { $amount }* de ventaja.
territory-mistake-gives-up-win = Tomar { $plot } *deja escapar la victoria*.
territory-mistake-gives-up-tie = Tomar { $plot } *deja escapar el empate*.
territory-better =
    { $outcome ->
        [win-by] Tomando *{ $plot }* se gana por { $amount }.
        [win] Tomando *{ $plot }* se gana.
        [tie] Tomando *{ $plot }* se empata.
        [loss-by] Tomando *{ $plot }* se pierde solo por { $amount }.
       *[no-win] Es mejor tomar *{ $plot }*.
    }
territory-better-mirrors = Después, los dos lados son iguales, así que puedes copiar cada jugada.
territory-better-takes-more = Esa jugada toma ahora { $amount } más.
territory-lost-by =
    { $turn ->
        [1] Tu *primera jugada*, { $plot }, te costó la partida.
       *[other] Tu *jugada { $turn }*, { $plot }, te costó la partida.
    }
territory-lost-to-reply =
    { $turn ->
        [1] Tu *primera jugada* te costó la partida: dejó que { $rival } tomara { $reply }.
       *[other] Tu *jugada { $turn }* te costó la partida: dejó que { $rival } tomara { $reply }.
    }

territory-label-hint = pista
territory-label-mirror = espejo
territory-label-some-marked = Solo caben { $shown } de { $count } jugadas, las mejores
territory-label-only-best = Solo se marcan las mejores jugadas
territory-label-moves-unsolved = Jugadas sin solución exacta
territory-cursor = Enter toma *{ $plot }*.
territory-cursor-stuck = No puede ir más allá.
territory-label-outcome =
    { $outcome ->
        [win-by] gana por { $amount }
        [win] gana
        [tie] empata
        [loss-by] pierde como mucho por { $amount }
       *[no-win] no gana
    }
territory-label-option = { $plot }: { $worth }

territory-moves-made = Las últimas jugadas
territory-column-turn = Turno
territory-column-took = Tomó
territory-row-turn = { $turn }, { $player }
territory-legal-moves = Las jugadas y adónde llevan
territory-column-move = Jugada
territory-column-result = Con juego perfecto

label-territory-mirror = Espejo
label-territory-moves-so-far = Las jugadas hechas
label-territory-take-middle = Tomar el centro
label-territory-first-move = La primera jugada
label-territory-mirror-every-move = Reflejar cada jugada
label-territory-play-out = Hasta el final
label-territory-result = Resultado

territory-can-first-win = ¿Puede { $first } asegurarse la victoria?
territory-not-the-mirror-move = La jugada espejo era tomar { $plot }.
territory-not-a-mirror-move = No es una jugada espejo.
territory-unjudged = Estamos comprobando si es la mejor.
territory-is-best = Es *una jugada óptima*.
territory-is-not-best = *No es la mejor*.
territory-none-wins = Aquí ninguna jugada fuerza la victoria.
territory-best-unknown = No sabemos con exactitud si es la mejor.
territory-image-is-free = El reflejo de esa jugada sigue libre.
territory-skipped = La partida sigue hasta el turno { $turn }, y { $second } toma todo lo permitido.
territory-middle-decides = Cada jugada de { $second } tiene una gemela. Solo el centro no la tiene, así que decide la partida.
territory-ask-twin = *¿Dónde va la jugada espejo?*
territory-wants-to-copy = { $first } quiere copiar cada jugada de { $second }.
territory-took =
    { WHO($player) ->
        [you] Tomaste { $plot }.
       *[other] { $player } tomó { $plot }.
    }
territory-words-for-middle = centro, central, medio, mitad
territory-wrong-size = Eso mide { $amount }. Aquí la estrategia del espejo toma { $right }.
territory-wrong-twin = Esa sería la respuesta a tomar { $plot }. Aléjate del centro tanto como { $second }, pero por el otro lado.
territory-middle-is-taken = El centro ya está ocupado.
territory-who-wins =
    { WHO($mover) ->
        [you] Te toca. ¿Quién gana, y cómo?
       *[other] Le toca a { $mover }. ¿Quién gana, y cómo?
    }
territory-printed-move = Turno { $turn }, { $player }: { $plot }
territory-too-many-to-print = Esta partida tiene { $count } jugadas, y la hoja solo muestra las { $most } primeras.
territory-key = { $first } toma { $plots }.

label-territory-atlas = Atlas
label-territory-question = La pregunta
label-territory-finding = Lo que hallamos

territory-atlas-nobody = Nadie
territory-atlas-answer = Respuesta
territory-atlas-hidden = Aún no se muestra ningún resultado.
territory-atlas-source = Todos los resultados son exactos. Lo que está en blanco no se ha calculado.
territory-atlas-select = Elígela para jugar.
territory-atlas-result-only = Solo hay resultado: la partida es demasiado grande para jugarla con exactitud.
territory-atlas-pale = Resultados exactos. Las partidas en color claro son demasiado grandes para jugarlas.
territory-atlas-pale-and-blank = Resultados exactos. Las partidas en color claro son demasiado grandes para jugarlas. En blanco: sin calcular.
territory-atlas-file-missing = Algunos resultados guardados no se cargaron.
territory-atlas-reload = Recarga la página para intentarlo de nuevo.
territory-atlas-controls = El gráfico. Las flechas pasan de una partida a otra, y Enter abre una para jugarla.
territory-atlas-column-game = Partida
territory-atlas-not-computed = Sin calcular
territory-atlas-with-leads = { $outcome } (ventajas seguras: { $leads })
territory-atlas-caption = { $game }: { $outcome }.
territory-atlas-enter = Enter la abre.
territory-atlas-try-one = Prueba primero una partida: { $game }.
territory-atlas-ask = *¿Quién puede forzar la victoria*, hagan lo que hagan los demás?
territory-atlas-how-to-answer = Elige una opción, o escribe { $answers }.
territory-atlas-can-be-stopped = Hay forma de frenar a { $player }.
territory-atlas-somebody-can = Alguien sí puede. Prueba cada primera jugada.
territory-atlas-description = Un gráfico: { $title }.
territory-atlas-task-leads = Juega con cada longitud, lo mejor que puedas por los dos bandos. Marca la ventaja que puede forzar { $first }.
territory-atlas-task-winners = Juega cada partida, lo mejor que puedas por todos los bandos. Escribe quién puede forzar la victoria, incluso contra todos los demás juntos. Si nadie puede, pon un guion.
territory-atlas-key-leads = De izquierda a derecha, { $first } puede forzar una ventaja de { $leads }.
territory-atlas-key-winners = ¿Quién puede forzar la victoria en estas { $count } partidas? { $wins }.
territory-atlas-key-wins = { $name } en { $amount }
territory-atlas-key-unfinished = Algunas de estas partidas no se han calculado.
territory-atlas-smallest-printed = En papel, el gráfico solo tiene las partidas más pequeñas.
territory-atlas-play = Jugar
territory-atlas-buttons = Botones para elegir otra partida y jugarla.
territory-atlas-equal-leads =
    { $count ->
        [one] { $count } longitud da { $amount } de ventaja
       *[other] { $count } longitudes dan { $amount } de ventaja
    }
territory-atlas-lead-axis = ventaja, km
territory-atlas-never-above = Aquí ninguna ventaja pasa de { $amount }
