typed-no-number = { $what } : c’est vide. Tape un nombre entier.
typed-not-whole = { $what } : { $text } n’est pas un nombre entier.
typed-out-of-range = { $what } : { $text } n’est pas permis. Il faut une valeur de { $least } à { $most }.
typed-thousands = { $text } est ambigu : c’est peut-être un seul nombre avec un séparateur. Écris chaque entier sans séparateur.
typed-not-a-choice = { $what } : { $text } n’est pas permis. Choisis parmi : { $choices }.

typed-no-length = { $what } : c’est vide. Tape un nombre de km, comme 5 ou 2,5.
typed-not-a-length = { $what } : { $text } n’est pas un nombre de km, comme 2,5.
typed-too-fine = { $what } : { $text } est trop précis. Il faut un nombre entier de mètres.
typed-length-thousands = { $text } est ambigu : sa virgule sépare peut-être les milliers. Utilise un point décimal, ou aucun séparateur.

typed-and = et
typed-empty-list = La liste est vide. Tape des nombres, comme 8 6 3.
typed-empty-item = La liste a un élément vide après { $after }.
typed-empty-first-item = La liste { $text } commence par un élément vide.
typed-several-lists = Dans { $text }, des parenthèses ou des crochets isolent certains nombres. Ne garde que les nombres d’une seule liste.
typed-call = { $text } est ambigu : c’est peut-être une fonction qui crée une liste. Tape seulement les nombres.
typed-range = { $text } est ambigu : c’est peut-être un intervalle. Mets une espace entre deux nombres.
typed-decimal-comma = { $text } est ambigu : sa virgule est peut-être décimale. Utilise des entiers, avec une seule sorte de séparateur.
