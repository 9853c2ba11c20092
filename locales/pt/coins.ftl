label-coins-title = Moedas em Chamas
label-coins-credit = Do Algorithms Lab da ETH Zürich. O método de tempo linear é de Tomasz Idziaszek.
label-coins-row = Moedas
label-coins-row-hint = Valores da esquerda para a direita
label-coins-random = Moedas aleatórias
label-coins-random-hint = Quantas, até 5.000
label-coins-layout = Formato
label-coins-pyramid = Pirâmide
label-coins-grid = Grade
label-coins-color = Colorir por
label-coins-by-value = Valor
label-coins-by-lead = Vantagem
label-coins-by-move = Melhor jogada
label-coins-table = Tabela
label-coins-memo = Memo
label-coins-tree = Árvore
label-coins-shortcut = Atalho

label-coins-example-eight = Oito moedas, célula por célula
label-coins-example-four = Quatro moedas: a ponta menor é melhor
label-coins-example-greed = O guloso perde, o jogo perfeito vence
label-coins-example-first-loses = Quem começa pode perder
label-coins-example-parity = Pegar ímpares ou pares nem sempre é o melhor
label-coins-example-negative = Moedas com valor zero ou negativo
label-coins-example-grid = A grade dos livros
label-coins-example-tree = A recursão simples se repete
label-coins-example-memo = O memo usa metade da tabela
label-coins-example-shortcut = Tempo linear: os picos se fundem
label-coins-example-forty = Quarenta moedas: siga a célula
label-coins-example-contest = Tamanho de competição: 2.500 moedas
label-coins-example-moves = Melhores jogadas com 5.000 moedas

label-coins-chapter-base = Uma ou duas moedas
label-coins-chapter-longer = Trechos maiores
label-coins-chapter-game = A partida perfeita
label-coins-chapter-left = Moeda da esquerda
label-coins-chapter-right = Moeda da direita
label-coins-chapter-methods = Quatro métodos
label-coins-chapter-peaks = Fundir picos
label-coins-chapter-greed = O guloso é perfeito

coins-the-count = Número de moedas
coins-a-value = Moedas
coins-row-and-random = Use row ({ $row }) ou random ({ $random }), mas não os dois.
coins-no-coins = A fileira está vazia. Digite os valores das moedas, como 8 15 3 7.
coins-too-many = Uma fileira pode ter no máximo { $most } moedas, e { $row } tem mais.
coins-not-a-move = { $text } não é uma jogada. Pegue a moeda da esquerda com L ou a da direita com R.

coins-rules = Na sua vez, pegue uma moeda de uma das pontas da fileira. Vence o maior total.
coins-to-move =
    { WHO($mover) ->
        [you] Sua vez: escolha a moeda de uma das pontas.
       *[other] { $mover } joga agora: escolha a moeda de uma das pontas.
    }
coins-to-take-last =
    { WHO($mover) ->
        [you] Sua vez: pegue a última moeda.
       *[other] { $mover } joga agora: pegue a última moeda.
    }
coins-takes =
    { $side ->
        [left] { $mover } pega o *{ $coin }* da esquerda.
       *[right] { $mover } pega o *{ $coin }* da direita.
    }
coins-takes-last = { $mover } pega a última moeda, o *{ $coin }*.
coins-wins = *{ $winner } vence por { $most } a { $least }.*
coins-tie = *Deu empate: { $each } para cada.*
coins-would-win =
    { WHO($winner) ->
        [you] Com jogo perfeito, *você vence por { $most } a { $least }*.
       *[other] Com jogo perfeito, *{ $winner } vence por { $most } a { $least }*.
    }
coins-would-tie = Com jogo perfeito, *dá empate: { $each } para cada*.
coins-game-over = O jogo acabou.
coins-best-move =
    { $side ->
        [left] A melhor jogada é o { $coin } da esquerda.
       *[right] A melhor jogada é o { $coin } da direita.
    }
coins-best-move-either = As duas pontas são igualmente boas.
coins-holdings =
    { WHO($second) ->
        [you] { $first } tem { $first_total }, e você tem { $second_total }.
       *[other] { $first } tem { $first_total }, e { $second } tem { $second_total }.
    }

