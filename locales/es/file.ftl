file-coin = Moneda
file-pile = Montón
file-count =
    { $kind ->
        [cases] Número de casos
        [piles] Número de montones
       *[coins] Número de monedas
    }

file-at-line = Línea { $line }: { $cause }
file-in-case = Caso { $case }, línea { $line }: { $cause }
file-after-cases = Después del caso { $cases }, el último, línea { $line }: { $cause }

file-empty = La entrada está vacía.
file-workbook = Esto es un libro de hojas de cálculo o un archivo comprimido, no texto. Guarda la hoja como CSV.
file-no-number = { $text } no contiene ningún número.
file-brackets = { $text } es ambiguo: los paréntesis pueden significar un signo menos. Escríbelo sin ellos.
file-rounded = Puede que { $text } esté redondeado. Guarda la hoja con todas las cifras de sus números.
file-long-word = { $text } es demasiado largo para ser un número.
file-left-over = Sobra { $text }. ¿Alguna cantidad se queda corta?
file-ends-in-case =
    { $kind ->
        [piles] La entrada termina antes de tiempo. Montones leídos de este caso: { $read } de { $size }.
       *[coins] La entrada termina antes de tiempo. Monedas leídas de este caso: { $read } de { $size }.
    }
file-ends-before-case = La entrada termina antes de este caso, pero su número de casos es { $cases }.
file-no-closing-zero = La entrada termina sin su 0 final.
file-no-list = { $text } no es una lista de números.
file-empty-under-header = Hay una celda vacía bajo el encabezado { $header }.
file-total = La celda que está bajo { $header } parece un total. Quítala.
file-not-one-column = { $text } no encaja en una sola fila o columna de números. Quita las otras columnas, los totales, las notas y los separadores de miles.

file-long-list = Una lista puede ocupar como máximo 32 MB. Pon delante cuántos números tiene y usa --single.
file-fits-single = { $cause } La entrada encajaría con --single: un solo caso, sin el número de casos.
file-fits-zero = { $cause } La entrada encajaría con --until-zero: casos sin su número delante, y un 0 al final.
file-fits-both = La entrada se puede leer de dos maneras. Si su último 0 solo marca el final, usa --until-zero. Si empieza con el número de casos y el último está vacío, usa --counted.
file-starts-with-no-count = { $cause } Este formato empieza con una cantidad, y no lleva título, encabezado ni comas. Para una fila o columna de una hoja de cálculo, usa --list.

file-too-large = Es demasiado largo: la página lee como máximo 32 MB.
file-too-many-cases = La página abre archivos de { $most } casos como máximo.
file-too-many-values = Esta lista tiene más de { $most } números, demasiados para dibujarlos. El comando «perfect-play judge» puede resolverla.
file-no-cases = El archivo no tiene casos.
file-empty-case = Este caso está vacío.
file-case-too-long =
    { $kind ->
        [piles] Este caso tiene { $count } montones, demasiados para dibujarlos. El comando «perfect-play judge nim» puede resolverlo.
       *[coins] Este caso tiene { $count } monedas, y una figura muestra como máximo { $most }. El comando «perfect-play judge coins» puede resolverlo.
    }

file-skipped-headings =
    { $lines ->
        [one] Se omitió el encabezado { $last }.
       *[other] Se omitieron { $lines } líneas de encabezados, hasta { $last }.
    }
file-skipped-label = Se omitió la etiqueta { $label }.
file-skipped-remark = Se omitió el comentario { $text }.
file-skipped-words = Se omitieron las palabras que hay junto a los números.
file-skipped-start = Se omitió el principio vacío de la fila.
file-skipped-end = Se omitió el final vacío de la fila. ¿Falta ahí algún número?
file-skipped-rows = Filas vacías omitidas: { $rows }.
file-several-lines = Estos números no están en una sola fila o columna. Se pueden leer línea por línea, como una sola lista.
file-in-doubt =
    { $kind ->
        [piles] El primer número puede ser un montón o decir cuántos hay. Elige lo que querías decir.
       *[coins] El primer número puede ser una moneda o decir cuántas hay. Elige lo que querías decir.
    }

file-reading-list =
    { $kind ->
        [piles] { $count ->
            [one] Cada número es un montón (1 montón)
           *[other] Cada número es un montón ({ $count } montones)
        }
       *[coins] { $count ->
            [one] Cada número es una moneda (1 moneda)
           *[other] Cada número es una moneda ({ $count } monedas)
        }
    }
file-reading-single =
    { $kind ->
        [piles] { $count ->
            [one] La cantidad y luego los montones (1 montón)
           *[other] La cantidad y luego los montones ({ $count } montones)
        }
       *[coins] { $count ->
            [one] La cantidad y luego las monedas (1 moneda)
           *[other] La cantidad y luego las monedas ({ $count } monedas)
        }
    }
file-reading-case =
    { $kind ->
        [piles] { $count ->
            [one] Caso { $number } (1 montón)
           *[other] Caso { $number } ({ $count } montones)
        }
       *[coins] { $count ->
            [one] Caso { $number } (1 moneda)
           *[other] Caso { $number } ({ $count } monedas)
        }
    }
file-reading-zero =
    { $kind ->
        [piles] { $count ->
            [one] Con un 0 al final: caso { $number } (1 montón)
           *[other] Con un 0 al final: caso { $number } ({ $count } montones)
        }
       *[coins] { $count ->
            [one] Con un 0 al final: caso { $number } (1 moneda)
           *[other] Con un 0 al final: caso { $number } ({ $count } monedas)
        }
    }
