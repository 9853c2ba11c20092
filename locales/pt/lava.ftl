label-lava-title = Lotes de Lava
label-lava-length = Comprimento
label-lava-length-hint = em km, como 13
label-lava-grid = Grade
label-lava-grid-hint = km entre estacas, como 0,5
label-lava-unit = km

label-lava-example-mirror = Pegue o meio, depois espelhe
label-lava-example-end = Começar pela ponta perde
label-lava-example-middle = Começar pelo meio vence
label-lava-example-safe = O espelho é seguro, mas nem sempre o melhor
label-lava-example-no-middle = Uma faixa sem o km do meio
label-lava-example-long = 1.000 km: o espelho dispensa a busca
label-lava-example-play = Jogue: tente vencer o computador
label-lava-example-three = Três jogadores: o segundo força a vitória
label-lava-example-watch = Assista a três jogadores perfeitos
label-lava-example-crumbs = Sem grade, migalhas barram quem joga depois
label-lava-example-leads = Quem começa pode vencer por mais de 1 km?
label-lava-example-upsets = Quem joga depois pode vencer?

lava-bad-length = O comprimento deve ser maior que 0 e de no máximo 1.000 km. Não é o caso de { $text }.
lava-bad-grid = A grade deve dividir 1 km em partes iguais, como 1 ou 0,5 ou 0,1. Não é o caso de { $text }.
lava-length-off-grid = O comprimento { $text } não está na grade de { $grid } km. Mude ou apague a grade.
lava-not-a-lease = { $text } não é um lote. Escreva as duas pontas dele em km, como { $example }.
lava-stake-off-grid = { $text } tem uma ponta fora da grade de { $grid } km.
lava-backwards = { $text } deve terminar à direita de onde começa.
lava-too-long = { $text } é longo demais: o turno { $turn } permite até { $turn } km.
lava-overlaps =
    { WHO($owner) ->
        [you] { $text } invade o lote do km { $from } ao { $to }, que é seu.
       *[other] { $text } invade o lote do km { $from } ao { $to }, que é de { $owner }.
    }
lava-off-the-strip = { $text } não está em terreno livre entre o km 0 e o km { $length }.

lava-section = km { $from } a { $to }
lava-amount = { $length } km

lava-rules =
    Cada um, na sua vez, pega um pedaço livre desta faixa de { $length } km. O limite começa em 1 km e cresce 1 km a cada jogada. Só se corta a cada { $grid } km. Vence quem tiver mais terreno.
lava-how-to-move = { $mover } pode pegar *até { $turn } km*. Arraste pelo terreno livre.
lava-scope = As estacas ficam na grade de { $grid } km.
lava-no-grid-first-by-km = Sem grade, o primeiro jogador pode vencer por pelo menos 1 km.
lava-no-grid-first = Sem grade, o primeiro jogador pode forçar a vitória.
lava-no-grid-no-later = Sem grade, ninguém que jogue depois do primeiro pode forçar a vitória.
lava-controls = A faixa. As setas para os lados movem o seu lote, as setas para cima e para baixo mudam o tamanho, e Enter pega o lote.
lava-no-room = Esse terreno já tem dono. Comece em um pedaço livre.
lava-board = A faixa tem { $length } km, com estacas a cada { $grid } km.
lava-board-free = Ainda livre: { $gaps }.
lava-board-full = Não há terreno livre.
lava-rule-of-thumb = Regra prática: pegue tudo o que puder, no meio do maior vão.
lava-idea-mirror = Você consegue deixar *dois lados iguais*? Aí dá para copiar cada jogada.
lava-idea-endgame = Agora qualquer vão cabe em um turno. Então o melhor é pegar *o maior vão inteiro*.
lava-idea-gaps =
    Olhe *os vãos que você deixa*. O próximo turno permite { $next } km. Você consegue pegar bastante e
    deixar só vãos curtos, ou iguais?
lava-compare-gaps = Os maiores vãos dessa jogada têm { $better } km. Os da sua têm { $played } km.

lava-label-allowance = Turno { $turn }: até { $turn } km
lava-label-turn = turno { $turn }
lava-label-free = livre: { $length } km
lava-label-mirror-line = espelho
lava-label-leads = Vantagem final de cada lote. Mais alto = mais longo
lava-label-ticks = Lotes verdes vencem. Mais alto = mais longo

lava-takes-all = O turno 1 permite até 1 km, então { $first } pega *a faixa inteira*.
lava-takes-middle = { $first } pega *o km do meio*, de { $from } a { $to }, e lidera por 1 km. O plano é manter essa vantagem.
lava-halves = *Os dois lados são iguais*, com { $length } km cada. Nenhum lote pode cruzar o meio. Então tudo o que
    { $second } pega de um lado continua livre do outro.
lava-twin =
    { $second } pegou { $original }. Antes disso os dois lados eram iguais, então o reflexo está livre.
    { $first } pega *{ $plot }*.
lava-no-middle = Aqui *o km do meio está fora da grade*, então { $first } não pode espelhar.
lava-offer-grid = Usar a grade de { $grid } km
lava-offer-length = Usar { $length } km
lava-ask-middle = *Qual km* vem primeiro?
lava-how-to-answer = Arraste pelo terreno ou digite as duas pontas, como { $example }.
lava-not-middle = Isso deixa { $left } km à esquerda e { $right } km à direita. Para copiar as jogadas, os dois lados têm que ser iguais.
lava-worksheet =
    Você vê os lotes de { $second }. { $first } pegou o km do meio e depois espelhou cada um deles. Desenhe
    esses lotes, numere os turnos e preencha os dois totais.

