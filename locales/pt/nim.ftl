label-nim-title = Nim
label-nim-credit = Baseado na nota de Bill Taylor, de 1995. A teoria é de Charles Bouton (1901).
label-nim-tagline = Tire a última moeda. O segredo está nos pares.
label-nim-view-pairing = Pares

label-nim-piles = Pilhas
label-nim-piles-hint = moedas em cada pilha, como 8 6 3
label-nim-rule = Última moeda
label-nim-rule-normal = Vence
label-nim-rule-misere = Perde (misère)
label-nim-max = Tirar no máximo
label-nim-max-hint = sem limite
label-nim-base = Dividir em
label-nim-base-two = 1, 2, 4, 8…
label-nim-base-three = 1, 3, 9, 27…

label-nim-example-default = 8 6 3: uma jogada forma todos os pares
label-nim-example-one-pile = Uma pilha: tire tudo
label-nim-example-copy = Duas pilhas iguais: copie o adversário
label-nim-example-paired = 5 6 3: tudo em pares, quem começa perde
label-nim-example-one-coin = 9 6 4 10: uma só moeda vence
label-nim-example-whole-pile = 9 6 3 10: uma pilha inteira tem que sair
label-nim-example-three-wins = 7 11 13: três jogadas vencedoras
label-nim-example-misere = A última perde: tudo igual até o final
label-nim-example-misere-end = A última perde: deixe um número ímpar de pilhas de 1
label-nim-example-max = Tire no máximo 3: forme pares com os restos
label-nim-example-21 = O jogo do 21: seja o segundo
label-nim-example-threes = Por que não dividir na base 3?
label-nim-example-huge = Pilhas enormes: a mesma ideia

nim-a-pile = Pilha
nim-the-max = Tirar no máximo (max)
nim-too-many-piles = Uma figura pode ter no máximo { $most } pilhas, e { $text } tem { $count }.
nim-not-a-move = { $text } não é uma jogada. Escreva assim: “3 da pilha 1”, ou só 1:3.
nim-which-pile = { $text } pode indicar duas pilhas diferentes. Diga o número da pilha, como em “3 da pilha 1”.
nim-no-pile-of = { $text } indica uma pilha de { $coins }, e não há nenhuma.
nim-numbers-disagree = Os números em { $text } não batem com essa pilha. Ela tem { $coins }.
nim-no-such-pile = { $text } não indica nenhuma pilha. A primeira é a { $first }, e a última é a { $last }.
nim-takes-nothing = { $text } não tira nada. Tire pelo menos 1 moeda.
nim-more-than-pile =
    { $coins ->
        [0] { $text } tira demais: essa pilha está vazia.
        [one] { $text } tira demais: essa pilha tem { $coins } moeda.
       *[other] { $text } tira demais: essa pilha tem { $coins } moedas.
    }
nim-more-than-max =
    { $most ->
        [one] { $text } tira demais: uma jogada tira no máximo { $most } moeda.
       *[other] { $text } tira demais: uma jogada tira no máximo { $most } moedas.
    }

label-nim-typed-yes = sim s claro formam verdade verdadeiro
label-nim-typed-no = não nao n falso sobra
label-nim-typed-pile = pilha monte coluna
label-nim-typed-ordinals = primeira segunda terceira quarta quinta sexta
label-nim-typed-take = tirar tiro tira tire tirando retirar retiro retira retire pegar pego pega pegue pegando remover removo remove remova
label-nim-typed-leave = para pra até ate deixar deixo deixa deixe deixando sobra sobram sobrando ficam
label-nim-typed-from = da do na no
label-nim-typed-sized = de com
label-nim-typed-all = tudo toda todas todo todos inteira inteiro

nim-sizes = { $size }
nim-move = { $coins } da pilha { $pile }
nim-more-moves = uma das outras { $count }

nim-rules = Tire quantas moedas quiser de uma pilha.
nim-rules-max =
    { $most ->
        [one] Tire { $most } moeda de uma pilha.
       *[other] Tire até { $most } moedas de uma pilha.
    }
nim-last-coin =
    { $misere ->
        [yes] Quem tira a última moeda *perde*.
       *[no] Quem tira a última moeda *vence*.
    }
