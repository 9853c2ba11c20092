export-bad-width = La largeur doit aller de { $least } à { $most } pixels, pas { $width }.
export-bad-height = La hauteur doit aller de { $least } à { $most } pixels, pas { $height }.
export-odd-side = La largeur et la hauteur d’une vidéo doivent être paires, et { $side } est impair.
export-bad-duration = Un clip doit durer de { $least } à { $most } secondes.
export-long-title = Un titre peut avoir au plus { $most } caractères, et celui-ci en a { $length }.
export-too-many-steps = De { $first } à { $last }, cela fait { $count } étapes, et un clip en contient au plus { $most }. Choisis moins d’étapes, ou donne une durée au clip.
