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
twist-note =
    { $twist ->
        [rusted] Bisa ada, bisa juga tidak.
        [total] Rinciannya tidak diketahui.
        [covered] Tekan untuk mencatat dugaanmu.
       *[liar] Tekan petunjuk untuk memasang topeng.
    }
doubted-clue =
    { $state ->
        [masked] Petunjuk langkah { $row }: diberi topeng pembohong
        [trusted] Petunjuk langkah { $row }: terbukti benar
        [lie] Petunjuk langkah { $row }: terbukti bohong
       *[none] Petunjuk langkah { $row }: tanpa topeng
    }
star-par =
    { $kept ->
        [yes] Target { $par } tercapai
       *[no] Targetnya { $par }
    }
remark-no-covered-piece = Pasti bukan ini kodenya. Apa pun keping tertutupnya, petunjuk langkah { $row } tidak cocok.
remark-two-lies = Pasti bukan ini kodenya. Petunjuk langkah { $one } dan { $other } akan sama-sama bohong.
remark-no-lie = Pasti bukan ini kodenya. Tak ada petunjuk yang bohong, padahal ada satu.
twist-next-rule = Tekan untuk aturan berikutnya.
twisted-clue = Aturan langkah { $row }: { $twist }
covered-piece = tertutup
covered-noted = mungkin { $peg }
row-mark-scored = kena
spoken-rusted = { $exact } tepat tempat.
spoken-total = Total { $total }.
truth-lie = Langkah { $row } bohong: katanya { $clue }.
truth-row = Langkah { $row } sebenarnya: { $pegs }.
