## The notes.

notes-card-slot = Notas da casa { $slot }. Aperte uma peça uma vez para riscar, duas para confirmar.
notes-card = Notas do código todo. Aperte uma peça uma vez para riscar, duas para confirmar.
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
       *[certain] As pistas provam: { FORM($peg, "definite") } entra.
    }
proven-in-slot =
    { $mark ->
        [crossed] As pistas provam: { FORM($peg, "definite") } não vai na casa { $slot }.
       *[certain] As pistas provam: { FORM($peg, "definite") } vai na casa { $slot }.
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
done = Pronto
notes-keys = Esquerda e Direita mudam de casa, e Baixo vai para o código todo.
notes-ask-slot = O que vai na casa { $slot }?
notes-ask-code = O que há no código?
notes-key = 1 toque: não · 2 toques: sim
whole-code = Código todo
note-follows = Isso vem de outra marca sua.
drum-can-hold = Ainda possíveis
drum-is-empty = não sobrou nada
slot-has-nothing-left = Suas marcas não deixam nada para a casa { $slot }.
played-piece = Jogada { $row }, casa { $slot }: { $peg }, { $mark }
row-mark-none = sem marca
row-mark-not-here = aqui não
row-mark-missed = não pontuou
row-mark-misplaced = fora do lugar
row-mark-exact = no lugar certo
row-adds-up = As marcas da jogada { $row } batem com a pista.
row-exceeded = Você marcou { $marked } “{ $mark }”, mas a jogada { $row } só permite { $most }.
your-marks = Marque uma peça jogada
marks-tip = Aperte uma peça jogada para marcá-la.
marks-keys = Cima leva até elas, e Espaço marca uma.
undo = Desfazer
undone = Desfeito.
nothing-to-undo = Não há nada para desfazer.
suppose = Supor
supposing = Você está supondo
supposing-how = As novas marcas são de teste até você decidir.
supposing-keys = K mantém as novas marcas e T as descarta.
keep-it = Manter
take-it-back = Descartar
supposition-kept = Suas marcas foram mantidas.
supposition-taken-back = Descartado.
