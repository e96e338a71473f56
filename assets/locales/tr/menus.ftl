## The pages of the other ways to play, and dates.

challenge-detail = Şifre gönder ya da aç
shifty-detail = Şifre değiştirir
custom-detail = Kuralları sen seç
bulls-and-cows = Boğalar ve İnekler
bulls-detail = Rakamlarla bir klasik
bulls-rules = Dört farklı rakamı bul. Boğa doğru yerdedir, inek ise yanlış yerde.
daily-rules = Seri için soygunu ya da bir şifreyi ilk oynayışta kazan. Yedi günde bir kaçan gün iki gün içinde telafi edilebilir.
puzzle-rules = Denemeler hazır; hepsine uyan tek bir şifre var.
practise = Alıştırma
no-mistakes = Düzeltilecek hata yok. Oyunda hata yaparsan burada seni bekler.
mistakes-waiting = { $count } hata bekliyor
challenge-rules = Bir şifre kur ve onu gizli tutan kısa bir metin olarak gönder.
got-one = Arkadaşından mı geldi?
shifty-rules = Sabit bir şifresi yok. Hep en çok şifre bırakan ipucunu verir ve ancak tek şifre kalınca teslim olur. Asla yalan söylemez: Sonunda her ipucuna uyan bir şifre gösterir.
shifty-says = Şifremi değiştirip dururum ama asla yalan söylemem. Beni köşeye sıkıştırabilir misin?
watch-detail = Şifre gizle, nasıl düşündüğünü gör
in-head-detail = İpuçlarını sen ver
versus-detail = İki oyuncu; ikincisi bilgisayar
sheet-detail = Altı tane, çözümleriyle birlikte
boards-detail = İki kişilik, kalemle oynanır

weekday =
    { $day ->
        [1] Pzt
        [2] Sal
        [3] Çar
        [4] Per
        [5] Cum
        [6] Cmt
       *[7] Paz
    }
month-and-year = { month } { $year }
date = { $day } { month } { $year }
month =
    { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    }
figure-days-won = Kazanılan
grade =
    { $grade ->
        [1] Hafif
        [2] Zorlu
        [3] Çetin
       *[4] Amansız
    }
grade-detail =
    { $grade ->
        [1] Bir satırı oku
        [2] Bir satırı iyice oku
        [3] İki satırı kıyasla
       *[4] Varsay ve sına
    }
strength-forgetful = Unutkan
strength-careful = Dikkatli
strength-best = Usta
strength-forgetful-detail = Sadece son { $count } ipucunu hatırlar
strength-careful-detail = Her zaman tüm ipuçlarına uyan bir şifre dener
strength-best-detail = Bildiğimiz en güçlü stratejiyle oynar
paper-a4 = A4
paper-letter = Letter
code-count = { $count } olası şifre
keypad-progress = { $length } karakterden { $count } tanesi yazıldı.
