label-nim-other-rules = Outras regras
label-nim-example-discover = Ache a regra para duas pilhas
label-nim-example-take = Tire 1, 3 ou 4: um número para cada pilha
label-nim-example-take-piles = Tire 1, 3 ou 4, com três pilhas
label-nim-example-squares = Tire um quadrado perfeito
label-nim-example-wythoff = Jogo de Wythoff: tire das duas pilhas

nim-pattern-one =
    { $misere ->
        [yes] *A única casa P é o 1.* Com qualquer pilha maior, deixe só a última moeda.
       *[no] *A única casa P é o 0.* Com qualquer outra pilha, tire tudo.
    }
nim-pattern-rounds =
    { $misere ->
        [yes] *Cada casa P é um múltiplo de { $round } mais 1.* Duas jogadas sempre podem somar { $round }.
       *[no] *As casas P são os múltiplos de { $round }.* Duas jogadas sempre podem somar { $round }.
    }
nim-pattern =
    { $count ->
        [2] *Nas casas P, as duas pilhas são iguais:* a = b.
       *[other] Divida as pilhas em grupos de 1, 2, 4 e 8. *Em uma casa P, todo grupo tem par:* a xor b xor c = 0.
    }
nim-pattern-remainders =
    { $count ->
        [2] Divida cada pilha por { $round }. *Em uma casa P, os dois restos são iguais.*
       *[other] Divida cada pilha por { $round }. *Em uma casa P, os grupos de 1, 2, 4… dos restos formam pares.*
    }
nim-pattern-misere =
    { $limited ->
        [yes] Mas, onde nenhum resto passa de 1, as casas P têm um número ímpar de restos 1.
       *[no] Mas, onde nenhuma pilha passa de 1, as casas P têm um número ímpar de pilhas de 1.
    }
nim-pattern-grundy =
    { $count ->
        [2] Cada pilha tem um número de Grundy, que a visualização Grundy calcula. *Em uma casa P, as duas pilhas têm o mesmo número.*
       *[other] Cada pilha tem um número de Grundy, que a visualização Grundy calcula. *Em uma casa P, os grupos de 1, 2, 4… desses números formam pares.*
    }
nim-pattern-list = *As casas P começam assim: { $first }…*
nim-pattern-none = *Não há casa P* até { $most }.
nim-pattern-period =
    { $start ->
        [0] O padrão se repete a cada { $length } casas, para sempre.
       *[other] A partir de { $start }, o padrão se repete a cada { $length } casas, para sempre.
    }
nim-pattern-no-period = Todas as outras casas têm uma jogada que leva a uma delas.

label-take-field = Tirar só
label-take-field-hint = como 1 3 4, ou quadrados
label-take-typed-squares = quadrados
take-the-counts = Tirar só (take)
take-too-many = { $what } precisa de 1 a { $most } quantidades, e { $text } tem { $count }.
take-with-max = Use uma lista de quantidades (take) ou um limite (max), mas não os dois.
take-with-misere = Com uma lista de quantidades (take), a última jogada só pode perder (misere) se houver uma única pilha. Os números de Grundy não resolvem mais que isso.
take-too-tall = Com uma lista de quantidades (take), uma pilha pode ter no máximo { $most } moedas, e não { $coins }.
take-not-allowed = { $text } tira { $coins }, o que estas regras não permitem. Dessa pilha você pode tirar { $counts }.
take-pile-stuck = Não dá para jogar { $text }: essa pilha é pequena demais para qualquer jogada.

take-rules = Tire { $counts } de uma pilha.
take-rules-squares = Tire de uma pilha uma quantidade que seja um quadrado perfeito: 1, 4, 9, 16 e assim por diante.
take-no-move =
    { $misere ->
        [yes] Quem não pode jogar *vence*.
       *[no] Quem não pode jogar *perde*.
    }
take-over =
    { WHO($winner) ->
        [you]
            { $misere ->
                [yes] Você não pode jogar, então *você vence*.
               *[no] Não há mais jogadas, então *você vence*.
            }
       *[other]
            { $misere ->
                [yes] { $winner } não pode jogar, e por isso *vence*.
               *[no] Não há mais jogadas, então *{ $winner } vence*.
            }
    }
take-grounds-end = Agora não há mais jogadas.
take-grounds-map =
    { $is_won ->
        [yes] Com { $coins }, o jogador da vez pode vencer.
       *[no] Com { $coins }, toda jogada perde.
    }
take-grounds-one =
    { $is_won ->
        [yes] Uma pilha de { $coins } tem número de Grundy { $number }. Não é 0, então o jogador da vez pode vencer.
       *[no] Uma pilha de { $coins } tem número de Grundy { $number }, então toda jogada a partir dela perde.
    }
take-grounds-paired = Os números de Grundy são { $numbers }, e eles formam pares.
take-grounds-unpaired = Os números de Grundy são { $numbers }, e os *grupos de { $sizes }* estão sem par.
take-better = { $mover } podia vencer tirando *{ $coins } da pilha { $pile }*.
take-hint-move = Tire *{ $coins } da pilha { $pile }*.
take-hint-back = Pense do fim para o começo. Uma pilha é perdedora se nenhuma jogada a partir dela deixa uma pilha perdedora. *Deixe uma pilha perdedora.*
take-hint-largest = Os números de Grundy são { $numbers }. Forme pares como no Nim: o maior grupo sem par é o de *{ $size }*.

