## Texts for a chat.

share-copied = Kopiert. Füge es in eine Nachricht ein.
share-sent = Gesendet.
share-not-copied = Das Kopieren ging nicht. Hier ist der Text:

share-challenge =
    { $strict ->
        [yes] Knackst du meinen Code in Code Breaker? Er ist streng: Jeder Zug muss zu den Hinweisen passen.
       *[no] Knackst du meinen Code in Code Breaker?
    }
share-counter =
    { $strict ->
        [yes] Ich habe deinen Code in Code Breaker gespielt. Jetzt knack meinen! Er ist streng: Jeder Zug muss zu den Hinweisen passen.
       *[no] Ich habe deinen Code in Code Breaker gespielt. Jetzt knack meinen!
    }
share-reply = Ich habe deinen Code gespielt. Schau, wie es lief.
share-beat = Gleicher Code: Schaffst du es besser?
share-crack = Knackst du den Code, der mich besiegt hat?
share-try = Knackst du diesen Code?
share-solve = Kannst du es auch lösen?
share-progress = Mein Spielstand in Code Breaker. Öffne diesen Link dort, wo du weiterspielen willst.
share-paste = Wähle im Spiel „Zusammen“, „Aufgabe stellen“ und dann „Einfügen“:
ending-solved = Gelöst
ending-cracked =
    { $tries ->
        [one] In { $tries } Versuch geknackt
       *[other] In { $tries } Versuchen geknackt
    }
ending-gave-up =
    { $tries ->
        [0] Aufgegeben
        [one] Nach { $tries } Versuch aufgegeben
       *[other] Nach { $tries } Versuchen aufgegeben
    }
share-help =
    { $helped ->
        [yes] mit Hilfe
       *[no] ohne Hilfe
    }
share-seen = mit schon bekanntem Code
share-title = Code Breaker: { $title }

## The page that sends them.

send = Senden
qr-code = QR-Code
qr-code-detail = Richte eine Handykamera darauf.
ask-name = Soll dein Name dabeistehen?
add-your-name = Namen angeben
signed-as = Von { $name }
change-name = Namen ändern

## Typing a name.

your-name = Dein Name
name-limit = Bis zu { $most } Zeichen. Es geht auch ohne Namen.
name-empty = Kein Name
