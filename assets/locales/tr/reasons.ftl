## The beats of a reason: a headline, and one clause under it.

## What can stand in a list of $pegs, or for one that is too long.

another-piece = bir { $peg } daha
these-pieces = bu { $count } taş
any-of-these = bunlardan herhangi biri

## The nudge.

look-at-notes = Notlarına bak.
look-at =
    { $count ->
        [1] { $tries }. denemeye bak.
       *[other] { $tries }. denemelere bak.
    }
look-at-many = Bu { $count } denemeye bak.
look-compare = { $first }. ve { $second }. denemeyi karşılaştır.
ask-clue = { $clue } sana ne söylüyor?
ask-score = Hangi taşları puan aldı?
ask-missing = Bu denemede hangi taşlar eksik?
ask-exact =
    { $count ->
        [1] Hangi taş { $badge }?
       *[other] Hangi taşlar { $badge }?
    }
ask-length = Şifreyi hangi taşlar doldurur?
ask-slot = { $slot }. yuvaya artık ne gelebilir?
ask-places = { $peg } artık nereye gelebilir?
ask-changed = Aralarında ne değişmiş?
ask-sum = Toplam kaç taş puan aldı?
ask-cases = Her durumda doğru olan ne?
ask-follows = Kesin doğru olan ne?

## A statement about the code.

claim =
    { $kind ->
        [at] { $place }. yuvada { $pegs } var.
        [not-at] { $place }. yuvada { $pegs } yok.
        [in] Şifrede { $pegs } var.
        [out] Şifrede { $pegs } yok.
        [no-second]
            { $count ->
                [1] İkinci bir { $pegs } yok.
               *[other] { $pegs } tekrarlanmıyor.
            }
        [exactly] Tam { $count } tane { $pegs } var.
        [at-least] En az { $count } tane { $pegs } var.
        [at-most] En çok { $count } tane { $pegs } var.
        [all-wrong] { $place }. denemenin her yuvası yanlış.
        [others-wrong] { $place }. denemenin diğer yuvaları yanlış.
       *[uses] Şifrenin taşları: { $pegs }.
    }
claim-known =
    { $kind ->
        [at] Biliyoruz ki { $place }. yuvada { $pegs } var.
        [not-at] Biliyoruz ki { $place }. yuvada { $pegs } yok.
        [in] Biliyoruz ki şifrede { $pegs } var.
        [out] Biliyoruz ki şifrede { $pegs } yok.
        [no-second]
            { $count ->
                [1] Kanıtlamıştık: En çok 1 tane { $pegs } var.
               *[other] Kanıtlamıştık: { $pegs } tekrarlanmıyor.
            }
        [exactly] Kanıtlamıştık: Tam { $count } tane { $pegs } var.
        [at-least] Kanıtlamıştık: En az { $count } tane { $pegs } var.
       *[at-most] Kanıtlamıştık: En çok { $count } tane { $pegs } var.
    }
claim-what-if =
    { $kind ->
        [at] Ya { $place }. yuvada { $pegs } olsaydı?
        [not-at] Ya { $place }. yuvada { $pegs } olmasaydı?
        [in] Ya şifrede { $pegs } olsaydı?
        [out] Ya şifrede { $pegs } olmasaydı?
        [no-second] Ya ikinci bir { $pegs } olmasaydı?
        [at-least]
            { $count ->
                [2] Ya ikinci bir { $pegs } olsaydı?
               *[other] Ya { $count } tane { $pegs } olsaydı?
            }
       *[at-most] Ya en çok { $count } tane { $pegs } olsaydı?
    }
claim-supposed =
    { $kind ->
        [at] Diyelim ki { $place }. yuvada { $pegs } var.
        [not-at] Diyelim ki { $place }. yuvada { $pegs } yok.
        [in] Diyelim ki şifrede { $pegs } var.
        [out] Diyelim ki şifrede { $pegs } yok.
        [no-second] Diyelim ki { $pegs } tekrarlanmıyor.
        [at-least] Diyelim ki en az { $count } tane { $pegs } var.
       *[at-most] Diyelim ki en çok { $count } tane { $pegs } var.
    }
claim-case =
    { $kind ->
        [at] Durum { $case }: { $place }. yuvada { $pegs } var.
        [not-at] Durum { $case }: { $place }. yuvada { $pegs } yok.
        [in] Durum { $case }: Şifrede { $pegs } var.
        [out] Durum { $case }: Şifrede { $pegs } yok.
        [no-second] Durum { $case }: { $pegs } tekrarlanmıyor.
        [at-least] Durum { $case }: En az { $count } tane { $pegs }.
       *[at-most] Durum { $case }: En çok { $count } tane { $pegs }.
    }
