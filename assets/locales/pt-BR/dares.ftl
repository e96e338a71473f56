## Dares between friends.

a-friend = Um amigo
you = Você
your-dare = Seu duelo
dare-a-friend = Propor duelo
dares-you = { $friend } quer duelar
goal-built =
    { $tries ->
        [one] Decifre o código escondido em { $tries } jogada.
       *[other] Decifre o código escondido em { $tries } jogadas.
    }
goal-held = Este código venceu quem o enviou. Você decifra?
goal-beat =
    { $helped ->
        [yes]
            { $tries ->
                [one] Decifrou este código em { $tries } jogada, com ajuda. Você faz igual?
               *[other] Decifrou este código em { $tries } jogadas, com ajuda. Você faz melhor?
            }
       *[no]
            { $tries ->
                [one] Decifrou este código em { $tries } jogada. Você faz igual?
               *[other] Decifrou este código em { $tries } jogadas. Você faz melhor?
            }
    }
header-to-beat = { $friend } fez em { $tries }
header-dare = { $friend } quer duelar

primer-example = Exemplo
primer-code =
    { $tries ->
        [one] Decifre um código escondido de { $slots } peças em { $tries } jogada.
       *[other] Decifre um código escondido de { $slots } peças em { $tries } jogadas.
    }
primer-guess = Coloque peças na linha e confira seu palpite.
primer-exact = { $clue } quer dizer uma peça certa, no lugar certo.
primer-misplaced = { $clue } quer dizer uma peça certa, mas fora do lugar.
primer-spoken = Há um código escondido, de { $slots } peças. Jogadas para decifrar: { $tries }. Coloque peças e confira seu palpite. Cada pista conta as peças no lugar certo e as peças certas fora do lugar.

side-by-side = Lado a lado
verdict-waiting = Ainda sem resposta. Quando ela chegar, abra o link.
verdict-unsent = Este duelo ainda não foi enviado.
verdict-won =
    { $own ->
        [one] Você venceu, com { $own } jogada contra { $other }!
       *[other] Você venceu, com { $own } jogadas contra { $other }!
    }
verdict-lost =
    { $other ->
        [one] { $friend } venceu, com { $other } jogada contra { $own }.
       *[other] { $friend } venceu, com { $other } jogadas contra { $own }.
    }
verdict-tie =
    { $tries ->
        [one] Deu empate, com { $tries } jogada cada.
       *[other] Deu empate, com { $tries } jogadas cada.
    }
verdict-only-you = Você venceu! Só você decifrou.
verdict-only-friend = { $friend } decifrou o código e venceu.
verdict-neither = Ninguém decifrou o código.
verdict-you-cracked =
    { $tries ->
        [one] Você decifrou o código em { $tries } jogada.
       *[other] Você decifrou o código em { $tries } jogadas.
    }
verdict-theirs-held = O código resistiu.
verdict-friend-cracked =
    { $tries ->
        [one] { $friend } decifrou seu código em { $tries } jogada.
       *[other] { $friend } decifrou seu código em { $tries } jogadas.
    }
verdict-yours-held = Seu código resistiu!
column-tries =
    { $tries ->
        [0] { $tries } jogadas
        [one] { $tries } jogada
       *[other] { $tries } jogadas
    }
spoken-friend-row = { $player }, jogada { $row }: { $pegs }.

dares-you-lead = Você lidera a série por { $own } a { $other }. Vence quem usa menos jogadas.
dares-friend-leads = { $friend } lidera a série por { $other } a { $own }. Vence quem usa menos jogadas.
dares-level =
    { $tries ->
        [one] A série está empatada, com { $tries } jogada cada.
       *[other] A série está empatada, com { $tries } jogadas cada.
    }
dares-uneven =
    { $own_codes ->
        [0] Você: { $own } em { $own_codes } códigos.
        [one] Você: { $own } em { $own_codes } código.
       *[other] Você: { $own } em { $own_codes } códigos.
    } { $other_codes ->
        [0] { $friend }: { $other } em { $other_codes } códigos.
        [one] { $friend }: { $other } em { $other_codes } código.
       *[other] { $friend }: { $other } em { $other_codes } códigos.
    } Vence quem usa menos jogadas.

compare = Comparar
reply = Responder
reply-with-code = Responder com código
play-their-code = Jogar o código
next-code = Próximo código
send-again = Reenviar
pass-on = Duelar com outros
play-it-here = Deixar alguém jogar aqui

dares = Duelos
all-dares = Ver os { $count } duelos
code-is-waiting = Um código espera por você
listed-day = { $level }, { $date }
listed-play = Sua vez
listed-reply = Sua vez de responder
listed-unsent = Não enviado
listed-copied = Copiado, sem resposta
listed-theirs = Aguardando
listed-unanswered =
    { $tries ->
        [one] Aguardando, marca de { $tries } jogada
       *[other] Aguardando, marca de { $tries } jogadas
    }
listed-won = Vitória
listed-lost = Derrota
listed-tie = Empate
listed-built =
    { $own ->
        [yes]
            { $cracked ->
                [yes] Decifraram o seu
               *[no] O seu resistiu
            }
       *[no]
            { $cracked ->
                [yes] Você decifrou
               *[no] Você não decifrou
            }
    }

stray-title = É para você?
stray-text = { $friend } respondeu a um duelo que não foi enviado daqui.
my-dare = Sim, o duelo é meu
my-dare-detail = Mostra o código e as linhas
not-my-dare = Não, quero jogar
not-my-dare-detail = O código fica escondido
stray-copy = Copiar para meu app
stray-copy-detail = Se você joga em outro lugar
stray-copied = Copiado. Abra o jogo onde você costuma jogar. Escolha { together }, { challenge-a-friend } e depois { paste }.
stray-code = É para você?
stray-series = { $friend } continua uma série que não foi jogada aqui.
my-series = Sim, é a nossa série
my-series-detail = Mantém o placar
