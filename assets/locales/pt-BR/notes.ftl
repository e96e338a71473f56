## The notes.

notes-card-slot = Notas da casa { $slot }. Aperte uma peça uma vez para riscar, duas para confirmar. Escolha a casa de novo para o código todo.
notes-card = Notas do código todo. Aperte uma peça uma vez para riscar, duas para confirmar. Escolha uma casa para marcar só nela.
mark-in-slot =
    { $mark ->
        [crossed] peça riscada na casa { $slot }
       *[certain] peça confirmada na casa { $slot }
    }
mark =
    { $mark ->
        [crossed] peça riscada
       *[certain] peça confirmada
    }
noted =
    { $mark ->
        [crossed] Você riscou { FORM($peg, "definite") }.
        [certain] Você confirmou { FORM($peg, "definite") }.
       *[none] Você desmarcou { FORM($peg, "definite") }.
    }
noted-in-slot =
    { $mark ->
        [crossed] Você riscou { FORM($peg, "definite") } na casa { $slot }.
        [certain] Você confirmou { FORM($peg, "definite") } na casa { $slot }.
       *[none] Você desmarcou { FORM($peg, "definite") } na casa { $slot }.
    }
proven =
    { $mark ->
        [crossed] As pistas provam: { FORM($peg, "definite") } não entra.
        [certain] As pistas provam: { FORM($peg, "definite") } entra.
       *[none] As pistas provam: { FORM($peg, "definite") } fica sem marca.
    }
proven-in-slot =
    { $mark ->
        [crossed] As pistas provam: { FORM($peg, "definite") } não vai na casa { $slot }.
        [certain] As pistas provam: { FORM($peg, "definite") } vai na casa { $slot }.
       *[none] As pistas provam: { FORM($peg, "definite") } fica sem marca na casa { $slot }.
    }
notes-list-in-slot =
    { $mark ->
        [crossed] Peças riscadas na casa { $slot }: { $pegs }.
       *[certain] Peças confirmadas na casa { $slot }: { $pegs }.
    }
notes-list =
    { $mark ->
        [crossed] Peças riscadas: { $pegs }.
       *[certain] Peças confirmadas: { $pegs }.
    }
notes-for-slot = Notas da casa { $slot }
notes-cell = { $piece } na casa { $slot }
notes-key-crossed =
    1 toque:
    risca
notes-key-certain =
    2 toques:
    confirma
done = Pronto
