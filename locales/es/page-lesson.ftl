lesson-present = Presentar esta lección
lesson-open-deck = Abrir su presentación
lesson-deck-note = Para docentes: diapositivas para mostrar, cambiar o imprimir.
lesson-not-opened = Esta lección no se puede abrir
lesson-unknown = No existe la lección { $name }. Las lecciones son { $lessons }.
