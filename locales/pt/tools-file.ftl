tools-file-title = Escolha os números a mostrar
tools-file-choose = Um arquivo de competição ou uma planilha
tools-file-pasted = O que você colou
tools-file-reading = Lendo o arquivo…
tools-file-unreadable = Não foi possível ler este arquivo. Escolha-o de novo.
tools-file-cannot-show = Não dá para mostrar
