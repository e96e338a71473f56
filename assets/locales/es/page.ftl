## The web page around the game.

page-description = Descifra un código oculto de fichas de colores en diez intentos.
page-download = Descargar
page-loading = Cargando…
page-starting = Iniciando…
page-reload = Recargar
page-needs-javascript = El juego necesita JavaScript. Actívalo y recarga.
page-needs-feature = El juego necesita { $detail }, y este navegador no lo tiene o lo desactivó. Actualiza el navegador, revisa sus ajustes o prueba con otro.
page-not-downloaded = No se pudo descargar el juego. Revisa tu conexión y recarga.
page-server-answered = El servidor respondió { $detail }.
page-damaged = La descarga llegó dañada, o este navegador es demasiado antiguo para el juego. Recarga para probar de nuevo.
page-crashed = Lo sentimos, el juego falló. Recarga para seguir desde lo último que se guardó.
page-graphics-failing = Los gráficos de este dispositivo fallan una y otra vez. Cierra otras pestañas o aplicaciones y recarga.
page-graphics-restarting = Reiniciando los gráficos…
page-copy = Copiar
page-close = Cerrar
page-send = Enviar
page-file-ready = Este archivo está listo:
page-paste-here = Pega aquí el enlace o el mensaje:
page-preview = Hay un código oculto en la bóveda. ¿Puedes descifrarlo? Se juega en el navegador, sin instalar nada.
page-preview-picture = La puerta de una bóveda entre cuatro fichas de colores
page-kind = Juego de descifrar códigos
page-keywords = enigma;rompecabezas;lógica;deducción;fichas;
