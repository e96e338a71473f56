## What the board and the menus say about a match under way.

turn =
    { $stage ->
        [hiding] Crea un codice
        [hidden] Codice nascosto
        [solving] Trova il codice
        [solved] Finito
        [bringing]
            { $tries ->
                [0] Zero indizi
                [one] { $tries } indizio
               *[other] { $tries } indizi
            }
        [guessing] Mossa { $tries } di { $allowed }
       *[over]
            { $tries ->
                [one] { $tries } mossa usata
               *[other] { $tries } mosse usate
            }
    }
turn-within =
    { $stage ->
        [hiding] crea un codice
        [hidden] codice nascosto
        [solving] trova il codice
        [solved] finito
        [bringing]
            { $tries ->
                [one] { $tries } indizio inserito
               *[other] { $tries } indizi inseriti
            }
        [guessing] mossa { $tries } di { $allowed }
       *[over]
            { $tries ->
                [one] { $tries } mossa usata
               *[other] { $tries } mosse usate
            }
    }
header-hides = { $player } nasconde
header-guesses = { $player } indovina
header-unseen = { $level } · crealo in segreto
header-possible =
    { $count ->
        [one] { $count } possibile
       *[other] { $count } possibili
    }
header-repeats =
    { $repeats ->
        [yes] Con doppioni
       *[no] Senza doppioni
    }
tag-strict = rigoroso
prompt-swap = Scegli il posto con cui scambiarlo.
roles-hiding = { $hider } crea il codice nella riga del lucchetto. { $guesser }, non guardare!
roles-guessing = { $guesser } indovina il codice di { $hider }.
round = Round { $round }
refusal-code-full = La riga è piena. Nascondi il codice o scegli un posto da cambiare.
refusal-row-full = La riga è piena. Controllala o scegli un posto da cambiare.
refusal-row-not-full =
    { $count ->
        [0] La riga non è piena.
        [one] Manca { $count } pezzo. Riempi il posto { $slots }.
       *[other] Mancano { $count } pezzi. Riempi i posti { $slots }.
    }
refusal-no-piece = Serve un pezzo. Prima mettine uno.
refusal-nothing-to-copy = Non c’è ancora una mossa da copiare.
refusal-row-empty = Non c’è niente da cancellare.
refusal-no-such-piece = Questo livello ha solo i pezzi { $keys }.
refusal-repeat-on-level = Al livello { $level } il codice non può ripetere un pezzo.
refusal-repeat = Su questo tabellone il codice non può ripetere un pezzo.
refusal-not-yet = Non ancora.
refusal-must-fit = Deve rispettare ogni indizio.
refusal-impossible-answer = Nessuna mossa può darlo. La somma è al massimo { $positions }, e { $all_but_one } non va mai con { $one }.
refusal-not-now = Ora non si può.
keys-all = da 1 a 9 e 0
keys-up-to = da 1 a { $last }
kept-round = { $name }, round { $round }
kept-match = { $name }, { $turn }
giving-up-scores = Il codice viene svelato e { $guesser } prende { $tries } mosse, come se il codice avesse resistito.
giving-up-loses = Il codice viene svelato e la partita è persa.

the-clues = Come leggere gli indizi
legend-exact = Pezzo giusto, al posto giusto
legend-misplaced = Pezzo giusto, ma fuori posto
count-caption = possibili
more-tries =
    { $count ->
        [one] Poi ancora { $count } mossa
       *[other] Poi ancora { $count } mosse
    }
