export-bad-width = A largura deve ser de { $least } a { $most } pixels, e não { $width }.
export-bad-height = A altura deve ser de { $least } a { $most } pixels, e não { $height }.
export-odd-side = A largura e a altura de um vídeo devem ser números pares, e { $side } é ímpar.
export-bad-duration = Um clipe deve durar de { $least } a { $most } segundos.
export-long-title = Um título pode ter no máximo { $most } caracteres, e este tem { $length }.
export-too-many-steps = Do passo { $first } ao { $last } são { $count } passos, e em um clipe cabem no máximo { $most }. Escolha menos passos ou defina a duração do clipe.
