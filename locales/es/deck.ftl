deck-untitled = Presentación sin título
deck-slide-name = { $game }: { $view }
deck-slide-unopened = Una figura que no se puede abrir

deck-cut-off = Esta presentación está cortada: falta el final de su enlace. Pide el enlace entero, o un archivo.
deck-damaged = Esta presentación está dañada: su enlace o su archivo ha cambiado. Pide una copia nueva.
deck-newer = Esta presentación es de un Perfect Play más reciente: su formato es el { $version }, y esta página lee el { $known }. Ábrela en el sitio donde se creó.
deck-bad-version = Esta presentación está dañada: { $version } no es un número de formato.
deck-stored-unreadable = La presentación guardada en este navegador está dañada o es de un Perfect Play más reciente. Se deja como está.

deck-problem-unopened = Esta figura no se puede dibujar. { $cause }
deck-problem-no-data = No se pudieron descargar sus resultados guardados, así que su gráfico está incompleto.
deck-problem-stopped = Detuviste la búsqueda, así que puede que falte su respuesta en las soluciones.
deck-problem-repeated = Encontramos pocos retos de esta dificultad, así que algunas variantes tienen los mismos números.