nim-status =
    { WHO($mover) ->
        [you] Sua vez: escolha as moedas que vai tirar.
       *[other] { $mover } joga agora: escolha as moedas que vai tirar.
    }
nim-over-empty =
    { WHO($winner) ->
        [you] Não há moeda para tirar, então *você vence*.
       *[other] Não há moeda para tirar, então *{ $winner } vence*.
    }
nim-over = *{ $winner } vence* ao tirar a última moeda.
nim-over-misere =
    { WHO($winner) ->
        [you] { $loser } tirou a última moeda, então *você vence*.
       *[other] { $loser } tirou a última moeda, então *{ $winner } vence*.
    }
nim-summary-won = *{ $mover } vence* tirando { $moves }.
nim-summary-lost = *{ $other } vence*, seja qual for a próxima jogada.
nim-summary-paired = Todo grupo tem par: a soma-nim é 0.
nim-summary-sum = A soma-nim é { $sum }.
nim-odd-ones-lose =
    { $limited ->
        [yes] Todos os restos são 0 ou 1. Quem recebe um número ímpar de restos 1 acaba tirando a última moeda.
       *[no] Só restam pilhas de uma moeda. Quem recebe um número ímpar delas acaba tirando a última.
    }
nim-counts-to-leave = Quem vence deixa { $first }, depois { $rest }.
nim-counts-to-leave-many = Quem vence deixa { $first }, depois { $second }, e assim por diante até { $last }.

nim-takes = { $mover } tira *{ $coins } da pilha { $pile }*.
nim-reason-greedy = { $mover } tira o máximo possível: *{ $coins } da pilha { $pile }*.
nim-reason-random = { $mover } tira *{ $coins } da pilha { $pile }*, ao acaso.
nim-reason-lost = { $mover } não tem jogada vencedora, então tira *{ $coins } da pilha { $pile }* e torce por um erro.
nim-reason-last = { $mover } tira tudo o que resta: *{ $coins } da pilha { $pile }*.
nim-reason-ones = { $mover } tira *{ $coins } da pilha { $pile }*. Isso deixa um número ímpar de grupos de 1.
nim-reason-twos = { $mover } tira *{ $coins } da pilha { $pile }*. Na base 2, isso forma pares em todos os tamanhos.
nim-reason-pairs = { $mover } tira *{ $coins } da pilha { $pile }*. Agora todo grupo tem par.

nim-flaw-last-coin = Isso tira a última moeda, e quem a tira perde.
nim-flaw-ones =
    { WHO($other) ->
        [you] Isso deixa um número *par* de grupos de 1, então você pode escapar da última moeda.
       *[other] Isso deixa um número *par* de grupos de 1, então { $other } pode escapar da última moeda.
    }
nim-flaw =
    { WHO($other) ->
        [you] Isso deixa sem par os *grupos de { $sizes }*, então você pode vencer.
       *[other] Isso deixa sem par os *grupos de { $sizes }*, então { $other } pode vencer.
    }
nim-flaw-twos =
    { WHO($other) ->
        [you] Na base 2, isso deixa sem par os *grupos de { $sizes }*, então você pode vencer.
       *[other] Na base 2, isso deixa sem par os *grupos de { $sizes }*, então { $other } pode vencer.
    }
nim-better-ones = { $mover } podia vencer: tirar *{ $coins } da pilha { $pile }* deixa um número ímpar de grupos de 1.
nim-better-pairs = { $mover } podia vencer: tirar *{ $coins } da pilha { $pile }* forma todos os pares.

nim-hint-hopeless = Nenhuma jogada vence contra o jogo perfeito. Tire pouco, estique o jogo e fique de olho em um erro.
nim-hint-no-win = *{ $mover } não tem jogada vencedora* aqui.
nim-hint-paired = Todo grupo já tem par, e qualquer jogada desfaz um par.
nim-hint-move-all = Tire *{ $coins } da pilha { $pile }*. Assim você tira a última moeda.
nim-hint-move-ones = Tire *{ $coins } da pilha { $pile }*. Isso deixa um número ímpar de grupos de 1, e nada maior.
nim-hint-move = Tire *{ $coins } da pilha { $pile }*. Assim todo grupo tem par.
nim-hint-finish = Uma jogada pode encerrar o jogo.
nim-hint-rounds = Não importa quanto o adversário tire: você pode completar *{ $round }*. Conte a partir do fim, de { $round } em { $round }.
nim-hint-copy = Com duas pilhas *iguais*, você poderia copiar cada jogada.
nim-hint-ones =
    { $limited ->
        [yes] A última moeda perde, então pare de formar pares. Deixe um número *ímpar* de restos 1, e nenhum maior.
       *[no] A última moeda perde, então pare de formar pares. Deixe só pilhas de uma moeda, e em número *ímpar*.
    }