claim-would =
    { $kind ->
        [at] O zaman { $place }. yuvada { $pegs } olurdu.
        [not-at] O zaman { $place }. yuvada { $pegs } olamazdı.
        [in] O zaman şifrede { $pegs } olurdu.
        [out] O zaman { $pegs } elenirdi.
        [no-second]
            { $count ->
                [1] O zaman en çok 1 tane { $pegs } olabilirdi.
               *[other] O zaman { $pegs } tekrarlanamazdı.
            }
        [exactly] O zaman tam { $count } tane { $pegs } olurdu.
        [at-least] O zaman en az { $count } tane { $pegs } olurdu.
        [at-most] O zaman en çok { $count } tane { $pegs } olurdu.
        [all-wrong] O zaman { $place }. denemenin her yuvası yanlış.
       *[others-wrong] O zaman { $place }. denemenin diğer yuvaları yanlış olurdu.
    }
claim-would-also = O zaman { $place }. yuvada da { $pegs } olurdu.
claim-would-lack =
    { $is_out ->
        [yes] Kalanlar { $row }. denemeden gelir, yani { $pegs } olamaz.
       *[no]
            { $count ->
                [1] Kalanlar { $row }. denemeden gelir; orada tek bir { $pegs } var.
               *[other] Kalanlar { $row }. denemeden gelir; bunlar tekrarlanamaz.
            }
    }

## What a clue counts.

got-score =
    { $count ->
        [0] { $row }. denemede { $clue } var, yani puan alan yok.
       *[other] { $row }. denemede { $clue } var, yani { $count } taş puan aldı.
    }
got-missing = Demek ki şifrenin { $count } taşı { $row }. denemede eksik.
got-exact =
    { $count ->
        [0] { $row }. denemede { $clue } var, yani doğru yuva yok.
       *[other] { $row }. denemede { $clue } var, yani { $count } yuva doğru.
    }
got-misplaced =
    { $count ->
        [0] { $row }. denemede { $clue } var, yani yanlış yerde taş yok.
       *[other] { $row }. denemede { $clue } var, yani sadece { $count } taş yanlış yerde.
    }

## The count is used up.

used-score = Bu, ipucunun tamamını açıklıyor. Başka puan alan yok.
used-missing =
    { $count ->
        [1] Demek ki eksik olan tek taş { $pegs }.
       *[other] Demek ki sadece { $pegs } eksik.
    }
used-exact = { $row }. denemede { $clue } var, o kadar. Gerisi yanlış.
used-misplaced = Demek ki { $clue } ipucunu { $pegs } almış olmalı.
used-length = Böylece { $count } yuva da doluyor.
would-use-score = O zaman { $row }. denemenin tüm ipucunu { $pegs } açıklardı.
would-use-missing =
    { $count ->
        [1] O taş { $pegs } olurdu.
       *[other] O taşlar { $pegs } olurdu.
    }
would-use-badge = O zaman { $row }. denemede { $clue } ipucunu sadece { $pegs } alırdı.
would-use-length = O zaman { $pegs } şifreyi doldururdu.

## Little is left to make up the count.

left-score = Artık sadece { $pegs } puan almış olabilir.
left-missing = Seçenek olarak sadece { $pegs } kalıyor.
left-badge = Geriye { $badge } olabilecek sadece { $pegs } kalıyor.
left-length = Şifreyi sadece { $pegs } doldurabilir.
left-slot = { $slot }. yuva için diğer bütün taşlar elendi.
left-places =
    { $count ->
        [0] { $peg } için bütün yuvalar elendi.
       *[other] { $peg } için sadece { $count } yuva kaldı.
    }
would-leave-score =
    { $count ->
        [1] Geriye sadece { $pegs } kalır, yani şifrede olurdu.
        [2] { $row }. denemede { $pegs } mutlaka puan almalı.
       *[other] { $row }. denemede { $pegs } mutlaka puan almalı.
    }
would-leave-missing = Seçenek olarak sadece { $pegs } kalırdı.
would-leave-badge = O zaman { $row }. denemede { $clue } ipucunu { $pegs } alırdı.
would-leave-length = O zaman şifreyi sadece { $pegs } doldurabilirdi.
would-leave-slot = O zaman { $slot }. yuvaya sadece { $pegs } kalırdı.
would-leave-places =
    { $count ->
        [0] O zaman { $peg } için hiç yuva kalmazdı.
        [1] O zaman { $peg } sadece { $slots }. yuvada olabilirdi.
        [2] O zaman { $peg } sadece { $slots }. yuvalarda olabilirdi.
       *[other] O zaman { $peg } için sadece { $count } yuva kalırdı.
    }