coins-reason-best = Esta moeda garante { $best } do que restava. A outra ponta garante só { $other }.
coins-reason-tie = As duas pontas são igualmente boas: cada uma garante { $best } do que resta.
coins-reason-greedy = O jogo guloso pega a ponta maior, sem olhar adiante.
coins-reason-random = Essa ponta foi escolhida ao acaso.
coins-reason-odd-count = O plano das posições ímpares ou pares precisa de um número par de moedas. Sem isso, ele pega a ponta maior.
coins-reason-parity = Contando uma moeda sim, outra não, a partir dessa ponta, a soma é { $own }. A soma das outras é { $other }.

coins-mistake =
    { WHO($mover) ->
        [you] Pegar o { $coin } *custa { $cost ->
            [one] { $cost } ponto
           *[other] { $cost } pontos
        } a você*.
       *[other] Pegar o { $coin } *custa { $cost ->
            [one] { $cost } ponto
           *[other] { $cost } pontos
        } a { $mover }*.
    }
coins-mistake-reason =
    { $side ->
        [left] Isso garante só { $own } com estas moedas. O { $better } da esquerda garante { $best }.
       *[right] Isso garante só { $own } com estas moedas. O { $better } da direita garante { $best }.
    }
coins-loss-uncovered =
    { $turn ->
        [1] Sua primeira moeda, o { $coin }, *liberou o { $uncovered }* para { $other }.
        [2] Sua segunda moeda, o { $coin }, *liberou o { $uncovered }* para { $other }.
        [3] Sua terceira moeda, o { $coin }, *liberou o { $uncovered }* para { $other }.
       *[other] Na sua { $turn }ª jogada, o { $coin } *liberou o { $uncovered }* para { $other }.
    }
coins-loss =
    { $turn ->
        [1] Sua primeira moeda, *o { $coin }*, deixou pontos demais para { $other }.
        [2] Sua segunda moeda, *o { $coin }*, deixou pontos demais para { $other }.
        [3] Sua terceira moeda, *o { $coin }*, deixou pontos demais para { $other }.
       *[other] Na sua { $turn }ª jogada, *o { $coin }* deixou pontos demais para { $other }.
    }
coins-hint-last = Só resta uma moeda. Pode pegar.
coins-hint-idea = Olhe além da moeda que você pega. O que ela libera? Escolha a ponta que *deixa menos para { $other }*.
coins-hint-move =
    { $side ->
        [left] Pegue *o { $coin } da esquerda*. Assim { $other } só garante { $least } do que resta. Com a outra ponta, garantiria { $most }.
       *[right] Pegue *o { $coin } da direita*. Assim { $other } só garante { $least } do que resta. Com a outra ponta, garantiria { $most }.
    }
coins-hint-either = *As duas pontas são igualmente boas.* Nos dois casos, { $other } garante { $value } do que resta.

coins-take =
    { $side ->
        [left] Pegar o { $coin } da esquerda
       *[right] Pegar o { $coin } da direita
    }
coins-end =
    { $side ->
        [left] Esq.
        [right] Dir.
       *[last] Última
    }
coins-heading-over = O jogo acabou
coins-heading-to-move =
    { WHO($mover) ->
        [you] Sua vez
       *[other] { $mover } joga agora
    }
coins-banner-wins = { $winner } vence por { $most } a { $least }
coins-banner-tie = Empate: { $each } para cada
coins-promised =
    { WHO($mover) ->
        [you] { $cell } prometeu { $value } a você
       *[other] { $cell } prometeu { $value } a { $mover }
    }
coins-leaves =
    { $count ->
        [0] encerra o jogo
        [1] deixa a moeda { $first }
       *[other] deixa as moedas { $first } a { $last }
    }
coins-outcome =
    { $outcome ->
        [win] vence por { $own } a { $other }
        [loss] perde por { $own } a { $other }
       *[tie] empata em { $own }
    }
coins-option = { $action }: { $outcome }.
coins-emblem = Uma pirâmide de células sobre uma fileira de quatro moedas.
coins-row-reading =
    { $count ->
        [0] Não resta nenhuma moeda.
       *[other] A fileira, a partir da posição { $first }: { $values }.
    }

