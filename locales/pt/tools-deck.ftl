deck-shelf = Suas apresentações
deck-all = Apresentações
deck-shelf-about = Suas apresentações ficam guardadas só neste navegador, e ele pode apagá-las. O Safari faz isso depois de uma semana sem visitas. Por segurança, salve cada uma como arquivo.
deck-new = Nova apresentação
deck-open-file = Abrir um arquivo
deck-no-decks = Nenhuma apresentação ainda
deck-no-figures = Nenhuma figura ainda
deck-first-steps = Comece pela apresentação pronta de uma lição. Ou abra um jogo, vá até o passo que você quer e escolha “Pôr na apresentação”, em Ensinar.
deck-see-lessons = Ver as lições
deck-open-game = Abrir um jogo
deck-count =
    { $count ->
        [0] Nenhuma figura
        [one] { $count } figura
       *[other] { $count } figuras
    }
deck-in-this-file = Salva neste arquivo.
deck-bin = Apresentações excluídas
deck-restore = Recuperar
deck-erase = Excluir de vez
deck-erase-question = Excluir de vez?
deck-erase-about = Você só poderá recuperá-la a partir de um arquivo ou link que tenha salvo.
deck-keep = Manter

deck-file-none = Ainda sem cópia em arquivo.
deck-file-outdated = Alterada desde que você a salvou como arquivo.
deck-file-current = Salva como arquivo.
deck-storage-unavailable = Esta página não tem acesso ao armazenamento do navegador.
deck-storage-full = O armazenamento deste navegador está cheio.
deck-unkept = { $cause } Suas alterações só duram até a página ser fechada ou recarregada. Salve a apresentação como arquivo para mantê-las.
deck-save-now = Salvar o arquivo agora
deck-unreadable = Uma apresentação deste navegador está danificada ou é de um Perfect Play mais novo. Ela fica como está.
deck-unreadable-download = Baixar como está
deck-refused = Não é possível abrir este link
deck-refused-about = Nada do que é seu foi alterado.
deck-not-here = Esta apresentação não está na estante deste navegador. Para levar uma apresentação a outro lugar, salve-a como arquivo ou escolha “Enviar a um professor”.
deck-file-empty = { $name } não contém uma apresentação. Escolha um arquivo feito com “Salvar como arquivo”.
deck-file-unreadable = O navegador não conseguiu ler { $name }.

deck-title = Título da apresentação
deck-present = Apresentar
deck-print = Imprimir atividades
deck-print-advice = Para imprimir esta apresentação, escolha “Imprimir atividades” na página dela.
deck-save = Salvar como arquivo
deck-saving = Criando o arquivo…
deck-saved = Salva como { $name }.
deck-more = Mais
deck-shelve = Copiar para a minha estante
deck-shelved = Agora há uma cópia desta apresentação na sua estante.
deck-duplicate = Fazer uma cópia
deck-copy-title = { $name } (cópia)
deck-delete = Excluir apresentação
deck-delete-question = Excluir esta apresentação?
deck-delete-about = “{ $name }” vai para as apresentações excluídas, abaixo da sua estante. Você pode recuperá-la de lá.
deck-in-bin = Você excluiu esta apresentação. Dá para recuperá-la na sua estante.
deck-linked = Altere o que quiser: a primeira alteração põe uma cópia na sua estante.
deck-holds-answers = Esta é a cópia do professor. Ela contém as respostas.
deck-is-copy = Você já alterou esta apresentação. Esta é a sua cópia.
deck-open-original = Abrir a original
deck-has-copy = Você também tem uma cópia alterada desta apresentação.
deck-open-copy = Abrir a sua cópia
deck-figure = Figura { $number }
deck-open-figure = Abrir a figura { $number } na página
deck-present-from = Apresentar daqui
deck-move-up = Subir
deck-move-down = Descer
deck-remove = Remover
deck-add-link = Adicionar uma figura pelo link
deck-appended = Figura { $number } adicionada.
deck-moved = Figura { $number } movida para a posição { $place }.
deck-removed = Figura { $number } removida.
deck-undo = Desfazer
deck-undid = A figura voltou para a posição { $place }.
deck-undid-adding = A figura adicionada foi retirada.

