## Dares between friends.

a-friend = Arkadaşın
you = Sen
your-dare = Düellon
dare-a-friend = Düelloya çağır
dares-you = { $friend } düello istiyor
goal-built = Gizlediği şifreyi { $tries } denemede kır.
goal-held = Bu şifreyi kıramadı. Sen kırabilir misin?
goal-beat =
    { $helped ->
        [yes]
            { $tries ->
                [one] Bu şifreyi yardımla { $tries } denemede kırdı. Sen de yapabilir misin?
               *[other] Bu şifreyi yardımla { $tries } denemede kırdı. Onu geçebilir misin?
            }
       *[no]
            { $tries ->
                [one] Bu şifreyi { $tries } denemede kırdı. Sen de yapabilir misin?
               *[other] Bu şifreyi { $tries } denemede kırdı. Onu geçebilir misin?
            }
    }
header-to-beat = { $friend }: { $tries } deneme
header-dare = { $friend } ile düello

## The rules in 20 seconds, for someone who has never played.

primer-example = Örnek
primer-code = { $slots } taşlı gizli şifreyi { $tries } denemede kır.
primer-guess = Taşları satıra diz, sonra tahminini kontrol et.
primer-exact = { $clue }: Bir taş doğru, yeri de doğru.
primer-misplaced = { $clue }: Bir taş doğru ama yeri yanlış.
primer-spoken = { $slots } taşlı bir şifre gizli. Kırmak için { $tries } deneme hakkın var. Taşları diz, sonra tahminini kontrol et. Her ipucu, doğru yerdeki taşları ve şifrede olup yanlış yerde duranları sayar.

## How one code went.

side-by-side = Yan yana
verdict-waiting = Henüz cevap yok. Gelince bağlantısını aç.
verdict-unsent = Bu düello henüz gönderilmedi.
verdict-won = { $other } denemeye karşı { $own } denemeyle kazandın!
verdict-lost = { $friend }, { $own } denemeye karşı { $other } denemeyle kazandı.
verdict-tie = Berabere: İkiniz de { $tries } denemede kırdınız.
verdict-only-you = Kazandın! Sadece sen kırdın.
verdict-only-friend = { $friend } kazandı. Sadece o kırdı.
verdict-neither = Şifre ikinizi de yendi.
verdict-you-cracked = Onun şifresini { $tries } denemede kırdın.
verdict-theirs-held = Onun şifresi dayandı.
verdict-friend-cracked = { $friend } şifreni { $tries } denemede kırdı.
verdict-yours-held = Şifren dayandı!
column-tries = { $tries } deneme
spoken-friend-row = { $player }, { $row }. deneme: { $pegs }.

## The score of several codes, in tries.

dares-you-lead = Toplamda { $own }–{ $other } öndesin. Az deneyen kazanır.
dares-friend-leads = { $friend } toplamda { $other }–{ $own } önde. Az deneyen kazanır.
dares-level = Toplamda berabere: İkiniz de { $tries } deneme yaptınız.
dares-uneven = Sen: { $own_codes } şifrede { $own } deneme. { $friend }: { $other_codes } şifrede { $other } deneme. Az deneyen kazanır.

## What can be done next.

compare = Kıyasla
reply = Cevapla
reply-with-code = Şifreyle cevapla
play-their-code = Şifresini oyna
next-code = Sıradaki şifre
send-again = Tekrar gönder
pass-on = Başkasını çağır
play-it-here = Başkası burada oynasın

## The list.

dares = Düellolar
all-dares = Tüm düellolar: { $count }
code-is-waiting = Arkadaşının şifresi bekliyor
listed-day = { $level }, { $date }
listed-play = Sıra sende
listed-reply = Cevap sırası sende
listed-unsent = Gönderilmedi
listed-copied = Kopyalandı, cevap yok
listed-theirs = Sıra onda
listed-unanswered = Sıra onda, skorun { $tries } deneme
listed-won = Kazandın
listed-lost = O kazandı
listed-tie = Berabere
listed-built =
    { $own ->
        [yes]
            { $cracked ->
                [yes] Şifreni kırdı
               *[no] Şifren dayandı
            }
       *[no]
            { $cracked ->
                [yes] Şifresini kırdın
               *[no] Şifresi dayandı
            }
    }

## A reply to a dare that this device has not seen.

stray-title = Bu cevap sana mı?
stray-text = { $friend }, buradan gönderilmemiş bir düelloya cevap verdi.
my-dare = Evet, ben gönderdim
my-dare-detail = Şifreyi ve satırları gösterir
not-my-dare = Hayır, ben oynayayım
not-my-dare-detail = Şifre gizli kalır
stray-copy = Uygulamam için kopyala
stray-copy-detail = Başka yerde oynuyorsan
stray-copied = Kopyalandı. Oyunu her zaman oynadığın yerde aç. Sırayla “{ together }”, “{ challenge-a-friend }” ve “{ paste }” düğmelerine bas.
stray-code = Bu şifre sana mı?
stray-series = { $friend }, burada başlamamış bir düelloyu sürdürüyor.
my-series = Evet, bizim düellomuz
my-series-detail = Skor korunur