coins-table-plan = Quem vence? Começamos com uma moeda de cada vez e vamos subindo.
coins-large-table-plan = Esta fileira precisa de { $count } células. Ao ser preenchida, cada uma vira um ponto de cor. Amplie em qualquer lugar para ler.
coins-still-filling = Estamos preenchendo a tabela.
coins-cell = f({ $first }, { $last })
coins-cell-named =
    { $count ->
        [1] Esta célula é só da moeda { $first }.
       *[other] Esta célula é das moedas { $first } a { $last }.
    }
coins-cell-one = Quando resta uma moeda, é só pegar.
coins-cell-two = Quando restam duas moedas, você pega a maior entre { $left } e { $right }.
coins-cell-ends = Pegar o { $left } garante { $left_total }. Pegar o { $right } garante { $right_total }.
coins-cell-equal-ends = Pegar o { $coin } da esquerda garante { $left_total }. Pegar o { $coin } da direita garante { $right_total }.
coins-cell-is = Então { $cell } vale *{ $value }*.
coins-cell-filled = Então *{ $value }* vai para a tabela.
coins-last-cell = A última célula é a fileira inteira.
coins-sure-of = { $mover } pode garantir *{ $value }* com estas moedas.
coins-cell-heading =
    { $count ->
        [1] Só a moeda { $first }
       *[other] Moedas { $first } a { $last }: qual ponta é melhor?
    }
coins-table-heading = Quanto você pode garantir?
coins-table-meaning = Cada célula representa um trecho de moedas, da posição s até a posição e. Ela vai guardar f(s, e): o máximo que você pode garantir nesse trecho, se jogar primeiro.
coins-plus-smaller = + o menor entre
coins-plus-min = + min
coins-sum = { $coin } + min({ $one }, { $other })
coins-long-sum = { $coin } + min({ $one }; { $other })
coins-row-length =
    { $count ->
        [0] { $count } moedas
        [one] { $count } moeda
       *[other] { $count } moedas
    }
coins-row-start = s = { $position }
coins-column-end = e = { $position }
coins-legend-value = Valor:
coins-legend-lead = { $player } lidera por:
coins-legend-move = Melhor ponta:
coins-legend-end =
    { $side ->
        [left] esquerda
        [right] direita
       *[either] ambas
    }

coins-map = A tabela. As setas vão de célula em célula. Mais, menos e Enter mudam o zoom.
coins-table-caption = f(s, e): o máximo que o jogador da vez pode garantir da posição s até a posição e
coins-corner-start = Primeira posição
coins-corner-length = Tamanho
coins-empty-cell = vazia
coins-cell-label =
    { $count ->
        [1] A célula da moeda { $first }: { $value }
       *[other] A célula das moedas { $first } a { $last }: { $value }
    }
coins-table-size = Células na tabela: { $count }.
coins-in-play = Em jogo: { $cell }.

coins-table-code-loop = para cada trecho s..e, curtos antes:
coins-table-code-if = se tem uma ou duas moedas:
coins-table-code-base = f[s,e] = max(v[s], v[e])
coins-table-code-else = senão:
coins-table-code-left = esq = v[s] + min(f[s+1,e-1], f[s+2,e])
coins-table-code-right = dir = v[e] + min(f[s,e-2], f[s+1,e-1])
coins-table-code-max = f[s,e] = max(esq, dir)
coins-memo-code-call = f(s, e):
coins-memo-code-base = se tem até 2 moedas: retorne a maior
coins-memo-code-hit = se está no memo: retorne memo[s,e]
coins-memo-code-left = esq = v[s] + min(f(s+2,e), f(s+1,e-1))
coins-memo-code-right = dir = v[e] + min(f(s+1,e-1), f(s,e-2))
coins-memo-code-max = retorne memo[s,e] = max(esq, dir)

coins-tree-plan = A recursão simples testa cada ponta contra cada resposta.
coins-memo-plan = Esta recursão parte da fileira inteira. Ela anota cada resultado em um memo.
coins-first-call = A primeira chamada é para a fileira inteira.
coins-suppose = Suponha que { $mover } pegue o { $coin } e { $other } pegue o { $reply }.
coins-reply = Depois do { $coin }, as duas respostas deixam { $left } ou { $right } para { $mover }. { $other } escolhe o menor, *{ $value }*.
coins-returns = Então { $cell } retorna *{ $value }*.
coins-returns-to-memo = Então { $cell } retorna *{ $value }*, e o memo guarda esse valor.
coins-memo-hit = Sobra { $cell }, que *já está no memo*. Vale { $value }, sem mais trabalho.
coins-base-case =
    { $count ->
        [1] Só resta uma moeda, então { $cell } vale *{ $value }*.
       *[other] Só restam duas moedas, então { $cell } é a maior, *{ $value }*.
    }
