deck-shelf = Tus presentaciones
deck-all = Todas las presentaciones
deck-shelf-about = Tus presentaciones solo se guardan en este navegador, y un navegador puede borrarlas. Safari lo hace tras una semana sin visitas. Por seguridad, guarda cada una como archivo.
deck-new = Nueva presentación
deck-open-file = Abrir un archivo
deck-no-decks = Aún no hay presentaciones
deck-no-figures = Aún no hay figuras
deck-first-steps = Empieza con la presentación ya hecha de una lección. O abre un juego, ve al paso que quieras y elige «Añadir a presentación» en Enseñar.
deck-see-lessons = Ver las lecciones
deck-open-game = Abrir un juego
deck-count =
    { $count ->
        [one] { $count } figura
       *[other] { $count } figuras
    }
deck-in-this-file = Guardada en este archivo.
deck-bin = Presentaciones eliminadas
deck-restore = Recuperar
deck-erase = Eliminar del todo
deck-erase-question = ¿Eliminarla para siempre?
deck-erase-about = No podrás recuperarla, salvo desde un archivo o un enlace que hayas guardado.
deck-keep = Conservarla

deck-file-none = Aún no hay copia en un archivo.
deck-file-outdated = Ha cambiado desde que la guardaste como archivo.
deck-file-current = Guardada como archivo.
deck-storage-unavailable = Esta página no puede usar el almacenamiento del navegador.
deck-storage-full = El almacenamiento de este navegador está lleno.
deck-unkept = { $cause } Tus cambios solo durarán hasta que cierres o recargues esta página. Para conservarlos, guarda la presentación como archivo.
deck-save-now = Guardar el archivo ahora
deck-unreadable = Una presentación de este navegador está dañada o es de un Perfect Play más reciente. Se deja como está.
deck-unreadable-download = Descargarla tal cual
deck-refused = Este enlace no se puede abrir
deck-refused-about = No se ha cambiado nada tuyo.
deck-not-here = Esta presentación no está en la biblioteca de este navegador. Para llevar una a otro lugar, guárdala como archivo o elige «Enviar a un colega».
deck-file-empty = { $name } no contiene ninguna presentación. Elige un archivo creado con «Guardar como archivo».
deck-file-unreadable = El navegador no pudo leer { $name }.

deck-title = Título de la presentación
deck-present = Presentar
deck-print = Imprimir hoja de trabajo
deck-print-advice = Para imprimir esta presentación, elige «Imprimir hoja de trabajo» en su página.
deck-save = Guardar como archivo
deck-saving = Creando el archivo…
deck-saved = Guardada como { $name }.
deck-more = Más
deck-shelve = Copiar a mi biblioteca
deck-shelved = Ya hay una copia de esta presentación en tu biblioteca.
deck-duplicate = Hacer una copia
deck-copy-title = { $name } (copia)
deck-delete = Eliminar la presentación
deck-delete-question = ¿Eliminar esta presentación?
deck-delete-about = «{ $name }» pasará a las presentaciones eliminadas, debajo de tu biblioteca. Desde ahí podrás recuperarla.
deck-in-bin = Eliminaste esta presentación. Puedes recuperarla desde tu biblioteca.
deck-linked = Cambia lo que quieras: con el primer cambio se guarda una copia en tu biblioteca.
deck-holds-answers = Esta es la copia para docentes. Incluye las respuestas.
deck-is-copy = Ya habías cambiado esta presentación. Esta es tu copia.
deck-open-original = Abrir la original
deck-has-copy = También tienes una copia modificada de esta presentación.
deck-open-copy = Abrir tu copia
deck-figure = Figura { $number }
deck-open-figure = Abrir la figura { $number } en la página
deck-present-from = Presentar desde aquí
deck-move-up = Subir
deck-move-down = Bajar
deck-remove = Quitar
deck-add-link = Añadir una figura con su enlace
deck-appended = Se añadió la figura { $number }.
deck-moved = La figura { $number } pasó al lugar { $place }.
deck-removed = Se quitó la figura { $number }.
deck-undo = Deshacer
deck-undid = La figura vuelve a estar en el lugar { $place }.
deck-undid-adding = La figura añadida ya no está.

