## What is only spoken.

spoken-ready = Pronto.
spoken-menu-keys = Use Tab ou as setas para navegar e Enter para apertar.

spoken-label = { $label }.
spoken-pair = { $name }: { $value }.
spoken-answer = { $exact } no lugar certo, { $misplaced } fora do lugar.
spoken-row = Jogada { $row } de { $allowed }: { $pegs }.
spoken-possible = Códigos possíveis: { $count }.
spoken-keys-hiding = As teclas { $keys } colocam as peças, e Enter esconde o código.
spoken-keys-guessing = As teclas { $keys } colocam { $pieces }. Enter confere, R lê o tabuleiro, H dá uma dica, N abre as notas e Esc abre o menu.
spoken-computer-lost = As jogadas acabaram. Seu código resistiu!
spoken-ready-to-send = Seu desafio está pronto para enviar.
spoken-won =
    { $tries ->
        [one] Decifrado em { $tries } jogada!
       *[other] Decifrado em { $tries } jogadas!
    }
spoken-lost = As jogadas acabaram. O código era { $pegs }.
spoken-gave-up = Você desistiu. O código era { $pegs }.
spoken-hidden = O código está escondido. Passe o aparelho.
spoken-guide-play = Jogue { $pegs } e depois confira.
spoken-lifted = Peça da casa { $slot } levantada. Escolha a outra casa da troca. No teclado, use as setas e depois S, ou Esc para cancelar.
spoken-pinned =
    { $pinned ->
        [yes] Casa { $slot } fixada.
       *[no] Casa { $slot } solta.
    }
spoken-copied = Jogada { $row } copiada.
spoken-swapped = Troca feita.
spoken-placed = Colocado.
spoken-filled = Linha cheia.
spoken-now = Agora: { $turn }.
spoken-cleared = Casa { $slot } esvaziada.
spoken-picked = Casa { $slot } escolhida.
spoken-none-picked = Nenhuma casa escolhida.
spoken-dial = { $name }: { $value }.
spoken-theme-dark = Tema escuro.
spoken-theme-light = Tema claro.
spoken-theme-high-contrast = Tema de alto contraste.
spoken-guess = Palpite: { $pegs }.
spoken-code = Código: { $pegs }.
spoken-back = De volta ao tabuleiro: { $turn }.