coins-memo-miss = *{ $cell }* ainda não está no memo. Precisa esperar mais quatro chamadas.
coins-new-call = Agora *{ $cell }* tem que testar as duas pontas contra as duas respostas.
coins-repeated-call = Sobra { $cell } *de novo*. Nada foi anotado, então todo o trabalho se repete.
coins-tree-summary =
    { $repeats ->
        [0] Em uma fileira tão curta, basta uma chamada.
        [one] Das { $calls } chamadas, *uma repete* uma anterior. As duas têm a mesma cor.
       *[other] Das { $calls } chamadas, *{ $repeats } repetem* uma anterior. Chamadas iguais têm a mesma cor.
    }
coins-memo-summary =
    { $calls ->
        [one] Bastou uma chamada.
       *[other] O memo respondeu a { $hits } das { $calls } chamadas. Cada chamada pula uma linha, então { $untouched } das { $cells } células *nunca são usadas*.
    }
coins-tree-tally = Chamadas: { $calls } · Repetidas: { $repeats }
coins-memo-tally = Chamadas: { $calls } · Do memo: { $hits }
coins-level-max = max
coins-level-min = min
coins-stack = Pilha de chamadas
coins-stack-hidden = { $count } antes
coins-stack-empty = Sem chamadas
coins-from-memo = do memo: { $value }
coins-from-base = caso base: { $value }
coins-folded = { $count } chamadas
coins-node = f({ $first },{ $last }){ $value }
coins-stack-reading = { $tally }. A pilha de chamadas, desde a primeira: { $calls }.
coins-no-stack-reading = { $tally }. A pilha de chamadas está vazia.
coins-calls-caption = As chamadas à vista, nível por nível
coins-column-call = Chamada
coins-column-value = Valor
coins-column-calls = Chamadas necessárias
coins-not-known = ainda não se sabe

coins-method =
    { $method ->
        [tree] Recursão simples
        [memo] Com memo
        [table] A tabela
       *[shortcut] O atalho
    }
coins-method-unit =
    { $method ->
        [table] células
        [shortcut] passos
       *[other] chamadas
    }
coins-method-growth =
    { $method ->
        [tree] Cresce com 2ⁿ
        [shortcut] Cresce com n
       *[other] Cresce com n²
    }
coins-work-heading = O trabalho nesta fileira (n = { $count })
coins-work-about = ≈{ $leading } × 10^{ $exponent }
coins-column-method = Método
coins-column-work = Trabalho
coins-column-unit = Contado em
coins-comparison = Os quatro métodos dão a mesma resposta, mas o trabalho muda. É *{ $plain }* na recursão simples, *{ $memo }* com memo, *{ $table }* na tabela e *{ $shortcut }* no atalho.
coins-too-long =
    { $method ->
        [memo] O memo é mostrado para *até { $most } moedas*, e esta fileira tem { $count }.
       *[tree] A árvore de chamadas é mostrada para *até { $most } moedas*, e esta fileira tem { $count }.
    }
coins-show-table = Mostrar a tabela

coins-shortcut-plan = Dá para resolver com uma só passada pela fileira, sem tabela.
coins-peak-rule = Um pico é uma moeda y maior ou igual às vizinhas, x e z. Se você pega x, o adversário pega y, e você fica com z. Então, para a sua vantagem, as três valem como uma só moeda: x − y + z.
coins-fuse = O { $peak } é um pico. Se você pega uma vizinha, perde o pico, mas fica com a outra vizinha. Então as três valem como uma só moeda: { $sum } = *{ $value }*.
coins-valley =
    { $count ->
        [1] Só resta *uma moeda*, então não há mais nada para fundir nem para escolher.
       *[other] Estas { $count } moedas não têm pico. A maior está sempre em uma ponta, então agora *o jogo guloso é perfeito*.
    }