nim-hint-largest = Dê um par a cada grupo. O maior grupo sem par é o de *{ $size }*, então tire de uma pilha que tenha um desses.

nim-loss-last-coin = Você não precisava tirar todas as moedas na sua *{ $turn }ª jogada*.
nim-loss-last-coin-at-once = Sua *primeira jogada* tirou todas as moedas, e a última moeda perde.
nim-loss-one-pile =
    { $turn ->
        [1] Depois da sua *primeira jogada*, { $other } podia tirar todas as moedas que restavam.
       *[other] Depois da sua *{ $turn }ª jogada*, { $other } podia tirar todas as moedas que restavam.
    }
nim-loss-one-coin =
    { $turn ->
        [1] Depois da sua *primeira jogada*, { $other } podia deixar só a última moeda para você.
       *[other] Depois da sua *{ $turn }ª jogada*, { $other } podia deixar só a última moeda para você.
    }
nim-loss-copy =
    { $turn ->
        [1] Depois da sua *primeira jogada*, { $other } podia deixar duas pilhas iguais e copiar você.
       *[other] Depois da sua *{ $turn }ª jogada*, { $other } podia deixar duas pilhas iguais e copiar você.
    }
nim-loss =
    { $turn ->
        [1] Sua *primeira jogada* deixou { $piles }, e daí { $other } sempre pode vencer.
       *[other] Sua *{ $turn }ª jogada* deixou { $piles }, e daí { $other } sempre pode vencer.
    }

label-nim-chapter-split = Dividir
label-nim-chapter-pair = Parear
label-nim-chapter-threes = Testar a base 3
label-nim-chapter-find = Achar a jogada
label-nim-chapter-lost = Sem saída
label-nim-chapter-play = Jogar até o fim

nim-step-puzzle = { $mover } joga agora. Quem vence?
nim-step-rounds = Não importa quanto um jogador tire: o outro pode completar { $round }. Então rodadas completas de { $round } não mudam nada. Só conta o *resto* de cada pilha.
nim-step-no-rounds = Nenhuma pilha passa deste limite, então cada pilha é o seu próprio *resto*.
nim-step-split-twos =
    { $limited ->
        [yes] Divida cada resto em grupos de 1, 2, 4, 8…, começando pelo maior.
       *[no] Divida cada pilha em grupos de 1, 2, 4, 8…, começando pelo maior.
    }
nim-step-split-threes =
    { $limited ->
        [yes] Divida cada resto em grupos de 1, 3, 9, 27…, começando pelo maior.
       *[no] Divida cada pilha em grupos de 1, 3, 9, 27…, começando pelo maior.
    }
nim-step-split-none = A pilha { $pile } não tem nada para dividir, então a coluna dela só tem zeros.
nim-step-split-one = A pilha { $pile } forma um só grupo de *{ $coins }*, então a coluna dela ganha um único 1.
nim-step-split = A pilha { $pile } se divide assim: *{ $coins } = { $sum }*. A coluna dela conta os grupos de cada tamanho.
nim-step-split-rest = As outras pilhas se dividem do mesmo jeito. Agora a tabela está completa.

nim-step-pair-none = Não há grupos de { $size }, então nenhum sobra. Isso conta como *pareado*.
nim-step-pair-alone = Só a pilha { $piles } tem um grupo de { $size }. Ele fica *sem par*.
nim-step-pair-within = A pilha { $piles } tem dois grupos de { $size }. Eles formam *um par* dentro da mesma pilha.
nim-step-pair-two = As pilhas { $piles } têm um grupo de { $size } cada: *um par*. O que se faz em um dá para copiar no outro.
nim-step-pair-even = Há { $count } grupos de { $size }. É um número par, então *todos formam pares*.
nim-step-pair-odd = Há { $count } grupos de { $size }. É um número ímpar, então um fica *sem par*.
nim-step-pair-rest = Com os tamanhos menores é igual. Um número par de grupos forma pares. Com um número ímpar, sobra um.

