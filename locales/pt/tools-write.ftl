write-title = Escreva o seu
write-games = Jogo a programar
write-coins = Moedas
write-piles = Pilhas
write-code = Seu JavaScript
write-result = Resultado
write-log = O que o seu código imprimiu
write-run = Rodar
write-running = Rodando o seu código…
write-duel = Jogar contra ele
write-start-from = Partir de
write-starter-stub = Um esboço
write-starter-greedy = Um erro: guloso
write-starter-max = Um erro: max em vez de min
write-starter-base = Um erro: falta um caso base
write-starter-largest = Um erro: sempre a maior pilha
write-reset = Recomeçar
write-undo = Recuperar meu código
write-not-kept = Este navegador não guarda o seu código. Copie-o antes de sair da página.
write-invite-coins = Escreva f(s, e) em JavaScript e aperte Rodar. A tabela é preenchida com os seus valores, e nós marcamos o primeiro que estiver errado.
write-invite-nim = Escreva move(piles) em JavaScript. O botão Rodar põe o seu programa contra três computadores e acha o primeiro erro grave dele. Ou jogue você contra ele.
write-no-such-game = Você pode escrever o seu programa para Moedas em Chamas e para Nim.
write-other-game = Esse link é de outro jogo.
write-too-many-coins = Aqui uma fileira tem no máximo { $most } moedas, para você conseguir ler a tabela.
write-bad-piles = Aqui um jogo precisa de pelo menos uma moeda, e tem no máximo { $most } pilhas de até { $largest } moedas.

write-comment-coins =
    v guarda as moedas. f(s, e) é o máximo que o
    jogador da vez pode garantir de v[s] a v[e].
write-comment-coins-stub =
    v guarda as moedas. f(s, e) é o máximo que o
    jogador da vez pode garantir de v[s] a v[e].
    Comece com uma ou duas moedas. Com mais, teste
    cada ponta contra cada resposta.
write-comment-nim =
    Retorne [pile, take]: uma pilha, contando do 0, e
    quantas moedas tirar. A última moeda vence.

write-at-line = Linha { $line }: { $fault }
write-thrown = Seu código parou com um erro. { $text }
write-brackets = Um parêntese, colchete, chave ou comentário não foi fechado, ou foi fechado duas vezes.
write-deep = A recursão vai fundo demais. Alguma chamada nunca chega a um caso base.
write-endless = Seu código não terminou em { $seconds } segundos, então nós o paramos. Procure um laço que nunca termina.
write-missing = Seu código precisa de uma função que comece assim: { $head }
write-not-a-number = Sua função retornou { $text }. Ela deve retornar um número inteiro.
write-not-a-move = Sua função retornou { $text }. Ela deve retornar dois números inteiros em uma lista: a pilha e quantas moedas tirar.
write-illegal = { $call } retornou { $text }, que não é uma jogada válida. As pilhas são contadas a partir de 0. Tire pelo menos uma moeda, e não mais do que a pilha tem.
write-forbidden = Este site ou navegador não permite o ambiente isolado em que o seu código roda. Tente o arquivo offline, em Compartilhar.

write-table = Sua tabela
write-cell =
    { $is_wrong ->
        [yes] { $cell } = { $value }, errado
       *[no] { $cell } = { $value }
    }
write-first-wrong = A primeira célula errada é { $cell }. Seu código dá *{ $value }*, e o valor certo é *{ $right }*.
write-stopped-at = Seu código não deu nenhum valor para { $cell }. O valor certo é *{ $right }*.
write-right = *Todas as células estão certas,* aqui e em todas as { $count } fileiras que testamos.
write-right-only-here = Todas as células estão certas nesta fileira, *mas não em todas as fileiras.*
write-is-smallest = Esta é a menor fileira com falha que achamos.
write-smallest = Teste a menor fileira com falha: { $row }
write-see-cell = Ver o cálculo desta célula
write-your-reads = Seu código leu
write-right-reads = A recorrência lê
write-no-cells = Nenhuma outra célula
write-no-run = { $cell }: essas moedas não existem
write-classic-base = Este é um clássico: *falta um caso base.* Uma ou duas moedas pedem uma resposta sem nova chamada.
write-classic-greedy = Este é um clássico: *jogo guloso.* A ponta maior pode liberar uma moeda ainda maior, então teste as duas pontas.
write-classic-greedy-opponent = Este é um clássico: *um adversário guloso.* Um bom adversário testa as duas respostas.
write-classic-max = Este é um clássico: *max em vez de min.* Quem escolhe a resposta é o adversário, então conte com o menor valor.
write-classic-lead = Este é um clássico: *a vantagem em vez do total.* Adicione a soma das moedas e divida por 2.
write-classic-parity = Este é um clássico: *posições ímpares ou pares.* Esse plano é seguro, mas nem sempre é o melhor.

write-name-program = Programa
write-name-person = Humano
write-blunder = O primeiro erro grave: ele podia vencer com *{ $before }*, mas deixou *{ $after }*. A figura mostra uma jogada vencedora e conta as pilhas a partir de 1.
write-no-blunder = *Nenhum erro grave nestas partidas.* Ele venceu todas as que podia. Contra o jogo perfeito, isso dá metade.
write-score = Venceu *{ $wins } de { $games }* contra { $opponent }
write-watch = Ver a partida contra { $opponent }
write-show-blunder = Mostrar a tabela de pares
write-you-start = Novo jogo: você começa
write-it-starts = Novo jogo: ele começa
