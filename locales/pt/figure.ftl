label-view-play = Jogar
label-opponent-perfect = Perfeito
label-opponent-strongest = Mais forte
label-opponent-greedy = Guloso
label-opponent-random = Aleatório
label-opponent-human = Outra pessoa
label-opponent-parity = Ímpares ou pares
label-opponent-mirror = Espelho

figure-no-game = O nome do jogo está vazio. Comece com: { $games }.
figure-unknown-game = O jogo não pode ser { $text }. As opções são: { $games }.
figure-unknown-key = { $key } não é uma chave de { $game }. As chaves são: { $keys }.
figure-bad-move = Jogada { $number }: { $cause }
figure-move-after-end = { $text } vem depois do fim do jogo.
figure-too-many-names = Há { $names } nomes para { $players } jogadores. A vírgula separa dois nomes.
figure-long-name = Um nome pode ter no máximo { $most } caracteres, e { $name } tem mais.
figure-step = Passo
figure-seed = Semente
keys-twice = A chave { $key } aparece duas vezes.
keys-too-many = Há chaves demais, a partir de { $key }.
keys-too-long = Uma figura pode ter no máximo { $most } caracteres, e { $text } tem mais.
keys-cut-off = Este link está cortado: falta o fim. Peça o link inteiro ou um arquivo.
steps-backwards = Os passos { $text } terminam antes de começar.
steps-not-a-range = Os passos devem ser um intervalo como 3..9, e não { $text }.

play-to-move =
    { WHO($mover) ->
        [you] É a sua vez.
       *[other] { $mover } joga agora.
    }
play-not-your-turn = Não é a sua vez. Desfaça a jogada ou espere o computador jogar.
play-mistake = Isso é *um erro*. Volte atrás e tente de novo.
quiz-right = *Certo.*

label-play-turning-point = A virada
play-reviewing = Estamos conferindo as jogadas.
play-perfect-win = Todas as suas jogadas foram perfeitas.
play-lost-at-turn =
    { $turn ->
        [1] Você perdeu o jogo na sua *primeira jogada*.
       *[other] Você perdeu o jogo na sua *{ $turn }ª jogada*.
    }
play-could-have-won = Você podia ter vencido.
play-could-have-tied = Você podia ter empatado.
play-never-winnable = Nenhuma jogada salvaria você. Da próxima vez, troque quem começa.
play-turned = O jogo virou na *jogada { $step }*.
play-turned-as-far-as-checked = Não conseguimos conferir todas as jogadas. Pelas que conferimos, o jogo virou na *jogada { $step }*.
play-not-all-checked = Não conseguimos conferir todas as jogadas. Das que conferimos, nenhuma mudou quem vence.
play-no-mistake = Todas as jogadas foram perfeitas.
play-small-mistakes = Algumas jogadas custaram pontos, mas nenhuma mudou quem vence.

play-exercise =
    { WHO($mover) ->
        [you] É a sua vez. Quem vence, e como?
       *[other] { $mover } joga agora. Quem vence, e como?
    }
play-exercise-over = O jogo acabou. Quem venceu?
