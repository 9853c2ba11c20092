site-name = Perfect Play
site-title = Perfect Play: ¿puedes ganarle a la máquina?
site-summary = Tres pequeños juegos que siempre puedes ganar, si sabes cómo. Juega, pierde y descubre por qué.

site-loading = Cargando Perfect Play…

site-needs-scripts = Perfect Play necesita JavaScript. Actívalo para esta página y recárgala.
site-needs-wasm = Perfect Play necesita WebAssembly. Este navegador no lo tiene, o lo tiene desactivado.
site-old-browser = Perfect Play necesita un navegador más reciente, como Safari 16.4 o Chrome 111.
site-not-downloaded = No se pudo descargar Perfect Play. Revisa la conexión y recarga la página.
site-file-is-cut = A este archivo le falta el final. Pide una copia nueva, o guárdalo otra vez.
site-fault-at-start = Algo salió mal al iniciar Perfect Play. Recarga la página para intentarlo de nuevo.
site-fault = Algo salió mal y Perfect Play se detuvo. Recarga la página: tu figura sigue guardada en la dirección.
site-frame-not-downloaded = No se pudo cargar esta figura. Revisa la conexión y recarga la página.

site-part-not-downloaded = No se pudo descargar esa parte de Perfect Play. Revisa la conexión e inténtalo de nuevo.
site-part-unknown = Esta copia de Perfect Play no incluye «{ $name }».
site-copy-is-cut = Solo llegó una parte del archivo, así que no se guardó nada. Revisa la conexión e inténtalo de nuevo.