label-lava-crumbs = Migalhas
label-lava-crumbs-plan = O plano
label-lava-crumbs-rounds = Beliscar e espelhar
lava-crumbs-question = Sem grade, um lote pode ser tão pequeno quanto se queira. *{ $second } pode garantir a vitória*, se todos os outros se unirem?
lava-crumbs-grab = { $mover } pega o máximo possível: *{ $plot }*.
lava-crumbs-nibble = { $mover } tem que jogar e belisca *uma migalha de 1 m* na ponta de um vão. Isso não corta nenhum vão em dois.
lava-crumbs-mirror = { $mover } pega o reflexo daquele lote longo e só perde migalhas: *{ $plot }*.
lava-crumbs-moral = Esta partida é um exemplo de uma demonstração. Não importa o que { $second } faça: { $first } fica na frente pelo km do meio, menos umas migalhas. Esse plano barra os outros também, então *quem joga depois não pode forçar a vitória*.
lava-crumbs-label = 1 m, ampliado
lava-crumbs-board = A faixa tem { $length } km, sem grade.
lava-crumbs-problem =
    São { $players } jogadores. Cada um, na sua vez, pega um pedaço livre desta faixa de { $length } km. O limite começa em 1 km e cresce 1 km a cada jogada. Um pedaço pode começar em qualquer lugar e ser tão pequeno
    quanto se queira. Vence quem tiver mais terreno. Como os outros, unidos, podem impedir que { $second } vença?
lava-crumbs-answer = { $first } pega o km do meio e espelha cada lote de { $second }. Todos os outros pegam só migalhas nas pontas dos vãos.

label-lava-more-players = Mais jogadores
lava-atlas-rules =
    Cada um, na sua vez, pega um pedaço livre de uma faixa. O limite começa em 1 km e cresce 1 km a cada jogada. Há estacas a cada { $grid } km. Vence quem tiver mais terreno.
lava-atlas-length-axis = comprimento, km
lava-atlas-players-axis = jogadores
lava-atlas-title-winners = Quem pode forçar a vitória, na grade de { $grid } km
lava-atlas-title-lead = A vantagem que { $first } garante, na grade de { $grid } km
lava-atlas-title-leads = A vantagem que cada um garante, na grade de { $grid } km
lava-atlas-game = { $length } km com { $players } jogadores
lava-atlas-question-two = O espelho vence por 1 km. *Será que { $first } consegue garantir mais?*
lava-atlas-question-more = *Que vantagem cada um dos { $players } jogadores pode garantir*, contra todos os outros juntos?
lava-atlas-method = Para descobrir, testamos todas as jogadas, um comprimento após o outro.
lava-atlas-leads =
    Com { $players } jogadores, até { $reach } km, a maior vantagem que alguém pode garantir é de *{ $most } km*.
lava-atlas-no-grid-two = Sem grade, “nunca mais de 1 km” está provado até 11 km e verificado por máquina até 69 km. Daí em diante, é uma conjectura.
lava-atlas-no-grid-more = Sem grade, está provado que só { $first } pode forçar a vitória, e só abaixo de 3 km.
lava-atlas-no-grid-upsets = Sem grade, está provado que ninguém que jogue depois do primeiro pode forçar a vitória.
lava-atlas-question-upsets = Alguém além de { $first } pode forçar a vitória?
lava-atlas-no-upset = *Em nenhum dos jogos mostrados*, na grade de { $grid } km.
lava-atlas-upsets =
    { $count ->
        [one] *Sim*, na grade de { $grid } km: { $winner } pode, em { $game }. É o único jogo assim aqui.
       *[other] *Sim*, na grade de { $grid } km: { $winner } pode, em { $game }. Há { $count } jogos assim aqui.
    }

label-lava-tab = Lava
label-lava-tagline = Pegue mais terreno que o rival. Um truque vence sempre.
label-lava-open-questions = Questões em aberto
label-lava-open-squares = Jogue com quadrados
label-lava-open-half-turns = O espelho funciona com quadrados?

label-lava-rung-cut = Uma faixa curta
label-lava-idea-cut = Cada lote tem que ser um pedaço só. Divida o terreno, e o próximo jogador pega menos.
label-lava-rung-five = Cinco quilômetros
label-lava-idea-five = Saia na frente e deixe dois pedaços iguais. Aí cada um fica com um.
label-lava-rung-second = Jogando depois
label-lava-idea-second = O mesmo truque serve para o segundo jogador, se o primeiro começar pela ponta.
label-lava-rung-reply = Ache a resposta
label-lava-idea-reply = Pegue o reflexo do último lote, e os dois lados voltam a ser iguais.
label-lava-rung-whole = Do começo ao fim
label-lava-idea-whole = Pegue o km do meio e depois espelhe cada jogada. Só o meio não tem gêmeo.
label-lava-rung-wait = Quem joga agora?
label-lava-idea-wait = Quando os dois lados são iguais, quem está na frente só precisa copiar.
label-lava-rung-better = Um rival distraído
label-lava-idea-better = Aqui o espelho só empata. Ele é seguro, mas não pune um erro.
label-lava-rung-halves = Seis quilômetros
label-lava-idea-halves = Em um comprimento par, o km do meio começa e termina em marcas de meio km.
label-lava-rung-copycat = O imitador
label-lava-idea-copycat = Copiar não funciona enquanto o meio está livre. Quem o pega ganha terreno sem gêmeo.
label-lava-rung-go = Escolha o seu lado
label-lava-idea-go = Olhe o que está livre. Se você pode ficar na frente e deixar pedaços iguais, jogue primeiro.
label-lava-rung-pairs = Sobrou um retalho
label-lava-idea-pairs = Pedaços iguais se cancelam. Depois compare a sua vantagem com o que não tem gêmeo.
label-lava-rung-long = A faixa longa
label-lava-idea-long = Não dá para prever tantas jogadas, e nem é preciso. O espelho vence em qualquer comprimento.
