file-coin = Moeda
file-pile = Pilha
file-count =
    { $kind ->
        [cases] Número de casos
        [piles] Número de pilhas
       *[coins] Número de moedas
    }

file-at-line = Linha { $line }: { $cause }
file-in-case = Caso { $case }, linha { $line }: { $cause }
file-after-cases = Depois do caso { $cases }, o último, linha { $line }: { $cause }

file-empty = A entrada está vazia.
file-workbook = Isto é uma pasta de trabalho ou um arquivo compactado, e não texto. Salve a planilha como CSV.
file-no-number = { $text } não tem nenhum número.
file-brackets = { $text } é ambíguo: os parênteses podem indicar um sinal de menos. Escreva sem eles.
file-rounded = { $text } pode ter sido arredondado. Salve a planilha com todos os algarismos dos números.
file-long-word = { $text } é longo demais para ser um número.
file-left-over = { $text } está sobrando. Alguma contagem está baixa demais?
file-ends-in-case =
    { $kind ->
        [piles] A entrada acaba no meio deste caso. Pilhas lidas: { $read } de { $size }.
       *[coins] A entrada acaba no meio deste caso. Moedas lidas: { $read } de { $size }.
    }
file-ends-before-case = A entrada acaba antes deste caso, mas o número de casos é { $cases }.
file-no-closing-zero = A entrada acaba sem o 0 final.
file-no-list = { $text } não é uma lista de números.
file-empty-under-header = Há uma célula vazia abaixo do cabeçalho { $header }.
file-total = A célula abaixo de { $header } parece um total. Remova-a.
file-not-one-column = { $text } não se encaixa em uma só linha ou coluna de números. Remova outras colunas, totais, notas e separadores de milhar.

file-long-list = Uma lista tem no máximo 32 MB. Ponha a contagem no início e use --single.
file-fits-single = { $cause } A entrada serviria para --single: um só caso, sem o número de casos.
file-fits-zero = { $cause } A entrada serviria para --until-zero: casos sem contagem no início, com um 0 no fim.
file-fits-both = A entrada pode ser lida de dois jeitos. Se o último 0 só marca o fim, use --until-zero. Se ela começa com o número de casos, e o último é vazio, use --counted.
file-starts-with-no-count = { $cause } Este formato começa com uma contagem e não tem título, cabeçalho nem vírgulas. Para uma linha ou coluna de planilha, use --list.

file-too-large = É grande demais: a página lê no máximo 32 MB.
file-too-many-cases = A página abre arquivos de no máximo { $most } casos.
file-too-many-values = Esta lista tem mais de { $most } números, e não dá para desenhar tantos. O comando “perfect-play judge” pode resolvê-la.
file-no-cases = O arquivo não tem nenhum caso.
file-empty-case = Este caso está vazio.
file-case-too-long =
    { $kind ->
        [piles] Este caso tem { $count } pilhas, e não dá para desenhar tantas. O comando “perfect-play judge nim” pode resolvê-lo.
       *[coins] Este caso tem { $count } moedas, e uma figura mostra no máximo { $most }. O comando “perfect-play judge coins” pode resolvê-lo.
    }

file-skipped-headings =
    { $lines ->
        [one] Pulamos o título { $last }.
       *[other] Pulamos { $lines } linhas de títulos, até { $last }.
    }
file-skipped-label = Pulamos o rótulo { $label }.
file-skipped-remark = Pulamos a observação { $text }.
file-skipped-words = Pulamos as palavras ao lado dos números.
file-skipped-start = Pulamos o começo vazio da linha.
file-skipped-end = Pulamos o fim vazio da linha. Falta algum número ali?
file-skipped-rows = Pulamos as linhas vazias: { $rows }.
file-several-lines = Estes números não estão em uma só linha ou coluna. Eles podem ser lidos linha por linha, como uma só lista.
file-in-doubt =
    { $kind ->
        [piles] O primeiro número pode ser uma pilha ou uma contagem. Escolha o que você quis dizer.
       *[coins] O primeiro número pode ser uma moeda ou uma contagem. Escolha o que você quis dizer.
    }

file-reading-list =
    { $kind ->
        [piles]
            { $count ->
                [0] Cada número é uma pilha (nenhuma pilha)
                [one] Cada número é uma pilha (1 pilha)
               *[other] Cada número é uma pilha ({ $count } pilhas)
            }
       *[coins]
            { $count ->
                [0] Cada número é uma moeda (nenhuma moeda)
                [one] Cada número é uma moeda (1 moeda)
               *[other] Cada número é uma moeda ({ $count } moedas)
            }
    }
file-reading-single =
    { $kind ->
        [piles]
            { $count ->
                [0] Contagem, depois as pilhas (nenhuma pilha)
                [one] Contagem, depois as pilhas (1 pilha)
               *[other] Contagem, depois as pilhas ({ $count } pilhas)
            }
       *[coins]
            { $count ->
                [0] Contagem, depois as moedas (nenhuma moeda)
                [one] Contagem, depois as moedas (1 moeda)
               *[other] Contagem, depois as moedas ({ $count } moedas)
            }
    }
file-reading-case =
    { $kind ->
        [piles]
            { $count ->
                [0] Caso { $number } (nenhuma pilha)
                [one] Caso { $number } (1 pilha)
               *[other] Caso { $number } ({ $count } pilhas)
            }
       *[coins]
            { $count ->
                [0] Caso { $number } (nenhuma moeda)
                [one] Caso { $number } (1 moeda)
               *[other] Caso { $number } ({ $count } moedas)
            }
    }
file-reading-zero =
    { $kind ->
        [piles]
            { $count ->
                [0] Com 0 no fim: caso { $number } (nenhuma pilha)
                [one] Com 0 no fim: caso { $number } (1 pilha)
               *[other] Com 0 no fim: caso { $number } ({ $count } pilhas)
            }
       *[coins]
            { $count ->
                [0] Com 0 no fim: caso { $number } (nenhuma moeda)
                [one] Com 0 no fim: caso { $number } (1 moeda)
               *[other] Com 0 no fim: caso { $number } ({ $count } moedas)
            }
    }
