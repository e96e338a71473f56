## Hints and Check my guess.

thinking = Berpikir…
notes-closed = Ditutup. Keping masuk ke baris.
pick-a-code = Pilih satu untuk dipasang.

technique-nothing-scored = Tanpa poin
technique-count-them = Hitung dulu
technique-right-place = Tepat atau salah
technique-only-place-left = Tempat terakhir
technique-one-change = Beda satu
technique-what-is-missing = Apa yang kurang
technique-add-them-up = Jumlahkan
technique-suppose = Andaikan
technique-either-way = Sama saja

technique-nothing-scored-tip = Jika baris tak dapat poin, semua kepingnya gugur.
technique-count-them-tip = Jumlahkan petunjuknya. Sebanyak itulah keping yang benar.
technique-right-place-tip = Cari keping mana yang mungkin tepat tempat.
technique-only-place-left-tip = Coret slot sampai suatu keping hanya punya satu tempat.
technique-one-change-tip = Bandingkan dua baris. Apa yang berubah?
technique-what-is-missing-tip = Tiap keping yang gagal memberi ruang bagi keping dari luar barisnya.
technique-add-them-up-tip = Dua baris yang kepingnya berbeda bisa bersama-sama mengisi kode.
technique-suppose-tip = Bayangkan suatu keping ada. Adakah petunjuk yang dilanggar?
technique-either-way-tip = Bagi jadi beberapa kasus. Apa yang benar di semuanya?

hint-spoken = Saran: { $text }
hint-spoken-nudge = Saran: { $technique }. { $text }
hint-spoken-nothing-certain = Saran: tak ada lagi yang pasti.
hint-spoken-wrong-note = Saran: ada catatan yang salah. { $text }
hint-keys = H melanjutkan, G mengusulkan tebakan, dan Esc menutup saran.
hint-nothing-certain = Tak ada lagi yang pasti.
hint-try-again = Tebak lagi agar tahu lebih banyak.
hint-solved = Kodenya pasti { $pegs }.
hint-slot = { $peg } ada di slot { $slot }.
hint-guess = Coba { $pegs }.
hint-only-code = Hanya ini yang cocok dengan semua petunjuk.
hint-could-win = Mungkin ini kodenya.
hint-probe =
    { $most ->
        [1] Bukan kodenya, tapi akan mengungkap kode itu.
       *[other] Bukan kodenya, tapi menyisakan maksimal { $most } kode.
    }

remark-same-try = Ini sama dengan langkah { $row }.
remark-repeats = Boleh dicoba, tapi kode tak punya keping kembar.
remark-disagrees = Pasti bukan ini kodenya. Langkah { $row } akan dapat { $would }, bukan { $real }.
in-the-code = Ada di kode
