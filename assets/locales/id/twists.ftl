twist-name =
    { $twist ->
        [rusted] Karat
        [total] Total
        [covered] Tertutup
       *[liar] Pembohong
    }
twist-rule =
    { $twist ->
        [rusted] Karat menutupi berapa yang { $misplaced }.
        [total] Total menghitung yang { $exact } atau { $misplaced }.
        [covered] Keping tertutup tetap dihitung.
       *[liar] Tepat satu petunjuk berbohong.
    }
twist-rule-early-lie = Satu dari tiga petunjuk pertama berbohong.
