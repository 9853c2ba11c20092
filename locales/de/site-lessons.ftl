site-lesson-title = { $name } · Perfect Play
site-lesson-sections = Bereiche
site-lesson-puzzles = Rätsel
site-lesson-list = Lektionen
site-lesson-languages = Sprache
site-lesson-machine-translations = Alle Sprachen außer Englisch sind maschinell übersetzt. Muttersprachler haben sie noch nicht geprüft.
site-lesson-still = JavaScript ist ausgeschaltet, deshalb zeigt jede Grafik nur ihren ersten Schritt. Schalte es ein, um zuzuschauen und zu spielen.
