file-coin = Pièce
file-pile = Tas
file-count =
    { $kind ->
        [cases] Nombre de cas
        [piles] Nombre de tas
       *[coins] Nombre de pièces
    }

file-at-line = Ligne { $line } : { $cause }
file-in-case = Cas { $case }, ligne { $line } : { $cause }
file-after-cases = Après le cas { $cases }, le dernier, ligne { $line } : { $cause }

file-empty = L’entrée est vide.
file-workbook = C’est un classeur ou une archive, pas du texte. Enregistre la feuille en CSV.
file-no-number = { $text } ne contient aucun nombre.
file-brackets = { $text } est ambigu : ses parenthèses indiquent peut-être un signe moins. Écris-le sans elles.
file-rounded = { $text } a peut-être été arrondi. Enregistre la feuille avec tous les chiffres de ses nombres.
file-long-word = { $text } est trop long pour être un nombre.
file-left-over = { $text } est en trop. Un effectif est-il trop petit ?
file-ends-in-case =
    { $kind ->
        [piles] L’entrée s’arrête après { $read } des { $size } tas de ce cas.
       *[coins] L’entrée s’arrête après { $read } des { $size } pièces de ce cas.
    }
file-ends-before-case = L’entrée s’arrête avant ce cas, alors qu’elle annonce { $cases } cas.
file-no-closing-zero = L’entrée s’arrête sans son 0 final.
file-no-list = { $text } n’est pas une liste de nombres.
file-empty-under-header = Une cellule sous l’en-tête { $header } est vide.
file-total = La cellule sous { $header } ressemble à un total. Supprime-la.
file-not-one-column = { $text } ne rentre pas dans une seule ligne ou une seule colonne de nombres. Supprime les autres colonnes, les totaux, les notes et les séparateurs de milliers.

file-long-list = Une liste fait au plus 32 Mo. Mets son effectif au début et utilise --single.
file-fits-single = { $cause } L’entrée conviendrait à --single : un seul cas, sans nombre de cas.
file-fits-zero = { $cause } L’entrée conviendrait à --until-zero : des cas non précédés de leur nombre, et terminés par un 0.
file-fits-both = L’entrée peut se lire de deux façons. Si son dernier 0 ne fait que la terminer, utilise --until-zero. Si elle commence par un nombre de cas, et que le dernier est vide, utilise --counted.
file-starts-with-no-count = { $cause } Ce format commence par un effectif, et n’a ni titre, ni en-tête, ni virgules. Pour une ligne ou une colonne de tableur, utilise --list.

file-too-large = C’est trop long : la page lit au plus 32 Mo.
file-too-many-cases = La page ouvre des fichiers d’au plus { $most } cas.
file-too-many-values = Cette liste a plus de { $most } nombres : c’est trop pour la dessiner. La commande « perfect-play judge » peut la résoudre.
file-no-cases = Le fichier ne contient aucun cas.
file-empty-case = Ce cas est vide.
file-case-too-long =
    { $kind ->
        [piles] Ce cas a { $count } tas : c’est trop pour le dessiner. La commande « perfect-play judge nim » peut le résoudre.
       *[coins] Ce cas a { $count } pièces, et une figure en montre au plus { $most }. La commande « perfect-play judge coins » peut le résoudre.
    }

file-skipped-headings =
    { $lines ->
        [one] Le titre { $last } a été ignoré.
       *[other] { $lines } lignes de titres ont été ignorées, jusqu’à { $last }.
    }
file-skipped-label = L’étiquette { $label } a été ignorée.
file-skipped-remark = La remarque { $text } a été ignorée.
file-skipped-words = Les mots à côté des nombres ont été ignorés.
file-skipped-start = Le début vide de la ligne a été ignoré.
file-skipped-end = La fin vide de la ligne a été ignorée. Y manque-t-il un nombre ?
file-skipped-rows = Lignes vides ignorées : { $rows }.
file-several-lines = Ces nombres ne sont pas sur une seule ligne ou une seule colonne. On peut les lire ligne par ligne, comme une seule liste.
file-in-doubt =
    { $kind ->
        [piles] Le premier nombre peut être un tas ou un effectif. Choisis ce que tu voulais dire.
       *[coins] Le premier nombre peut être une pièce ou un effectif. Choisis ce que tu voulais dire.
    }

file-reading-list =
    { $kind ->
        [piles] Chaque nombre est un tas ({ $count } tas)
       *[coins]
            { $count ->
                [one] Chaque nombre est une pièce ({ $count } pièce)
               *[other] Chaque nombre est une pièce ({ $count } pièces)
            }
    }
file-reading-single =
    { $kind ->
        [piles] Un effectif, puis les tas ({ $count } tas)
       *[coins]
            { $count ->
                [one] Un effectif, puis les pièces ({ $count } pièce)
               *[other] Un effectif, puis les pièces ({ $count } pièces)
            }
    }
file-reading-case =
    { $kind ->
        [piles] Cas { $number } ({ $count } tas)
       *[coins]
            { $count ->
                [one] Cas { $number } ({ $count } pièce)
               *[other] Cas { $number } ({ $count } pièces)
            }
    }
file-reading-zero =
    { $kind ->
        [piles] Terminé par un 0 : cas { $number } ({ $count } tas)
       *[coins]
            { $count ->
                [one] Terminé par un 0 : cas { $number } ({ $count } pièce)
               *[other] Terminé par un 0 : cas { $number } ({ $count } pièces)
            }
    }
