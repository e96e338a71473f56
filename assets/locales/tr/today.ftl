make-up =
    { $is_yesterday ->
        [yes] Dünü telafi et
       *[no] Önceki günü telafi et
    }
make-up-detail =
    { $count ->
        [one] Kazanırsan o gün sayılır
       *[other] Kazanırsan üst üste { $count } gün olur
    }
day-won = gün kazanıldı
day-made-up = telafi edildi
day-can-be-made-up = telafi edilebilir
calendar-key = Altın günler kazanıldı. Yeşil kenarlı kaçan gün hâlâ telafi edilebilir.
shared-late = Günün şifresi { $day }, { $level }, geç oynandı
statistics-daily = Günün şifreleri
