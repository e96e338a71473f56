## The pages of the other ways to play, and dates.

challenge-detail = Invia un codice o aprine uno
shifty-detail = Cambia il codice
custom-detail = Scegli tu le regole
bulls-and-cows = Tori e mucche
bulls-detail = Il classico, con le cifre
bulls-rules = Trova quattro cifre diverse. Un toro è al posto giusto, una mucca è fuori posto.
daily-rules = Vinci il colpo o un codice alla prima partita e la serie continua. Un giorno saltato su sette si recupera entro due giorni.
puzzle-rules = Le mosse sono già fatte, e un solo codice le rispetta tutte.
practise = Allenati
no-mistakes = Nessun errore da correggere. Quelli che farai in partita ti aspetteranno qui.
mistakes-waiting = { $count } da rifare
challenge-rules = Crea un codice e invialo in un breve testo che lo tiene nascosto.
got-one = Ne hai ricevuto uno?
shifty-rules = Non ha un codice fisso. Dà sempre l’indizio che lascia più codici e cede solo quando ne resta uno. Non mente mai: alla fine mostra un codice che rispetta ogni indizio.
shifty-says = Cambio sempre codice, ma non mento mai. Riesci a incastrarmi?
watch-detail = Tu nascondi il codice, lui ragiona
in-head-detail = Gli indizi li dai tu
versus-detail = Tu contro il computer
sheet-detail = Sei, con soluzioni spiegate
boards-detail = Per due giocatori con matita

weekday =
    { $day ->
        [1] Lu
        [2] Ma
        [3] Me
        [4] Gi
        [5] Ve
        [6] Sa
       *[7] Do
    }
month-and-year =
    { $month ->
        [1] Gennaio
        [2] Febbraio
        [3] Marzo
        [4] Aprile
        [5] Maggio
        [6] Giugno
        [7] Luglio
        [8] Agosto
        [9] Settembre
        [10] Ottobre
        [11] Novembre
       *[12] Dicembre
    } { $year }
date = { $day } { month } { $year }
month =
    { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    }
figure-days-won = Giorni vinti
grade =
    { $grade ->
        [1] Leggero
        [2] Astuto
        [3] Tosto
       *[4] Diabolico
    }
grade-detail =
    { $grade ->
        [1] Leggi una riga
        [2] Leggi bene una riga
        [3] Confronta due righe
       *[4] Supponi e verifica
    }
strength-forgetful = Smemorato
strength-careful = Prudente
strength-best = Maestro
strength-forgetful-detail = Ricorda solo gli ultimi { $count } indizi
strength-careful-detail = Gioca sempre un codice che rispetta ogni indizio
strength-best-detail = Usa la strategia più forte che conosciamo
paper-a4 = A4
paper-letter = Letter
code-count =
    { $count ->
        [one] { $count } codice possibile
       *[other] { $count } codici possibili
    }
keypad-progress = Digitati: { $count } su { $length }.
