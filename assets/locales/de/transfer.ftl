## Exporting and importing the save.

transfer-about = Eine Datei enthält deinen ganzen Spielstand.
export-detail = Spielstand sichern
import-detail = Spielstand laden
progress-link = Spielstand-Link
progress-link-detail = Fürs neue Handy, ohne Datei
paste-a-link = Link einfügen
transfer-keep-own = Von diesem Gerät
transfer-take-theirs = Aus der Datei

transfer-found =
    { $count ->
        [0] Es gibt noch keinen Export
       *[other] Wähle einen Export
    }
transfer-folder = Exporte liegen in „{ $folder }“.
transfer-drop = Oder zieh eine Datei hierher.
transfer-dated = Spielstand vom { $date }
import-counter-matches = Beendete Partien
import-counter-days = Tagesergebnisse
import-counter-puzzles = Gelöste Rätsel
import-counter-unfinished = Offene Partien
import-finished =
    { $count ->
        [one] { $count } beendete Partie
       *[other] { $count } beendete Partien
    }
import-days =
    { $count ->
        [one] { $count } Tagesergebnis
       *[other] { $count } Tagesergebnisse
    }
import-puzzles =
    { $count ->
        [one] { $count } gelöstes Rätsel
       *[other] { $count } gelöste Rätsel
    }
import-unfinished =
    { $count ->
        [one] { $count } offene Partie
       *[other] { $count } offene Partien
    }
import-adds = Diese Datei fügt { $added } hinzu.
import-link-adds = Dieser Link fügt { $added } hinzu.
import-updates =
    { $count ->
        [one] Der Import aktualisiert { $count } offene Partie.
       *[other] Der Import aktualisiert { $count } offene Partien.
    }
import-closes =
    { $count ->
        [one] Der Import schließt { $count } offene Partie, die auf einem anderen Gerät beendet wurde.
       *[other] Der Import schließt { $count } offene Partien, die auf einem anderen Gerät beendet wurden.
    }
import-dares =
    { $count ->
        [one] Der Import hat Neues zu { $count } Duell.
       *[other] Der Import hat Neues zu { $count } Duellen.
    }
import-stars =
    { $count ->
        [one] Der Import bringt { $count } Stern dazu.
       *[other] Der Import bringt { $count } Sterne dazu.
    }
import-betters =
    { $count ->
        [one] Der Import hat für { $count } Partie ein besseres Ergebnis.
       *[other] Der Import hat für { $count } Partien ein besseres Ergebnis.
    }
import-shortens = Der Import verkürzt deine laufende Serie. Deine beste Serie bleibt.
import-damaged = Ein Teil der Datei ist beschädigt und wird ausgelassen. Er enthielt { $lost }.
lost-dares =
    { $count ->
        [one] { $count } Schritt eines Duells
       *[other] { $count } Schritte von Duellen
    }
lost-games =
    { $count ->
        [one] { $count } gespeicherte Partie
       *[other] { $count } gespeicherte Partien
    }
lost-settings = deine Optionen
lost-details =
    { $count ->
        [one] { $count } kleine Angabe
       *[other] { $count } kleine Angaben
    }
lost-unknown = einen unbekannten Teil deines Verlaufs
import-nothing = Diese Datei hat keine Partie, die dir fehlt.
import-link-nothing = Dieser Link hat keine Partie, die dir fehlt.
import-link-yours = Importiere nur deinen eigenen Spielstand.
import-conflict = { $name }: Beide haben eine offene Partie. Welche soll bleiben?
import-conflict-plain = Beide haben eine offene Partie. Welche soll bleiben?
import-notes =
    { $count ->
        [one] { $count } Notiz
       *[other] { $count } Notizen
    }

keep-title = Spielstand sichern
keep-week = Dieser Browser löscht deinen Spielstand nach einer Woche ohne Besuch. Lass diesen Tab offen, dann kommt er zurück.
keep-visit = Hier löscht der Browser deinen Spielstand, wenn du ihn schließt.
keep-home-screen = Noch sicherer: Wähle im Teilen-Menü des Browsers „Zum Home-Bildschirm“. Dein Spielstand kommt mit.
keep-link = Ein Spielstand-Link holt Sterne und Serien zurück. Schick dir selbst einen.