deck-slide-title = Título
deck-slide-note = Nota
deck-slide-answer = Respuesta, oculta a estudiantes
deck-slide-show-answer = Ver la respuesta
deck-slide-from = Del paso
deck-slide-to = Al paso
deck-slide-steps = de { $count }

deck-add-title = Añadir a presentación
deck-add = Añadir
deck-add-to = Añadir a
deck-add-to-new = Una presentación nueva
deck-add-to-copy = Mi copia de «{ $name }»
deck-added =
    { $count ->
        [one] Listo. «{ $name }» tiene ahora { $count } figura.
       *[other] Listo. «{ $name }» tiene ahora { $count } figuras.
    }
deck-see = Ver la presentación
deck-done = Listo
deck-add-elsewhere = Añadir a otra presentación
deck-add-elsewhere-about =
    { $count ->
        [one] La figura de esta presentación irá al final de la otra. Esta se queda como está.
       *[other] Las { $count } figuras de esta presentación irán al final de la otra. Esta se queda como está.
    }

deck-give = Dar a la clase
deck-give-about = Tus estudiantes reciben las diapositivas, para leer y jugar a su ritmo. Su enlace y su archivo no incluyen ninguna de tus respuestas.
deck-give-file = Guardar el archivo de la clase
deck-give-qr = Código QR
deck-give-try = Ver lo que verán
deck-class-file = { $name } para estudiantes
deck-file-about = El archivo no necesita conexión. No funciona en un iPad ni en un iPhone: ahí, abre el enlace una vez y añádelo a la pantalla de inicio.
deck-send = Enviar a un colega
deck-send-about =
    { $answers ->
        [yes] Este enlace contiene toda la presentación tal como está ahora, con tus respuestas. Para tus estudiantes, elige «Dar a la clase».
       *[no] Este enlace contiene toda la presentación tal como está ahora. Quien lo abra podrá editar su propia copia.
    }
deck-link = Enlace
deck-copy-link = Copiar enlace

deck-place = { $number } de { $count }
class-slides = Diapositivas
class-previous = Diapositiva anterior
class-next = Diapositiva siguiente
class-listed = { $number }. { $name }

present-name = Presentación
present-place-at-end = { $number } de { $count } · Fin
present-end = Fin
present-back = Atrás
present-next = Seguir
present-quiz = Preguntas
present-proof = Por qué
present-dark = Oscuro
present-keys = Teclas
present-leave = Salir
present-full-screen = Pantalla completa
present-blank = La pantalla está oculta. Volver a mostrarla
present-key-page-down = Av Pág
present-key-page-up = Re Pág
present-key-space = Espacio
present-key-home = Inicio
present-key-end = Fin
present-key-escape = Esc
present-does-next = Paso siguiente, o ver la respuesta
present-does-previous = Paso anterior
present-does-first = Primer paso de esta figura
present-does-last = Último paso de esta figura
present-does-blank = Ocultar la pantalla y volver a mostrarla
present-does-quiz = Preguntas: preguntar a la clase antes de cada paso clave
present-does-proof = Por qué: mostrar u ocultar la demostración junto a una partida
present-does-theme = Oscuro o claro
present-does-note = El título y la nota, en letra grande
present-does-help = Esta lista
present-does-leave = Salir de la pantalla completa, y luego de la presentación

worksheet-name = Hoja de trabajo
worksheet-back = Volver a la presentación
worksheet-pages = Páginas
worksheet-both = Hoja de trabajo y soluciones
worksheet-only = Solo la hoja de trabajo
worksheet-key-only = Solo las soluciones
worksheet-variants = Variantes
worksheet-variants-note = Cada variante tiene sus propios números y sus propias soluciones. Tus notas y respuestas no se incluyen, porque solo valen para tus números.
worksheet-variant-title = { $title } · variante { $number }
worksheet-print = Imprimir
worksheet-preparing = Resolviendo los problemas para las soluciones…
worksheet-stop = Parar
worksheet-warnings = Antes de imprimir
worksheet-warning = Problema { $number }: { $warning }
worksheet-pupil = Nombre
worksheet-date = Fecha
worksheet-answer = Respuesta
worksheet-key = Soluciones
worksheet-key-title = Soluciones: { $title }
