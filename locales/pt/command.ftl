command-error = erro: { $error }
command-note = nota: { $note }
command-unreadable-file = Não foi possível ler { $path }: { $cause }.
command-unreadable-input = Não foi possível ler a entrada padrão: { $cause }.

judge-take-misere = O caso { $case } tem várias pilhas. Com --take e --misere juntos, só dá para resolver uma pilha.

command-length = Comprimento
command-atlas-bad-length = O comprimento deve ser maior que 0 e de no máximo { $most } km, e não { $text }.
command-atlas-bad-grid = A grade deve dividir 1 km em metros inteiros, e { $text } não divide.
command-atlas-no-length = Nenhum comprimento de { $from } a { $to } km está na grade de { $grid } km.
command-atlas-up-to-needs-two = --sides up-to precisa de dois jogadores, e não de { $players }.
command-search-stopped = Uma busca parou antes de terminar.

prove-no-range = --to deve ser maior que { $from } km, e não { $to }.
prove-not-found = Nenhum certificado foi encontrado de { $from } a { $to } km. Isso não mostra que ele não existe.
prove-rejected = O certificado de { $from } a { $to } km não passou na verificação, então nada está provado aí. Isso é uma falha do Perfect Play.

memory-too-small = A memória deve ser de pelo menos { $least }MB, e não { $text }.
memory-not-a-size = A memória deve ser um tamanho como 500MB ou 2GB, e não { $text }.
memory-reduced = O sistema tem menos memória do que --memory pede. A busca vai usar { $megabytes } MB e pode demorar mais.
memory-none = O sistema não tem memória suficiente. A busca precisa de { $least } MB.

command-about = Resolve, julga e desenha Moedas em Chamas, Nim e Lotes de Lava
command-solve = Diz quem vence na posição de uma figura, e com quais jogadas
command-judge = Responde a todos os casos de um arquivo de competição
command-render = Desenha um passo em SVG ou PNG, ou uma sequência de passos em GIF ou MP4
command-atlas = Resolve lava ou squares para um intervalo de tamanhos, em CSV
solve-figure = O texto de uma figura, como 'nim?piles=8,6,3', um link para ela, ou - para ler da entrada padrão
solve-json = Imprime o veredito em JSON
judge-coins = Imprime o total do jogador 1 para cada fileira de moedas
judge-nim = Imprime quem vence em cada conjunto de pilhas: `first` ou `second`
judge-misere = Quem tira a última moeda perde
judge-max = Uma jogada tira no máximo K moedas
judge-take = Uma jogada tira uma destas quantidades, como 1,3,4 ou `squares`. Quem não pode jogar perde
judge-file = O número de casos e, para cada caso, n e n valores [padrão: entrada padrão]
judge-single = A entrada é um só caso, sem o número de casos
judge-list = A entrada é uma linha ou coluna de planilha, sem nenhuma contagem
judge-until-zero = Não há número de casos no início, e um 0 marca o fim
judge-counted = A entrada começa com o número de casos, mesmo que também sirva para --until-zero
command-atlas-help-players = Quantos jogam, de 2 a 6
command-atlas-help-memory = O máximo de memória a usar, como 500MB. Usar menos custa tempo, nunca exatidão [padrão: 2GB]
command-atlas-help-threads = Quantas linhas calcular ao mesmo tempo [padrão: uma por núcleo]
command-atlas-help-lava = Imprime a vantagem em km que cada jogador pode garantir, para cada comprimento da grade
command-atlas-help-grid = A distância entre as estacas, em km. Ela divide 1 km em metros inteiros
command-atlas-help-from = O menor comprimento [padrão: um passo da grade]
command-atlas-help-to = O maior comprimento
command-atlas-help-squares = Imprime quem pode forçar a vitória em cada retângulo, ou nada se ninguém puder
command-atlas-help-to-side = O maior lado, em km
command-atlas-help-sides = Se o turno t coloca um lado de exatamente t ou de até t
command-prove = Acha e verifica uma demonstração sobre o jogo sem grade
prove-lava = Prova que o jogador 1 tem exatamente 1 km de vantagem, para todo comprimento real de um intervalo
prove-from = O menor comprimento, em km inteiros
prove-to = O maior comprimento, em km inteiros
prove-threads = Quantas threads usar [padrão: uma por núcleo]
