write-title = Escribe el tuyo
write-games = Juego que vas a programar
write-coins = Monedas
write-piles = Montones
write-code = Tu JavaScript
write-result = Resultado
write-log = Lo que imprimió tu código
write-run = Ejecutar
write-running = Ejecutando tu código…
write-duel = Jugar contra él
write-start-from = Partir de
write-starter-stub = Una plantilla
write-starter-greedy = Un error: voraz
write-starter-max = Un error: max en vez de min
write-starter-base = Un error: falta un caso base
write-starter-largest = Un error: siempre el montón mayor
write-reset = Reiniciar
write-undo = Recuperar mi código
write-not-kept = Este navegador no guarda tu código. Cópialo antes de salir de la página.
write-invite-coins = Escribe f(s, e) en JavaScript y pulsa Ejecutar. La tabla se llena con tus valores, y marcamos el primero que esté mal.
write-invite-nim = Escribe move(piles) en JavaScript. Al pulsar Ejecutar, se enfrenta a tres máquinas y buscamos su primer error grave. O juega tú contra él.
write-no-such-game = Puedes escribir tu propio programa para Monedas ardientes y para Nim.
write-other-game = Ese enlace es de otro juego.
write-too-many-coins = Aquí una fila tiene como máximo { $most } monedas, para que puedas leer su tabla.
write-bad-piles = Aquí una partida necesita alguna moneda, y tiene como máximo { $most } montones de hasta { $largest } monedas.

write-comment-coins =
    v guarda las monedas. f(s, e) es lo máximo que puede
    asegurarse quien tiene el turno, de v[s] a v[e].
write-comment-coins-stub =
    v guarda las monedas. f(s, e) es lo máximo que puede
    asegurarse quien tiene el turno, de v[s] a v[e].
    Empieza con una o dos monedas. Con más, prueba
    cada extremo contra cada respuesta.
write-comment-nim =
    Devuelve [pile, take]: un montón, contado desde 0,
    y cuántas monedas quitar. La última moneda gana.

write-at-line = Línea { $line }: { $fault }
write-thrown = Tu código se detuvo con un error. { $text }
write-brackets = Un paréntesis, un corchete, una llave o un comentario no se cierra, o se cierra dos veces.
write-deep = La recursión es demasiado profunda. Alguna llamada nunca llega a un caso base.
write-endless = Tu código no terminó en { $seconds } segundos, así que lo detuvimos. Busca un bucle que no acabe nunca.
write-missing = Tu código necesita una función que empiece así: { $head }
write-not-a-number = Tu función devolvió { $text }. Debe devolver un número entero.
write-not-a-move = Tu función devolvió { $text }. Debe devolver una lista con dos números enteros: el montón y cuántas monedas quitar.
write-illegal = { $call } devolvió { $text }, que no es una jugada válida. Los montones se cuentan desde 0. Quita al menos una moneda, y no más de las que tiene el montón.
write-forbidden = Este sitio o este navegador no permite el entorno aislado en el que se ejecuta tu código. Prueba el archivo sin conexión, en Compartir.

write-table = Tu tabla
write-cell =
    { $is_wrong ->
        [yes] { $cell } = { $value }, incorrecto
       *[no] { $cell } = { $value }
    }
write-first-wrong = La primera celda incorrecta es { $cell }. Tu código da *{ $value }*, y el valor correcto es *{ $right }*.
write-stopped-at = Tu código no dio ningún valor para { $cell }. El valor correcto es *{ $right }*.
write-right = *Todas las celdas están bien,* aquí y en las { $count } filas que probamos.
write-right-only-here = Todas las celdas están bien con esta fila, *pero no con todas las filas.*
write-is-smallest = De las filas con las que falla, esta es la más pequeña que encontramos.
write-smallest = Probar la fila más pequeña que falla: { $row }
write-see-cell = Ver cómo se calcula esta celda
write-your-reads = Tu código consultó
write-right-reads = La recurrencia consulta
write-no-cells = Ninguna otra celda
write-no-run = { $cell }: esas monedas no existen
write-classic-base = Es un clásico: *falta un caso base.* Con una o dos monedas hay que responder sin más llamadas.
write-classic-greedy = Es un clásico: *el juego voraz.* El extremo mayor puede destapar una moneda aún mayor, así que prueba los dos extremos.
write-classic-greedy-opponent = Es un clásico: *un rival voraz.* Un buen rival prueba las dos respuestas.
write-classic-max = Es un clásico: *max en vez de min.* La respuesta la elige tu rival, así que cuenta con la menor.
write-classic-lead = Es un clásico: *la ventaja en vez del total.* Añade la suma de las monedas y divide entre dos.
write-classic-parity = Es un clásico: *posiciones pares o impares.* Ese plan es seguro, pero no siempre es el mejor.

write-name-program = Programa
write-name-person = Persona
write-blunder = Su primer error grave: podía ganar con *{ $before }*, pero dejó *{ $after }*. La imagen muestra una jugada ganadora, y cuenta los montones desde 1.
write-no-blunder = *Ningún error grave en estas partidas.* Ganó todas las que podía. Contra el juego perfecto, son la mitad.
write-score = Ganó *{ $wins } de { $games }* contra { $opponent }
write-watch = Verlo jugar contra { $opponent }
write-show-blunder = Ver la tabla de parejas
write-you-start = Nueva partida: empiezas tú
write-it-starts = Nueva partida: empieza él
