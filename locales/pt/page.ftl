page-brand = Perfect Play
page-tab-title = { $name } · Perfect Play
page-door-title = Perfect Play: você consegue vencer o computador?

page-games = Jogos
page-sections = Aprender e ensinar
page-puzzles = Desafios
page-daily = Desafio do dia
page-lessons = Lições
page-teach = Ensinar
page-present = Apresentar
page-add-to-deck = Pôr na apresentação
page-decks = Apresentações
page-read-lesson = Ler a lição
page-unaided = Sem ajuda, para a turma
page-share = Compartilhar
page-language = Idioma
page-machine-translations = Todos, menos o inglês, são traduções automáticas. Nenhum falante nativo as revisou ainda.
page-dark-theme = Tema escuro
page-menu = Menu

page-views = Visualizações
page-more-views = Mais
page-examples = Exemplos
page-random = Desafio aleatório
page-open-file = Abrir arquivo de competição ou planilha…
page-paste-too-long = Nada foi colado: este campo aceita no máximo { $most } caracteres.
page-rules = Regras
page-keys = As setas para a esquerda e para a direita andam um passo. Espaço inicia ou pausa. Home e End saltam, e Tab leva ao tabuleiro.
page-options = Opções
label-page-moves = Jogadas feitas
label-page-moves-hint = Nenhuma ainda
label-page-names = Nomes
label-page-names-hint = Separados por vírgulas
label-page-seed = Semente
label-page-help = Ajuda
label-page-help-full = Sempre
label-page-help-ask = Se eu pedir
label-page-help-none = Nunca
page-help-never = “Nunca” também esconde esta lista. O botão Voltar do navegador a traz de volta.
page-back-to-game = Voltar ao jogo

page-door-heading = Consegue vencer um computador que nunca erra?
page-door-heading-short = Consegue me vencer?
page-just-show-me = Só me mostre como funciona
page-see-why = Ver por quê
page-ways-in = Explore mais
page-way-daily = *Desafio do dia:* { $game }
page-way-teaching = *Dá aulas?* Lições, slides e atividades
page-way-writing = *Escreve?* Ponha uma figura no seu post

page-ladders = Desafios por jogo
page-ladder = { $game }: desafios
page-ladder-link = Todos os desafios de { $game }
page-ladder-progress =
    { $is_complete ->
        [yes] Você resolveu todos os { $all }. Parabéns!
       *[no]
            { $won ->
                [0] São { $all }. Cada um ensina uma ideia nova.
               *[other] Você resolveu { $won } de { $all }.
            }
    }
page-ladder-go =
    { $won ->
        [0] Começar
       *[other] Continuar
    }
page-solved = Resolvido
page-rung = Desafio { $number }: { $title }
page-who-starts = A próxima jogada é sua, se quiser. *Quem deve começar?*
page-i-start = Eu começo
page-you-start = O computador
page-computer-starts = O computador começa.
page-won = Você venceu!
page-won-by = Você venceu por { $most } a { $least }!
page-lost = Desta vez eu venci
page-lost-by = Venci por { $most } a { $least }
page-tied = Deu empate
page-next-puzzle = Próximo desafio
page-all-puzzles = Todos os desafios
page-challenge = Desafiar um amigo

page-bad-link = Não é possível abrir este link. { $cause }
page-refused = Não é possível abrir este link
page-no-such-page = Não existe a página { $name }.
page-nothing-changed = Nada do que é seu foi alterado.
page-fetching = Carregando…
page-fetch-again = Tentar de novo
