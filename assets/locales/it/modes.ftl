## What each way to play is called.

name-level = { $level }
name-replay = { $level }, di nuovo
name-daily = { $level } del giorno
name-practice = { $level }, esercizio
name-puzzle = Enigma { $number }
name-graded = Enigma: { $grade }
name-lock = Caveau { $vault }, serratura { $number }
name-lock-replay = Caveau { $vault }, serratura { $number }, di nuovo
name-little-lock = Mini serratura { $number }/3
my-mistakes = I miei errori
name-invite = La tua sfida
name-challenge = Codice di un amico
name-computer = Computer { $strength }
two-players = Due giocatori
learn-to-play = Impara a giocare
take-turns = A turno
shifty-codemaker = Il Furbetto
custom-board = Su misura

subtitle-rules = { $rules }
subtitle-level = { $level }: { $rules }
subtitle-date = { $date }: { $rules }
subtitle-open-code = Questa volta vedi il codice.

introduction = { $name }. { $subtitle }.
introduction-short = { $name }: { $subtitle }.
introduction-unnamed = { $subtitle }.
introduction-guide = { $subtitle }

shared-daily = { $level } del giorno { $day }
shared-practice = { $level } del giorno { $day }, per esercizio
shared-two-players = { $level }, due giocatori
shared-computer = { $level }, è il computer a indovinare
shared-challenge = Codice di un amico, { $level }
shared-shifty = Il Furbetto, { $level }
shared-custom = Su misura, { $codes } codici possibili

loses-match =
    { $tries ->
        [0] Perderai la tua partita ({ $name }), con ciò che hai inserito.
        [one] Perderai la tua partita ({ $name }), con 1 mossa giocata.
       *[other] Perderai la tua partita ({ $name }), con { $tries } mosse giocate.
    }
loses-counted =
    { $tries ->
        [0] La partita al livello { $level } e le sue note saranno cancellate.
        [one] La partita al livello { $level }, con 1 mossa giocata, conterà come persa.
       *[other] La partita al livello { $level }, con { $tries } mosse giocate, conterà come persa.
    }
loses-daily =
    { $tries ->
        [0] Perderai le note sul codice del giorno { $date }.
        [one] Il codice del giorno { $date }, con 1 mossa giocata, conterà come perso.
       *[other] Il codice del giorno { $date }, con { $tries } mosse giocate, conterà come perso.
    }
loses-notes = Perderai le note sulla partita in corso. Le sue mosse restano finché non la riprendi.
loses-rounds = Perderai la partita a due e il suo punteggio.
loses-puzzle = Perderai l’enigma in corso e le sue note.
loses-invite = Non potrai più inviare la tua ultima sfida. Chi ce l’ha può ancora giocarla.

prompt-first-puzzle = Un solo codice rispetta ogni riga. Trovalo!
prompt-technique = { $tip }
prompt-little-lock =
    { $number ->
        [1] Nessuno di questi fa punto. Cosa resta?
        [2] Pezzi giusti, tutti fuori posto. Spostali!
       *[3] Fuori posto, due volte. Dove può andare ognuno?
    }
prompt-strict = Serratura rigorosa: ogni mossa deve rispettare gli indizi.
prompt-few-tries = Questa serratura si blocca dopo { $allowed } mosse.
prompt-shifty = Il Furbetto cambia sempre codice. Non lasciargli scampo!
prompt-race = Gara! Decifra il tuo codice prima che { $strength } decifri il suo.
prompt-mistake = La tua mossa { $number } andava contro questi indizi. Fanne una che li rispetti.

player-two = Giocatore 2
player-computer = Computer

tag-two-players = in due
tag-daily = del giorno
tag-challenge = sfida
tag-shifty = furbetto

play = Gioca
play-again = Rigioca
next-round = Prossimo round
next-puzzle = Altro enigma
next-lock = Prossima
try-again = Riprova
to-the-map = Alla mappa
start-journey = Inizia il Viaggio
new-game = Nuova partita
calendar = Calendario
new-challenge = Nuova sfida
challenge-back = Ricambia la sfida
