## Exporting and importing the save.

transfer-about = Seluruh datamu ada dalam satu file.
export-detail = Buat cadangan
import-detail = Muat data
progress-link = Tautan progres
progress-link-detail = Untuk ponsel baru, tanpa file
paste-a-link = Tempel tautan
transfer-keep-own = Dari perangkat
transfer-take-theirs = Dari file

transfer-found =
    { $count ->
        [0] Belum ada file ekspor
       *[other] Pilih file ekspor
    }
transfer-folder = File ekspor ada di “{ $folder }”.
transfer-drop = Atau seret file ke sini.
transfer-dated = Data { $date }
import-counter-matches = Permainan selesai
import-counter-days = Hasil harian
import-counter-puzzles = Teka-teki selesai
import-counter-unfinished = Permainan tertunda
import-finished = { $count } permainan selesai
import-days = { $count } hasil harian
import-puzzles = { $count } teka-teki selesai
import-unfinished = { $count } permainan tertunda
import-adds = File ini menambah { $added }.
import-link-adds = Tautan ini menambah { $added }.
import-updates = Impor ini memperbarui { $count } permainan tertunda.
import-closes = Impor ini menutup { $count } permainan tertunda yang berakhir di perangkat lain.
import-dares = Ada kabar tentang { $count } duel.
import-stars = Impor ini menambah { $count } bintang.
import-betters = Ada hasil yang lebih baik untuk { $count } permainan.
import-shortens = Impor ini memperpendek runtunanmu saat ini. Rekor runtunanmu tetap.
import-damaged = Sebagian file rusak dan dilewati. Isinya { $lost }.
lost-dares = { $count } kabar duel
lost-games = { $count } permainan tersimpan
lost-settings = setelanmu
lost-details = { $count } rincian kecil
lost-unknown = bagian riwayatmu yang tak diketahui
import-nothing = Semua permainan di file ini sudah kamu miliki.
import-link-nothing = Semua permainan di tautan ini sudah kamu miliki.
import-link-yours = Impor hanya jika ini progresmu sendiri.
import-conflict = { $name }: keduanya punya permainan tertunda. Mana yang disimpan?
import-conflict-plain = Keduanya punya permainan tertunda. Mana yang disimpan?
import-notes = { $count } catatan

keep-title = Amankan progresmu
keep-week = Browser ini menghapus datamu jika gim tak dibuka seminggu. Biarkan tab ini terbuka agar datamu kembali.
keep-visit = Di sini, datamu dihapus saat browser ditutup.
keep-home-screen = Lebih aman: di menu Bagikan browser, pilih “Tambah ke Layar Utama”. Progresmu ikut terbawa.
keep-link = Tautan progres mengembalikan bintang dan runtunanmu. Kirim ke dirimu sendiri.
