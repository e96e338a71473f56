name-rated = { $wish }
rated-puzzle = Enigma valendo
rated-easier = Enigma mais fácil
rated-harder = Enigma mais difícil
rated-new-twist = Novo truque: { $twist }
rated-difficulty = Dificuldade { $difficulty }
introduction-rated = { $name }. Dificuldade { $number }. { $subtitle }.
shared-rated = Enigma de dificuldade { $number }
prompt-rated = Um só código combina com tudo. Uma dica ou um erro baixa sua pontuação.
rated-missed = Este conta como erro. Você ainda pode resolvê-lo.
rated-seen = Você já viu este código, então sua pontuação não muda.
loses-rated = Suas notas serão perdidas. O enigma vai esperar por você.
puzzles = Enigmas
choose-puzzles = Escolher enigmas
rating = Sua pontuação
rating-spoken = Pontuação: { $rating }.
rating-change =
    { $is_up ->
        [yes] Subiu { $count }.
       *[no] Caiu { $count }.
    }
rating-none-yet = Muda a cada enigma
rating-tally = Resolvidos: { $solved } de { $count }
rating-course = Desde a mais antiga: { $list }.
rated-rules = Uma dica ou uma resposta errada conta como erro.
wish-easier = Mais fácil
wish-my-level = Meu nível
wish-harder = Mais difícil
twist-joins = Desde { $rating }
twist-has-joined = Em jogo
import-rating = Sua pontuação vai de { $before } para { $after }.
home-puzzles-new = Descubra seu nível
home-rating = sua pontuação
home-rating-spoken = pontuação { $rating }
rating-short = Pontos
