label-map-view = Mapa
label-map-chapter-fill = Do fim ao começo
label-map-chapter-pattern = O padrão

map-bad-marks = As marcas { $text } não servem para este mapa.
map-bad-square = { $text } não é uma casa deste mapa.
map-bad-trial = { $text } não é uma partida deste mapa à espera da sua jogada.

map-step-puzzle = Cada casa é uma posição. Se ali for a sua vez, você vence ou perde?
map-step-end =
    { $is_lost ->
        [yes] Com { $piles } não há jogada. Se é a sua vez, *você perdeu*. Escreva P.
       *[no] Com { $piles } não há jogada. Se é a sua vez, *você venceu*. Escreva V.
    }
map-step-won = Com { $piles } você pode deixar { $left }. É uma casa P para o outro jogador, então *você vence*. Escreva V.
map-step-lost =
    { $count ->
        [one] Com { $piles } há uma só jogada, e ela dá uma casa V ao outro jogador. Então *você perde*. Escreva P.
       *[other] Com { $piles } há { $count } jogadas, e todas dão uma casa V ao outro jogador. Então *você perde*. Escreva P.
    }
map-by-hand = Quero preencher

map-ask = É a sua vez, com { $piles }. *Você vence ou perde?*
map-how = Escolha “Eu venço” ou “Eu perco”, ou digite venço ou perco.
label-map-typed-win = venço venco v vence vencer venci vencedora vitória vitoria ganho ganha ganhar ganhei ganhadora
label-map-typed-lose = perco p perde perder perdi perdedora derrota
map-not-win-or-lose = { $text } não serve. Responda venço ou perco.
map-wrong-end = Aqui não há jogada, então as regras decidem.
map-wrong =
    { $is_lost ->
        [yes] Para vencer, você tem que deixar uma casa P. Olhe as casas de borda azul.
       *[no] Uma das casas de borda azul é P.
    }

map-task-squares =
    { $count ->
        [1] Cada casa é uma pilha com essa quantidade de moedas.
        [2] Cada casa é uma posição: a e b são as moedas das duas pilhas.
       *[other] Cada casa é uma posição: a, b e c são as moedas de três pilhas.
    }
map-task = Escreva V se o jogador da vez pode vencer, e P se ele perde. Comece no 0. Que padrão as casas P formam?

map-first-square = Comece pelo fim: não resta nenhuma moeda, e é a sua vez.
map-look = Com { $piles }, você pode ir para qualquer casa de borda azul. O que está escrito nelas?
map-look-end = Com { $piles } você não tem jogada. Você venceu ou perdeu?
map-found-before =
    { $is_lost ->
        [yes] Você já descobriu que perde com { $piles }. Escolha outra casa.
       *[no] Você já descobriu que vence com { $piles }. Escolha outra casa.
    }
map-all-found = *Você descobriu todas as casas.* O que as casas P têm em comum? Escreva isso como uma regra e teste.
map-right =
    { $is_lost ->
        [yes] *Isso:* com { $piles } você perde.
       *[no] *Isso:* com { $piles } você vence.
    }
map-doubt =
    { $is_lost ->
        [yes] *Você vence? Então ganhe de mim.*
       *[no] *O jogador da vez perde? Então eu começo.*
    }
map-doubt-end = *Olhe de novo.*
map-reply = Eu deixo { $now }.
map-move-first = Você começa, com { $start }. Escolha as moedas que vai tirar, ou uma casa de borda azul.
map-move-on = Sua vez: escolha as moedas que vai tirar, ou uma casa de borda azul.
map-no-game =
    { $is_misere ->
        [yes] Com { $start } não há jogada. Neste jogo, quem não pode jogar vence.
       *[no] Com { $start } não há jogada. Quem não pode jogar perde.
    }
map-game-over =
    { $has_won ->
        [yes] Não há mais jogadas, e *você venceu*.
       *[no] Não há mais jogadas, e *eu venci*.
    }
map-game-began =
    { $learner_starts ->
        [yes] Você começou, com { $start }. O que vai nessa casa?
       *[no] Eu comecei, com { $start }. O que vai nessa casa?
    }

map-letter-won = V
map-letter-lost = P
map-card-title = É a sua vez.
map-card-question = Você vence ou perde?
map-card-verdict =
    { $is_lost ->
        [yes] Daqui você perde.
       *[no] Daqui você pode vencer.
    }
map-card-playing = Tire moedas.
map-i-win = Eu venço
map-i-lose = Eu perco
map-not-sure = Não sabe? Jogue
map-play-it = Jogar
map-stop = Parar de jogar
map-invitation = Viu um padrão? Escreva como regra e teste.
map-progress = Casas descobertas: { $found } de { $all }
map-cut =
    { $has_more_piles ->
        [yes] Só um canto: três pilhas, de até { $most }
       *[no] Só um canto: pilhas de até { $most }
    }

