label-squares-title = Quadrados
label-squares-size = Tamanho
label-squares-size-hint = largura x altura, como 7x5
label-squares-sides = Lados
label-squares-sides-exact = Iguais ao turno
label-squares-sides-up-to = Até o turno

label-squares-example-last = Ponha o último quadrado: quem começa vence o 7×5
label-squares-example-second = No 8×8, o segundo vence contra qualquer jogada
label-squares-example-watch = Assista ao jogo perfeito no 6×6
label-squares-example-three = Assista a três jogadores: o terceiro vence o 7×6
label-squares-example-mirror = Pegue o centro e responda com meias-voltas
label-squares-example-even = Com lados pares, não há quadrado central
label-squares-example-up-to = Jogue com qualquer lado até o número do turno
label-squares-example-atlas = Quem vence em cada retângulo?

squares-width = Largura
squares-height = Altura
squares-not-a-size = O tamanho deve ser uma largura e uma altura, como 7x5. Não é o caso de { $text }.
squares-up-to-needs-two = Os lados “up-to” (até o turno) precisam de dois jogadores, e não de { $players }. Escolha dois jogadores ou lados iguais ao turno.
squares-not-a-square =
    { $up_to ->
        [yes] { $text } não é um quadrado. Escreva o canto superior esquerdo e o lado na forma X:Y:LADO, como { $example }.
       *[no] { $text } não é um quadrado. Escreva o canto superior esquerdo na forma X:Y, como { $example }.
    }
squares-wrong-side =
    { $up_to ->
        [yes] { $text } tem o lado errado: o turno { $turn } permite até { $turn }×{ $turn }.
       *[no] { $text } tem o lado errado: o turno { $turn } exige um { $turn }×{ $turn }.
    }
squares-overlaps =
    { WHO($owner) ->
        [you] { $text } invade o { $side }×{ $side } em { $x }:{ $y }, que é seu.
       *[other] { $text } invade o { $side }×{ $side } em { $x }:{ $y }, que é de { $owner }.
    }
squares-off-the-board = { $text } não cabe no retângulo { $width }×{ $height }.

squares-square = o { $side }×{ $side } em { $x }:{ $y }
squares-amount = { $area } km²
squares-size = { $width }×{ $height }

squares-rules =
    { $up_to ->
        [yes] Cada um, na sua vez, põe um quadrado em casas livres deste campo { $size }: 1×1, depois até 2×2, até 3×3 e assim por diante. Vence quem tiver mais terreno.
       *[no] Cada um, na sua vez, põe um quadrado em casas livres deste campo { $size }: 1×1, depois 2×2, depois 3×3, até um não caber. Vence quem tiver mais terreno.
    }
squares-how-to-move =
    { $up_to ->
        [yes] { $mover } pode pôr *até { $turn }×{ $turn }*. Toque ou arraste.
       *[no] { $mover } tem que pôr *um quadrado { $turn }×{ $turn }*.
    }
squares-scope = Os cantos ficam em km inteiros.
squares-no-grid-first = Sem grade, o primeiro jogador vence em qualquer retângulo.
squares-end = Não cabe nenhum { $turn }×{ $turn }.
squares-controls =
    { $up_to ->
        [yes] O campo. As setas movem o seu quadrado, Shift com as setas muda o tamanho, e Enter pega o quadrado.
       *[no] O campo. As setas movem o seu quadrado, e Enter pega o quadrado.
    }
squares-no-room = O quadrado deste turno não cabe aí. Tente onde há mais espaço.
squares-board = O campo é { $size }, com área livre de { $free } km². Os cantos são coluna:linha, a partir de 0:0, no alto à esquerda.
squares-rule-of-thumb = Regra prática: pegue o maior quadrado, o mais perto do centro que ele couber.
squares-idea-mirror = Você consegue deixar um terreno que *fica igual de cabeça para baixo*? Aí dá para copiar cada quadrado.
squares-idea-no-larger = Já não cabe um quadrado maior. *Qual é o maior quadrado* que ainda cabe depois de cada jogada?
squares-idea-break-up = Pegue bastante agora, mas cuidado com o que você deixa. O próximo turno permite até { $next }×{ $next }. Você consegue *quebrar o espaço* para ele?
squares-idea-last = Já não cabe nenhum { $next }×{ $next }. Então este quadrado é o último, e *quem põe o último vence*.
squares-idea-block =
    Cada quadrado é maior que o anterior, então *quem põe o último vence*. Você consegue bloquear o próximo
    { $next }×{ $next }, ou guardar espaço para o seu próximo quadrado?
