name-rated = { $wish }
rated-puzzle = Énigme classée
rated-easier = Énigme plus facile
rated-harder = Énigme plus dure
rated-new-twist = Nouveau piège : { $twist }
rated-difficulty = Difficulté { $difficulty }
introduction-rated = { $name }. Difficulté { $number }. { $subtitle }.
shared-rated = Énigme de difficulté { $number }
prompt-rated = Un seul code respecte tout. Un conseil ou une erreur baisse ton classement.
rated-missed = Celle-ci compte comme ratée. Tu peux encore la résoudre.
rated-seen = Tu as déjà vu ce code. Ton classement ne bouge pas.
loses-rated = Tes notes seront effacées. L’énigme t’attendra.
puzzles = Énigmes
choose-puzzles = Choisir les énigmes
rating = Ton classement
rating-spoken = Classement : { $rating }.
rating-change =
    { $is_up ->
        [yes] En hausse de { $count }.
       *[no] En baisse de { $count }.
    }
rating-none-yet = Il bouge à chaque énigme
rating-tally = Résolues : { $solved } sur { $count }
rating-course = Depuis le plus ancien : { $list }.
rated-rules = Un conseil ou une erreur, et l’énigme compte comme ratée.
wish-easier = Plus facile
wish-my-level = Mon niveau
wish-harder = Plus dur
twist-joins = Dès { $rating }
twist-has-joined = En jeu
import-rating = Ton classement passe de { $before } à { $after }.
home-puzzles-new = Trouve ton niveau
home-rating = ton classement
home-rating-spoken = classement { $rating }
rating-short = Niveau
