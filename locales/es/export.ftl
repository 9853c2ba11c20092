export-bad-width = El ancho debe estar entre { $least } y { $most } píxeles, no { $width }.
export-bad-height = El alto debe estar entre { $least } y { $most } píxeles, no { $height }.
export-odd-side = El ancho y el alto de un video deben ser números pares, y { $side } es impar.
export-bad-duration = Un clip debe durar entre { $least } y { $most } segundos.
export-long-title = Un título puede tener como máximo { $most } caracteres, y este tiene { $length }.
export-too-many-steps = Del paso { $first } al { $last } hay { $count } pasos, y en un clip caben como máximo { $most }. Elige menos pasos, o dale una duración al clip.
