label-territory-credit = Da coluna “Fighting for Lava”, de Dennis Shasha (Communications of the ACM, abril de 2019).
label-territory-players = Jogadores

territory-label-tied = Empate
territory-label-leads = { $player } lidera por { $amount }
territory-label-share-lead = { $players } dividem a liderança
territory-label-wins = { $player } vence por { $amount }
territory-label-tie = { $players } empatam
territory-label-sum = { $held } + { $gain }

territory-tied = O jogo está empatado.
territory-leads = { $player } lidera por { $amount }.
territory-share-lead = { $players } dividem a liderança.
territory-wins = *{ $player } vence por { $amount }.*
territory-tie = *{ $players } empatam*, com { $amount } cada.
territory-score = O placar é de { $most } a { $least }.
territory-player-amount =
    { WHO($player) ->
        [you] você com { $amount }
       *[other] { $player } com { $amount }
    }
territory-totals = Os totais são: { $totals }.
territory-game-over = O jogo acabou.

territory-label-forces-lead = { $player } pode forçar a vitória por { $amount }
territory-label-forces-win = { $player } pode forçar a vitória
territory-label-perfect-tie = O jogo perfeito dá empate
territory-label-nobody-forces = Ninguém força a vitória
territory-label-mirror-wins = { $player } pode espelhar e vencer por { $amount }
territory-label-mirror-ties = { $player } pode espelhar e empatar
territory-label-on-grid = { $label }, nesta grade
territory-label-unsolved = Sem solução exata
territory-label-searching = Buscando…
territory-label-sure-lead = garante { $lead }
territory-label-read-out = { $label }.

territory-unsolved = Não temos a solução exata desta posição: ela é grande demais para a busca.
territory-sure-leads = Contra todos os outros, cada um pode garantir esta vantagem em km: { $leads }.
territory-mirror-proved =
    { WHO($player) ->
        [you] { $outcome ->
            [win-by] Está provado que, espelhando, você garante a vitória por { $amount }.
            [tie] Está provado que, espelhando, você garante o empate.
           *[loss-by] Está provado que, espelhando, você perde por no máximo { $amount }.
        }
       *[other] { $outcome ->
            [win-by] Está provado que, espelhando, { $player } garante a vitória por { $amount }.
            [tie] Está provado que, espelhando, { $player } garante o empate.
           *[loss-by] Está provado que, espelhando, { $player } perde por no máximo { $amount }.
        }
    }
territory-best =
    { WHO($mover) ->
        [you] Sua melhor jogada é { $plots }.
       *[other] A melhor jogada para { $mover } é { $plots }.
    }
territory-many-best = { $mover } tem { $count } melhores jogadas, igualmente boas, como { $plots }.
territory-many-win = { $mover } tem { $count } jogadas vencedoras, como { $plots }.
territory-no-winning-move = { $mover } não tem jogada vencedora.

territory-takes = { $mover } pega *{ $plot }*.
territory-take = Pegue *{ $plot }*.
territory-guarantees =
    { $outcome ->
        [win-by] Isso garante a vitória por { $amount }.
        [win] Isso garante a vitória.
        [tie] Isso garante o empate.
        [loss-by] Assim a derrota é por no máximo { $amount }.
       *[no-win] Nenhuma jogada força a vitória, mas é difícil responder a esta.
    }
territory-mirror-guarantees =
    { $outcome ->
        [tie] Não temos a solução exata, mas espelhar garante o empate.
       *[win-by] Não temos a solução exata, mas espelhar garante a vitória por { $amount }.
    }
territory-guessing = Não temos a solução exata.
territory-no-mirror-move = Não há jogada espelhada.
territory-mirror-move = Essa é a jogada espelhada.
territory-greedy-move = É o máximo que este turno permite.
territory-random-move = A escolha foi ao acaso.

territory-mistake-costs = Pegar { $plot } *custa { $amount }* de vantagem.
territory-mistake-gives-up-win = Pegar { $plot } *deixa a vitória escapar*.
territory-mistake-gives-up-tie = Pegar { $plot } *deixa o empate escapar*.
territory-better =
    { $outcome ->
        [win-by] Pegar *{ $plot }* vence por { $amount }.
        [win] Pegar *{ $plot }* vence.
        [tie] Pegar *{ $plot }* empata.
        [loss-by] Pegar *{ $plot }* perde só por { $amount }.
       *[no-win] Pegar *{ $plot }* é melhor.
    }
territory-better-mirrors = Depois disso, os dois lados ficam iguais, e você pode copiar cada jogada.
territory-better-takes-more = Essa jogada pega { $amount } a mais agora.
territory-lost-by =
    { $turn ->
        [1] Você perdeu o jogo na sua *primeira jogada*, { $plot }.
       *[other] Você perdeu o jogo na sua *{ $turn }ª jogada*, { $plot }.
    }
territory-lost-to-reply =
    { $turn ->
        [1] Você perdeu o jogo na sua *primeira jogada*: ela deixou { $rival } pegar { $reply }.
       *[other] Você perdeu o jogo na sua *{ $turn }ª jogada*: ela deixou { $rival } pegar { $reply }.
    }

territory-label-hint = dica
territory-label-mirror = espelho
territory-label-some-marked = Só cabem { $shown } de { $count } jogadas, as melhores antes
territory-label-only-best = Só as melhores jogadas estão marcadas
territory-label-moves-unsolved = As jogadas estão sem solução exata
territory-cursor = Enter pega *{ $plot }*.
territory-cursor-stuck = Não dá para ir além.
territory-label-outcome =
    { $outcome ->
        [win-by] vence por { $amount }
        [win] vence
        [tie] empata
        [loss-by] perde por no máximo { $amount }
       *[no-win] não vence
    }
