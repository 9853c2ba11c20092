deck-untitled = Apresentação sem título
deck-slide-name = { $game }: { $view }
deck-slide-unopened = Uma figura que não abre

deck-cut-off = Esta apresentação está cortada: falta o fim do link. Peça o link inteiro ou um arquivo.
deck-damaged = Esta apresentação está danificada: o link ou o arquivo foi alterado. Peça uma nova cópia.
deck-newer = Esta apresentação é de um Perfect Play mais novo: o formato dela é o { $version }, e esta página lê o formato { $known }. Abra-a no site em que foi feita.
deck-bad-version = Esta apresentação está danificada: { $version } não é um número de formato.
deck-stored-unreadable = A apresentação guardada neste navegador está danificada ou é de um Perfect Play mais novo. Ela fica como está.

deck-problem-unopened = Não é possível desenhar esta figura. { $cause }
deck-problem-no-data = Não foi possível baixar os resultados salvos, então o gráfico está incompleto.
deck-problem-stopped = Você parou a busca, então a resposta pode faltar no gabarito.
deck-problem-repeated = Achamos poucos desafios com esta dificuldade, então algumas versões têm os mesmos números.
