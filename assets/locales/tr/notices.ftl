## Notices about storage, links and files.

no-display = ekran açılamadı. Oyunu grafik masaüstünden başlat; Linux’ta DISPLAY ya da WAYLAND_DISPLAY değişkeninin ayarlı ve libxkbcommon-x11 paketinin kurulu olduğunu kontrol et.
no-adapter = kullanılabilir bir ekran kartı bulunamadı. Vulkan ya da OpenGL sürücüsü kur veya güncelle; Debian ve Ubuntu’da mesa-vulkan-drivers paketini kur.
cannot-start = Oyun başlatılamıyor: { $cause }
graphics-lost = Ekran kartıyla bağlantı koptu, oyun kapanacak. Son kayıttan devam etmek için yeniden başlat.
crashed = Üzgünüz, oyun çöktü. Son kayıttan devam etmek için yeniden başlat.

notice-bad-link = Bu bağlantı oyun başlatamıyor: { $cause }.
notice-bad-challenge = Bununla oyun açılmıyor: { $cause }.
notice-bad-letter =
    { $opened ->
        [yes] Şifre açılıyor ama bağlantının kalanı açılmıyor: { $cause }.
       *[no] Bu bağlantı açılamıyor: { $cause }.
    }
notice-played-before = Bu şifreyi oynamıştın. İşte sonucu.
notice-own-link = Bu senin kendi bağlantın. Bir arkadaşına gönder.
notice-impossible-board = Bu oynanamaz: { $cause }.
notice-skipped = Atlandı. O kilide istediğin zaman dönebilirsin.
notice-future-day = O gün daha gelmedi, şifresi hâlâ sır.
notice-nothing-pasted = Hiçbir şey yapıştırılamadı. Önce meydan okumayı kopyala ya da elle yaz.
notice-too-many = Şifreler, “Olası şifreleri say” açıkken ve en çok { $most } tane kalınca listelenebilir.
notice-changed-elsewhere = Bu oyun başka bir sekmede değişti. Son hâli gösteriliyor.
notice-damaged-record = Kaydın bir bölümü bozuktu. O bölüm ayrıldı, kalanı sağlam.
notice-impossible-record = Kaydın bir bölümü oynanamıyor: İçinde imkânsız bir tahta, şifre ya da tarih var. O bölüm ayrıldı, kalanı sağlam.
notice-damaged-store = Kayıt bozuktu. { $name } adıyla kenara alındı ve yeni bir kayıt açıldı.
notice-downloaded = İndirilenler klasörüne { $name } adıyla kaydedildi.
notice-saved = Kaydedildi: { $path }
notice-not-saved = Dosya kaydedilemedi: { $cause }.
notice-not-read = Hiçbir şey içe aktarılmadı. Dosya okunamadı: { $cause }.
notice-imported = Kayıt içe aktarıldı.
notice-import-not-stored = İçe aktarılanlar saklanamadı, bu yüzden hiçbir şey değişmedi.
notice-import-not-read = Bu cihazdaki kayıt okunamadı, bu yüzden hiçbir şey değişmedi.
notice-export-not-read = Kaydın tamamı okunamadı, bu yüzden hiçbir şey dışa aktarılmadı.
refused-too-large = Hiçbir şey içe aktarılmadı. Dosya { $megabytes } MB sınırını aşıyor.
refused-empty = Hiçbir şey içe aktarılmadı. Dosya boş.
refused-not-a-save = Hiçbir şey içe aktarılmadı. Dosya bir Code Breaker kaydı değil.
refused-newer = Hiçbir şey içe aktarılmadı. Dosya, oyunun daha yeni bir sürümüne ait.
refused-damaged = Hiçbir şey içe aktarılmadı. Dosya { $line }. satırda bozuk ya da yarım kalmış.
refused-breaks-rules = Hiçbir şey içe aktarılmadı. Dosya { $line }. satırda bozuk: İçinde imkânsız bir tahta, şifre ya da tarih var.
refused-figures = Hiçbir şey içe aktarılmadı. Dosyada oynayarak ulaşılamayacak sayılar var.
refused-unplayable = Hiçbir şey içe aktarılmadı. Dosyada oynanmış olamayacak bir oyun var.
cannot-save-in-use = Oyunun başka bir kopyası açık, bu yüzden bu kopya kaydedemiyor. Yine de oynayabilirsin.
cannot-save-browser = Tarayıcı depolamaya izin vermediği için oyun kaydedemiyor. Yine de oynayabilirsin.
cannot-save-folder = Kayıt klasörüne yazılamadığı için oyun kaydedemiyor. Yine de oynayabilirsin.
cannot-save-full = Depolama dolu ya da arızalı olduğu için oyun kaydedemiyor. Yine de oynayabilirsin.
cannot-save-unreadable = Kayıt okunamadı ve olduğu gibi bırakıldı, bu yüzden oyun kaydedemiyor. Tekrar denemek için oyunu yeniden başlat.
cannot-save-newer = Kayıt daha yeni bir sürüme ait ve olduğu gibi bırakıldı, bu yüzden bu sürüm kaydedemiyor.
cause-not-found = böyle bir dosya ya da klasör yok
cause-download-refused = tarayıcı indirmeyi reddetti
cause-denied = sistem izin vermiyor
cause-full = yeterli yer yok
cause-not-a-file = bu bir dosya değil
cause-other = sürücü ya da klasör kullanılamıyor
cause-level = level değeri easy, medium ya da hard olmalı
cause-players = players değeri 1 ya da 2 olmalı
cause-seed = seed değeri 0 ile 18446744073709551615 arasında bir tam sayı olmalı
cause-daily = daily değeri today ya da 2026-12-25 gibi bir tarih olmalı
cause-grade = grade değeri 1, 2, 3 ya da 4 olmalı
cause-journey = journey değeri 1 ile { $most } arasında bir sayı olmalı
cause-puzzle = puzzle değeri 1 ile 60 arasında bir sayı olmalı
cause-shape = board değeri 5x8, tekrarsız içinse 5x8-distinct biçiminde olmalı
cause-tries = tries değeri 1 ile 20 arasında bir sayı olmalı
cause-several-modes = aynı anda sadece bir oyun türü başlatılabilir
cause-switch = { $option } değeri 0 ya da 1 olmalı
cause-board-positions = bir tahtada 3 ile 6 arası yuva olur, { $given } olmaz
cause-board-pieces = bir tahtada 2 ile 10 arası taş olur, { $given } olmaz
cause-board-tries = bir tahtada 1 ile 20 arası deneme olur, { $given } olmaz
cause-too-few-pieces = tekrarsız bir tahtada en az yuva sayısı kadar taş olmalı
cause-breaks-rules = oyunun kurallarına aykırı
cause-challenge-empty = burada meydan okuma yok; bir bağlantı yapıştır ya da 12 karakterini yaz
cause-challenge-typo = meydan okumada yazım hatası var; 12 karakterini kontrol et ya da bağlantının tamamını yapıştır
cause-challenge-newer = meydan okuma için oyunun daha yeni bir sürümü gerekli
cause-challenge-board = meydan okuma oynanamıyor: { $cause }
cause-challenge-code = meydan okuma oynanamıyor: şifresi tahtasına uymuyor
cause-letter-newer = oyunun daha yeni bir sürümü gerekli
cause-letter-impossible = satırları kurallara aykırı
cause-letter-damaged = yarım kalmış ya da değişmiş, yeniden iste
