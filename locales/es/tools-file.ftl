tools-file-title = Elige qué números mostrar
tools-file-choose = Un archivo de concurso o una hoja de cálculo
tools-file-pasted = Lo que pegaste
tools-file-reading = Leyendo el archivo…
tools-file-unreadable = Este archivo no se puede leer. Elígelo otra vez.
tools-file-cannot-show = No se puede mostrar
