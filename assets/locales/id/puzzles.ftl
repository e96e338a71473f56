name-rated = { $wish }
rated-puzzle = Teka-teki berating
rated-easier = Teka-teki lebih mudah
rated-harder = Teka-teki lebih sulit
rated-new-twist = Liku baru: { $twist }
rated-difficulty = Kesulitan { $difficulty }
introduction-rated = { $name }. Kesulitan { $number }. { $subtitle }.
shared-rated = Teka-teki dengan kesulitan { $number }
prompt-rated = Satu kode cocok dengan semua baris. Saran atau jawaban salah menurunkan ratingmu.
rated-missed = Yang ini dihitung gagal. Kamu masih bisa memecahkannya.
rated-seen = Kamu sudah melihat kode ini, jadi ratingmu tetap.
loses-rated = Catatanmu akan hilang. Teka-tekinya akan menunggumu.
puzzles = Teka-teki
choose-puzzles = Pilih teka-teki
rating = Ratingmu
rating-spoken = Rating: { $rating }.
rating-change =
    { $is_up ->
        [yes] Naik { $count }.
       *[no] Turun { $count }.
    }
rating-none-yet = Berubah tiap teka-teki
rating-tally = { $solved } dari { $count } terakhir pecah
rating-course = Dari yang terlama: { $list }.
rated-rules = Saran atau jawaban salah dihitung gagal.
wish-easier = Lebih mudah
wish-my-level = Pas untukku
wish-harder = Lebih sulit
twist-joins = Mulai { $rating }
twist-has-joined = Sudah ikut
import-rating = Ratingmu berubah dari { $before } menjadi { $after }.
home-puzzles-new = Temukan levelmu
home-rating = ratingmu
home-rating-spoken = rating { $rating }
rating-short = Rating