## If the headline were false.

otherwise-score-over =
    { $kind ->
        [one] { $pegs } olsaydı { $needed } değil, { $count } taş puan alırdı.
        [second] { $pegs } iki tane olsa { $needed } değil, { $count } taş puan alırdı.
       *[more] { $pegs } daha çok olsaydı { $count } taş puan alırdı.
    }
otherwise-score-under =
    { $count ->
        [0] { $pegs } dışında puan alabilecek taş kalmadı.
       *[other]
            { $kind ->
                [none] { $pegs } olmasa { $needed } değil, en çok { $count } taş puan alırdı.
               *[fewer] { $pegs } daha az olsa { $needed } değil, en çok { $count } taş puan alırdı.
            }
    }
otherwise-missing-over =
    { $kind ->
        [one] { $pegs } olsaydı çok fazla taş eksik olurdu.
        [second] { $pegs } iki tane olsa çok fazla taş eksik olurdu.
       *[more] { $pegs } daha çok olsa çok fazla taş eksik olurdu.
    }
otherwise-length-over =
    { $kind ->
        [one] { $pegs } olsaydı toplam { $count } taş ederdi.
        [second] { $pegs } iki tane olsaydı toplam { $count } taş ederdi.
       *[more] { $pegs } daha çok olsaydı toplam { $count } taş ederdi.
    }
otherwise-length-under =
    { $kind ->
        [none] { $pegs } olmazsa kalan taşlar yetmez.
       *[fewer] { $pegs } daha az olursa kalan taşlar yetmez.
    }

## How a supposition fails: what it would count, and then the real count.

over-score = O zaman { $row }. denemede { $pegs } puan alırdı.
over-missing = { $row }. denemede { $pegs } eksik olurdu.
over-missing-score =
    { $count ->
        [0] Yani hiçbir taşı puan alamazdı.
       *[other] Yani en çok { $count } taşı puan alabilirdi.
    }
over-badge = O zaman { $row }. denemede { $pegs } ile { $clue } çıkardı.
over-length =
    { $count ->
        [4] O zaman şifreye { $pegs } gerekirdi.
        [5] O zaman şifreye { $pegs } gerekirdi.
       *[other] O zaman şifreye { $count } taş gerekirdi.
    }
under-score =
    { $count ->
        [0] O zaman { $row }. denemede hiçbir taş puan alamazdı.
       *[other] O zaman { $row }. denemede sadece { $pegs } puan alabilirdi.
    }
under-missing =
    { $count ->
        [0] O zaman { $row }. denemede hiçbir taş eksik olamazdı.
       *[other] O zaman { $row }. denemede sadece { $pegs } eksik olabilirdi.
    }
under-badge =
    { $exact ->
        [yes]
            { $count ->
                [0] Yani { $row }. denemede doğru yuva olmazdı.
               *[other] Yani { $row }. denemede sadece { $count } yuva doğru olabilirdi.
            }
       *[no]
            { $count ->
                [0] O zaman { $row }. denemede yanlış yerde taş olmazdı.
                [1] O zaman { $row }. denemede sadece { $pegs } yanlış yerde olabilirdi.
               *[other] O zaman { $row }. denemede sadece { $count } taş yanlış yerde olabilirdi.
            }
    }
under-length =
    { $count ->
        [0] O zaman hiç taş kalmazdı.
       *[other] O zaman sadece { $pegs } kalırdı.
    }
under-slot = O zaman { $slot }. yuvaya hiçbir taş gelemezdi. İmkânsız!
under-places =
    { $count ->
        [0] O zaman { $peg } için hiç yuva kalmazdı. İmkânsız!
        [1] O zaman { $needed } tane { $peg }, { $slots }. yuvayı paylaşırdı. İmkânsız!
       *[other] O zaman { $needed } tane { $peg }, { $count } yuvayı paylaşırdı. İmkânsız!
    }
but-score-lower =
    { $count ->
        [0] Ama { $row }. denemede puan alan yok. İmkânsız!
       *[other] Ama { $row }. denemede sadece { $count } taş puan aldı. İmkânsız!
    }
but-score-higher = Ama { $row }. denemede { $count } taş puan aldı. İmkânsız!
but-missing = Ama { $count } taş eksik. İmkânsız!
but-badge = Ama { $row }. denemede { $clue } var. İmkânsız!
but-length-lower = Ama sadece { $count } yuva var. İmkânsız!
but-length-higher = Ama bununla { $count } yuva dolmaz. İmkânsız!

would-total = Toplam { $count }?

## Cases.

