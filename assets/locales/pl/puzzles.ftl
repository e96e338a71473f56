name-rated = { $wish }
rated-puzzle = Zagadka rankingowa
rated-easier = Łatwiejsza zagadka
rated-harder = Trudniejsza zagadka
rated-new-twist = Nowy haczyk: { $twist }
rated-difficulty = Trudność { $difficulty }
introduction-rated = { $name }. Trudność { $number }. { $subtitle }.
shared-rated = Zagadka o trudności { $number }
prompt-rated = Jeden kod pasuje do wszystkiego. Porada lub błąd obniża twój ranking.
rated-missed = Ta liczy się jako pudło. Nadal możesz ją rozwiązać.
rated-seen = Ten kod już znasz, więc ranking się nie zmieni.
loses-rated = Notatki przepadną. Zagadka na ciebie poczeka.
puzzles = Zagadki
choose-puzzles = Wybierz zagadki
rating = Twój ranking
rating-spoken = Ranking: { $rating }.
rating-change =
    { $is_up ->
        [yes] W górę o { $count }.
       *[no] W dół o { $count }.
    }
rating-none-yet = Zmienia go każda zagadka
rating-tally = Rozwiązane: { $solved } z { $count }
rating-course = Od najstarszego: { $list }.
rated-rules = Porada lub błędna odpowiedź liczy się jako pudło.
wish-easier = Łatwiej
wish-my-level = Mój poziom
wish-harder = Trudniej
twist-joins = Od { $rating }
twist-has-joined = W grze
import-rating = Twój ranking zmieni się z { $before } na { $after }.
home-puzzles-new = Poznaj swój poziom
home-rating = twój ranking
home-rating-spoken = ranking { $rating }
rating-short = Ranking
