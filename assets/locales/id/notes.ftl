## The notes.

notes-card-slot = Catatan untuk slot { $slot }. Tekan keping sekali untuk mencoret, dua kali jika pasti. Pilih slot itu lagi untuk seluruh kode.
notes-card = Catatan untuk seluruh kode. Tekan keping sekali untuk mencoret, dua kali jika pasti. Pilih slot untuk menandai slot itu saja.
mark-in-slot =
    { $mark ->
        [crossed] dicoret untuk slot { $slot }
       *[certain] pasti untuk slot { $slot }
    }
mark =
    { $mark ->
        [crossed] dicoret
       *[certain] pasti
    }
noted =
    { $mark ->
        [crossed] Dicatat: { $peg } dicoret.
        [certain] Dicatat: { $peg } pasti ada.
       *[none] Dicatat: { $peg } tanpa tanda.
    }
noted-in-slot =
    { $mark ->
        [crossed] Dicatat: { $peg } dicoret untuk slot { $slot }.
        [certain] Dicatat: { $peg } pasti di slot { $slot }.
       *[none] Dicatat: { $peg } tanpa tanda untuk slot { $slot }.
    }
proven =
    { $mark ->
        [crossed] Terbukti dari petunjuk: { $peg } dicoret.
        [certain] Terbukti dari petunjuk: { $peg } pasti ada.
       *[none] Terbukti dari petunjuk: { $peg } tanpa tanda.
    }
proven-in-slot =
    { $mark ->
        [crossed] Terbukti dari petunjuk: { $peg } dicoret untuk slot { $slot }.
        [certain] Terbukti dari petunjuk: { $peg } pasti di slot { $slot }.
       *[none] Terbukti dari petunjuk: { $peg } tanpa tanda untuk slot { $slot }.
    }
notes-list-in-slot =
    { $mark ->
        [crossed] Dicoret untuk slot { $slot }: { $pegs }.
       *[certain] Dicatat pasti untuk slot { $slot }: { $pegs }.
    }
notes-list =
    { $mark ->
        [crossed] Dicoret: { $pegs }.
       *[certain] Dicatat pasti: { $pegs }.
    }
notes-for-slot = Catatan slot { $slot }
notes-cell = { $piece } di slot { $slot }
notes-key-crossed =
    Tekan 1×:
    tidak ada
notes-key-certain =
    Tekan 2×:
    pasti
done = Selesai
