render-help-figure = O texto de uma figura, como 'nim?piles=8,6,3', um link para ela, ou - para ler da entrada padrão
render-help-output = O arquivo a gravar: .svg ou .png para o passo da figura, .gif ou .mp4 para um clipe
render-help-steps = Os passos de um clipe, incluindo o primeiro e o último [padrão: todos]
render-help-width = A largura em pixels, de 300 a 4000 [padrão: 800, ou 1280 para vídeo]
render-help-height = A altura em pixels, de 150 a 4000 [padrão: a necessária, ou 720 para vídeo sem --width]
render-help-duration = A duração de um clipe. Um clipe curto mantém os passos principais [padrão: tempo para ler cada passo]
render-help-title = Um título acima da imagem
render-help-theme = As cores
render-help-color = Uma cor sua, como player-1=#ffd23f. Os nomes são player-1 a player-6, background, ink e accent
render-help-no-caption = Omite a frase abaixo da imagem
render-help-no-font = Omite a fonte de um SVG, para uma página que já a tem
render-help-blank = Esconde as respostas: só o desafio e as tabelas vazias

render-solving = Resolvendo (Ctrl-C interrompe)
render-drawing = Desenhando (Ctrl-C interrompe)

render-bad-ending = O nome do arquivo deve terminar em .mp4, .svg, .png ou .gif. Não é o caso de { $name }.
render-steps-need-clip = --steps é para .gif ou .mp4. Para um só passo, ponha step=N na figura.
render-duration-needs-clip = --duration é para .gif ou .mp4.
render-bad-color = { $text } não é um nome com uma cor, como player-1=#ffd23f. Os nomes são { $names }.
render-no-area = A imagem não tem área.
render-not-a-file = Não foi possível gravar { $path }: não é um arquivo comum.
render-read-only = Não foi possível gravar { $path }: é somente leitura.
render-cannot-write = Não foi possível gravar { $path }: { $cause }.
render-no-ffmpeg =
    Um .mp4 precisa do programa ffmpeg, que não foi encontrado. Instale-o com “sudo apt install ffmpeg”
    no Debian ou no Ubuntu, “brew install ffmpeg” no macOS ou “winget install ffmpeg” no Windows.
    Um .gif não precisa de mais nada.
render-ffmpeg-failed = O programa ffmpeg não conseguiu fazer o vídeo: { $cause }
render-no-font = Nenhuma fonte deste computador tem “{ $letter }”. Para chinês, instale a Noto Sans CJK: no Debian ou no Ubuntu, o pacote fonts-noto-cjk. Um arquivo SVG não precisa de fonte aqui.