coins-equal-pieces = As duas pontas são iguais, então tanto faz.
coins-lead-so-far = Até aqui, a vantagem de { $player } é de *{ $lead }*.
coins-sum-and-lead = A soma das moedas de verdade é { $sum }, e a vantagem de { $player } é de { $lead }.
coins-half = Some os dois valores e divida por 2: { $player } fica com *{ $total }*.
coins-heading-peaks = Procure os picos
coins-heading-fuse = Três moedas viram uma
coins-heading-valley = Não há mais picos
coins-heading-total = Da vantagem ao total
coins-pieces-reading =
    { $count ->
        [0] { $heading }. Não resta nenhuma moeda.
       *[other] { $heading }. Agora a fileira é: { $values }.
    }

coins-ask-sources = *Quais são as três células que ela lê?*
coins-ask-value = *Que número vai na célula?*
coins-ask-end = *Qual moeda { $mover } deve pegar?*
coins-ask-return = *O que { $cell } retorna?*
coins-before-reply =
    { $side ->
        [left] { $mover } pegou a moeda da esquerda, e as duas respostas já foram calculadas.
       *[right] { $mover } pegou a moeda da direita, e as duas respostas já foram calculadas.
    }
coins-ask-reply = *Que valor { $other } vai deixar?*
coins-before-fuse = O { $peak } é um pico entre o { $left } e o { $right }.
coins-ask-fuse = *Em que moeda as três se transformam?*
coins-ask-total = *Quantos pontos { $mover } faz com estas moedas?*
coins-how-cells = Escolha as células ou digite a primeira e a última moeda de cada uma. A célula com o ponto de interrogação seria { $example }.
coins-how-number = Escolha um número ou digite-o em algarismos.
coins-how-end = Escolha uma moeda ou digite esquerda, direita ou o valor da moeda.
coins-typed-left = esquerda esquerdo esq
coins-typed-right = direita direito dir
coins-typed-either = qualquer ambas ambos duas tanto

coins-not-a-number = { $text } não é um número inteiro.
coins-not-an-end = { $text } não indica uma ponta. A moeda da esquerda é o { $left }, e a da direita é o { $right }.
coins-not-either = Uma ponta é melhor que a outra. Diga esquerda ou direita.
coins-not-cells = { $text } não indica nenhuma célula. Digite a primeira e a última moeda dela, com um traço no meio.
coins-not-two-shorter = Não é { $cell }. Até a sua próxima vez, cada jogador pega uma moeda, então o trecho fica com duas moedas a menos.
coins-not-inside = Não é { $cell }. Ela tem uma moeda que não está entre as moedas { $first } a { $last }.
coins-more-sources = Isso, você achou { $found } de 3. O que mais pode sobrar depois de uma jogada de cada um?
coins-not-base-value = Não é { $given }. Aqui você só fica com uma moeda, então pegue a melhor.
coins-not-better-end = Uma ponta garante { $given }, mas a outra é melhor.
coins-not-sure = Você só consegue { $given } se o adversário ajudar. Ele vai deixar para você a menor das duas células.
coins-not-value = Não é { $given }. Some a moeda de cada ponta com a menor das duas células dela. Depois fique com a maior soma.
coins-not-best = Pegar o { $coin } garante só { $total }, e a célula promete { $best }.
coins-not-smaller = Não é { $given }. Esse número vai para quem acabou de jogar. Por isso o adversário escolhe o menor.
coins-not-fused = Não é { $given }. Você fica com as duas vizinhas e perde o pico. Então some as vizinhas e subtraia o pico.
coins-not-greedy = O { $given } é a ponta menor. Quando não há mais picos, a ponta maior é sempre a melhor.
coins-not-total = Não é { $given }. Adicione a vantagem à soma das moedas e divida por 2.

