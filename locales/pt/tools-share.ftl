share-title = Compartilhar esta figura
share-tabs = O que compartilhar
share-tab-link = Link e imagem
share-tab-clip = Clipe
share-tab-embed = Incorporar
share-figure-title = { $game }: { $view }

share-link = Link
share-copy-link = Copiar link
share-copied = Copiado.
share-copy-refused = O navegador não deixou copiar. Selecione o texto e copie à mão.
share-send = Enviar
share-sheet-refused = O aparelho não deixou enviar. Copie o link.
share-long-link = Este link tem { $length } caracteres. Programas de e-mail e de mensagens podem cortá-lo, e aí ele não abre. Um arquivo salvo é mais seguro.
share-challenge = Desafiar um amigo
share-challenge-note = A pessoa recebe o desafio para jogar, sem as suas jogadas nem a resposta.
share-qr = Código QR
share-qr-title = Escaneie para abrir
share-qr-picture = Código QR do link
share-qr-fine = Este link é longo, então o código fica bem miúdo. Talvez as pessoas precisem chegar mais perto.
share-qr-too-long = Este link tem { $length } caracteres e não cabe em um código QR. Envie o link ou um arquivo salvo.
share-offline = Salvar offline
share-offline-note = Um só arquivo, que funciona sem internet. Ele não roda no iPad nem no iPhone: neles, abra o site uma vez e adicione-o à Tela de Início.

share-address = Endereço público
share-address-example = https://example.org/perfect-play/
share-address-file = Esta página é um arquivo deste computador, que os seus leitores não conseguem acessar. Onde ela está publicada?
share-address-private = Esta página está em { $host }, que os seus leitores não conseguem acessar. Onde ela está publicada?
share-bad-address = { $text } não é um endereço da web como https://example.org/perfect-play/.

share-drawing = Desenhando…
share-previous-step = Passo anterior
share-next-step = Próximo passo
share-step = Passo
share-step-of = Passo { $step } de { $last }
share-png = PNG
share-svg = SVG
share-download-png = Baixar PNG
share-download-svg = Baixar SVG
share-picture-options = Nomes, cores e tamanho
share-theme = Tema
share-theme-light = Claro
share-theme-dark = Escuro
share-theme-auto = Automático
share-names = Nomes
share-names-example = Como Amarelo, Verde
share-colors = Cores
share-color-player = Jogador { $number }
share-color-background = Fundo
share-color-ink = Texto
share-color-accent = Destaque
share-colors-reset = Restaurar cores
share-caption = Legenda
share-proof = Demonstração
share-heading = Título
share-shape = Formato
share-shape-wide = Largo
share-shape-square = Quadrado
share-shape-upright = Vertical
share-shape-fitted = Ajustar à figura
share-width = Largura
share-pixels-automatic = Automático, ou pixels
share-bad-pixels = O tamanho deve ser um número de pixels, e não { $text }.

share-seconds = Segundos
share-seconds-automatic = Tempo para ler cada passo
share-bad-seconds = A duração deve ser um número de segundos, e não { $text }.
share-steps = Passos
share-steps-example = Todos, ou algo como 3..9
share-clip-play = Ver a prévia
share-clip-stop = Parar a prévia
share-clip-facts =
    { $steps ->
        [one] Mostra uma imagem
       *[other] Mostra { $steps } passos
    } em { $seconds ->
        [0] { $seconds } segundos.
        [one] { $seconds } segundo.
       *[other] { $seconds } segundos.
    }
share-download-mp4 = Baixar MP4
share-download-webm = Baixar WebM
share-download-gif = Baixar GIF
share-only-webm = Este navegador não cria MP4, então cria um vídeo WebM. Alguns sites só aceitam MP4.
share-no-video = Este navegador não consegue criar este vídeo aqui. Você ainda pode baixar um GIF.
share-video-failed = O navegador não conseguiu terminar o vídeo. Tente uma largura menor ou um GIF.
share-cannot-draw = O navegador não conseguiu desenhar a imagem. Tente uma largura menor.

share-progress = Exportação
share-stop = Parar
share-stopped = Interrompido. Nada foi salvo.
share-saved = Arquivo salvo: { $name } ({ $size } kB).
share-saved-webm = Arquivo salvo: { $name } ({ $size } kB). É um WebM, porque este navegador não consegue criar este MP4.

share-platform = Plataforma
share-snippet = O que colar
share-copy-snippet = Copiar código
share-fallback = Abra o link para ver esta figura.
share-html = HTML, Ghost ou Jekyll
share-html-advice = Cole isto onde a sua página permitir scripts.
share-hugo = Hugo
share-hugo-once = Uma só vez no seu site, salve isto como { $file }.
share-hugo-advice = Depois cole isto no seu post.
share-shortcode = Shortcode
share-copy-shortcode = Copiar shortcode
share-wordpress = WordPress
share-wordpress-advice = Cole isto no editor de blocos. Se o seu plano ou a sua função remove scripts, use uma imagem.
share-react = React
share-react-advice = Salve isto como arquivo .tsx ou .jsx e use o componente. Ele precisa do React 19.
share-reveal = reveal.js
share-reveal-advice = Cole isto entre os seus slides. O passador percorre os passos da figura e depois segue adiante.
share-iframe = Iframe: Moodle, Canvas
share-iframe-advice = Cole isto no modo HTML do editor. Um iframe não cresce sozinho, então para quem lê no celular deixe a altura em 620 ou mais.
share-notion = Endereço: Notion
share-notion-advice = Cole isto onde um bloco de incorporação pedir um endereço.
share-markdown = Markdown, com imagem
share-markdown-clip = Markdown, com GIF
share-markdown-advice = Copiar também salva a imagem. Envie-a para o seu site e ponha o endereço dela no lugar do nome.
share-frame = Moldura
share-frameless-advice = Sem moldura, use em Fundo a cor da sua página.
share-frameless-dark = Sem moldura, esta figura tem texto claro e precisa de uma página escura. Para uma página clara, escolha o tema Claro.
share-spoiler = Ocultar a resposta
share-autoplay = Iniciar sozinho
share-loop = Repetir
share-quiz = Quiz
share-controls = Controles
share-controls-full = Todos
share-controls-minimal = Mínimos
share-controls-none = Nenhum
share-help = Ajuda
share-help-full = Sempre à vista
share-help-ask = Quando pedida
share-help-none = Nenhuma
share-font = Fonte
share-font-example = Como Georgia, serif
share-bad-font = { $text } não é uma lista de fontes como Georgia, serif.
share-height = Altura

share-unaided-title = O link para a sua turma
share-unaided-about = Dois alunos podem dividir uma tela. Eles não recebem dica, demonstração nem exemplo, e nada interrompe o jogo.
share-unaided-back = A opção some quando você fecha esta janela. Para ter a ajuda de volta aqui, use o botão Voltar do navegador.
