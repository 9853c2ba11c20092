lesson-present = Apresentar esta lição
lesson-open-deck = Abrir a apresentação
lesson-deck-note = Para professores: slides para mostrar, alterar ou imprimir.
lesson-not-opened = Não é possível abrir esta lição
lesson-unknown = Não existe a lição { $name }. As lições são { $lessons }.