map-surface = O mapa. As setas escolhem uma casa
map-target-move = Deixar { $piles }
map-target-take = Tirar { $coins } da pilha { $pile }
map-description = Um mapa de todas as posições até { $corner }.
map-description-at = Um mapa de todas as posições até { $corner }. A posição atual é { $piles }.
map-table = Quem vence
map-table-layer = Quem vence quando a pilha c tem { $coins }
map-cell =
    { $is_lost ->
        [yes]
            { $is_guessed ->
                [yes] perde, e a sua regra diz que perde
               *[no] perde
            }
       *[no]
            { $is_guessed ->
                [yes] vence, mas a sua regra diz que perde
               *[no] vence
            }
    }
map-cell-guessed = a sua regra diz que perde

guess-field = Perco quando
guess-test = Testar
guess-buttons = Botões
guess-clear = Limpar
guess-delete = Apagar
map-watch = Assistir
map-start-again = Recomeçar
guess-example = como { $rule }
guess-holds =
    { $piles ->
        [one] *Sua regra vale* para toda pilha de até { $most }. Não conferimos além disso. Você sabe dizer por que ela funciona?
       *[other] *Sua regra vale* para todas as posições com pilhas de até { $most }. Não conferimos além disso. Você sabe dizer por que ela funciona?
    }
guess-fails =
    { $is_lost ->
        [yes] *Nem sempre:* com { $piles } você perde, mas a sua regra deixa isso de fora. Os pontos mostram onde ela diz que você perde.
       *[no] *Nem sempre:* com { $piles } você pode vencer. Os pontos mostram onde a sua regra diz que você perde.
    }
guess-fails-beyond =
    { $is_lost ->
        [yes] A sua regra vale em todo este mapa, mas *falha mais adiante:* com { $piles } você perde, e a sua regra deixa isso de fora.
       *[no] A sua regra vale em todo este mapa, mas *falha mais adiante:* com { $piles } você pode vencer.
    }
guess-undefined = Não dá para calcular a sua regra com { $piles }. Ela divide por 0, gera um número enorme ou usa uma fração onde precisa de um inteiro?

label-guess-is = é, é igual a, igual a, é igual, igual, vale, for, for igual a, eh
label-guess-even = par, um número par, um numero par, número par, numero par
label-guess-odd = ímpar, impar, um número ímpar, um numero impar, número ímpar, numero impar
label-guess-multiple = múltiplo de, multiplo de, um múltiplo de, um multiplo de, múltipla de, multipla de, divisível por, divisivel por
label-guess-not = não, nao, nunca
label-guess-and = e, mas
label-guess-or = ou, ou então, ou entao
label-guess-mod = mod, módulo
label-guess-xor = xor, soma-nim, soma nim, ou exclusivo
label-guess-min = min, mín, mínimo, minimo, menor
label-guess-max = max, máx, máximo, maximo, maior
label-guess-abs = abs, valor absoluto, absoluto
label-guess-floor = piso, parte inteira

guess-too-long = Esta regra é longa demais. Ela pode ter até { $most } números, palavras e sinais.
guess-too-deep = Caractere { $place }: pode haver no máximo { $most } parênteses abertos ao mesmo tempo.
guess-unknown =
    { $piles ->
        [one] Caractere { $place }: não conhecemos { $text }. A pilha se chama { $names }. Os botões têm todas as palavras e sinais.
       *[other] Caractere { $place }: não conhecemos { $text }. As pilhas se chamam { $names }. Os botões têm todas as palavras e sinais.
    }
guess-bad-number = Caractere { $place }: { $text } não é um número de até { $most } algarismos.
guess-needs-number = Caractere { $place }: aqui deve vir um número ou uma pilha, e não { $text }.
guess-ends-early = A regra acaba cedo demais. Falta um número ou uma pilha no fim.
guess-out-of-place = Caractere { $place }: { $text } não se encaixa aqui. Falta um sinal ou um parêntese antes?
guess-unclosed = Caractere { $place }: este parêntese não foi fechado.
guess-needs-list = Caractere { $place }: depois de { $text } devem vir parênteses, com os números dentro.
guess-needs-brackets = Caractere { $place }: { $text } vale para a soma toda ou só para a última parte? Use parênteses para mostrar.
guess-wants-statements = Caractere { $place }: { $text } serve para coisas verdadeiras ou falsas, como a > 5, e não para números.
guess-wants-numbers = Caractere { $place }: { $text } serve para números, e não para coisas verdadeiras ou falsas.
guess-only-a-number = Isto é só um número. Diga algo sobre ele, com um sinal como = ou >.