deck-slide-title = Título
deck-slide-note = Nota
deck-slide-answer = Resposta (os alunos não veem)
deck-slide-show-answer = Ver a resposta
deck-slide-from = Do passo
deck-slide-to = Ao passo
deck-slide-steps = de { $count }

deck-add-title = Pôr na apresentação
deck-add = Adicionar
deck-add-to = Adicionar a
deck-add-to-new = Uma nova apresentação
deck-add-to-copy = Minha cópia de “{ $name }”
deck-added =
    { $count ->
        [one] Pronto. Agora “{ $name }” tem { $count } figura.
       *[other] Pronto. Agora “{ $name }” tem { $count } figuras.
    }
deck-see = Ver apresentação
deck-done = Pronto
deck-add-elsewhere = Pôr em outra apresentação
deck-add-elsewhere-about =
    { $count ->
        [0] Esta apresentação não tem figuras para pôr na outra.
        [one] A figura desta apresentação vai para o fim da outra. Esta fica como está.
       *[other] As { $count } figuras desta apresentação vão para o fim da outra. Esta fica como está.
    }

deck-give = Entregar aos alunos
deck-give-about = Os alunos recebem os slides, para ler e jogar no próprio ritmo. O link e o arquivo deles não contêm nenhuma das suas respostas.
deck-give-file = Salvar o arquivo dos alunos
deck-give-qr = Código QR
deck-give-try = Ver o que eles veem
deck-class-file = { $name } para os alunos
deck-file-about = O arquivo não precisa de internet. Ele não roda no iPad nem no iPhone: neles, abra o link uma vez e adicione-o à Tela de Início.
deck-send = Enviar a um professor
deck-send-about =
    { $answers ->
        [yes] Este link contém a apresentação inteira como está agora, com as suas respostas. Para uma turma, escolha “Entregar aos alunos”.
       *[no] Este link contém a apresentação inteira como está agora. Quem abrir pode editar a própria cópia.
    }
deck-link = Link
deck-copy-link = Copiar link

deck-place = { $number } de { $count }
class-slides = Slides
class-previous = Slide anterior
class-next = Próximo slide
class-listed = { $number }. { $name }

present-name = Apresentação
present-place-at-end = { $number } de { $count } · Fim
present-end = Fim
present-back = Voltar
present-next = Avançar
present-quiz = Quiz
present-proof = Demonstração
present-dark = Escuro
present-keys = Teclas
present-leave = Sair
present-full-screen = Tela cheia
present-blank = A tela está apagada. Mostrar de novo
present-key-page-down = Page Down
present-key-page-up = Page Up
present-key-space = Espaço
present-key-home = Home
present-key-end = End
present-key-escape = Esc
present-does-next = Próximo passo, ou mostrar a resposta
present-does-previous = Passo anterior
present-does-first = Primeiro passo desta figura
present-does-last = Último passo desta figura
present-does-blank = Apagar a tela e mostrá-la de novo
present-does-quiz = Quiz: perguntar à turma antes de cada passo importante
present-does-proof = Mostrar ou ocultar a demonstração ao lado de um jogo
present-does-theme = Escuro ou claro
present-does-note = O título e a nota, em letras grandes
present-does-help = Esta lista
present-does-leave = Sair da tela cheia e, depois, da apresentação

worksheet-name = Folha de atividades
worksheet-back = Voltar à apresentação
worksheet-pages = Páginas
worksheet-both = Atividades e gabarito
worksheet-only = Só as atividades
worksheet-key-only = Só o gabarito
worksheet-variants = Versões
worksheet-variants-note = Cada versão tem seus próprios números e seu próprio gabarito. Suas notas e respostas ficam de fora, porque só valem para os seus números.
worksheet-variant-title = { $title } · versão { $number }
worksheet-print = Imprimir
worksheet-preparing = Resolvendo os problemas para o gabarito…
worksheet-stop = Parar
worksheet-warnings = Antes de imprimir
worksheet-warning = Problema { $number }: { $warning }
worksheet-pupil = Nome
worksheet-date = Data
worksheet-answer = Resposta
worksheet-key = Gabarito
worksheet-key-title = Gabarito: { $title }