nim-threes-paired = Na base 3, todos os tamanhos formam pares, como se { $mover } tivesse que perder.
nim-threes-unpaired = Na base 3, os grupos de { $sizes } ficam sem par, como se { $mover } pudesse vencer.
nim-threes-agree = Aqui a base 2 diz o mesmo, mas dá para confiar na base 3?
nim-threes-miss-win = *Está errado:* { $mover } vence tirando { $coins } da pilha { $pile }.
nim-threes-miss-loss = *Está errado:* { $mover } perde com qualquer jogada.
nim-step-other-piles = Agora experimente estas pilhas.
nim-step-in-twos = Aqui estão elas na base 2, que nunca erra. Uma pilha tem no máximo um grupo de cada tamanho. Então os dois grupos de um par estão sempre em pilhas diferentes, e uma jogada não pode tirar os dois.
nim-step-back-to-twos = De volta às nossas pilhas, na base 2.
nim-open-piles = Abrir estas pilhas

nim-verdict-ones = Aqui há { $count }, então *{ $winner } vence*.
nim-verdict-one-one = Aqui há só 1, então *{ $winner } vence*.
nim-verdict-counts-won = { $winner } chega lá primeiro, então *{ $winner } vence*.
nim-verdict-counts-lost = { $mover } não chega a { $first } em uma jogada, então *{ $winner } vence*.
nim-verdict-paired = Todo grupo tem par: a soma-nim é 0. { $mover } tem que desfazer um par, então *{ $other } vence*.
nim-verdict-unpaired = Os grupos sem par somam { $sum }: é a *soma-nim*. Ela não é 0, então *{ $mover } vence* com a jogada certa.
nim-verdict-misere-same = A última moeda perde, mas isso só importa perto do fim.

nim-lost-only-coin = { $mover } não tem escolha: a única moeda é a última.
nim-lost-ones = Nenhuma jogada deixa um número ímpar de grupos de 1 e nada maior. Digamos que { $mover } tire { $coins } da pilha { $pile }. Aí { $other } pode deixar exatamente isso.
nim-lost = Uma jogada muda só uma coluna, então *sempre desfaz um par*. Digamos que { $mover } tire { $coins } da pilha { $pile }. Aí os grupos de { $sizes } ficam sem par.

nim-pick = O maior grupo sem par é o de *{ $size }*.
nim-pick-only = Ele está na *pilha { $pile }*, então tire dela.
nim-pick-any = As pilhas { $piles } têm um cada, e qualquer uma serve. Vamos usar a *pilha { $pile }*.
nim-drop-first = *Retire o { $size }:* pegue esse grupo da pilha { $pile }. Agora nenhum { $size } está sem par.
nim-drop = Também sobra um grupo de { $size }, e a pilha { $pile } tem um. *Retire o { $size }* também.
nim-put-back = Sobra um grupo de { $size }, e a pilha { $pile } não tem nenhum. *Devolva { $coins }* da sua mão, para ser o par que falta.
nim-digits-rest = Faça o mesmo com cada tamanho menor sem par. Se a pilha tem o grupo, retire. Se não tem, devolva. No fim, você fica com *{ $coins }* na mão.
nim-xor = Invertemos o dígito da pilha { $pile } em cada linha sem par. Isso é fazer *XOR* com a soma-nim: { $from } XOR { $sum } = { $to }. Então *tire { $coins }*.
nim-depart-ones = Tire *{ $coins } da pilha { $pile }*. Assim { $other } recebe um número ímpar de grupos de 1.
nim-depart =
    { $limited ->
        [yes] *Agora importa que a última moeda perde.* Só um resto é maior que 1, então não forme pares com os grupos de 1. Deixe um número *ímpar* deles: tire *{ $coins } da pilha { $pile }*.
       *[no] *Agora importa que a última moeda perde.* Só uma pilha tem mais de 1, então não forme pares com os grupos de 1. Deixe um número *ímpar* deles: tire *{ $coins } da pilha { $pile }*.
    }
