label-view-play = Jugar
label-opponent-perfect = Perfecto
label-opponent-strongest = El más fuerte
label-opponent-greedy = Voraz
label-opponent-random = Aleatorio
label-opponent-human = Otra persona
label-opponent-parity = Pares o impares
label-opponent-mirror = Espejo

figure-no-game = Falta el nombre del juego. Empieza con: { $games }.
figure-unknown-game = El juego no puede ser { $text }. Las opciones son: { $games }.
figure-unknown-key = { $key } no es una clave de { $game }. Sus claves son: { $keys }.
figure-bad-move = Jugada { $number }: { $cause }
figure-move-after-end = { $text } viene después del final de la partida.
figure-too-many-names = Hay { $names } nombres para { $players } jugadores. Cada coma separa dos nombres.
figure-long-name = Un nombre puede tener como máximo { $most } caracteres, y { $name } tiene más.
figure-step = Paso
figure-seed = Semilla
keys-twice = La clave { $key } aparece dos veces.
keys-too-many = Hay demasiadas claves, a partir de { $key }.
keys-too-long = Una figura puede tener como máximo { $most } caracteres, y { $text } tiene más.
keys-cut-off = Este enlace está cortado: le falta el final. Pide el enlace entero, o un archivo.
steps-backwards = Los pasos { $text } terminan antes de empezar.
steps-not-a-range = Los pasos deben ser un intervalo como 3..9, no { $text }.

play-to-move =
    { WHO($mover) ->
        [you] Te toca.
       *[other] Le toca a { $mover }.
    }
play-not-your-turn = No es tu turno. Deshaz la jugada, o espera a que juegue la máquina.
play-mistake = Eso es *un error*. Vuelve atrás y prueba otra vez.
quiz-right = *Correcto.*

label-play-turning-point = La jugada decisiva
play-reviewing = Estamos revisando las jugadas.
play-perfect-win = Todas tus jugadas fueron perfectas.
play-lost-at-turn =
    { $turn ->
        [1] Tu *primera jugada* te costó la partida.
       *[other] Tu *jugada { $turn }* te costó la partida.
    }
play-could-have-won = Podrías haber ganado.
play-could-have-tied = Podrías haber empatado.
play-never-winnable = Ninguna jugada podía salvarte. La próxima vez, cambia quién empieza.
play-turned = La partida dio un giro en la *jugada { $step }*.
play-turned-as-far-as-checked = No pudimos revisar todas las jugadas. Según las que revisamos, la partida dio un giro en la *jugada { $step }*.
play-not-all-checked = No pudimos revisar todas las jugadas. De las que revisamos, ninguna cambió quién gana.
play-no-mistake = Todas las jugadas fueron perfectas.
play-small-mistakes = Algunas jugadas costaron puntos, pero ninguna cambió quién gana.

play-exercise =
    { WHO($mover) ->
        [you] Te toca. ¿Quién gana, y cómo?
       *[other] Le toca a { $mover }. ¿Quién gana, y cómo?
    }
play-exercise-over = La partida ha terminado. ¿Quién ha ganado?
