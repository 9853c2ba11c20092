typed-no-number = { $what }: o campo está vazio. Digite um número inteiro.
typed-not-whole = { $what }: { $text } não é um número inteiro.
typed-out-of-range = { $what }: { $text } não é permitido. O valor deve ser de { $least } a { $most }.
typed-thousands = { $text } é ambíguo: pode ser um só número com um separador. Escreva cada número inteiro sem separador.
typed-not-a-choice = { $what }: { $text } não é permitido. As opções são: { $choices }.

typed-no-length = { $what }: o campo está vazio. Digite um número de km, como 5 ou 2,5.
typed-not-a-length = { $what }: { $text } não é um número de km, como 2,5.
typed-too-fine = { $what }: { $text } tem casas decimais demais. Use metros inteiros.
typed-length-thousands = { $text } é ambíguo: a vírgula pode estar separando milhares. Aqui, use um ponto para os decimais, ou nenhum separador.

typed-and = e
typed-empty-list = A lista está vazia. Digite alguns números, como 8 6 3.
typed-empty-item = A lista tem um item vazio depois de { $after }.
typed-empty-first-item = A lista { $text } começa com um item vazio.
typed-several-lists = Os parênteses ou colchetes em { $text } separam alguns números. Deixe só os números de uma lista.
typed-call = { $text } é ambíguo: pode ser uma função que cria uma lista. Digite só os números.
typed-range = { $text } é ambíguo: pode ser um intervalo. Ponha um espaço entre dois números.
typed-decimal-comma = { $text } é ambíguo: a vírgula pode ser de um número decimal. Use números inteiros, com um só tipo de separador.
