## Texts for a chat.

share-copied = Disalin. Tempel di pesanmu.
share-sent = Terkirim.
share-not-copied = Gagal disalin. Ini teksnya:

share-challenge =
    { $strict ->
        [yes] Bisa pecahkan kodeku di Code Breaker? Aturannya ketat: tiap tebakan harus cocok dengan petunjuk.
       *[no] Bisa pecahkan kodeku di Code Breaker?
    }
share-counter =
    { $strict ->
        [yes] Aku sudah memainkan kodemu di Code Breaker. Sekarang pecahkan kodeku! Aturannya ketat: tiap tebakan harus cocok dengan petunjuk.
       *[no] Aku sudah memainkan kodemu di Code Breaker. Sekarang pecahkan kodeku!
    }
share-reply = Aku sudah memainkan kodemu. Lihat hasilku.
share-beat = Bisa kalahkan hasilku di kode yang sama?
share-crack = Bisa pecahkan kode yang mengalahkanku?
share-try = Bisa pecahkan kode ini?
share-solve = Kamu juga bisa menyelesaikannya?
share-progress = Progresku di Code Breaker. Buka tautan ini di tempat kamu ingin lanjut main.
share-paste = Di dalam gim, pilih Bersama, Tantang teman, lalu Tempel:
ending-solved = Selesai
ending-cracked = Terpecahkan dalam { $tries } langkah
ending-gave-up =
    { $tries ->
        [0] Menyerah
       *[other] Menyerah setelah { $tries } langkah
    }
share-help =
    { $helped ->
        [yes] dengan bantuan
       *[no] tanpa bantuan
    }
share-seen = dengan kode yang sudah terlihat
share-title = Code Breaker: { $title }

## The page that sends them.

send = Kirim
qr-code = Kode QR
qr-code-detail = Arahkan kamera ponsel ke sini.
ask-name = Sertakan nama pengirim?
add-your-name = Tulis namamu
signed-as = Dari { $name }
change-name = Ubah nama

## Typing a name.

your-name = Namamu
name-limit = Maksimal { $most } karakter. Boleh dikosongkan.
name-empty = Tanpa nama
