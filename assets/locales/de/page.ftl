## The web page around the game.

page-description = Knack in zehn Versuchen einen geheimen Code aus bunten Figuren.
page-download = Download
page-loading = Lädt…
page-starting = Startet…
page-reload = Neu laden
page-needs-javascript = Das Spiel braucht JavaScript. Schalte es ein und lade neu.
page-needs-feature = Das Spiel braucht { $detail }. In diesem Browser fehlt das oder ist ausgeschaltet. Aktualisiere ihn, prüfe seine Einstellungen oder nimm einen anderen.
page-not-downloaded = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung und lade neu.
page-server-answered = Der Server meldet { $detail }.
page-damaged = Der Download war beschädigt, oder dieser Browser ist zu alt für das Spiel. Lade neu, um es noch einmal zu versuchen.
page-crashed = Das Spiel ist leider abgestürzt. Lade neu, um beim letzten Spielstand weiterzumachen.
page-graphics-failing = Die Grafik dieses Geräts fällt immer wieder aus. Schließe andere Tabs oder Apps und lade neu.
page-graphics-restarting = Die Grafik startet neu…
page-copy = Kopieren
page-close = Schließen
page-send = Senden
page-file-ready = Diese Datei ist fertig:
page-paste-here = Füge den Link oder die Nachricht hier ein:
page-preview = Im Tresor ist ein Code versteckt. Knackst du ihn? Läuft im Browser, ganz ohne Installation.
page-preview-picture = Eine Tresortür zwischen vier bunten Figuren
page-kind = Codeknacker-Spiel
page-keywords = Rätsel;Logik;Denkspiel;Knobeln;Steckspiel;
