name-rated = { $wish }
rated-puzzle = Enigma a punti
rated-easier = Enigma più facile
rated-harder = Enigma più difficile
rated-new-twist = Nuova sorpresa: { $twist }
rated-difficulty = Difficoltà { $difficulty }
introduction-rated = { $name }. Difficoltà { $number }. { $subtitle }.
shared-rated = Enigma di difficoltà { $number }
prompt-rated = Un solo codice rispetta ogni riga. Un aiuto o un errore abbassa il punteggio.
rated-missed = Questo conta come mancato. Puoi ancora risolverlo.
rated-seen = Hai già visto questo codice: il punteggio non cambia.
loses-rated = Perderai le note. L’enigma ti aspetterà.
puzzles = Enigmi
choose-puzzles = Scegli gli enigmi
rating = Il tuo punteggio
rating-spoken = Punteggio: { $rating }.
rating-change =
    { $is_up ->
        [yes] Sale di { $count }.
       *[no] Scende di { $count }.
    }
rating-none-yet = Cambia a ogni enigma
rating-tally = Risolti: { $solved } su { $count }
rating-course = Dal più vecchio: { $list }.
rated-rules = Con un aiuto o un errore l’enigma conta come mancato.
wish-easier = Più facile
wish-my-level = Su misura
wish-harder = Più difficile
twist-joins = Da { $rating }
twist-has-joined = In gioco
import-rating = Il tuo punteggio passa da { $before } a { $after }.
home-puzzles-new = Scopri il tuo livello
home-rating = il tuo punteggio
home-rating-spoken = punteggio { $rating }
rating-short = Punti
