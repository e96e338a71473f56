## What is only spoken.

spoken-ready = Tutto pronto.
spoken-menu-keys = Tab o le frecce per spostarti, Invio per premere.

spoken-label = { $label }.
spoken-pair = { $name }: { $value }.
spoken-answer = { $exact } al posto giusto, { $misplaced } fuori posto.
spoken-row = Mossa { $row } di { $allowed }: { $pegs }.
spoken-possible = Codici possibili: { $count }.
spoken-keys-hiding = I tasti { $keys } mettono i pezzi e Invio nasconde il codice.
spoken-keys-guessing = I tasti { $keys } mettono { $pieces }. Invio controlla, R legge il tabellone, H dà un aiuto, N prende note ed Esc apre il menu.
spoken-computer-lost = Mosse finite. Il tuo codice ha resistito!
spoken-ready-to-send = La tua sfida è pronta da inviare.
spoken-won =
    { $tries ->
        [one] Decifrato in una mossa!
       *[other] Decifrato in { $tries } mosse!
    }
spoken-lost = Mosse finite. Il codice era { $pegs }.
spoken-gave-up = Hai rinunciato. Il codice era { $pegs }.
spoken-hidden = Il codice è nascosto. Passa il dispositivo.
spoken-guide-play = Gioca { $pegs }, poi controlla.
spoken-lifted = Posto { $slot } sollevato. Scegli il posto con cui scambiarlo. Con la tastiera usa le frecce e poi S, o Esc per annullare.
spoken-pinned =
    { $pinned ->
        [yes] Posto { $slot } fissato.
       *[no] Posto { $slot } liberato.
    }
spoken-copied = Mossa { $row } copiata.
spoken-swapped = Scambiati.
spoken-placed = Messo.
spoken-filled = Riga riempita.
spoken-now = Ora: { $turn }.
spoken-cleared = Posto { $slot } svuotato.
spoken-picked = Posto { $slot } scelto.
spoken-none-picked = Nessun posto scelto.
spoken-dial = { $name } { $value }.
spoken-theme-dark = Tema scuro.
spoken-theme-light = Tema chiaro.
spoken-theme-high-contrast = Tema ad alto contrasto.
spoken-guess = Mossa: { $pegs }.
spoken-code = Codice: { $pegs }.
spoken-back = Di nuovo al tabellone: { $turn }.
