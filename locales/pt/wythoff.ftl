label-wythoff-title = Jogo de Wythoff
label-wythoff-credit = O jogo e a teoria são de Willem Wythoff (1907).
label-wythoff-piles-hint = moedas em duas pilhas, como 12 9

label-wythoff-example-default = 12 9: de trás para a frente, desde o canto
label-wythoff-example-queen = Leve a rainha até o canto
label-wythoff-example-lost = 7 4: quem começa perde
label-wythoff-example-lines = As duas retas de ouro
label-wythoff-example-huge = Pilhas enormes: as mesmas retas

wythoff-two-piles = O jogo de Wythoff tem exatamente duas pilhas, e não { $text }.
wythoff-not-a-move = { $text } não é uma jogada. Escreva quantas moedas saem de cada pilha, como 3:0, 0:2 ou 4:4.
wythoff-unequal = { $text } tira das duas pilhas, então tem que tirar a mesma quantidade de cada uma.
wythoff-too-many = { $text } tira demais: as pilhas têm { $a } e { $b }.

wythoff-rules = Tire quantas moedas quiser de uma pilha, ou a mesma quantidade das duas. Quem tira a última moeda *vence*.
wythoff-board = No tabuleiro, a rainha fica na coluna a e na linha b, contadas a partir do 0. Assim, uma jogada a leva para a esquerda, para baixo ou na diagonal, rumo ao canto.
wythoff-move =
    { $from ->
        [first] { $coins } da pilha a
        [second] { $coins } da pilha b
       *[both] { $coins } de cada pilha
    }
wythoff-status =
    { WHO($mover) ->
        [you] Sua vez: leve a rainha para a esquerda, para baixo ou na diagonal.
       *[other] { $mover } move a rainha: para a esquerda, para baixo ou na diagonal.
    }
wythoff-takes = { $mover } tira *{ $taken }*.
wythoff-leaves-lost = Isso deixa { $piles }, uma casa P: dali nenhuma jogada vence.
wythoff-flaw =
    { WHO($other) ->
        [you] Isso deixa { $piles }, que *não é uma casa P*, então você pode vencer.
       *[other] Isso deixa { $piles }, que *não é uma casa P*, então { $other } pode vencer.
    }
wythoff-better = { $mover } podia vencer: tirar *{ $taken }* deixa { $piles }.
wythoff-hint-idea = Quem tem que jogar de uma casa P perde. Nela, a pilha menor é 1,618… vezes a diferença entre as pilhas, arredondando para baixo. *Vá para uma casa P.*
wythoff-hint-move = Tire *{ $taken }*. Isso deixa { $piles }, uma casa P.
wythoff-pattern = As casas P são 1 e 2, 3 e 5, 4 e 7… Cada diferença entre as pilhas aparece uma vez. Elas ficam ao longo de *duas retas*, em que uma pilha é 1,618… vezes a outra: *a razão áurea*.

wythoff-target = Tirar { $taken }
wythoff-target-judged =
    { $wins ->
        [yes] Tirar { $taken }: vence
       *[no] Tirar { $taken }: perde
    }
wythoff-description = { $turn }. A pilha a tem { $a }, e a pilha b tem { $b }. Essas são as distâncias da rainha, em casas, até a borda esquerda e a de baixo.
