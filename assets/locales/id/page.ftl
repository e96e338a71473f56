## The web page around the game.

page-description = Pecahkan kode rahasia dari keping warna-warni dalam sepuluh langkah.
page-download = Unduh
page-loading = Memuat…
page-starting = Memulai…
page-reload = Muat ulang
page-needs-javascript = Gim ini perlu JavaScript. Aktifkan, lalu muat ulang.
page-needs-feature = Gim ini perlu { $detail }, yang tidak ada atau dimatikan di browser ini. Perbarui browser, periksa setelannya, atau coba browser lain.
page-not-downloaded = Gim gagal diunduh. Periksa koneksimu, lalu muat ulang.
page-server-answered = Server menjawab { $detail }.
page-damaged = Unduhan rusak, atau browser ini terlalu usang untuk gim ini. Muat ulang untuk mencoba lagi.
page-crashed = Maaf, gim berhenti mendadak. Muat ulang untuk melanjutkan dari data terakhir.
page-graphics-failing = Grafis perangkat ini terus terhenti. Tutup tab atau aplikasi lain, lalu muat ulang.
page-graphics-restarting = Memulai ulang grafis…
page-copy = Salin
page-close = Tutup
page-send = Kirim
page-file-ready = File ini sudah siap:
page-paste-here = Tempel tautan atau pesannya di sini:
page-preview = Ada kode tersembunyi di brankas. Bisa kamu pecahkan? Main langsung di browser, tanpa instal.
page-preview-picture = Pintu brankas di antara empat keping warna-warni
page-kind = Gim pemecah kode
page-keywords = teka-teki;logika;deduksi;asah otak;
