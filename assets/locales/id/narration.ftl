## What is only spoken.

spoken-ready = Siap.
spoken-menu-keys = Tab atau panah untuk berpindah, dan Enter untuk menekan.

spoken-label = { $label }.
spoken-pair = { $name }: { $value }.
spoken-answer = { $exact } tepat tempat, { $misplaced } salah tempat.
spoken-row = Langkah { $row } dari { $allowed }: { $pegs }.
spoken-possible = Sisa kode: { $count }.
spoken-keys-hiding = Tombol { $keys } memasang keping, dan Enter menyembunyikan kode.
spoken-keys-guessing = Tombol { $keys } memasang { $pieces }. Enter mengecek, R membaca papan, H memberi saran, N membuka catatan, dan Esc membuka menu.
spoken-computer-lost = Langkah habis. Kodemu bertahan!
spoken-ready-to-send = Tantanganmu siap dikirim.
spoken-won = Terpecahkan dalam { $tries } langkah!
spoken-lost = Langkah habis. Kodenya { $pegs }.
spoken-gave-up = Kamu menyerah. Kodenya { $pegs }.
spoken-hidden = Kode sudah disembunyikan. Serahkan perangkatnya.
spoken-guide-play = Pasang { $pegs }, lalu cek.
spoken-lifted = Slot { $slot } diangkat. Pilih slot untuk ditukar. Dengan keyboard, pakai panah lalu S, atau Esc untuk batal.
spoken-pinned =
    { $pinned ->
        [yes] Slot { $slot } disematkan.
       *[no] Slot { $slot } dilepas.
    }
spoken-copied = Langkah { $row } disalin.
spoken-swapped = Ditukar.
spoken-placed = Dipasang.
spoken-filled = Diisi.
spoken-now = Sekarang: { $turn }.
spoken-cleared = Slot { $slot } dikosongkan.
spoken-picked = Slot { $slot } dipilih.
spoken-none-picked = Tak ada slot yang dipilih.
spoken-dial = { $name } { $value }.
spoken-theme-dark = Tema gelap.
spoken-theme-light = Tema terang.
spoken-theme-high-contrast = Tema kontras tinggi.
spoken-guess = Tebakan: { $pegs }.
spoken-code = Kode: { $pegs }.
spoken-back = Kembali ke papan: { $turn }.
