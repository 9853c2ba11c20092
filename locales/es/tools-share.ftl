share-title = Compartir esta figura
share-tabs = Qué compartir
share-tab-link = Enlace e imagen
share-tab-clip = Clip
share-tab-embed = Insertar
share-figure-title = { $game }: { $view }

share-link = Enlace
share-copy-link = Copiar enlace
share-copied = Copiado.
share-copy-refused = El navegador no permitió copiar. Selecciona el texto y cópialo tú.
share-send = Enviar
share-sheet-refused = El dispositivo no permitió enviarlo. Copia el enlace.
share-long-link = Este enlace tiene { $length } caracteres. Los programas de correo y de chat pueden cortarlo, y entonces no se abrirá. Es más seguro guardar un archivo.
share-challenge = Desafiar a alguien
share-challenge-note = Recibirá el reto para jugarlo, sin tus jugadas ni la respuesta.
share-qr = Código QR
share-qr-title = Escanea para abrir
share-qr-picture = Código QR del enlace
share-qr-fine = Este enlace es largo, así que su código es muy denso. Puede que haya que acercarse.
share-qr-too-long = Este enlace tiene { $length } caracteres, demasiados para un código QR. Envía el enlace o un archivo guardado.
share-offline = Usar sin conexión
share-offline-note = Un solo archivo que funciona sin internet. No funciona en un iPad ni en un iPhone: ahí, abre el sitio web una vez y añádelo a la pantalla de inicio.

share-address = Dirección pública
share-address-example = https://example.org/perfect-play/
share-address-file = Esta página es un archivo de este equipo, al que tus lectores no pueden acceder. ¿Dónde está publicada?
share-address-private = Esta página está en { $host }, adonde tus lectores no pueden acceder. ¿Dónde está publicada?
share-bad-address = { $text } no es una dirección web como https://example.org/perfect-play/.

share-drawing = Dibujando…
share-previous-step = Paso anterior
share-next-step = Paso siguiente
share-step = Paso
share-step-of = Paso { $step } de { $last }
share-png = PNG
share-svg = SVG
share-download-png = Descargar PNG
share-download-svg = Descargar SVG
share-picture-options = Nombres, colores y tamaño
share-theme = Tema
share-theme-light = Claro
share-theme-dark = Oscuro
share-theme-auto = Automático
share-names = Nombres
share-names-example = Como Amarillo, Turquesa
share-colors = Colores
share-color-player = Jugador { $number }
share-color-background = Fondo
share-color-ink = Texto
share-color-accent = Resaltado
share-colors-reset = Restablecer colores
share-caption = Leyenda
share-proof = Demostración
share-heading = Título
share-shape = Formato
share-shape-wide = Horizontal
share-shape-square = Cuadrado
share-shape-upright = Vertical
share-shape-fitted = Ajustado a la figura
share-width = Ancho
share-pixels-automatic = Automático, o píxeles
share-bad-pixels = Un tamaño debe ser un número de píxeles, no { $text }.

share-seconds = Segundos
share-seconds-automatic = Tiempo para leer cada paso
share-bad-seconds = La duración debe ser un número de segundos, no { $text }.
share-steps = Pasos
share-steps-example = Todos, o p. ej. 3..9
share-clip-play = Reproducir la vista previa
share-clip-stop = Parar la vista previa
share-clip-facts =
    { $steps ->
        [one] Muestra una imagen
       *[other] Muestra { $steps } pasos
    } en { $seconds ->
        [one] un segundo.
       *[other] { $seconds } segundos.
    }
share-download-mp4 = Descargar MP4
share-download-webm = Descargar WebM
share-download-gif = Descargar GIF
share-only-webm = Este navegador no puede crear un MP4, así que crea un video WebM. Algunos sitios solo aceptan MP4.
share-no-video = Este navegador no puede crear este video aquí. Sí puedes descargar un GIF.
share-video-failed = El navegador no pudo terminar el video. Prueba con un ancho menor, o con un GIF.
share-cannot-draw = El navegador no pudo dibujar la imagen. Prueba con un ancho menor.

share-progress = Exportación
share-stop = Parar
share-stopped = Detenido. No se guardó nada.
share-saved = Se guardó { $name } ({ $size } kB).
share-saved-webm = Se guardó { $name } ({ $size } kB). Es un WebM, porque este navegador no puede crear este MP4.

share-platform = Plataforma
share-snippet = Qué pegar
share-copy-snippet = Copiar código
share-fallback = Abre el enlace para ver esta figura.
share-html = HTML, Ghost o Jekyll
share-html-advice = Pega esto donde tu página admita scripts.
share-hugo = Hugo
share-hugo-once = Guarda esto como { $file }, una sola vez para todo tu sitio.
share-hugo-advice = Luego pega esto en tu artículo.
share-shortcode = Shortcode
share-copy-shortcode = Copiar shortcode
share-wordpress = WordPress
share-wordpress-advice = Pega esto en el editor de bloques. Si tu plan o tu perfil elimina los scripts, usa una imagen.
share-react = React
share-react-advice = Guarda esto como archivo .tsx o .jsx y usa su componente. Necesita React 19.
share-reveal = reveal.js
share-reveal-advice = Pega esto entre tus diapositivas. El control remoto recorre los pasos de la figura y luego sigue adelante.
share-iframe = Iframe: Moodle, Canvas
share-iframe-advice = Pega esto en la vista HTML del editor. Un iframe no puede crecer, así que para quienes leen en un teléfono deja su alto en 620 o más.
share-notion = Dirección: Notion
share-notion-advice = Pega esto donde un bloque para insertar contenido pida una dirección.
share-markdown = Markdown, con una imagen
share-markdown-clip = Markdown, con un GIF
share-markdown-advice = Al copiar también se guarda la imagen. Súbela y pon su dirección en lugar de su nombre.
share-frame = Marco
share-frameless-advice = Sin marco, pon en Fondo el color de tu propia página.
share-frameless-dark = Sin marco, esta figura tiene el texto claro y necesita una página oscura. Para una página clara, elige el tema Claro.
share-spoiler = Ocultar la respuesta
share-autoplay = Inicio automático
share-loop = Repetir
share-quiz = Preguntas
share-controls = Controles
share-controls-full = Todos
share-controls-minimal = Mínimos
share-controls-none = Ninguno
share-help = Ayuda
share-help-full = Siempre visible
share-help-ask = Si se pide
share-help-none = Ninguna
share-font = Fuente
share-font-example = Como Georgia, serif
share-bad-font = { $text } no es una lista de fuentes como Georgia, serif.
share-height = Alto

share-unaided-title = El enlace para tu clase
share-unaided-about = Dos estudiantes pueden compartir una pantalla. No reciben pistas, demostraciones ni ejemplos, y nada interrumpe su partida.
share-unaided-back = El interruptor desaparece al cerrar esto. Para recuperar aquí la ayuda, usa el botón Atrás de tu navegador.