take-step-numbers =
    { $count ->
        [one] A pilha funciona como uma pilha de Nim do tamanho do seu *número de Grundy*, que é { $numbers }. A visualização Grundy mostra por quê.
       *[other] Cada pilha funciona como uma pilha de Nim do tamanho do seu *número de Grundy*. Aqui eles são { $numbers }. As outras moedas não mudam nada.
    }
take-step-split = Divida cada número de Grundy em grupos de 1, 2, 4, 8…, começando pelo maior.
take-step-reach = Para formar todos os pares, a pilha { $pile } precisa do número { $from } XOR { $sum } = { $to }. Uma pilha alcança qualquer número menor que o dela. Aqui, *tire { $coins }*.
take-wins-raising = Uma jogada que aumenta um número de Grundy também pode vencer.
take-played-won = Não há mais jogadas, então *{ $mover } vence*.
take-task-numbers = Primeiro troque cada pilha pelo seu número de Grundy. Para achá-lo, anote os números de Grundy das pilhas que uma jogada pode deixar, e pegue o menor de 0, 1, 2… que faltar.
take-task-over = Não há mais jogadas. Quem venceu?

take-variant = tire { $counts }
take-variant-squares = tire um quadrado perfeito
take-variant-misere = { $rule } · última jogada perde
take-heading = Grundy
take-heading-short = G
take-total-over = Não há mais jogadas
take-column = Pilha { $pile }, número de Grundy { $coins }

label-grundy-view = Grundy
label-grundy-chapter-fill = Preencher a linha
grundy-step-puzzle = Damos a cada pilha um número que diz como ela funciona no jogo: o seu *número de Grundy*.
grundy-step-end = Uma pilha de { $coins } não tem jogada, então não alcança nenhum número. O menor número que ela não alcança é *0*.
grundy-step =
    { $count ->
        [one] Uma pilha de { $coins } pode virar { $reach }. Assim ela alcança o número { $seen }. O menor que falta, o *mex*, é *{ $number }*.
       *[other] Uma pilha de { $coins } pode virar { $reach }. Assim ela alcança os números { $seen }. O menor que falta, o *mex*, é *{ $number }*.
    }
grundy-period =
    { $start ->
        [0] *A linha se repete de { $length } em { $length }*, para sempre. Cada número só depende de alguns anteriores. Quando esses se repetem, todos se repetem.
       *[other] A partir da pilha de { $start }, *a linha se repete de { $length } em { $length }*, para sempre. Cada número só depende de alguns anteriores. Quando esses se repetem, todos se repetem.
    }
grundy-period-squares = Com quadrados perfeitos, *a linha nunca se repete*. Se ela se repetisse de p em p, uma pilha poderia perder p × p moedas e manter o seu número. Nenhuma jogada faz isso.
grundy-period-unknown = Com uma lista de quantidades, a linha tem que acabar se repetindo. *Não achamos repetição* em pilhas de até { $searched }.
grundy-step-piles =
    { $count ->
        [one] Nossa pilha de { $piles } tem o número *{ $numbers }*. O jogador da vez perde exatamente quando o número é 0.
       *[other] Nossas pilhas de { $piles } têm os números *{ $numbers }*. Elas funcionam como pilhas de Nim desses tamanhos.
    }
grundy-pair-them = Formar pares
grundy-ask = Uma pilha de { $coins } pode virar qualquer pilha de borda azul. *Qual é o menor número que ela não alcança?*
grundy-how = Escolha o número ou digite-o.
grundy-the-number = Número de Grundy
grundy-wrong-reached = Uma dessas pilhas tem o número { $number }.
grundy-wrong-large = Também falta um número menor que { $number }.
grundy-task = Preencha a linha a partir do 0. Para cada pilha, olhe as pilhas que ela pode virar e escreva o menor número que nenhuma delas tem. A linha se repete?

grundy-card = O menor número que ela não alcança
grundy-card-pile = Pilha de { $coins }
grundy-target = Número { $number }
grundy-table = A linha dos números de Grundy
grundy-table-pile = Moedas na pilha
grundy-description = Uma linha com uma casa para cada pilha de 0 a { $last }.

label-nim-rung-take = Um, três ou quatro
label-nim-idea-take = Pense do fim para o começo. Com 1, 3 ou 4, deixe 14, 9, 7, 2 ou 0.
label-nim-rung-stuck = Sobram moedas
label-nim-idea-stuck = Você não precisa da última moeda. Só precisa da última jogada.
label-nim-rung-grundy = Gêmeas diferentes
label-nim-idea-grundy = Duas pilhas com o mesmo número de Grundy são gêmeas, mesmo com tamanhos diferentes.
label-nim-rung-numbers = Nim disfarçado
label-nim-idea-numbers = Troque cada pilha pelo seu número de Grundy e depois jogue Nim.
label-nim-rung-squares = Quadrados perfeitos
label-nim-idea-squares = Com quadrados perfeitos, deixe 12, 10, 7, 5, 2 ou 0.
label-nim-rung-more-squares = Mais quadrados
label-nim-idea-more-squares = As pilhas perdedoras seguem com 15, 17, 20 e 22, e depois saltam para 34.
label-nim-rung-queen = Rainha no canto
label-nim-idea-queen = Com 1 e 2, toda jogada deixa o outro jogador terminar.
label-nim-rung-diagonal = A longa diagonal
label-nim-idea-diagonal = Tirar das duas pilhas mantém a diferença entre elas. Cada diferença tem uma casa perdedora.
label-nim-rung-golden = A reta de ouro
label-nim-idea-golden = Deixe 1 e 2, 3 e 5, 4 e 7, 6 e 10, ou 8 e 13.
