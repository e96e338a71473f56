## What the game knows about a language, besides its sentences.
##
## Glossary. Each thing has one word, in every file.
##
##   code       kode
##   piece      keping
##   slot       slot; right place: tepat tempat, or tepat; misplaced: salah tempat
##   row        baris
##   try        langkah
##   guess      tebakan
##   clue       petunjuk
##   crack      pecahkan
##   score      dapat poin; a try's total: poin
##   fit        cocok
##   rule out   gugur; cross off: coret
##   hint       saran; help: bantuan
##   notes      catatan
##   coach      pelatih
##   match      permainan; the program: gim; New game: Gim baru
##   round      ronde
##   series     total, since "seri" also means a tie; a tie: imbang
##   streak     runtunan
##   board      papan
##   puzzle     teka-teki
##   Journey    Jelajah; vault: brankas; lock: gembok; safe: lemari besi
##   dare       duel
##   challenge  tantangan
##   probe      pancingan
##   review     ulasan
##   strict     ketat
##   Shifty     Si Licin
##   save       data
##
## The player is "kamu" or "-mu", and the game and its characters are "aku".

language-name = Bahasa Indonesia
alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZ
first-weekday = 7
number-group = .

## The grammar of pieces.

piece-forms = plain
piece-genders = neuter neuter neuter neuter neuter neuter neuter neuter neuter neuter neuter
piece-form =
    { $form ->
       *[plain] { piece }
    }

## Choosing a language, and hearing it.

language = Bahasa
notice-language-not-loaded = Bahasa itu gagal diunduh. Periksa koneksimu, lalu pilih lagi.
switch-read-aloud = Bacakan
switch-read-aloud-detail = Membacakan saran, pelajaran, dan hasil.
no-voice = Perangkat ini tidak punya suara untuk bahasa ini, jadi tidak bisa membacakan.
