name-rated = { $wish }
rated-puzzle = Enigma puntuado
rated-easier = Enigma más fácil
rated-harder = Enigma más difícil
rated-new-twist = Nuevo truco: { $twist }
rated-difficulty = Dificultad { $difficulty }
introduction-rated = { $name }. Dificultad { $number }. { $subtitle }.
shared-rated = Enigma de dificultad { $number }
prompt-rated = Un solo código encaja. Un consejo o una respuesta errónea baja tu nivel.
rated-missed = Este cuenta como fallo. Aún puedes resolverlo.
rated-seen = Ya viste este código, así que tu nivel no cambia.
loses-rated = Se perderán tus notas. El enigma te esperará.
puzzles = Enigmas
choose-puzzles = Elegir enigmas
rating = Tu nivel
rating-spoken = Nivel: { $rating }.
rating-change =
    { $is_up ->
        [yes] Sube { $count }.
       *[no] Baja { $count }.
    }
rating-none-yet = Cambia con cada enigma
rating-tally = Resueltos: { $solved } de { $count }
rating-course = Desde el más antiguo: { $list }.
rated-rules = Un consejo o una respuesta errónea cuenta como fallo.
wish-easier = Más fácil
wish-my-level = Mi nivel
wish-harder = Más difícil
twist-joins = Desde { $rating }
twist-has-joined = En juego
import-rating = Tu nivel pasa de { $before } a { $after }.
home-puzzles-new = Descubre tu nivel
home-rating = tu nivel
home-rating-spoken = nivel { $rating }
rating-short = Nivel