squares-last-wins = Quem põe o último vence.
squares-compare-places =
    { $better ->
        [0] Essa jogada não deixa lugar para um { $side }×{ $side }. A sua deixa { $played }.
        [one] Essa jogada deixa um lugar para um { $side }×{ $side }. A sua deixa { $played }.
       *[other] Essa jogada deixa { $better } lugares para um { $side }×{ $side }. A sua deixa { $played }.
    }

squares-label-allowance =
    { $up_to ->
        [yes] Turno { $turn }: até { $turn }×{ $turn }
       *[no] Turno { $turn }: um { $turn }×{ $turn }
    }
squares-label-shaded = Sombreado: espaço para o próximo quadrado
squares-label-marks =
    { $up_to ->
        [yes] O visto vence. Cada canto tem uma marca por tamanho
       *[no] O visto é o canto superior esquerdo de um quadrado vencedor
    }

squares-takes-middle = { $first } pega *o quadrado central*, em { $x }:{ $y }, e lidera por 1 km². O plano é manter essa vantagem.
squares-halves = *Vire o campo de cabeça para baixo, e as casas livres formam pares.* Nenhum quadrado cobre as duas casas de um
    par, porque o centro fica entre elas. Então nenhum quadrado invade a própria meia-volta.
squares-twin =
    { $second } pegou { $original }. Antes disso as casas livres formavam pares, então a meia-volta dele está livre.
    { $first } pega *{ $plot }*.
squares-no-middle = Um dos lados é par, então *não há quadrado central*.
squares-offer = Usar lados ímpares: { $width }×{ $height }
squares-ask-middle = *Qual quadrado* vem primeiro?
squares-how-to-answer = Toque no campo ou digite a coluna, a linha e o lado, como { $example }.
squares-not-middle = Aí { $second } poderia pegar { $plot }, e a meia-volta dele já estaria ocupada.
squares-worksheet =
    Você vê os quadrados de { $second }. { $first } pegou o centro e respondeu a cada um com a
    meia-volta dele. Desenhe esses quadrados e preencha os dois totais. “Em 0:3” quer dizer que a casa
    superior esquerda está na coluna 0, linha 3.

squares-atlas-rules =
    { $up_to ->
        [yes] São { $players } jogadores. Cada um, na sua vez, põe um quadrado em casas livres: 1×1, depois até 2×2 e assim por diante. Vence quem tiver mais terreno.
       *[no] São { $players } jogadores. Cada um, na sua vez, põe um quadrado em casas livres: 1×1, depois 2×2 e assim por diante, até um não caber. Vence quem tiver mais terreno.
    }
squares-atlas-width-axis = largura, km
squares-atlas-height-axis = altura, km
squares-atlas-title = Quem pode forçar a vitória, com { $players } jogadores
squares-atlas-question =
    { $up_to ->
        [yes] Os jogadores põem um 1×1, depois até 2×2, e assim por diante. *Quem pode forçar a vitória em cada retângulo?* Para descobrir, testamos todas as jogadas.
       *[no] Os jogadores põem um 1×1, depois um 2×2, e assim por diante. *Quem pode forçar a vitória em cada retângulo?* Para descobrir, testamos todas as jogadas.
    }
squares-atlas-finding =
    Resolvemos todos os { $count } retângulos até { $reach }×{ $reach } e contamos quem vence: *{ $wins }*.
    Isso é exato, mas não prova nada sobre os maiores.