one-of-score = Demek ki { $pegs } puan almış olmalı.
one-of-badge = { $pegs }, { $row }. denemede { $badge } olmalı.
one-of-slot = { $slot }. yuvada sadece { $pegs } olabilir.
why-one-of-slots = { $slots }. yuvada { $peg } olmalı.
why-opposite = Nedenini görmek için tersini varsay.
why-opposite-fails = Tersi imkânsız çıktı, demek ki bu kesin.
why-case-agrees = Göstermek istediğimiz de tam buydu.
why-each-case = Nedenini görmek için her olası duruma bak.
why-two-cases = İki durumu dene: önce birini, sonra tersini.
why-cases-fail = Her durum imkânsız, demek ki varsayımımız yanlış.
why-cases-agree = Olası her durum bu sonuca varıyor.

## Two tries side by side.

why-slot-changed = Sadece { $slot }. yuva değişti: önce { $before }, sonra { $after }.
why-slot-changed-same = Sadece { $slot }. yuva değişti; iki denemede de { $before } var.
why-slots-changed = İki denemede sadece { $slots }. yuvalar farklı.
why-swapped = Sıra bir yana, { $row }. denemede { $dropped } yerine { $added } var.
tie-badge = İki denemede de { $clue } var.
lead-badge = { $row }. denemede { $clue }, { $other }. denemede ise { $others } var.
why-was-right = Demek ki { $row }. denemede { $slot }. yuva doğru.
why-swap-counted =
    { $rose ->
        [yes] { $pegs } gelince puan arttı: { $before } iken { $after } oldu.
       *[no] { $pegs } gidince puan düştü: { $before } iken { $after } oldu.
    }
why-swap-extra = Daha çok { $pegs } olan deneme önde, yani her biri puan almış.
why-swap-idle =
    { $count ->
        [1] { $pegs } puan alsaydı iki deneme de { $score } puan alırdı.
       *[other] { $pegs } olsa { $row }. denemenin puanı fazla gelirdi.
    }
why-likewise =
    { $scored ->
        [yes]
            { $is_extra ->
                [yes] Toplamlar eşit: Fazladan { $other } puan aldı; { $pegs } için de öyle.
               *[no] Toplamlar eşit: { $other } puan aldı; { $pegs } için de öyle.
            }
       *[no]
            { $is_extra ->
                [yes] Toplamlar eşit: Fazladan { $other } puan almadı; { $pegs } için de öyle.
               *[no] Toplamlar eşit: { $other } puan almadı; { $pegs } için de öyle.
            }
    }
margin-needs =
    { $place ->
        [yes] { $row }. deneme ancak orada { $pegs } varsa önde olabilir.
       *[no] { $row }. denemenin fazla puanını sadece { $pegs } açıklar.
    }
margin-with-smaller =
    { $place ->
        [yes] Orada { $pegs } olsa { $row }. deneme { $lead } farkla önde olamazdı.
       *[no] { $pegs } olsa { $other }. denemenin puanı fazla gelirdi.
    }
margin-without-larger =
    { $place ->
        [yes] Orada { $pegs } olmasa { $row }. deneme daha da önde olurdu.
       *[no] { $pegs } olmasa { $row }. deneme daha da önde olurdu.
    }
margin-with-larger =
    { $place ->
        [yes] Orada { $pegs } olsa { $row }. deneme daha da önde olurdu.
       *[no] { $pegs } olsa { $row }. denemenin puanı fazla gelirdi.
    }
margin-without-tie =
    { $place ->
        [yes] Orada { $pegs } olmasa { $other }. denemede daha az doğru olurdu.
       *[no] { $pegs } olmasa { $other }. deneme daha az puan alırdı.
    }
margin-with-tie =
    { $place ->
        [yes] Orada { $pegs } olsa { $row }. denemede daha çok doğru olurdu.
       *[no] { $pegs } olsa { $row }. deneme daha çok puan alırdı.
    }
why-share-nothing = Hiçbir taş iki denemede birden puan almış olamaz.
why-share = İkisinde birden sadece { $pegs } puan almış olabilir.
why-together-all = Yani ikisi birlikte şifrenin { $slots } taşını da bulmuş.
why-together-least = Yani ikisi birlikte { $slots } taştan en az { $count } tanesini bulmuş.
why-together-most = İkisi birlikte { $slots } taştan en çok { $count } tanesini bulmuş.
why-too-many-scored = Toplam { $count } ediyor ama şifrede sadece { $slots } taş var.
why-scored-in-both = Demek ki { $pegs } iki denemede de puan almış olmalı.
why-counted-twice = { $pegs } ikisinde de sayılırsa kalanlar yetmez.
why-others-left = Şifrenin kalanı için { $pegs } gerekli.