coins-moves-next = { $mover } joga agora.
coins-task-winner = Quem vence com jogo perfeito, e qual moeda se deve pegar primeiro?
coins-task-over = Quem venceu?
coins-task-pyramid = Cada célula representa o trecho de moedas abaixo dela. Escreva o máximo que o jogador da vez pode garantir nesse trecho. Comece pelos trechos curtos.
coins-task-grid = A célula da linha “s” e da coluna “e” representa as moedas de s até e. Escreva o máximo que o jogador da vez pode garantir nesse trecho. Comece pelos trechos curtos.
coins-task-recursion = f(s, e) é o máximo que o jogador da vez pode garantir com as moedas de s até e. Com uma ou duas moedas, é a maior. Com mais, a função faz quatro chamadas: uma para cada ponta e cada resposta.
coins-task-tree = Preencha a árvore da direita para a esquerda. Em uma caixa min, some à moeda dela a menor das duas chamadas. Em uma caixa max, escreva a maior soma. Nas últimas colunas, as duas chamadas de um min ficam lado a lado.
coins-task-tree-counts = Quantas chamadas há, e quantas repetem uma anterior? Quem vence?
coins-task-memo = Um memo guarda o resultado de cada trecho de três moedas ou mais. Comece em f({ $first }, { $last }) e preencha só as células que as chamadas alcançam.
coins-task-memo-no-table = Um memo guarda o resultado de cada trecho de três moedas ou mais. Comece em f({ $first }, { $last }).
coins-task-memo-counts = Quantas chamadas há, e a quantas o memo responde? Quem vence?
coins-task-shortcut = Funda os picos até não sobrar nenhum. Depois faça os dois jogadores pegarem a ponta maior. Qual é a vantagem, e que total ela dá? Quem vence?
coins-task-work = Estime o trabalho de cada método em uma fileira de { $count } moedas. Por que a recursão simples dá muito mais trabalho que os outros?
coins-answer-work = Ela resolve os mesmos trechos muitas vezes. O memo e a tabela resolvem cada trecho uma só vez, e o atalho nem precisa de trechos.
coins-key-fusings =
    { $count ->
        [0] Não há pico para fundir.
       *[other] Os picos se fundem nesta ordem: { $sums }.
    }
coins-key-pieces = A fileira fica assim: { $values }.

coins-print-no-row = Estas { $count } moedas não cabem em uma folha. Só as pontas da fileira são impressas, então não dá para resolver o problema no papel.
coins-print-no-table = A tabela destas { $count } moedas não cabe em uma folha. Só as moedas são impressas, e o gabarito dá só o resultado.
coins-print-no-tree = A árvore de chamadas destas { $count } moedas não cabe em uma folha. Só as moedas são impressas, e o gabarito dá só as contagens e o resultado.
coins-print-only-work = Uma fileira de { $count } moedas é longa demais para esta visualização. A folha só compara o trabalho dos quatro métodos.

label-coins-tab = Moedas
label-coins-tagline = O guloso perde. Veja uma tabela achar a melhor jogada.
label-coins-rung-1 = Três moedas
label-coins-idea-1 = Aqui, pegar a ponta maior vence. Nem sempre vai dar certo.
label-coins-rung-2 = A grandona
label-coins-idea-2 = Deixe a moeda grande protegida, e o adversário terá que liberá-la para você.
label-coins-rung-3 = Dois ou quatro?
label-coins-idea-3 = A ponta maior pode ser a errada. Olhe a moeda que ela libera.
label-coins-rung-4 = Jogo apertado
label-coins-idea-4 = Uma jogada vale pela moeda que você pega e também pela fileira que você deixa.
label-coins-rung-5 = Seis moedas
label-coins-idea-5 = Pense até a sua próxima vez. Conte com a resposta que é pior para você.
label-coins-rung-6 = Muitos caminhos
label-coins-idea-6 = Esquerda e depois direita deixa as mesmas moedas que direita e depois esquerda. Calcule cada trecho uma vez e guarde o resultado.
label-coins-rung-7 = Você escolhe
label-coins-idea-7 = Resolva primeiro os trechos curtos e vá subindo. No fim, a fileira inteira diz se vale a pena começar.
label-coins-rung-8 = Escolha de novo
label-coins-idea-8 = Quem começa pode perder. Se as duas pontas são ruins, deixe o adversário começar.
label-coins-rung-9 = Oito moedas
label-coins-idea-9 = Com um número par de moedas, você pode pegar todas as posições ímpares ou todas as pares. Escolha as que valem mais.
label-coins-rung-10 = Ponto a ponto
label-coins-idea-10 = Aqui as posições ímpares e as pares empatam. Esse plano é seguro, mas trocar no meio do jogo pode render mais.
label-coins-rung-11 = Sobe e desce
label-coins-idea-11 = Um pico e suas duas vizinhas valem como uma só moeda: some as vizinhas e subtraia o pico.
label-coins-rung-12 = A fileira longa
label-coins-idea-12 = Nenhuma regra simples vence nesta fileira. A tabela vence, e ela serve para qualquer fileira.