nim-only-win = Tirar { $moves } é *a única jogada vencedora*. Depois de qualquer outra, { $other } pode vencer.
nim-wins = Há *{ $count } jogadas vencedoras*: tire { $moves }.
nim-wins-raising = Quebrar uma rodada completa aumenta um resto, e isso também pode vencer.
nim-wins-each-pile = Há *{ $count } jogadas vencedoras*, uma para cada pilha que tem o maior tamanho sem par: tire { $moves }.

nim-played-won = Não resta nenhuma moeda, então *{ $mover } vence*.
nim-played-lost = Essa era a última moeda, então *{ $other } vence*.
nim-played-round = As duas jogadas formam uma rodada completa de { $round }, então os restos ficam como estavam.
nim-played-odd = Assim { $other } recebe um número ímpar de grupos de 1.
nim-played-departs = *Agora importa que a última moeda perde:* isso deixa um número ímpar de grupos de 1, e não pares.
nim-played-paired = Todo grupo tem par, e { $other } tem que desfazer um par.
nim-played-even = Isso deixa um número par de grupos de 1, como { $other } quer.
nim-played-raises = Isso quebra uma rodada completa e faz um resto passar de 1.
nim-played-breaks = Isso desfaz o pareamento: os grupos de { $sizes } ficam sem par.
nim-step-summary = Depois de { $moves } jogadas, paramos de assistir. { $winner } tem resposta para toda jogada, e as moedas vão acabar, então *{ $winner } vence*.

nim-ask-pairs = Os *grupos de { $size }* formam pares, sem sobrar nenhum?
nim-ask-winner = Com jogo perfeito, *quem vence*?
nim-ask-move = *Com que jogada* { $mover } vence?
nim-ask-broken = O pareamento foi desfeito.
nim-ask-mend = Como { $mover } pode *refazer todos os pares*?
nim-ask-misere = A última moeda perde.
nim-ask-keep = *Que jogada mantém a vitória* de { $mover }?
nim-how-pairs = Responda sim ou não.
nim-how-winner = Responda { $first } ou { $second }.
nim-how-move = Escolha as moedas ou digite uma jogada, como “2 da pilha 1”.
nim-not-yes-or-no = { $text } não serve. Responda sim ou não.
nim-not-a-player = { $text } não serve. Responda { $first } ou { $second }.
nim-wrong-even = A linha dos grupos de { $size } soma { $count }. É um número par, então nenhum sobra.
nim-wrong-odd = A linha dos grupos de { $size } soma { $count }. É um número ímpar, então sobra um.
nim-wrong-paired = Todo grupo tem par, então { $mover } tem que desfazer um par, e { $other } pode refazê-lo.
nim-wrong-unpaired = Os grupos de { $sizes } estão sem par, então { $mover } pode escolher o que deixar para { $other }.

nim-task-over = Não resta nenhuma moeda. Quem venceu?
nim-task-rounds = Primeiro separe de cada pilha as rodadas completas de { $round }.
nim-task-twos = Divida as pilhas em grupos de 1, 2, 4, 8… e forme pares. Quem vence? Dê todas as jogadas vencedoras.
nim-task-threes = Divida as pilhas em grupos de 1, 3, 9, 27… e forme pares. Isso mostra quem vence?
nim-print-warning = Há pilhas demais, ou elas são altas demais para desenhar no papel. A folha traz a lista delas, sem desenho e sem tabela.

nim-to-move =
    { WHO($player) ->
        [you] Sua vez
       *[other] { $player } joga
    }
nim-has-won = { $player } vence
nim-variant-misere = a última perde
nim-variant-max = tire até { $most }
nim-variant-both = até { $most } · a última perde
nim-tag-take = Tirar { $coins }
nim-tag-held = { $coins } na mão
nim-tag-took = { $player } tirou { $coins }
nim-button-all = tudo
nim-button-max = máx.
nim-pile = pilha { $pile }
nim-remainder = resto
nim-remainder-short = res.
nim-paired = pares?
nim-yes = sim
nim-no = não
nim-answer-yes = Sim
nim-answer-no = Não
nim-rest = outras
nim-window = pilhas { $first }–{ $last } de { $count }
nim-smaller-sizes = tamanhos menores ocultos: { $smaller }
nim-larger-sizes = tamanhos maiores ocultos: { $larger }
nim-other-sizes = tamanhos ocultos: { $larger } acima, { $smaller } abaixo

