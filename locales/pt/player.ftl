control-close = Fechar

player-name = { $game }: { $view }
player-board = Tabuleiro

player-previous = Passo anterior
player-next = Próximo passo
player-play = Iniciar
player-pause = Pausar
player-step = Passo
player-step-of = Passo { $step } de { $last }
player-step-in = Passo { $step } de { $last }: { $chapter }
player-speed = Velocidade
player-half-speed = ½×
player-times-speed = { $times }×
player-quiz = Fazer quiz
player-your-turn = Sua vez
player-show-answer = Ver a resposta
player-answer = Sua resposta
player-check = Conferir
player-reveal = Revelar
player-score = Acertos: { $right } de { $asked }
player-score-heard = O quiz acabou. Você acertou { $right } de { $asked }.
player-retry-missed =
    { $missed ->
        [one] Refazer a que errei
       *[other] Refazer as { $missed } que errei
    }
player-searching = Buscando
player-stop = Parar

player-undo = Desfazer
player-hint = Dica
player-show-move = Ver a jogada
player-hide-hint = Ocultar a dica
player-take-back = Voltar atrás
player-go-on = Seguir
player-try-again = Tentar de novo
player-play-again = Jogar de novo
player-show-why = Ver por quê

player-more = Mais
player-show-proof = Ver demonstração
player-hide-proof = Ocultar demonstração
player-show-all = Mostrar as jogadas
player-hide-all = Ocultar as jogadas
player-explain = Explicar esta posição
player-see-mistake = Ver o erro na jogada { $step }
player-redo = Refazer
player-new-game = Novo jogo
player-side = Seu lado
player-watch = Assistir
player-opponent = Adversário
player-your-move = Sua jogada
player-type-move = Digite a jogada
player-move = Jogar
