## The web page around the game.

page-description = Renkli taşlardan oluşan gizli şifreyi on denemede kır.
page-download = İndirme
page-loading = Yükleniyor…
page-starting = Başlıyor…
page-reload = Yenile
page-needs-javascript = Oyun için JavaScript gerekli. Onu aç, sonra sayfayı yenile.
page-needs-feature = Oyun için { $detail } gerekli ama bu tarayıcıda yok ya da kapalı. Tarayıcıyı güncelle, ayarlarına bak ya da başka birini dene.
page-not-downloaded = Oyun indirilemedi. Bağlantını kontrol edip sayfayı yenile.
page-server-answered = Sunucunun yanıtı: { $detail }.
page-damaged = İndirilen dosya bozuk ya da bu tarayıcı oyun için çok eski. Tekrar denemek için sayfayı yenile.
page-crashed = Üzgünüz, oyun çöktü. Son kayıttan devam etmek için sayfayı yenile.
page-graphics-failing = Bu cihazın grafikleri sürekli duruyor. Diğer sekmeleri ya da uygulamaları kapatıp sayfayı yenile.
page-graphics-restarting = Grafikler yeniden başlatılıyor…
page-copy = Kopyala
page-close = Kapat
page-send = Gönder
page-file-ready = Bu dosya hazır:
page-paste-here = Bağlantıyı ya da mesajı buraya yapıştır:
page-preview = Kasada bir şifre gizli. Kırabilir misin? Kurulum gerekmez, tarayıcıda oynanır.
page-preview-picture = Dört renkli taşın arasında bir kasa kapısı
page-kind = Şifre kırma oyunu
page-keywords = bulmaca;mantık;zekâ;şifre;taş;