nim-total-over = Não resta moeda
nim-total-threes-wrong = Aqui a base 3 dá a resposta errada
nim-total-threes-right = Aqui a base 3 acerta por acaso
nim-total-even-ones = Grupos de 1: número par
nim-total-odd-ones = Grupos de 1: número ímpar
nim-total-paired = Todo grupo tem par
nim-total-unpaired = Sem par: { $sizes }
nim-total-sum = Soma-nim { $sum }
nim-preview-even-ones = Tirar { $coins } deixa um nº par de grupos de 1
nim-preview-odd-ones = Tirar { $coins } deixa um nº ímpar de grupos de 1
nim-preview-paired = Tirar { $coins } forma todos os pares
nim-preview-unpaired = Tirar { $coins } deixa grupos sem par
nim-column-now = Agora a coluna vale { $coins }
nim-xor-line = { $from } XOR { $sum } = { $to }, então tire { $from } − { $to } = { $coins }

nim-target = Tirar { $coins } da pilha { $pile }
nim-target-wins = Tirar { $coins } da pilha { $pile }: vence
nim-target-loses = Tirar { $coins } da pilha { $pile }: perde
nim-overview = Todas as pilhas. As setas para os lados mostram outras
nim-table-twos = Tabela de pares: os grupos de 1, 2, 4 etc. de cada pilha
nim-table-threes = Tabela de pares: os grupos de 1, 3, 9 etc. de cada pilha
nim-column-size = Tamanho
nim-column-others = Todas as outras pilhas
nim-column = Pilha { $pile }
nim-column-coins =
    { $coins ->
        [0] Pilha { $pile }, nenhuma moeda
        [one] Pilha { $pile }, { $coins } moeda
       *[other] Pilha { $pile }, { $coins } moedas
    }
nim-column-remainder = Pilha { $pile }, resto { $coins }
nim-read-label = { $label }.
nim-read-pile =
    { $coins ->
        [0] A pilha { $pile } está vazia.
        [one] A pilha { $pile } tem { $coins } moeda.
       *[other] A pilha { $pile } tem { $coins } moedas.
    }

label-nim-rung-one = Uma pilha
label-nim-idea-one = Com uma pilha, tire tudo.
label-nim-rung-twins = Pilhas gêmeas
label-nim-idea-twins = Com duas pilhas iguais, seja o segundo e copie cada jogada.
label-nim-rung-two = Alta e baixa
label-nim-idea-two = Deixe as duas pilhas iguais. Aí quem copia é você.
label-nim-rung-three = Três pilhas
label-nim-idea-three = Duas pilhas já eram gêmeas. Tire a que não tem gêmea.
label-nim-rung-small = Passos pequenos
label-nim-idea-small = Deixe 1, 2 e 3. O 3 é um 1 e um 2, então tudo tem par.
label-nim-rung-hidden = Primeiro ou segundo?
label-nim-idea-hidden = Divida as pilhas em grupos de 1, 2, 4 e 8. Se todo grupo tem par, seja o segundo.
label-nim-rung-lone = Uma escada
label-nim-idea-lone = Ache o grupo sem par e tire esse grupo.
label-nim-rung-back = A torre alta
label-nim-idea-back = Pegue o maior grupo sem par. Depois devolva os grupos que faltam para formar pares.
label-nim-rung-four = Quatro pilhas
label-nim-idea-four = Mais pilhas não mudam nada. Cada tamanho tem que aparecer um número par de vezes.
label-nim-rung-misere = A última perde
label-nim-idea-misere = Quando a última moeda perde, termine deixando um número ímpar de pilhas de uma moeda.
label-nim-rung-max = No máximo três
label-nim-idea-max = Faça a sua jogada somar 4 com a do adversário. Deixe 21, depois 17, 13, 9, 5 e 1.
label-nim-rung-last = A grande final
label-nim-idea-last = Refaça todos os pares depois de cada jogada. Agora você vence qualquer partida de Nim que possa ser vencida.
