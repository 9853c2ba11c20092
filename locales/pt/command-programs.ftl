program-not-started = Não foi possível iniciar { $name }: { $cause }.
program-crashed = O programa terminou com erro ({ $status }).
program-ended = O programa terminou sem responder. Ele deve continuar lendo linhas até o fim da entrada.
program-slow = O programa não respondeu em { $seconds } s. Ele é lento demais ou não faz flush da saída.
program-flood = O programa imprimiu mais de { $bytes } bytes.
program-last-words = O fim da saída de erro dele:
program-bad-time = O tempo deve ser de 0.1 a 3600 segundos, e não { $text }.

check-trying = Testando casos de até { $longest } números
check-shrinking = Falhou. Procurando um caso menor
check-passed-coins = Acertou todos os { $count } casos, de até { $longest } { $longest ->
        [one] moeda
       *[other] moedas
    }.
check-passed-nim = Acertou todos os { $count } casos, de até { $longest } { $longest ->
        [one] pilha
       *[other] pilhas
    }.
check-wrong = O programa deu uma resposta errada.
check-no-answer = O programa não imprimiu nenhuma resposta.
check-input = A menor entrada com falha que foi encontrada:
check-which-case = Ele falha no caso { $number }.
check-expected = Esperado: { $answer }
check-got = Obtido: { $answer }
check-got-nothing = Nada foi obtido.
check-figure = A figura que explica: { $figure }
check-cause-greedy = As respostas são as do jogo guloso. A ponta maior pode liberar uma moeda ainda maior, então teste as duas pontas.
check-cause-greedy-opponent = As respostas contam com um adversário que pega a ponta maior. Um bom adversário testa as duas.
check-cause-max-for-min = As respostas são as de max no lugar de min. Quem escolhe a resposta é o adversário, então conte com o menor valor.
check-cause-lead = Ele imprime a vantagem do primeiro jogador. O total é (soma + vantagem) / 2.
check-cause-parity = Ele imprime a soma das posições ímpares ou a das pares. Isso é seguro, mas nem sempre é o máximo.
check-cause-first-case = Ele falha com uma só moeda. Ele chega a iniciar? Se sim, confira o caso base e veja se ele espera o número de casos: --single não envia esse número.
check-cause-base-case = Ele falha com duas moedas. Pode faltar um caso base: com duas moedas, não sobra nenhuma depois de duas jogadas.
check-cause-sign = Aqui há uma moeda 0 ou negativa. O programa usa 0 ou -1 para dizer “nada ainda”? --contest envia só moedas positivas.
check-cause-overflow = As somas aqui podem passar de 32 bits. Use inteiros de 64 bits ou fique nos números pequenos com --contest.
check-cause-slow = Ele é lento demais com { $count } moedas. Sem memo, duas moedas a mais dão quatro vezes o trabalho. --largest limita o tamanho das fileiras.
check-cause-size = Ele para com { $count } moedas. Um vetor pode ser curto demais, ou a recursão, funda demais para a linguagem.
check-cause-leftovers = Cada caso passa sozinho. Alguma coisa, como um memo, pode ter sobrado do caso anterior.

arena-not-a-bot = { $text } não é um bot. Escreva NOME=COMANDO, ou então perfect, greedy ou random.
arena-bad-name = O nome de um bot tem de 1 a { $most } caracteres, sem vírgula nem acento grave solto. Não é o caso de { $name }.
arena-bad-command = O comando { $text } está vazio ou tem aspas que não fecham.
arena-too-few = Um torneio precisa de pelo menos dois bots.
arena-name-twice = Dois bots se chamam { $name }.
arena-many-lines = O programa imprimiu mais de uma linha para uma jogada.
arena-not-an-end = O programa imprimiu { $text }, que não é L nem R.
arena-not-a-take = O programa imprimiu { $text }, que não é uma pilha e uma quantidade.
arena-illegal = O programa fez uma jogada inválida. { $cause }
arena-win = { $first } contra { $second }: { $winner } vence.
arena-draw = { $first } contra { $second }: empate.
arena-forfeit = { $first } contra { $second }: { $loser } perde por infração.
arena-blunder = O primeiro erro grave de { $loser } foi a jogada { $number } da partida, { $played }.
arena-no-blunder = { $loser } não cometeu erro grave: esse lado perde contra o jogo perfeito.
arena-column-place = Lugar
arena-column-bot = Bot
arena-column-wins = Vitórias
arena-column-draws = Empates
arena-column-losses = Derrotas
arena-deck-title = A final
arena-slide-game = Partida { $number }: { $first } contra { $second }
arena-slide-blunder = A jogada que faltou
arena-slide-standings = A classificação
arena-deck-file = Este arquivo contém uma apresentação. No Perfect Play, escolha Ensinar, Apresentações e Abrir um arquivo. Ou acrescente isto ao endereço do site:
arena-deck-unwritten = Não foi possível gravar { $path }: { $cause }.

command-check = Testa um programa que lê o formato de competição e acha o menor caso em que ele falha
check-game = O jogo que o programa resolve
check-single = O programa lê um só caso, sem o número de casos
check-contest = Respeita os limites da competição: 30 casos por execução, e moedas de 1 a 1.000 ou pilhas de 1 a 10^9
check-largest = O máximo de moedas ou pilhas em um caso [padrão: 2.500 moedas ou 64 pilhas]
check-time = O tempo para uma execução do programa
check-json = Imprime o resultado em JSON
check-program = O programa e seus argumentos. Ele é iniciado sem shell e roda com as suas permissões
command-arena = Faz um torneio de todos contra todos entre programas
arena-game = O jogo a disputar
arena-bot = Um jogador: um nome e o comando que o inicia, ou perfect, greedy ou random. Ele roda com as suas permissões
arena-games = As partidas entre cada dois bots. Cada posição é jogada dos dois lados, então um número ímpar é arredondado para cima
arena-seed = A semente das posições e do bot random
arena-time = O tempo para uma jogada. A primeira jogada de um programa tem 3 s a mais
arena-deck = Grava também a final e a classificação como uma apresentação, que a página pode abrir
arena-json = Imprime os resultados em JSON
