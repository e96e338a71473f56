## Dares between friends.

a-friend = Un amico
you = Tu
your-dare = Il tuo duello
dare-a-friend = Sfida a duello
dares-you = { $friend } ti sfida
goal-built =
    { $tries ->
        [one] Decifra il suo codice nascosto in { $tries } mossa.
       *[other] Decifra il suo codice nascosto in { $tries } mosse.
    }
goal-held = Non ha decifrato questo codice. Tu ci riesci?
goal-beat =
    { $helped ->
        [yes]
            { $tries ->
                [one] Ha decifrato questo codice in { $tries } mossa, con aiuti. Sai fare lo stesso?
               *[other] Ha decifrato questo codice in { $tries } mosse, con aiuti. Sai fare di meglio?
            }
       *[no]
            { $tries ->
                [one] Ha decifrato questo codice in { $tries } mossa. Sai fare lo stesso?
               *[other] Ha decifrato questo codice in { $tries } mosse. Sai fare di meglio?
            }
    }
header-to-beat = { $friend }: { $tries } da battere
header-dare = { $friend } ti sfida

## The rules in 20 seconds, for someone who has never played.

primer-example = Esempio
primer-code =
    { $tries ->
        [one] Decifra in { $tries } mossa un codice nascosto di { $slots } pezzi.
       *[other] Decifra in { $tries } mosse un codice nascosto di { $slots } pezzi.
    }
primer-guess = Metti i pezzi in una riga, poi controlla la mossa.
primer-exact = { $clue } vuol dire un pezzo giusto, al posto giusto.
primer-misplaced = { $clue } vuol dire un pezzo giusto, ma fuori posto.
primer-spoken = C’è un codice nascosto di { $slots } pezzi. Mosse per decifrarlo: { $tries }. Metti i pezzi, poi controlla la mossa. Ogni indizio conta i pezzi al posto giusto e quelli fuori posto, che vanno altrove.

## How one code went.

side-by-side = A confronto
verdict-waiting = Ancora nessuna risposta. Quando arriva, apri il suo link.
verdict-unsent = Questo duello non è ancora partito.
verdict-won =
    { $own ->
        [one] Vinci tu, con { $own } mossa contro { $other }!
       *[other] Vinci tu, con { $own } mosse contro { $other }!
    }
verdict-lost =
    { $other ->
        [one] { $friend } vince, con { $other } mossa contro { $own }.
       *[other] { $friend } vince, con { $other } mosse contro { $own }.
    }
verdict-tie =
    { $tries ->
        [one] Pareggio, con { $tries } mossa a testa.
       *[other] Pareggio, con { $tries } mosse a testa.
    }
verdict-only-you = Vinci tu! Solo tu l’hai decifrato.
verdict-only-friend = { $friend } vince: l’ha decifrato e tu no.
verdict-neither = Nessuno dei due l’ha decifrato.
verdict-you-cracked =
    { $tries ->
        [one] Hai decifrato il suo codice in { $tries } mossa.
       *[other] Hai decifrato il suo codice in { $tries } mosse.
    }
verdict-theirs-held = Il suo codice ha resistito.
verdict-friend-cracked =
    { $tries ->
        [one] { $friend } ha decifrato il tuo codice in { $tries } mossa.
       *[other] { $friend } ha decifrato il tuo codice in { $tries } mosse.
    }
verdict-yours-held = Il tuo codice ha resistito!
column-tries =
    { $tries ->
        [one] { $tries } mossa
       *[other] { $tries } mosse
    }
spoken-friend-row = { $player }, mossa { $row }: { $pegs }.

## The score of several codes, in tries.

dares-you-lead = Guidi il torneo, { $own } a { $other }. Vince chi fa meno mosse.
dares-friend-leads = { $friend } guida il torneo, { $other } a { $own }. Vince chi fa meno mosse.
dares-level =
    { $tries ->
        [one] Il torneo è in parità, con { $tries } mossa a testa.
       *[other] Il torneo è in parità, con { $tries } mosse a testa.
    }
dares-uneven =
    { $own_codes ->
        [one] Tu: { $own } per { $own_codes } codice.
       *[other] Tu: { $own } per { $own_codes } codici.
    } { $other_codes ->
        [one] { $friend }: { $other } per { $other_codes } codice.
       *[other] { $friend }: { $other } per { $other_codes } codici.
    } Vince chi fa meno mosse.

## What can be done next.

compare = Confronta
reply = Rispondi
reply-with-code = Invia un codice
play-their-code = Gioca il suo codice
next-code = Prossimo codice
send-again = Invia di nuovo
pass-on = Sfida altri
play-it-here = Fai giocare qualcuno qui

## The list.

dares = Duelli
all-dares = Tutti i duelli: { $count }
code-is-waiting = Il codice di un amico ti aspetta
listed-day = { $level }, { $date }
listed-play = Tocca a te
listed-reply = Tocca a te rispondere
listed-unsent = Da inviare
listed-copied = Copiato, senza risposta
listed-theirs = Il suo turno
listed-unanswered =
    { $tries ->
        [one] Il suo turno, { $tries } mossa da battere
       *[other] Il suo turno, { $tries } mosse da battere
    }
listed-won = Hai vinto
listed-lost = Hai perso
listed-tie = Pari
listed-built =
    { $own ->
        [yes]
            { $cracked ->
                [yes] L’ha decifrato
               *[no] Il tuo ha resistito
            }
       *[no]
            { $cracked ->
                [yes] L’hai decifrato
               *[no] Il suo ha resistito
            }
    }

## A reply to a dare that this device has not seen.

stray-title = Risposta per te?
stray-text = { $friend } ha risposto a un duello che non è partito da qui.
my-dare = Sì, l’ho inviato io
my-dare-detail = Mostra il codice e le righe
not-my-dare = No, fammelo giocare
not-my-dare-detail = Il codice resta nascosto
stray-copy = Copia per la mia app
stray-copy-detail = Se giochi altrove
stray-copied = Copiato. Apri il gioco dove giochi di solito. Scegli { together }, { challenge-a-friend }, poi { paste }.
stray-code = Codice per te?
stray-series = { $friend } continua un torneo che non è stato giocato qui.
my-series = Sì, è il nostro torneo
my-series-detail = Mantiene il punteggio
