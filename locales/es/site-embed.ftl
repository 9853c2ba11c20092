site-embed-title = Perfect Play
site-embed-loading = Cargando la figura…
site-embed-no-script = Esta figura necesita JavaScript.
site-embed-crashed = Esta figura se detuvo por un error. Recarga la página para iniciarla de nuevo.
