typed-no-number = { $what }: no hay nada escrito. Escribe un número entero.
typed-not-whole = { $what }: { $text } no es un número entero.
typed-out-of-range = { $what }: { $text } no vale. Debe estar entre { $least } y { $most }.
typed-thousands = { $text } es ambiguo: puede ser un solo número con un separador. Escribe cada número entero sin separadores.
typed-not-a-choice = { $what }: { $text } no vale. Las opciones son: { $choices }.

typed-no-length = { $what }: no hay nada escrito. Escribe un número de km, como 5 o 2,5.
typed-not-a-length = { $what }: { $text } no es un número de km, como 2,5.
typed-too-fine = { $what }: { $text } tiene demasiados decimales. Deben ser metros enteros.
typed-length-thousands = { $text } es ambiguo: la coma puede separar los miles. Usa un punto decimal, o ningún separador.

typed-and = y
typed-empty-list = La lista está vacía. Escribe algunos números, como 8 6 3.
typed-empty-item = La lista tiene un elemento vacío después de { $after }.
typed-empty-first-item = La lista { $text } empieza con un elemento vacío.
typed-several-lists = Los paréntesis o corchetes de { $text } apartan algunos números. Deja solo los de una lista.
typed-call = { $text } es ambiguo: puede ser una función que crea una lista. Escribe solo los números.
typed-range = { $text } es ambiguo: puede ser un intervalo. Pon un espacio entre cada dos números.
typed-decimal-comma = { $text } es ambiguo: la coma puede ser decimal. Usa números enteros, con un solo tipo de separador.
