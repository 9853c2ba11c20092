render-help-figure = Una cadena de figura como 'nim?piles=8,6,3', un enlace a una, o - para leerla de la entrada estándar
render-help-output = El archivo de salida: .svg o .png para el paso de la figura, .gif o .mp4 para un clip
render-help-steps = Los pasos de un clip, incluidos el primero y el último [por defecto: todos]
render-help-width = El ancho en píxeles, de 300 a 4000 [por defecto: 800, o 1280 para un video]
render-help-height = El alto en píxeles, de 150 a 4000 [por defecto: el necesario, o 720 para un video sin --width]
render-help-duration = La duración de un clip. Uno corto conserva los pasos clave [por defecto: el tiempo de leer cada paso]
render-help-title = Un título sobre la imagen
render-help-theme = Los colores
render-help-color = Un color propio, como player-1=#ffd23f. Los nombres son de player-1 a player-6, background, ink y accent
render-help-no-caption = Omite la frase que va bajo la imagen
render-help-no-font = No incluye la fuente en un SVG, para una página que ya la tiene
render-help-blank = Oculta las respuestas: solo el problema y las tablas vacías

render-solving = Resolviendo (Ctrl-C para detener)
render-drawing = Dibujando (Ctrl-C para detener)

render-bad-ending = El nombre del archivo debe terminar en .mp4, .svg, .png o .gif, y { $name } no lo cumple.
render-steps-need-clip = --steps es para un .gif o un .mp4. Para un solo paso, pon step=N en la figura.
render-duration-needs-clip = --duration es para un .gif o un .mp4.
render-bad-color = { $text } no es un nombre y un color, como player-1=#ffd23f. Los nombres son { $names }.
render-no-area = La imagen no tiene superficie.
render-not-a-file = No se puede escribir { $path }: no es un archivo normal.
render-read-only = No se puede escribir { $path }: es de solo lectura.
render-cannot-write = No se puede escribir { $path }: { $cause }.
render-no-ffmpeg =
    Un .mp4 necesita el programa ffmpeg, que no se encontró. Instálalo con «sudo apt install ffmpeg»
    en Debian o Ubuntu, «brew install ffmpeg» en macOS o «winget install ffmpeg» en Windows.
    Un .gif no necesita nada más.
render-ffmpeg-failed = El programa ffmpeg no pudo crear el video: { $cause }
render-no-font = Ninguna fuente de este equipo tiene «{ $letter }». Para el chino, instala Noto Sans CJK: en Debian o Ubuntu, el paquete fonts-noto-cjk. Un archivo SVG no necesita ninguna fuente aquí.