## The other clauses.

why-in-place =
    { $count ->
       *[other] Biliyoruz ki { $row }. denemede { $pegs } doğru yerde.
    }
why-not-in-place =
    { $count ->
       *[other] Biliyoruz ki { $pegs } burada { $badge } değil.
    }
slots-right =
    { $count ->
        [1] Biliyoruz ki { $row }. denemede { $slots }. yuva doğru.
       *[other] Biliyoruz ki { $slots }. yuvalar doğru.
    }
slots-wrong =
    { $count ->
        [1] Biliyoruz ki { $row }. denemede { $slots }. yuva yanlış.
       *[other] Biliyoruz ki { $slots }. yuvalar yanlış.
    }
slots-left =
    { $count ->
        [1] Artık sadece { $slots }. yuva doğru olabilir.
       *[other] Demek ki { $slots }. yuvalar doğru olmalı.
    }
slots-would-be-left =
    { $count ->
        [1] O zaman { $row }. denemede { $clue }, { $slots }. yuvada olurdu.
        [2] O zaman { $row }. denemede { $clue }, { $slots }. yuvalarda olurdu.
       *[other] { $row }. denemede { $clue } var, yani gerisi doğru olurdu.
    }
why-leaves-out = { $row }. denemede sadece { $pegs } eksik olabilir.
wrong-noted =
    { $count ->
        [1] Biliyoruz ki { $row }. denemede { $slots }. yuva yanlış.
        [2] Biliyoruz ki { $row }. denemede { $slots }. yuvalar yanlış.
        [3] Biliyoruz ki { $row }. denemede { $slots }. yuvalar yanlış.
       *[other] Notlarına göre { $row }. denemenin { $count } yuvası yanlış.
    }
wrong-noted-pieces =
    { $count ->
       *[other] Biliyoruz ki { $pegs }, { $row }. denemede { $badge } olamaz.
    }
wrong-supposed-pieces = O zaman { $pegs }, { $row }. denemede { $badge } olamaz.
wrong-alike =
    { $count ->
        [1] { $row }. denemede de orada aynı yanlış taş var.
       *[other] { $row }. denemede de orada aynı { $count } yanlış taş var.
    }
wrong-supposed =
    { $count ->
        [1] O zaman { $row }. denemede { $slots }. yuva yanlış.
        [2] O zaman { $row }. denemede { $slots }. yuvalar yanlış.
        [3] O zaman { $row }. denemede { $slots }. yuvalar yanlış.
       *[other] O zaman { $row }. denemenin { $count } yuvası yanlış.
    }
wrong-taken = { $slots }. yuvada { $peg } var, yani { $row }. deneme orada yanlış.
wrong-all-taken =
    { $count ->
        [2] { $row }. denemenin { $slots }. yuvalarını başka taşlar aldı.
        [3] { $row }. denemenin { $slots }. yuvalarını başka taşlar aldı.
       *[other] { $row }. denemenin { $count } yuvasını başka taşlar aldı.
    }
wrong-used-up =
    { $count ->
        [1] Başka { $peg } yok, yani { $slots }. yuva yanlış.
       *[other] { $slots }. yuvalara { $peg } kalmıyor.
    }
why-other-slots = { $peg } için diğer bütün yuvalar elendi.
why-ruled-out = Halkalı yerler notlarında zaten elenmiş.
why-ruled-out-for = Notlarında { $slot }. yuva için bazı taşlar elenmiş.
why-everything-scored = { $row }. denemenin her taşı puan aldı.
why-only-order = Geriye sadece sıralarını bulmak kaldı.
why-all-one = { $row }. denemede her taş { $peg }; ipucu: { $clue }.
why-scored-times = Demek ki { $peg } tam { $count } kez puan aldı.
why-one-more = Fazladan { $pegs } olsa puan artardı.
why-no-room = Böylece { $pegs } için yer kalmıyor.
why-no-room-another = Böylece fazladan { $pegs } için yer kalmıyor.
why-elsewhere = { $pegs } yanlış yerde değil, yani { $row }. denemede yeri doğru.
why-if-in = { $pegs } şifrede olsaydı yanlış yerde çıkardı.
would-stay-put = O zaman { $peg }, { $row }. denemedeki yerinde kalmalı.
would-not-stay-put = { $pegs } yerinde kalamaz, yanlış yerde çıkardı.
why-if-another = Fazladan { $pegs } olsa { $row }. denemede yanlış yerde çıkardı.
why-also = Bu da aynı nedenle doğru.
why-follows = Bu ipuçlarından anlaşılıyor.
