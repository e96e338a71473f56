name-rated = { $wish }
rated-puzzle = Gewertetes Rätsel
rated-easier = Leichteres Rätsel
rated-harder = Schwereres Rätsel
rated-new-twist = Neuer Kniff: { $twist }
rated-difficulty = Schwierigkeit { $difficulty }
introduction-rated = { $name }. Schwierigkeit { $number }. { $subtitle }.
shared-rated = Rätsel der Schwierigkeit { $number }
prompt-rated = Ein Code passt zu allen Reihen. Ein Tipp oder eine falsche Antwort senkt deine Wertung.
rated-missed = Das zählt als Fehlversuch. Lösen kannst du es trotzdem.
rated-seen = Du kennst diesen Code schon. Deine Wertung bleibt.
loses-rated = Deine Notizen gehen verloren. Das Rätsel wartet auf dich.
puzzles = Rätsel
choose-puzzles = Rätsel wählen
rating = Deine Wertung
rating-spoken = Wertung: { $rating }.
rating-change =
    { $is_up ->
        [yes] Um { $count } gestiegen.
       *[no] Um { $count } gefallen.
    }
rating-none-yet = Jedes Rätsel ändert sie
rating-tally = Zuletzt { $solved } von { $count } gelöst
rating-course = Von früher bis heute: { $list }.
rated-rules = Ein Tipp oder eine falsche Antwort zählt als Fehlversuch.
wish-easier = Leichter
wish-my-level = Passend
wish-harder = Schwerer
twist-joins = Ab { $rating }
twist-has-joined = Dabei
import-rating = Deine Wertung geht von { $before } auf { $after }.
home-puzzles-new = Finde deine Stufe
home-rating = deine Wertung
home-rating-spoken = Wertung { $rating }
rating-short = Punkte
