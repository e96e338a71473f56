## Dares between friends.

a-friend = Jemand
you = Du
your-dare = Dein Duell
dare-a-friend = Duell senden
dares-you = { $friend } fordert dich heraus
goal-built =
    { $tries ->
        [one] Knack den geheimen Code in einem Versuch.
       *[other] Knack den geheimen Code in { $tries } Versuchen.
    }
goal-held = Dieser Code hat gehalten. Knackst du ihn?
goal-beat =
    { $helped ->
        [yes]
            { $tries ->
                [one] Der Code wurde in einem Versuch geknackt, mit Hilfe. Schaffst du das auch?
               *[other] Der Code wurde in { $tries } Versuchen geknackt, mit Hilfe. Bist du besser?
            }
       *[no]
            { $tries ->
                [one] Der Code wurde in einem Versuch geknackt. Schaffst du das auch?
               *[other] Der Code wurde in { $tries } Versuchen geknackt. Bist du besser?
            }
    }
header-to-beat = { $friend } brauchte { $tries }
header-dare = { $friend } will ein Duell

## The rules in 20 seconds, for someone who has never played. $clue is a badge.

primer-example = Beispiel
primer-code =
    { $tries ->
        [one] Knack einen geheimen Code aus { $slots } Figuren in einem Versuch.
       *[other] Knack einen geheimen Code aus { $slots } Figuren in { $tries } Versuchen.
    }
primer-guess = Leg Figuren in eine Reihe und prüfe deinen Zug.
primer-exact = { $clue } heißt: Eine Figur stimmt und ist am richtigen Platz.
primer-misplaced = { $clue } heißt: Eine Figur stimmt, ist aber am falschen Platz.
primer-spoken = Ein Code aus { $slots } Figuren ist versteckt. Versuche zum Knacken: { $tries }. Leg Figuren und prüfe deinen Zug. Jeder Hinweis zählt die Figuren am richtigen Platz und die, die woandershin gehören.

## How one code went.

side-by-side = Im Vergleich
verdict-waiting = Noch keine Antwort. Kommt eine, öffne ihren Link.
verdict-unsent = Dieses Duell ist noch nicht verschickt.
verdict-won = Du gewinnst mit { $own } zu { $other } Versuchen!
verdict-lost = { $friend } gewinnt mit { $other } zu { $own } Versuchen.
verdict-tie =
    { $tries ->
        [one] Unentschieden, mit je einem Versuch.
       *[other] Unentschieden, mit je { $tries } Versuchen.
    }
verdict-only-you = Du gewinnst! Nur du hast ihn geknackt.
verdict-only-friend = { $friend } hat ihn geknackt und gewinnt.
verdict-neither = Der Code hat euch beide besiegt.
verdict-you-cracked =
    { $tries ->
        [one] Du hast den Code in einem Versuch geknackt.
       *[other] Du hast den Code in { $tries } Versuchen geknackt.
    }
verdict-theirs-held = Der Code hat gehalten.
verdict-friend-cracked =
    { $tries ->
        [one] { $friend } hat deinen Code in einem Versuch geknackt.
       *[other] { $friend } hat deinen Code in { $tries } Versuchen geknackt.
    }
verdict-yours-held = Dein Code hat gehalten!
column-tries =
    { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }
spoken-friend-row = { $player }, Versuch { $row }: { $pegs }.

## The score of several codes, in tries.

dares-you-lead = Du führst insgesamt mit { $own } zu { $other }. Wer weniger Versuche braucht, gewinnt.
dares-friend-leads = { $friend } führt insgesamt mit { $other } zu { $own }. Wer weniger Versuche braucht, gewinnt.
dares-level =
    { $tries ->
        [one] Insgesamt Gleichstand, mit je einem Versuch.
       *[other] Insgesamt Gleichstand, mit je { $tries } Versuchen.
    }
dares-uneven =
    { $own_codes ->
        [one] Du: { $own } bei { $own_codes } Code.
       *[other] Du: { $own } bei { $own_codes } Codes.
    } { $other_codes ->
        [one] { $friend }: { $other } bei { $other_codes } Code.
       *[other] { $friend }: { $other } bei { $other_codes } Codes.
    } Wer weniger Versuche braucht, gewinnt.

## What can be done next.

compare = Vergleichen
reply = Antworten
reply-with-code = Antwort mit Code
play-their-code = Code knacken
next-code = Nächster Code
send-again = Erneut senden
pass-on = Weiterleiten
play-it-here = Jemanden hier spielen lassen

## The list.

dares = Duelle
all-dares = Alle { $count } Duelle
code-is-waiting = Ein Code wartet auf dich
listed-day = { $level }, { $date }
listed-play = Du bist dran
listed-reply = Deine Antwort fehlt
listed-unsent = Nicht verschickt
listed-copied = Kopiert, keine Antwort
listed-theirs = Du wartest
listed-unanswered =
    { $tries ->
        [one] Du wartest, { $tries } Versuch vorgelegt
       *[other] Du wartest, { $tries } Versuche vorgelegt
    }
listed-won = Gewonnen
listed-lost = Verloren
listed-tie = Gleichstand
listed-built =
    { $own ->
        [yes]
            { $cracked ->
                [yes] Wurde geknackt
               *[no] Dein Code hielt
            }
       *[no]
            { $cracked ->
                [yes] Von dir geknackt
               *[no] Nicht geknackt
            }
    }

## A reply to a dare that this device has not seen.

stray-title = Antwort für dich?
stray-text = { $friend } hat auf ein Duell geantwortet, das nicht von diesem Gerät kam.
my-dare = Ja, das Duell ist von mir
my-dare-detail = Zeigt den Code und die Reihen
not-my-dare = Nein, ich will spielen
not-my-dare-detail = Der Code bleibt versteckt
stray-copy = Für meine App kopieren
stray-copy-detail = Falls du woanders spielst
stray-copied = Kopiert. Öffne das Spiel dort, wo du sonst spielst. Wähle „{ together }“, „{ challenge-a-friend }“ und dann „{ paste }“.
stray-code = Code für dich?
stray-series = { $friend } setzt ein Duell fort, das nicht auf diesem Gerät begann.
my-series = Ja, das ist unser Duell
my-series-detail = Der Punktestand bleibt
