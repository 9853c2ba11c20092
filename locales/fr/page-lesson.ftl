lesson-present = Présenter cette leçon
lesson-open-deck = Ouvrir son diaporama
lesson-deck-note = Pour les enseignants : des diapositives à projeter, modifier ou imprimer.
lesson-not-opened = Impossible d’ouvrir cette leçon
lesson-unknown = Il n’y a pas de leçon { $name }. Les leçons sont { $lessons }.
