## What things are called, and the settings.

dot-exact = verde
dot-misplaced = giallo
dot-blank = vuoto
badge-exact = al posto giusto
badge-misplaced = fuori posto
badge-exact-count = { $count } al posto giusto
badge-misplaced-count = { $count } fuori posto
piece =
    { $piece ->
        [circle] cerchio
        [triangle] triangolo
        [square] quadrato
        [star] stella
        [diamond] rombo
        [cross] croce
        [heart] cuore
        [moon] luna
        [bolt] fulmine
        [flower] fiore
       *[digit] { $piece }
    }
level =
    { $level ->
        [easy] Facile
        [medium] Medio
       *[hard] Difficile
    }
level-custom = Su misura
rules =
    { $repeats ->
        [yes] { $positions } posti, { $pieces } pezzi, con doppioni
       *[no] { $positions } posti, { $pieces } pezzi, senza doppioni
    }
player-one = Giocatore 1
slot = Posto { $slot }
slot-empty = Posto { $slot }, vuoto.
slot-filled = Posto { $slot }, pieno.
slot-holds = Posto { $slot }, { piece }.
slot-is-pinned = Fissato.
control-chosen = selezionato
switch-count = Conta i codici possibili
switch-count-detail = Mostra quanti codici rispettano ogni indizio.
switch-check = Verifica la mossa
switch-check-detail = Ti avvisa se la tua mossa contraddice una precedente.
switch-notes = Note automatiche
switch-notes-detail = Annota ciò che gli indizi provano.
switch-coach = Gioca con il coach
switch-coach-detail = Conta i codici, verifica le mosse e prende note.
coach-offer = Conta, verifica e prende note
coach-is-on = Attivo. Premi ancora per spegnerlo
again-with-coach = Con il coach
switch-classic = Pioli classici
switch-classic-detail = Luminosi al posto giusto, bianchi fuori posto.
switch-repeats = Doppioni
switch-repeats-detail = Il codice può avere più volte lo stesso pezzo.
switch-strict = Rigoroso
switch-strict-detail = Ogni mossa deve rispettare gli indizi avuti.
switch-mute = Muto
switch-music = Musica
switch-fullscreen = Schermo intero
switch-motion = Meno animazioni
switch-rumble = Vibrazione
switch-state =
    { $on ->
        [yes] { $name }: sì.
       *[no] { $name }: no.
    }
theme-dark = Scuro
theme-light = Chiaro
theme-high-contrast = Alto contrasto
dial-volume = Volume
dial-volume-less = Più basso
dial-volume-more = Più alto
dial-positions = Posti
dial-positions-less = Meno posti
dial-positions-more = Più posti
dial-pieces = Pezzi
dial-pieces-less = Meno pezzi
dial-pieces-more = Più pezzi
dial-tries = Mosse
dial-tries-less = Meno mosse
dial-tries-more = Più mosse
dial-text = Testo
dial-text-less = Testo più piccolo
dial-text-more = Testo più grande
dial-percent = { $value }%
dial-share = { $value } su { $most }
