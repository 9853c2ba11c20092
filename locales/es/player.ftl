control-close = Cerrar

player-name = { $game }: { $view }
player-board = Tablero

player-previous = Paso anterior
player-next = Paso siguiente
player-play = Reproducir
player-pause = Pausa
player-step = Paso
player-step-of = Paso { $step } de { $last }
player-step-in = Paso { $step } de { $last }: { $chapter }
player-speed = Velocidad
player-half-speed = ½×
player-times-speed = { $times }×
player-quiz = Pregúntame
player-your-turn = Juega tú
player-show-answer = Ver la respuesta
player-answer = Tu respuesta
player-check = Comprobar
player-reveal = Mostrar
player-score = Aciertos: { $right } de { $asked }
player-score-heard = Se acabaron las preguntas. Acertaste { $right } de { $asked }.
player-retry-missed =
    { $missed ->
        [one] Repetir la que fallé
       *[other] Repetir las { $missed } que fallé
    }
player-searching = Buscando
player-stop = Parar

player-undo = Deshacer
player-hint = Pista
player-show-move = Ver la jugada
player-hide-hint = Ocultar la pista
player-take-back = Volver atrás
player-go-on = Seguir
player-try-again = Reintentar
player-play-again = Otra partida
player-show-why = Ver por qué

player-more = Más
player-show-proof = Ver la demostración
player-hide-proof = Ocultar la demostración
player-show-all = Ver todas las jugadas
player-hide-all = Ocultar las jugadas
player-explain = Explicar esta posición
player-see-mistake = Ver el error de la jugada { $step }
player-redo = Rehacer
player-new-game = Nueva partida
player-side = Juegas como
player-watch = Solo mirar
player-opponent = Rival
player-your-move = Tu jugada
player-type-move = Escribir jugada
player-move = Jugar
