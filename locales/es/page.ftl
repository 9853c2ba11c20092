page-brand = Perfect Play
page-tab-title = { $name } · Perfect Play
page-door-title = Perfect Play: ¿puedes ganarle a la máquina?

page-games = Juegos
page-sections = Aprender y enseñar
page-puzzles = Retos
page-daily = Reto del día
page-lessons = Lecciones
page-teach = Enseñar
page-present = Presentar
page-add-to-deck = Añadir a presentación
page-decks = Presentaciones
page-read-lesson = Leer la lección
page-unaided = Sin ayuda, para una clase
page-share = Compartir
page-language = Idioma
page-machine-translations = Salvo el inglés, todos son traducciones automáticas. Ningún hablante nativo las ha revisado aún.
page-dark-theme = Tema oscuro
page-menu = Menú

page-views = Vistas
page-more-views = Más vistas
page-examples = Ejemplos
page-random = Reto al azar
page-open-file = Abrir un archivo de concurso o una hoja de cálculo…
page-paste-too-long = No se pegó nada: este campo admite como máximo { $most } caracteres.
page-rules = Reglas
page-keys = Las flechas izquierda y derecha dan un paso. Espacio reproduce o pausa. Inicio y Fin saltan a los extremos, y Tab lleva al tablero.
page-options = Opciones
label-page-moves = Jugadas hechas
label-page-moves-hint = Ninguna aún
label-page-names = Nombres
label-page-names-hint = Separados por comas
label-page-seed = Semilla
label-page-help = Ayuda
label-page-help-full = Siempre
label-page-help-ask = Si la pido
label-page-help-none = Nunca
page-help-never = «Nunca» también oculta esta lista. El botón Atrás del navegador la recupera.
page-back-to-game = Volver al juego

page-door-heading = ¿Puedes ganarle a una máquina que nunca falla?
page-door-heading-short = ¿Puedes ganarme?
page-just-show-me = Solo quiero ver cómo funciona
page-see-why = Ver por qué
page-ways-in = Más cosas que hacer
page-way-daily = *Reto del día:* { $game }
page-way-teaching = *¿Das clase?* Lecciones, diapositivas y hojas de trabajo
page-way-writing = *¿Escribes?* Pon una figura en tu artículo

page-ladders = Retos por juego
page-ladder = { $game }: retos
page-ladder-link = Todos los retos de { $game }
page-ladder-progress =
    { $is_complete ->
        [yes] Has resuelto los { $all }. ¡Muy bien!
       *[no] { $won ->
            [0] Hay { $all }. Cada uno enseña una idea nueva.
           *[other] Has resuelto { $won } de { $all }.
        }
    }
page-ladder-go =
    { $won ->
        [0] Empezar
       *[other] Seguir
    }
page-solved = Resuelto
page-rung = Reto { $number }: { $title }
page-who-starts = La próxima jugada es tuya, si quieres. *¿Quién debe empezar?*
page-i-start = Empiezo yo
page-you-start = Empieza la máquina
page-computer-starts = Empieza la máquina.
page-won = ¡Ganaste!
page-won-by = ¡Ganaste por { $most } a { $least }!
page-lost = Esta vez gano yo
page-lost-by = Gano yo, { $most } a { $least }
page-tied = Es un empate
page-next-puzzle = Siguiente reto
page-all-puzzles = Todos los retos
page-challenge = Desafiar a alguien

page-bad-link = Este enlace no se puede abrir. { $cause }
page-refused = Este enlace no se puede abrir
page-no-such-page = No existe la página { $name }.
page-nothing-changed = No se ha cambiado nada tuyo.
page-fetching = Cargando…
page-fetch-again = Reintentar