territory-label-option = { $plot }: { $worth }

territory-moves-made = As últimas jogadas
territory-column-turn = Turno
territory-column-took = Pegou
territory-row-turn = { $turn }, { $player }
territory-legal-moves = As jogadas e aonde elas levam
territory-column-move = Jogada
territory-column-result = Com jogo perfeito

label-territory-mirror = Espelho
label-territory-moves-so-far = As jogadas até aqui
label-territory-take-middle = Pegar o meio
label-territory-first-move = A primeira jogada
label-territory-mirror-every-move = Espelhar cada jogada
label-territory-play-out = Jogar até o fim
label-territory-result = Resultado

territory-can-first-win = { $first } pode garantir a vitória?
territory-not-the-mirror-move = A jogada espelhada era { $plot }.
territory-not-a-mirror-move = Essa não é uma jogada espelhada.
territory-unjudged = Estamos conferindo se ela é a melhor.
territory-is-best = É *uma jogada perfeita*.
territory-is-not-best = Ela *não é a melhor*.
territory-none-wins = Aqui nenhuma jogada força a vitória.
territory-best-unknown = Não sabemos ao certo se ela é a melhor.
territory-image-is-free = O reflexo dessa jogada ainda está livre.
territory-skipped = O jogo segue até o turno { $turn }, e { $second } pega tudo o que é permitido.
territory-middle-decides = Toda jogada de { $second } tem uma gêmea. Só o meio não tem, então é ele que decide o jogo.
territory-ask-twin = *Onde fica a jogada espelhada?*
territory-wants-to-copy = { $first } quer copiar cada jogada de { $second }.
territory-took = { $player } pegou { $plot }.
territory-words-for-middle = meio, centro, central
territory-wrong-size = Isso dá { $amount }. Aqui, a estratégia do espelho pega { $right }.
territory-wrong-twin = Isso espelharia { $plot }. Fique à mesma distância do meio que { $second }, mas do outro lado.
territory-middle-is-taken = O meio já tem dono.
territory-who-wins = { $mover } joga agora. Quem vence, e como?
territory-printed-move = Turno { $turn }, { $player }: { $plot }
territory-too-many-to-print = Esta partida tem { $count } jogadas, e a folha lista só as { $most } primeiras.
territory-key = { $first } pega { $plots }.

label-territory-atlas = Atlas
label-territory-question = A pergunta
label-territory-finding = O que achamos

territory-atlas-nobody = Ninguém
territory-atlas-answer = Resposta
territory-atlas-hidden = Nenhum resultado aparece ainda.
territory-atlas-source = Todos os resultados são exatos. O que está em branco não foi calculado.
territory-atlas-select = Selecione para jogar.
territory-atlas-result-only = Este é só um resultado: o jogo é grande demais para jogar com exatidão.
territory-atlas-pale = Todos os resultados são exatos. Os jogos em cor clara são grandes demais para jogar.
territory-atlas-pale-and-blank = Todos os resultados são exatos. Jogos claros: grandes demais para jogar. Em branco: não calculado.
territory-atlas-file-missing = Alguns resultados salvos não foram carregados.
territory-atlas-reload = Recarregue a página para tentar de novo.
territory-atlas-controls = O gráfico. As setas vão de jogo em jogo, e Enter abre um deles para jogar.
territory-atlas-column-game = Jogo
territory-atlas-not-computed = Não calculado
territory-atlas-with-leads = { $outcome } (vantagens garantidas: { $leads })
territory-atlas-caption = { $game }: { $outcome }.
territory-atlas-enter = Enter abre o jogo.
territory-atlas-try-one = Primeiro, experimente um jogo: { $game }.
territory-atlas-ask = *Quem pode forçar a vitória*, não importa o que os outros façam?
territory-atlas-how-to-answer = Escolha uma opção ou digite { $answers }.
territory-atlas-can-be-stopped = Dá para barrar { $player }.
territory-atlas-somebody-can = Alguém pode. Teste cada primeira jogada.
territory-atlas-description = Um gráfico: { $title }.
territory-atlas-task-leads = Jogue em cada comprimento, o melhor que puder pelos dois lados. Marque a vantagem que { $first } pode garantir.
territory-atlas-task-winners = Jogue cada jogo, o melhor que puder por todos os lados. Escreva quem pode forçar a vitória, mesmo contra todos os outros juntos. Se ninguém puder, ponha um traço.
territory-atlas-key-leads = Da esquerda para a direita, { $first } pode garantir uma vantagem de { $leads }.
territory-atlas-key-winners = Quem pode forçar a vitória nestes { $count } jogos? { $wins }.
territory-atlas-key-wins = { $name } em { $amount }
territory-atlas-key-unfinished = Alguns destes jogos não foram calculados.
territory-atlas-smallest-printed = No papel, o gráfico tem só os menores jogos.
territory-atlas-play = Jogar
territory-atlas-buttons = Botões para selecionar outro jogo e jogá-lo.
territory-atlas-equal-leads = { $count } comprimentos dão vantagem de { $amount }
territory-atlas-lead-axis = vantagem, km
territory-atlas-never-above = Aqui, nenhuma vantagem passa de { $amount }
