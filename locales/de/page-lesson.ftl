lesson-present = Lektion präsentieren
lesson-open-deck = Foliensatz öffnen
lesson-deck-note = Für Lehrkräfte: Folien zum Zeigen, Ändern oder Drucken.
lesson-not-opened = Diese Lektion lässt sich nicht öffnen
lesson-unknown = Es gibt keine Lektion { $name }. Die Lektionen heißen { $lessons }.
